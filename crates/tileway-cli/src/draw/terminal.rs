//! A scene as characters. Each symbol differs in shape, so colour only helps.

use anstyle::{AnsiColor, Style};
use tileway::{Cell, Direction, Orientation};

use super::{
    Mark, Scene, Tint,
    sheet::{Sheet, Symbol},
    view::{SOLID, Span, Tile, View},
};
use crate::output::{self, DIM};

/// Units and links that are named below the map.
const MAX_NAMED: usize = 12;
const ROUTE: Style = AnsiColor::BrightYellow.on_default().bold();
const PAID: Style = AnsiColor::BrightGreen.on_default().bold();
const UNPAID: Style = AnsiColor::BrightRed.on_default();
const PIECE: Style = AnsiColor::BrightCyan.on_default().bold();

pub fn for_terminal(scene: &Scene) -> String {
    let mut sheet = Sheet::new(scene, columns());
    let View { x, y, tiles } = &sheet.view;
    let ground = Vec::from_iter(tiles.iter().map(|tile| tile_symbol(scene, tile, sheet.view.is_merged())));
    let flow = Vec::from_iter(flow(scene, &sheet.view));
    Span::cells(*x, *y)
        .zip(ground)
        .chain(flow)
        .chain(overlay(scene))
        .for_each(|(cell, symbol)| sheet.put(cell, symbol));

    let unseen = (!sheet.fences(scene.map)).then(|| "no room to show fences".into());
    let turned = (scene.map.layout().orientation == Orientation::Isometric)
        .then(|| "isometric, shown in columns and rows: the top left is the top of the diamond".into());
    let (mut text, view) = (sheet.text(), &sheet.view);
    for line in view.caption(scene).into_iter().chain(turned).chain(unseen).chain(key(scene, view)) {
        text += &format!("{DIM}{}{DIM:#}\n", output::escape(&line));
    }
    text
}

/// A field's arrows. A block of merged cells shows that of its middle cell, unless it is half wall.
fn flow(scene: &Scene, view: &View) -> impl Iterator<Item = (Cell, Symbol)> {
    let middle = |span: Span, at: i32| (at - span.first) as usize % span.step == span.step / 2;
    scene.arrows.iter().filter_map(move |arrow| {
        let tile = &view.tiles[view.index_of(arrow.from)?];
        let shown = middle(view.x, arrow.from.x) && middle(view.y, arrow.from.y);
        (shown && !(view.is_merged() && tile.walls >= SOLID / 2))
            .then(|| (arrow.from, (arrows(arrow.direction)[0], tile_symbol(scene, tile, false).1)))
    })
}

/// What covers the terrain, from the bottom to the top.
fn overlay(scene: &Scene) -> impl Iterator<Item = (Cell, Symbol)> {
    let links = scene.map.links().map(|link| (link.from, ('*', PIECE)));
    let units = scene.map.units().flat_map(|unit| {
        let (Cell { x, y, .. }, size) = (unit.at, unit.size as i32);
        (0..size * size).map(move |part| (Cell::new(x + part % size, y + part / size), ('@', PIECE)))
    });
    let steps = scene.trail.cells.iter().zip(scene.trail.directions).enumerate().map(|(step, (&cell, &direction))| {
        let [single, double] = arrows(direction);
        (
            cell,
            scene
                .trail
                .paid
                .map_or((single, ROUTE), |paid| if step < paid { (single, PAID) } else { (double, UNPAID) }),
        )
    });
    let marks = scene.marks.iter().map(|&(cell, mark)| (cell, (letter(mark), ROUTE.invert())));
    links.chain(units).chain(steps).chain(marks)
}

/// Names the units and links in view.
fn key(scene: &Scene, view: &View) -> impl Iterator<Item = String> {
    let units = scene.map.units().filter(|unit| view.index_of(unit.at).is_some()).map(|unit| {
        let team = unit.team.as_ref().map(|team| format!(" ({team})")).unwrap_or_default();
        format!("{}{team} at {}", unit.name, unit.at)
    });
    let links = scene.map.links().filter(|link| view.index_of(link.from).is_some());
    let links = links.map(|link| format!("{} to {}", link.from, link.to));
    let lists = [("units (@)", Vec::from_iter(units)), ("links (*)", Vec::from_iter(links))];
    lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(kind, names)| {
        let more = if names.len() > MAX_NAMED { " …" } else { "" };
        format!("{kind}: {}{more}", names[..names.len().min(MAX_NAMED)].join(", "))
    })
}

fn columns() -> usize {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse::<u16>().ok());
    let measured = || terminal_size::terminal_size().map(|(width, _)| width.0);
    stated.or_else(measured).unwrap_or(100).max(16).into()
}

fn tile_symbol(scene: &Scene, tile: &Tile, merged: bool) -> Symbol {
    let character = scene.map.terrains().id(&tile.terrain.name).map(|id| scene.characters[id.index()]);
    // Other characters may be wider than a column.
    let name = character.ok().filter(char::is_ascii_graphic).unwrap_or('?');
    match (tile.tint, tile.terrain.cost) {
        (Some(Tint::Reach), _) => ('+', AnsiColor::BrightBlue.on_default().bold()),
        (Some(Tint::Threat), Some(_)) => ('!', UNPAID),
        (Some(Tint::Chance(level)), _) => (['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][usize::from(level)], ROUTE),
        (Some(Tint::Closed), _) => ('x', AnsiColor::Blue.on_default()),
        (Some(Tint::Open), _) => ('o', AnsiColor::BrightCyan.on_default()),
        _ if merged && tile.walls > 0 => (['░', '▒', '▓', '█'][usize::from(tile.walls) - 1], DIM),
        (_, None) => (name, Style::new()),
        _ if tile.terrain.trap => (name, AnsiColor::Magenta.on_default()),
        (_, Some(cost)) if cost == 1.0 || name == '.' => (name, DIM),
        _ => (name, AnsiColor::Green.on_default()),
    }
}

/// For a step, and for one that the budget does not pay for.
fn arrows(direction: Direction) -> [char; 2] {
    match direction {
        Direction::Right => ['→', '⇒'],
        Direction::DownRight => ['↘', '⇘'],
        Direction::Down => ['↓', '⇓'],
        Direction::DownLeft => ['↙', '⇙'],
        Direction::Left => ['←', '⇐'],
        Direction::UpLeft => ['↖', '⇖'],
        Direction::Up => ['↑', '⇑'],
        Direction::UpRight => ['↗', '⇗'],
        Direction::Link => ['*', '*'],
    }
}

fn letter(mark: Mark) -> char {
    match mark {
        Mark::Start => 'S',
        Mark::Goal => 'G',
        Mark::Halt | Mark::Turn(_) => '■',
        Mark::Waypoint => '◆',
        Mark::Lost => '!',
        Mark::Wall => 'X',
    }
}
