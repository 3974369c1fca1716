//! A scene as characters. Each symbol differs in shape, so colour only helps.

use anstyle::{AnsiColor, Style};
use tileway::Direction;

use super::{
    Mark, Scene, Tint,
    view::{Tile, View},
};
use crate::output::DIM;

const MAX_ROWS: usize = 64;
const ROUTE: Style = AnsiColor::BrightYellow.on_default().bold();

pub fn for_terminal(scene: &Scene) -> String {
    let columns = columns();
    // Characters are about twice as high as wide: a space after each makes cells square, where there is room.
    let spaced = scene.map.width() as usize * 2 <= columns;
    let view = View::fit(scene, columns, MAX_ROWS, 2);

    let mut symbols: Vec<_> = view.tiles.iter().map(|tile| tile_symbol(tile, view.is_merged())).collect();
    let steps = scene.route.iter().flat_map(|route| route.cells.iter().zip(&route.directions));
    let steps = steps.map(|(&cell, &direction)| (cell, (arrow(direction), ROUTE)));
    let marks = scene.marks.iter().map(|&(cell, mark)| (cell, (letter(mark), ROUTE.invert())));
    for (cell, symbol) in steps.chain(marks) {
        if let Some(index) = view.index_of(cell) {
            symbols[index] = symbol;
        }
    }

    let mut text = String::new();
    for row in symbols.chunks(view.x.tiles()) {
        let row: Vec<String> = row.iter().map(|(symbol, style)| format!("{style}{symbol}{style:#}")).collect();
        text += &row.join(if spaced { " " } else { "" });
        text.push('\n');
    }
    if let Some(caption) = view.caption(scene) {
        text += &format!("{DIM}{caption}{DIM:#}\n");
    }
    text
}

fn columns() -> usize {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse::<u16>().ok());
    let measured = || terminal_size::terminal_size().map(|(width, _)| width.0);
    stated.or_else(measured).unwrap_or(100).max(16).into()
}

fn tile_symbol(tile: &Tile, merged: bool) -> (char, Style) {
    // Other characters may be wider than a column, or control the terminal.
    let name = tile.terrain.name.chars().next().filter(char::is_ascii_graphic).unwrap_or('?');
    match (tile.tint, tile.terrain.cost) {
        (Some(Tint::Closed), _) => ('x', AnsiColor::Blue.on_default()),
        (Some(Tint::Open), _) => ('o', AnsiColor::BrightCyan.on_default()),
        _ if merged && tile.walls > 0 => (['░', '▒', '▓', '█'][usize::from(tile.walls) - 1], DIM),
        (_, None) => (name, Style::new()),
        _ if tile.terrain.trap => (name, AnsiColor::Magenta.on_default()),
        (_, Some(1.0)) => (name, DIM),
        _ => (name, AnsiColor::Green.on_default()),
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Right => '→',
        Direction::DownRight => '↘',
        Direction::Down => '↓',
        Direction::DownLeft => '↙',
        Direction::Left => '←',
        Direction::UpLeft => '↖',
        Direction::Up => '↑',
        Direction::UpRight => '↗',
        Direction::Link => '@',
    }
}

fn letter(mark: Mark) -> char {
    match mark {
        Mark::Start => 'S',
        Mark::Goal => 'G',
    }
}
