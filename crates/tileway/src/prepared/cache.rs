//! The preparations that a map keeps, and how it has changed since each.

use std::sync::{Arc, Mutex, MutexGuard};

use super::borders::{Borders, Lowered};
use super::portals::Portals;
use super::{Prepared, portals};
use crate::base::{LEAN, Sorted, lock};
use crate::geometry::{Area, Frame, Spot, Ways};
use crate::index::Graph;
use crate::index::blocks::Blocks;
use crate::movement::{Profile, StepRules};
use crate::world::{Revision, World};

/// The preparations of one map cover at most this many cells together.
const CELLS_KEPT: usize = 1 << 25;
const MOST_KEPT: usize = 16;

/// Past this many, the cells that differ from a basis are no longer listed.
const MOST_CHANGED: usize = 1024;

/// The newest comes last.
#[derive(Default)]
pub(crate) struct Preparations(Vec<Entry>);

struct Entry {
    prepared: Arc<Prepared>,
    changes: Mutex<Option<Changes>>,
}

/// Apart from `changed` and `lowered`, which only save time, all here follows from the basis and the map as it is now.
struct Changes {
    revision: Revision,
    /// The preparation's rules on today's terrains; none while they, or the basis, do not fit the map.
    profile: Option<Box<Profile>>,
    /// The cells that are more open, or cheaper, than the tables count on.
    eased: Sorted<Spot>,
    /// All that may spoil a route of the basis, while they are few. An opened wall cannot.
    changed: Option<Sorted<Spot>>,
    /// Found by the first query after an edit, and none if there are too many. Most edits leave them as they were.
    portals: Option<Arc<Portals>>,
    /// The steps that they were found for, while they are up to date.
    found_for: Option<StepRules>,
    /// Once the preparation's own borders no longer hold.
    lowered: Option<Lowered>,
}

impl Preparations {
    pub fn capacity(frame: &Frame) -> usize {
        (CELLS_KEPT / (frame.width * frame.height) as usize).min(MOST_KEPT)
    }

    /// It replaces one for the same rules; failing that, the oldest if there is no room.
    pub fn put(&mut self, prepared: Prepared, world: &World) {
        let entry = Entry::new(Arc::new(prepared));
        if let Some(profile) = entry.changes(world).as_ref().and_then(|changes| changes.profile.as_ref()) {
            self.0.retain(|old| !old.changes(world).as_ref().is_some_and(|old| old.serve(profile, world)));
        }
        self.0.drain(..(self.0.len() + 1).saturating_sub(Self::capacity(&entry.prepared.basis.world.frame)));
        self.0.push(entry);
    }

    /// Oldest first.
    pub fn all(&self) -> Vec<Arc<Prepared>> {
        self.0.iter().map(|entry| Arc::clone(&entry.prepared)).collect()
    }

    /// Puts back what [`all`](Self::all) gave, and returns whether that is a change.
    pub fn set(&mut self, all: &[Arc<Prepared>]) -> bool {
        if self.0.iter().map(|entry| Arc::as_ptr(&entry.prepared)).eq(all.iter().map(Arc::as_ptr)) {
            return false;
        }
        let mut old = std::mem::take(&mut self.0);
        for prepared in all {
            let kept = old.iter().position(|entry| Arc::ptr_eq(&entry.prepared, prepared));
            self.0.push(kept.map_or_else(|| Entry::new(Arc::clone(prepared)), |place| old.swap_remove(place)));
        }
        true
    }

    /// Those that fit the map, oldest first.
    pub fn fitting(&self, world: &World) -> impl Iterator<Item = &Prepared> {
        self.0.iter().map(|entry| &*entry.prepared).filter(|prepared| !LEAN && profile_on(prepared, world).is_some())
    }

    /// Whether one serves a mover.
    pub fn serve(&self, graph: &Graph) -> bool {
        self.serving(graph, &mut None).is_some() || self.borders(graph).is_some()
    }

    /// The borders of the one that serves a mover, if it has those.
    pub fn borders(&self, graph: &Graph) -> Option<Arc<Borders>> {
        let (prepared, mut changes) = self.find(graph)?;
        let original = prepared.borders.as_ref().filter(|_| Blocks::suit(graph))?;
        let Changes { eased, lowered, .. } = changes.as_mut()?;
        if eased.is_empty() && original.fit(graph) {
            return Some(Arc::clone(original));
        }
        *lowered = Lowered::follow(lowered.take(), (original, &prepared.basis), eased, graph.world);
        lowered.as_ref().map(|lowered| Arc::clone(&lowered.borders))
    }

