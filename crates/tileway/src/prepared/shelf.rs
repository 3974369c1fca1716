//! The preparations that a map keeps, and how it has changed since each.

use std::sync::{Arc, OnceLock};

use super::Prepared;
use super::portals::{self, Portals};
use crate::grid::{Area, Frame, Grid, Spot, Ways};
use crate::search::{Mover, Profile, Who};
use crate::sorted::Sorted;

/// The preparations of one map cover at most this many cells together.
const CELLS_KEPT: usize = 1 << 25;
const MOST_KEPT: usize = 16;

/// The newest comes last.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Vec<Entry>);

/// Apart from `untouched`, which only spares a check, all here follows from the snapshot and the map as it is now.
#[derive(Clone)]
struct Entry {
    prepared: Arc<Prepared>,
    /// Its rules on today's terrains; none while they, or the snapshot, do not fit the map.
    profile: Option<Box<Profile>>,
    /// The cells that are more open, or cheaper, than the tables count on.
    eased: Sorted<Spot>,
    /// Whether the ground is known to be just what the tables count on.
    untouched: bool,
    /// Found by the first query after an edit. Most edits leave them as they last were.
    portals: OnceLock<Option<Arc<Portals>>>,
    last_portals: Option<Arc<Portals>>,
}

/// A preparation, made good for the map as it is now.
pub(crate) struct Serving<'a> {
    pub(super) portals: &'a Arc<Portals>,
    pub(super) untouched: bool,
}

impl Shelf {
    pub fn capacity(frame: &Frame) -> usize {
        (CELLS_KEPT / (frame.width * frame.height) as usize).min(MOST_KEPT)
    }

    /// It replaces one for the same rules; failing that, the oldest if there is no room.
    pub fn put(&mut self, prepared: Prepared, grid: &Grid) {
        let entry = Entry::new(Arc::new(prepared), grid);
        self.0.retain(|old| !entry.profile.as_ref().is_some_and(|profile| old.serves(profile, grid)));
        self.0.drain(..(self.0.len() + 1).saturating_sub(Self::capacity(&entry.prepared.snapshot.grid.frame)));
        self.0.push(entry);
    }

    /// Puts back what [`iter`](Self::iter) gave.
    pub fn push(&mut self, prepared: Prepared, grid: &Grid) {
        self.0.push(Entry::new(Arc::new(prepared), grid));
    }

    /// Those that fit the map, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Prepared> {
        self.0.iter().filter(|entry| entry.profile.is_some()).map(|entry| &*entry.prepared)
    }

    /// Follows an edit of terrain, fences or links.
    pub fn touch(&mut self, area: Area, grid: &Grid) {
        for entry in &mut self.0 {
            entry.compare(area, grid);
            entry.untouched = false;
            if let Some(portals) = entry.portals.take() {
                entry.last_portals = portals;
            }
        }
    }

    /// Follows a change of the frame, or of what the terrains mean.
    pub fn reread(&mut self, grid: &Grid) {
        self.0.iter_mut().for_each(|entry| *entry = Entry::new(Arc::clone(&entry.prepared), grid));
    }

    pub fn serving(&self, mover: &Mover) -> Option<Serving<'_>> {
        let entry = self.0.iter().rfind(|entry| entry.serves(mover.profile, mover.grid))?;
        let portals = entry.portals.get_or_init(|| {
            let steps = portals::new_steps(&entry.prepared, &entry.eased, mover)?;
            let same = entry.last_portals.clone().filter(|last| last.are_for(&steps));
            same.or_else(|| Portals::new(&entry.prepared, steps).map(Arc::new))
        });
        Some(Serving { portals: portals.as_ref()?, untouched: entry.untouched })
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|entry| entry.prepared.bytes()).sum()
    }
}

impl Entry {
    fn new(prepared: Arc<Prepared>, grid: &Grid) -> Self {
        let (snapshot, mut profile) = (&prepared.snapshot, Box::<Profile>::default());
        let fits = snapshot.grid.frame == grid.frame && profile.load(grid, &snapshot.rules, Who::Crowd).is_ok();
        let (profile, eased, portals) = (fits.then_some(profile), Sorted::default(), OnceLock::new());
        let mut entry = Self { prepared, profile, eased, untouched: true, portals, last_portals: None };
        entry.compare(grid.frame.area(), grid);
        entry
    }

    fn serves(&self, other: &Profile, grid: &Grid) -> bool {
        let moves = |of: &Profile| (of.footing.ways, of.footing.corners, of.footing.side, of.diagonal);
        let same_price = |own: &Profile, terrain: usize| own.prices[terrain] == other.prices[terrain];
        self.profile
            .as_ref()
            .is_some_and(|own| moves(own) == moves(other) && grid.present().all(|(id, _)| same_price(own, id.index())))
    }

    fn compare(&mut self, area: Area, grid: &Grid) {
        let (Some(profile), prepared) = (&self.profile, &*self.prepared) else { return };
        let read = |grid: &Grid, profile: &Profile, spot: Spot| {
            let terrain = grid.terrain(spot);
            let price = if grid.is_solid(spot) { 0 } else { profile.prices[terrain.index()] };
            (price, grid.terrains[terrain].trap, grid.fences(spot))
        };
        for spot in area.spots() {
            let (had, was_trap, had_fences) = read(&prepared.snapshot.grid, &prepared.snapshot.profile, spot);
            let had = if had == 0 { 0 } else { prepared.snapshot.counted(had) };
            let (price, trap, fences) = read(grid, profile, spot);
            self.untouched &= (price, trap, fences) == (had, was_trap, had_fences);
            let cheaper = price > 0 && (had == 0 || price < had || was_trap && !trap);
            if cheaper || had_fences - fences != Ways::NONE {
                self.eased.insert(spot, ());
            } else if !self.eased.is_empty() {
                self.eased.remove(&spot);
            }
        }
    }
}
