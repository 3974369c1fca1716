//! Seeded maps of the kinds that games have, and the two that searches dread: a maze and noise.

use anyhow::Result;
use tileway::{Cell, Map, Rules};

use crate::seeded::{roll, scatter};
use crate::stage::{Stage, Trip, is_open};

const SIDE: i32 = 1024;
const TRIPS: usize = 120;

/// The terrain at `x`, `y`.
pub type Painter = fn(i32, i32) -> char;

pub fn stages() -> Result<Vec<Stage>> {
    let kinds: [(&str, Painter); 6] =
        [("town", town), ("caves", caves), ("rooms", rooms), ("maze", maze), ("noise", noise), ("marsh", marsh)];
    let stage = |(name, painter)| {
        let map: Map = text(SIDE, painter).parse()?;
        Ok(Stage { name: format!("{name} {SIDE}²"), trips: trips(&map, TRIPS, SIDE)?, map })
    };
    kinds.into_iter().map(stage).collect()
}

pub fn text(side: i32, painter: impl Fn(i32, i32) -> char) -> String {
    let painter = &painter;
    (0..side).flat_map(|y| (0..side).map(move |x| painter(x, y)).chain(['\n'])).collect()
}

/// Trips that have a route, between cells less than `reach` apart on each axis.
pub fn trips(map: &Map, count: usize, reach: i32) -> Result<Vec<Trip>> {
    let mut trips = Vec::new();
    for (from, to) in scatter(map, 1).zip(scatter(map, 2)).take(1_000_000) {
        let to = Cell::new(from.x + (to.x - from.x) % reach, from.y + (to.y - from.y) % reach);
        if trips.len() < count && is_open(map, from) && map.route(from, to, &Rules::default())?.route().is_some() {
            trips.push((from, to));
        }
    }
    Ok(trips)
}

/// Rolling hills from 0 to 1, about `scale` cells across.
fn hills(x: i32, y: i32, scale: i32) -> f64 {
    let height = |dx, dy| f64::from(roll(x / scale + dx, y / scale + dy, scale, 1000)) / 1000.0;
    let blend = |a: f64, b: f64, at: i32| a + (b - a) * f64::from(at % scale) / f64::from(scale);
    blend(blend(height(0, 0), height(1, 0), x), blend(height(0, 1), height(1, 1), x), y)
}

fn wall_if(blocked: bool) -> char {
    if blocked { '#' } else { '.' }
}

/// Blocks of houses between streets, and lakes.
pub fn town(x: i32, y: i32) -> char {
    let inside = |at: i32, seed| {
        let [before, after] = [seed, seed + 1].map(|seed| 1 + roll(x / 28, y / 28, seed, 8));
        (before..28 - after).contains(&(at % 28))
    };
    wall_if(inside(x, 1) && inside(y, 3) && roll(x / 28, y / 28, 5, 5) > 0 || hills(x, y, 128) > 0.75)
}

fn caves(x: i32, y: i32) -> char {
    wall_if(hills(x, y, 48) + 0.25 * hills(x, y, 9) > 0.7)
}

/// Most walls have a door.
fn rooms(x: i32, y: i32) -> char {
    let door = |along: i32, seed| roll(x / 24, y / 24, seed, 28) == along % 24;
    wall_if(x % 24 == 0 && !door(y, 1) || y % 24 == 0 && !door(x, 2))
}

/// Each square of the maze opens either up or to the left.
fn maze(x: i32, y: i32) -> char {
    let opens_left = y < 6 || x >= 6 && roll(x / 6, y / 6, 1, 2) == 0;
    wall_if(if opens_left { y % 6 == 0 } else { x % 6 == 0 })
}

fn noise(x: i32, y: i32) -> char {
    wall_if(roll(x, y, 1, 5) == 0)
}

/// The caves, with ground of four costs.
fn marsh(x: i32, y: i32) -> char {
    if caves(x, y) == '#' { '#' } else { ['.', '.', '2', '3', '5'][(hills(x, y, 20) * 5.0) as usize] }
}
