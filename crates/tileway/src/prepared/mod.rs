//! What [`Map::prepare`](crate::Map::prepare) makes: tables of distances on a [`Basis`], which is the map as it then was.
//!
//! The tables are never repaired. A [`hierarchy`] knows the basis's routes, so unless an edit is in the way there is
//! no search at all. Otherwise the ordinary searches take a [`bound`] from [`landmarks`] as their estimate. New walls,
//! units and dearer ground leave it true, and [`portals`] correct it for everything that has become cheaper. Among links,
//! a [`network`] of the walks between them gives the route as a [`journey`].
//!
//! A large map of many costs has [`borders`] instead of all that.

mod basis;
mod borders;
mod bound;
mod cache;
mod hierarchy;
mod journey;
mod landmarks;
mod network;
mod portals;
mod preparation;
mod scheduler;
mod sites;

pub(crate) use basis::Basis;
pub(crate) use borders::{Borders, Chosen};
pub(crate) use bound::Bound;
pub(crate) use cache::Preparations;
pub use preparation::Preparation;

use std::sync::Arc;

use crate::base::cost::Price;
use crate::base::{Reader, Recent, Sorted, Writer};
use crate::geometry::Spot;
use crate::{Error, Result};
use hierarchy::Hierarchy;
use landmarks::Landmarks;
use network::Network;
use scheduler::Scheduler;

/// The tables for one kind of mover.
pub(crate) struct Prepared {
    pub basis: Basis,
    /// Only where the cells are squares of one price, and their corners are not too many.
    hierarchy: Option<Hierarchy>,
    /// Few beside a hierarchy, none beside borders, and otherwise many.
    landmarks: Landmarks,
    borders: Option<Arc<Borders>>,
    /// For the sets of links that queries have lately had.
    networks: Recent<Network>,
}

impl Prepared {
    async fn build(mut basis: Basis, links: Sorted<(Spot, Spot), Price>, scheduler: Scheduler) -> Self {
        if basis.has_blocks() {
            return Self::of_borders(Borders::build(&mut basis, links, &scheduler).await, basis);
        }
        let hierarchy = if basis.is_level { Hierarchy::build(&basis, &scheduler.part(0.0, 0.7)).await } else { None };
        if hierarchy.is_none() {
            basis.forget_jumps();
        }
        let landmarks = Landmarks::build(&basis, hierarchy.is_some(), &scheduler.for_the_rest()).await;
        Self { basis, hierarchy, landmarks, borders: None, networks: Recent::default() }
    }

    fn of_borders(borders: Borders, basis: Basis) -> Self {
        let (landmarks, borders) = (Landmarks::none(&basis), Some(Arc::new(borders)));
        Self { basis, hierarchy: None, landmarks, borders, networks: Recent::default() }
    }

    pub fn write_tables(&self, bits: &mut Writer) {
        bits.flag(self.hierarchy.is_some());
        self.hierarchy.iter().for_each(|hierarchy| hierarchy.write(bits));
        match &self.borders {
            Some(borders) => {
                bits.number(0);
                borders.write(bits, &self.basis);
            }
            None => self.landmarks.write(bits, &self.basis),
        }
    }

    pub fn read_tables(bits: &mut Reader, basis: Basis) -> Result<Self> {
        let hierarchy = match bits.flag()? {
            true if basis.is_level => Some(Hierarchy::read(bits, &basis)?),
            true => return Err(Error::conflict("it has a hierarchy for ground of many costs")),
            false => None,
        };
        // Landmarks begin with the parts of their unit, and borders with 0.
        match bits.number()? {
            0 if basis.has_blocks() => Ok(Self::of_borders(Borders::read(bits, &basis)?, basis)),
            parts => {
                let landmarks = Landmarks::read(bits, &basis, parts, hierarchy.is_some())?;
                Ok(Self { basis, hierarchy, landmarks, borders: None, networks: Recent::default() })
            }
        }
    }

    fn bytes(&self) -> usize {
        let borders = self.borders.as_deref().map_or(0, Borders::bytes);
        let networks = self.networks.bytes(|network| network.table.bytes());
        self.basis.bytes()
            + borders
            + networks
            + self.hierarchy.as_ref().map_or(0, Hierarchy::bytes)
            + self.landmarks.bytes()
    }
}

/// Breaks ties all over the map, and not row by row. No two numbers give the same.
fn scrambled(number: u32) -> u32 {
    number.wrapping_mul(0x9e37_79b9).rotate_left(15).wrapping_mul(0x85eb_ca6b)
}