    /// Puts the portals of the one that serves a mover in `held`, and answers whether the routes of its basis are
    /// all as they were. They are mostly there already, and then threads do not fight over their count of references.
    pub(super) fn serving(&self, graph: &Graph, held: &mut Option<Arc<Portals>>) -> Option<bool> {
        let (prepared, mut changes) = self.find(graph)?;
        let changes = changes.as_mut().filter(|_| prepared.borders.is_none())?;
        let portals = changes.portals(prepared, graph)?;
        if held.as_ref().is_none_or(|held| !Arc::ptr_eq(held, portals)) {
            *held = Some(Arc::clone(portals));
        }
        Some(changes.changed.as_ref().is_some_and(Sorted::is_empty) && !graph.profile.key.steps.minds_heights())
    }

    /// The newest that has a mover's distances.
    #[inline]
    fn find(&self, graph: &Graph) -> Option<(&Arc<Prepared>, MutexGuard<'_, Option<Changes>>)> {
        if LEAN {
            return None;
        }
        let entries = self.0.iter().rev().filter(|entry| entry.prepared.basis.profile.has_steps_of(graph.profile));
        entries
            .map(|entry| (&entry.prepared, entry.changes(graph.world)))
            .find(|(_, changes)| changes.as_ref().is_some_and(|changes| changes.serve(graph.profile, graph.world)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|entry| entry.prepared.bytes()).sum()
    }
}

impl Entry {
    fn new(prepared: Arc<Prepared>) -> Self {
        Self { prepared, changes: Mutex::default() }
    }

    /// Caught up with the log.
    fn changes(&self, world: &World) -> MutexGuard<'_, Option<Changes>> {
        let mut changes = lock(&self.changes);
        if !changes.as_mut().is_some_and(|changes| changes.catch_up(&self.prepared, world)) {
            *changes = Some(Changes::new(&self.prepared, world));
        }
        changes
    }
}

impl Changes {
    fn new(prepared: &Prepared, world: &World) -> Self {
        let (revision, profile, changed) = (world.log.now(), profile_on(prepared, world), Some(Sorted::default()));
        let mut changes = Self {
            revision,
            profile,
            eased: Sorted::default(),
            changed,
            portals: None,
            found_for: None,
            lowered: None,
        };
        changes.compare(prepared, world, world.frame.area());
        changes
    }

    /// Returns whether the log tells enough.
    #[inline]
    fn catch_up(&mut self, prepared: &Prepared, world: &World) -> bool {
        if world.log.is_at(self.revision) {
            return true;
        }
        let edits = world.log.ground_since(self.revision).filter(|_| world.log.has_terrains_of(self.revision));
        let Some(edits) = edits else { return false };
        self.found_for.take_if(|_| edits.len() > 0);
        edits.for_each(|area| self.compare(prepared, world, area));
        self.revision = world.log.now();
        true
    }

    fn serve(&self, other: &Profile, world: &World) -> bool {
        self.profile.as_ref().is_some_and(|own| own.has_distances_of(other, world.present().map(|(id, _)| id)))
    }

    fn portals(&mut self, prepared: &Arc<Prepared>, graph: &Graph) -> Option<&Arc<Portals>> {
        if self.found_for != Some(graph.profile.key.steps) {
            self.portals = portals::openings(prepared, &self.eased, graph).and_then(|openings| {
                let same = self.portals.take().filter(|last| last.are_for(&openings, graph));
                same.or_else(|| Portals::new(prepared, openings, graph).map(Arc::new))
            });
            self.found_for = Some(graph.profile.key.steps);
        }
        self.portals.as_ref()
    }

    fn compare(&mut self, Prepared { basis, .. }: &Prepared, world: &World, area: Area) {
        let Some(profile) = &self.profile else { return };
        let read = |world: &World, profile: &Profile, spot: Spot| {
            let terrain = world.terrain(spot);
            let price = if world.is_solid(spot) { 0 } else { profile.prices[terrain.index()] };
            (price, world.terrains[terrain].trap, world.fences(spot))
        };
        for spot in area.spots() {
            let (had, was_trap, had_fences) = read(&basis.world, &basis.profile, spot);
            let had = if had == 0 { 0 } else { basis.counted(had) };
            let (price, trap, fences) = read(world, profile, spot);
            let cheaper = price > 0 && (had == 0 || price < had || was_trap && !trap);
            list(&mut self.eased, spot, cheaper || had_fences - fences != Ways::NONE);
            if let Some(changed) = &mut self.changed {
                list(changed, spot, had > 0 && (price, trap) != (had, was_trap) || fences != had_fences);
                self.changed.take_if(|changed| changed.len() > MOST_CHANGED);
            }
        }
    }
}

fn profile_on(Prepared { basis, .. }: &Prepared, world: &World) -> Option<Box<Profile>> {
    Profile::for_distances(world, &basis.rules).ok().filter(|_| basis.world.frame == world.frame).map(Box::new)
}

#[inline]
fn list(spots: &mut Sorted<Spot>, spot: Spot, is_listed: bool) {
    if is_listed {
        spots.insert(spot, ());
    } else if !spots.is_empty() {
        spots.remove(&spot);
    }
}
