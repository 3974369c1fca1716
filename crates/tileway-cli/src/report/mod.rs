//! Answers for people: what to draw on the map, and what to say below it.

mod board;
mod crowd;
mod route;
mod sight;
mod tactics;

use tileway::{Cell, Goal};

use crate::{
    draw::Scene,
    output::{BOLD, escape},
};

/// Longer lists are for `--json`.
const MAX_LISTED: usize = 24;

pub trait Report {
    /// Whether the exit status is 0.
    fn found(&self) -> bool;

    fn draw<'a>(&'a self, scene: &mut Scene<'a>);

    /// A line each.
    fn summary(&self) -> Vec<String>;
}

fn headline(word: &str, detail: impl AsRef<str>) -> String {
    format!("{BOLD}{word}{BOLD:#}: {}", detail.as_ref())
}

fn start_blocked(from: Cell) -> String {
    headline(tileway::Outcome::StartBlocked.name(), format!("the start {from} is impassable"))
}

/// `1 step` or `2 steps`.
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn list(cells: &[Cell]) -> String {
    let shown: Vec<_> = cells.iter().take(MAX_LISTED).map(Cell::to_string).collect();
    shown.join(" ") + if cells.len() > MAX_LISTED { " …" } else { "" }
}

fn names(units: &[String]) -> String {
    let shown: Vec<_> = units.iter().take(MAX_LISTED).map(|name| escape(name)).collect();
    shown.join(", ") + if units.len() > MAX_LISTED { " …" } else { "" }
}

fn goal(goal: &Goal) -> String {
    match goal {
        Goal::Unit(name) => format!("the unit {}", escape(name)),
        cells => list(cells.cells()),
    }
}

/// `2 targets (T) orc, rat`, or `0 targets`.
fn targets(units: &[String]) -> String {
    let number = count(units.len(), "target");
    if units.is_empty() { number } else { format!("{number} (T) {}", names(units)) }
}
