//! A world as a value that never changes, for snapshots and hashes.
//!
//! An image shares all that it can with the one before, so taking it costs what the log says has changed. Going back to
//! it is ordinary editing, so indexes, preparations and fields stay warm and are repaired as after any edit.

mod hash;
mod restore;

use std::sync::{Arc, Mutex, OnceLock};

use super::marks::BLOCKED;
use super::obstacles::Placed;
use super::{Layers, Revision, World};
use crate::base::cost::Price;
use crate::base::{Paged, Sort, Sorted, lock, memory};
use crate::geometry::{Placing, Spot};
use crate::{Cell, Moves, Result, Terrains, Unit};

/// The cells of a page. An edit costs a copy of one page, and an image a pointer to each.
const PAGE: usize = 2048;

#[derive(Clone)]
pub(crate) struct Image {
    placing: Placing,
    default_moves: Moves,
    terrains: Arc<Terrains>,
    pages: Vec<Arc<Page>>,
    links: Arc<[((Spot, Spot), Price)]>,
    link_kinds: Arc<Sorted<(Spot, Spot), String>>,
    heights: Paged,
    penalties: Layers,
    fogs: Layers,
    /// In order of name.
    units: Arc<[Arc<Unit>]>,
    obstacles: Placed,
    places: Arc<[(String, Cell)]>,
}

/// A stretch of the world's flat arrays.
struct Page {
    /// Each cell's own terrain in the low byte, and its own fences in the high one.
    cells: Vec<u16>,
    hash: OnceLock<u64>,
}

/// The latest image of a world, from which the next is made.
#[derive(Default)]
pub(crate) struct Images(Mutex<Option<(Arc<Image>, Revision)>>);

impl Images {
    pub fn take(&self, world: &World) -> Result<Arc<Image>> {
        let mut latest = lock(&self.0);
        let image = Arc::new(Image::of(world, latest.as_ref().map(|(image, then)| (&**image, *then)))?);
        *latest = Some((Arc::clone(&image), world.log.now()));
        Ok(image)
    }

    pub fn restore(&self, world: &mut World, image: &Arc<Image>) -> Result<()> {
        if world.placing() == image.placing {
            restore::edit(world, &*self.take(world)?, image)?;
        } else {
            *world = restore::build(image)?;
        }
        *lock(&self.0) = Some((Arc::clone(image), world.log.now()));
        Ok(())
    }
}

impl Image {
    fn of(world: &World, earlier: Option<(&Self, Revision)>) -> Result<Self> {
        let log = &world.log;
        let ground = earlier.and_then(|(image, then)| Some((image, log.ground_since(then)?)));
        let (pages, links) = match ground {
            Some((image, edits)) if edits.len() == 0 => (image.pages.clone(), Arc::clone(&image.links)),
            Some((image, edits)) => {
                let rows = edits.flat_map(|area| world.frame.rows(area));
                let mut numbers =
                    Vec::from_iter(rows.flat_map(|row| (row.start / PAGE) as u32..row.end.div_ceil(PAGE) as u32));
                numbers.put_in_order();
                numbers.dedup();
                let mut pages = image.pages.clone();
                numbers.into_iter().for_each(|number| pages[number as usize] = Page::of(world, number as usize));
                (pages, world.links.iter().copied().collect())
            }
            None => {
                memory::check(world.frame.len(), size_of::<u16>())?;
                let pages = (0..world.frame.len().div_ceil(PAGE)).map(|number| Page::of(world, number));
                (pages.collect(), world.links.iter().copied().collect())
            }
        };
        let same_terrains = earlier.filter(|&(_, then)| log.has_terrains_of(then));
        let same_units = earlier.filter(|&(_, then)| log.units_since(then).is_some_and(|edits| edits.len() == 0));
        Ok(Self {
            placing: world.placing(),
            default_moves: world.default_moves,
            terrains: same_terrains
                .map_or_else(|| Arc::new(world.terrains.clone()), |(it, _)| Arc::clone(&it.terrains)),
            pages,
            links,
            link_kinds: Arc::clone(&world.link_kinds),
            heights: world.heights.clone(),
            penalties: world.penalties.clone(),
            fogs: world.fogs.clone(),
            units: same_units.map_or_else(|| world.units.shared().cloned().collect(), |(it, _)| Arc::clone(&it.units)),
            obstacles: world.obstacles.placed.clone(),
            places: Arc::clone(&world.places),
        })
    }
}

impl Page {
    fn of(world: &World, number: usize) -> Arc<Self> {
        let range = number * PAGE..world.frame.len().min((number + 1) * PAGE);
        let (terrains, marks) = (&world.cells[range.clone()], &world.marks[range.clone()]);
        let mut cells =
            Vec::from_iter(terrains.iter().zip(marks).map(|(terrain, marks)| u16::from(terrain.0) | marks << 8));
        if !world.obstacles.placed.list.is_empty() {
            let may_be_covered =
                cells.iter_mut().zip(marks).zip(range).filter(|((_, marks), _)| *marks & (BLOCKED | 0xff) != 0);
            for ((cell, _), index) in may_be_covered {
                let spot = world.frame.spot_at(index);
                *cell = u16::from_le_bytes([world.own_terrain(spot).0, world.own_fences(spot).0]);
            }
        }
        Arc::new(Self { cells, hash: OnceLock::new() })
    }
}
