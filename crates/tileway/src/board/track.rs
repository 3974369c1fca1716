//! The part of a map that a roll reaches, as a graph that grows with the walk.

use super::token::open_ways;
use crate::base::Sorted;
use crate::geometry::{Spot, Ways};
use crate::world::World;

/// A cell of the track, numbered in the order of discovery.
pub(super) type Place = u32;

/// The steps out of a place.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    pub open: Ways,
    /// Where each open way leads.
    pub to: [Place; 8],
}

impl Exits {
    /// The open ways that lead to a place which passes `test`.
    pub fn leading(&self, test: impl Fn(Place) -> bool) -> Ways {
        self.open.filter(|way| test(self.to[way.index()])).collect()
    }
}

/// A place, and what the odds have found out about it.
pub(super) struct Square {
    spot: Spot,
    exits: Option<Exits>,
    /// The chance of landing here.
    pub landed: f64,
    /// Whether the walk being followed has been here.
    pub visited: bool,
}

pub(super) struct Track<'a> {
    world: &'a World,
    places: Sorted<Spot, Place>,
    /// Indexed by place.
    pub squares: Vec<Square>,
}

impl<'a> Track<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, places: Sorted::default(), squares: Vec::new() }
    }

    pub fn place(&mut self, spot: Spot) -> Place {
        self.places.get(&spot).copied().unwrap_or_else(|| {
            let place = self.squares.len() as Place;
            self.squares.push(Square { spot, exits: None, landed: 0.0, visited: false });
            self.places.insert(spot, place);
            place
        })
    }

    pub fn exits(&mut self, place: Place) -> Exits {
        let Square { spot, exits, .. } = self.squares[place as usize];
        exits.unwrap_or_else(|| {
            let mut exits = Exits { open: open_ways(self.world, spot), to: [0; 8] };
            for way in exits.open {
                exits.to[way.index()] = self.place(self.world.frame.step(spot, way));
            }
            self.squares[place as usize].exits = Some(exits);
            exits
        })
    }

    /// Each spot with its chance of a landing, row by row.
    pub fn chances(&self) -> impl Iterator<Item = (Spot, f64)> {
        self.places.iter().map(|&(spot, place)| (spot, self.squares[place as usize].landed))
    }
}
