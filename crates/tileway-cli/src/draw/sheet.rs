//! Where tiles and fences lie among a terminal's characters.

use std::collections::BTreeSet;

use anstyle::Style;
use tileway::{Axis, Cell, Map, Orientation, Stagger};

use super::{Scene, view::View};
use crate::output::BOLD;

const MAX_ROWS: usize = 64;
const BLANK: Symbol = (' ', Style::new());

pub type Symbol = (char, Style);

pub struct Sheet<'a> {
    pub view: View<'a>,
    /// Blocks of merged cells are never shifted.
    stagger: Option<Stagger>,
    /// Characters from one column to the next, or to the next half column where rows are shifted.
    pitch: usize,
    /// The lines of each floor. Every other line is for fences, and is printed only if it has one.
    pages: Vec<Vec<Vec<Symbol>>>,
    /// Whether each floor has a heading.
    headed: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &Scene<'a>, columns: usize) -> Self {
        let (map, width) = (scene.map, scene.map.width() as usize);
        // Characters are about twice as high as wide: spaces give cells their shape, where there is room.
        let (stagger, wanted) = match map.layout().orientation {
            Orientation::Orthogonal | Orientation::Isometric => (None, 2),
            Orientation::Staggered(stagger) => (Some(stagger), 2),
            Orientation::Hexagonal { stagger, .. } if stagger.axis == Axis::X => (Some(stagger), 4),
            Orientation::Hexagonal { stagger, .. } => (Some(stagger), 1 + usize::from(map.fences().next().is_some())),
        };
        let halves = if stagger.is_some_and(|stagger| stagger.axis == Axis::Y) { 2 } else { 1 };
        let view = View::fit(scene, columns / halves, MAX_ROWS, 2 / halves);
        let pitch = [4, 2].into_iter().find(|&pitch| pitch <= wanted && width * halves * pitch <= columns).unwrap_or(1);
        let (stagger, pitch) = if view.is_merged() { (None, pitch.clamp(halves, 2)) } else { (stagger, pitch) };
        Self { pages: vec![Vec::new(); view.floors.len()], headed: map.floors() > 1, view, stagger, pitch }
    }

    /// Writes over the tile that shows a cell, if one does.
    pub fn put(&mut self, cell: Cell, symbol: Symbol) {
        if let Some(place) = self.place(cell) {
            self.write(cell.floor, place, symbol);
        }
    }

    /// Draws fences in the spaces between cells. Returns false if there are some, and no such spaces.
    pub fn fences(&mut self, map: &Map) -> bool {
        if self.pitch < 2 || self.view.is_merged() {
            return map.fences().next().is_none();
        }
        let fences: BTreeSet<_> = map.fences().filter(|&(from, _)| self.view.shows(from)).collect();
        for &(from, to) in &fences {
            let Some((near, far)) = self.place(from).zip(self.place(to)) else { continue };
            // By the way from `to` to `from`, which is open unless there is a fence back.
            let signs = if fences.contains(&(to, from)) { &THIN_WALLS } else { &OPEN_WAYS };
            let sign = signs[(near.1.cmp(&far.1) as i8 + 1) as usize][(near.0.cmp(&far.0) as i8 + 1) as usize];
            self.write(from.floor, (near.0.midpoint(far.0), near.1.midpoint(far.1)), (sign, Style::new()));
        }
        true
    }

    pub fn text(&self) -> String {
        let (mut text, styled) = (String::new(), |(symbol, style): &Symbol| format!("{style}{symbol}{style:#}"));
        for (floor, lines) in self.view.floors.iter().zip(&self.pages) {
            if self.headed {
                text += &format!("{BOLD}floor {floor}{BOLD:#}\n");
            }
            let lines = lines.iter().filter(|line| !line.is_empty());
            text.extend(lines.map(|line| line.iter().map(styled).collect::<String>() + "\n"));
        }
        text
    }

    /// A character's column and line.
    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        let (index, columns) = (self.view.index_of(cell)?, self.view.x.tiles());
        let (column, row) = match (self.stagger, index % columns, index / columns % self.view.y.tiles()) {
            (None, column, row) => (column, row),
            (Some(rows @ Stagger { axis: Axis::Y, .. }), x, y) => (2 * x + usize::from(rows.shifts(cell.y)), y),
            (Some(columns), x, y) => (x, 2 * y + usize::from(columns.shifts(cell.x))),
        };
        Some((column * self.pitch, row * 2))
    }

    fn write(&mut self, floor: i32, (column, line): (usize, usize), symbol: Symbol) {
        let Some(lines) = self.view.panel_of(floor).map(|panel| &mut self.pages[panel]) else { return };
        lines.resize(lines.len().max(line + 1), Vec::new());
        let line = &mut lines[line];
        line.resize(line.len().max(column + 1), BLANK);
        line[column] = symbol;
    }
}

const THIN_WALLS: [[char; 3]; 3] = [['╱', '─', '╲'], ['│', ' ', '│'], ['╲', '─', '╱']];
const OPEN_WAYS: [[char; 3]; 3] = [['⌜', '˄', '⌝'], ['‹', ' ', '›'], ['⌞', '˅', '⌟']];
