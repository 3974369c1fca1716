//! A scene as characters. Each symbol differs in shape, so colour only helps.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use tileway::{Cell, Direction, Orientation, Terrain};

use super::{
    Mark, Scene, Tint, body,
    sheet::{Sheet, Symbol},
    view::{SOLID, Span, Tile, View},
};
use crate::output::{self, DIM};

/// Units and links that are named below the map.
const MAX_NAMED: usize = 12;
const HEIGHTS: [char; 10] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁺'];
const ROUTE: Style = AnsiColor::BrightYellow.on_default().bold();
const PAID: Style = AnsiColor::BrightGreen.on_default().bold();
const UNPAID: Style = AnsiColor::BrightRed.on_default();
const PIECE: Style = AnsiColor::BrightCyan.on_default().bold();

pub fn for_terminal(scene: &Scene) -> String {
    let mut sheet = Sheet::new(scene, columns());
    let ground = sheet.view.cells().map(|(cell, tile)| (cell, cell_symbol(scene, cell, tile, sheet.view.is_merged())));
    let symbols = Vec::from_iter(ground.chain(flow(scene, &sheet.view)).chain(overlay(scene, &sheet.view)));
    symbols.into_iter().for_each(|(cell, symbol)| sheet.put(cell, symbol));

    let unseen = (!sheet.fences(scene.map)).then(|| "no room to show fences".into());
    let turned = (scene.map.layout().orientation == Orientation::Isometric)
        .then(|| "isometric, shown in columns and rows: the top left is the top of the diamond".into());
    let (mut text, view) = (sheet.text(), &sheet.view);
    for line in
        view.caption(scene).into_iter().chain(turned).chain(unseen).chain(key(scene, view)).chain(legend(scene, view))
    {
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
            .then(|| (arrow.from, (arrows(arrow.direction)[0], cell_symbol(scene, arrow.from, tile, false).1)))
    })
}

/// What covers the terrain, from the bottom to the top.
fn overlay<'a>(scene: &Scene<'a>, view: &View<'a>) -> impl Iterator<Item = (Cell, Symbol)> {
    let links = scene.map.links().filter(|link| view.shows(link.from)).map(|link| (link.from, ('*', PIECE)));
    let mut units = Vec::from_iter(view.units(scene));
    units.sort_by_key(|unit| (scene.is_target(unit), unit.solid));
    let units = units.into_iter().flat_map(|unit| {
        let symbol =
            if scene.is_target(unit) { ('T', UNPAID.invert()) } else { (if unit.solid { '@' } else { '&' }, PIECE) };
        body(unit).map(move |cell| (cell, symbol))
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

/// Names the units and links in view, and the terrains that hide otherwise than they block.
fn key<'a>(scene: &Scene<'a>, view: &View<'a>) -> impl Iterator<Item = String> {
    let units = |solid| {
        Vec::from_iter(view.units(scene).filter(|unit| unit.solid == solid && view.index_of(unit.at).is_some()).map(
            |unit| {
                let team = unit.team.as_ref().map(|team| format!(" ({team})")).unwrap_or_default();
                format!("{}{team} at {}", unit.name, unit.at)
            },
        ))
    };
    let links = scene.map.links().filter(|link| view.shows(link.from)).map(|link| {
        let kind = scene.map.link_kind(link.from, link.to).map(|kind| format!(" ({kind})")).unwrap_or_default();
        format!("{} to {}{kind}", link.from, link.to)
    });
    let terrains = |wall: bool| {
        let terrains = view.known_cells().map(|(_, tile)| tile.terrain);
        let odd = terrains.filter(|terrain| terrain.cost.is_none() == wall && terrain.is_opaque() != wall);
        Vec::from_iter(BTreeSet::from_iter(odd.map(|terrain| character(scene, terrain))).iter().map(char::to_string))
    };
    let lists = [
        ("units (@)", units(true)),
        ("units that are not solid (&)", units(false)),
        ("links (*)", Vec::from_iter(links)),
        ("see-through walls", terrains(true)),
        ("opaque ground", terrains(false)),
    ];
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

/// Explains the symbols of heights and penalties, if any is in view.
fn legend(scene: &Scene, view: &View) -> impl Iterator<Item = String> {
    let any = |test: &dyn Fn(Cell) -> bool| !view.is_merged() && view.known_cells().any(|(cell, _)| test(cell));
    let heights =
        any(&|cell| scene.map.height_at(cell) > Some(0)).then_some("heights of plain ground: ¹ to ⁹, and ⁺ above");
    let penalties = any(&|cell| scene.is_avoided(cell)).then_some("penalties that the mover avoids: %");
    heights.into_iter().chain(penalties).map(String::from)
}

fn character(scene: &Scene, terrain: &Terrain) -> char {
    let character = scene.map.terrains().id(&terrain.name).map(|id| scene.level.character(id));
    // Other characters may be wider than a column.
    character.ok().filter(char::is_ascii_graphic).unwrap_or('?')
}

/// A tile's symbol, unless its cell has a penalty or a height to show.
fn cell_symbol(scene: &Scene, cell: Cell, tile: &Tile, merged: bool) -> Symbol {
    let symbol = tile_symbol(scene, tile, merged);
    if merged || tile.terrain.cost.is_none() || !matches!(tile.tint, None | Some(Tint::Seen | Tint::Far(_))) {
        return symbol;
    }
    match scene.map.height_at(cell) {
        _ if scene.is_avoided(cell) => ('%', AnsiColor::Magenta.on_default()),
        Some(height @ 1..) if symbol.0 == '.' => (HEIGHTS[usize::from(height).min(HEIGHTS.len()) - 1], Style::new()),
        _ => symbol,
    }
}

fn tile_symbol(scene: &Scene, tile: &Tile, merged: bool) -> Symbol {
    let name = character(scene, tile.terrain);
    match (tile.tint, tile.terrain.cost) {
        // Among merged cells a shade means walls.
        (Some(Tint::Unseen), _) => (if merged { ' ' } else { '░' }, DIM),
        (Some(Tint::Remembered), Some(_)) => (':', DIM),
        (Some(Tint::Remembered), None) if !merged => (name, DIM),
        (Some(Tint::Strike), _) => ('×', PAID),
        (Some(Tint::Crossfire), Some(_)) => ('‼', UNPAID.bold()),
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
