//! The indexes that a map keeps: one for each kind of mover that has asked, as far as memory allows.

use std::sync::{Arc, Mutex, Weak};

use super::Index;
use crate::Result;
use crate::base::{Digest, lock};
use crate::movement::{IndexKey, UnitRule};
use crate::world::{Revision, World};

/// What the indexes of one map may take together, unless two take more.
const BYTES_KEPT: usize = 512 << 20;
const FEWEST_KEPT: usize = 2;

/// What an index takes when all of it is built.
const BYTES_A_CELL: usize = 8;
const BYTES_BESIDE: usize = 128 << 10;

#[derive(Default)]
pub(crate) struct Indexes(Mutex<Slots>);

#[derive(Default)]
struct Slots {
    list: Vec<Arc<Slot>>,
    /// Picks which to drop.
    chance: Digest,
}

/// Each has a lock of its own, so that building one index holds up only those who want the same.
struct Slot {
    key: IndexKey,
    built: Mutex<Option<(Arc<Index>, Revision)>>,
}

/// Where the index for one key was last found.
#[derive(Default)]
pub(crate) struct Bookmark(Weak<Slot>);

impl Indexes {
    /// The index for this key, built or repaired as needed. So an index that is out of use does not slow edits.
    pub fn get(&self, world: &World, key: &IndexKey) -> Result<Arc<Index>> {
        self.look_up(world, key, None)
    }

    /// The same for that key with this rule for units, and with no search among the keys. The ground must not have changed
    /// since the bookmark was made.
    #[inline]
    pub fn get_again(&self, world: &World, key: &IndexKey, units: UnitRule, mark: &mut Bookmark) -> Result<Arc<Index>> {
        match mark.0.upgrade() {
            Some(slot) => slot.update(world).map(|(index, _)| index),
            None => self.look_up(world, &IndexKey { units, ..*key }, Some(mark)),
        }
    }

    #[inline(never)]
    fn look_up(&self, world: &World, key: &IndexKey, bookmark: Option<&mut Bookmark>) -> Result<Arc<Index>> {
        let mut slots = lock(&self.0);
        let slot = match slots.list.iter().find(|slot| slot.key.serves(key, world)) {
            Some(slot) => slot,
            None => slots.add(world, key),
        };
        if let Some(bookmark) = bookmark {
            bookmark.0 = Arc::downgrade(slot);
        }
        if let Ok(Some((index, then))) = slot.built.try_lock().as_deref()
            && world.log.is_at(*then)
        {
            return Ok(Arc::clone(index));
        }
        let slot = Arc::clone(slot);
        drop(slots);
        let (index, is_new) = slot.update(world)?;
        if is_new {
            lock(&self.0).list.retain(|slot| !slot.is_lost(world));
        }
        Ok(index)
    }

    pub fn bytes(&self) -> usize {
        let slots = lock(&self.0).list.clone();
        slots.iter().filter_map(|slot| lock(&slot.built).as_ref().map(|(index, _)| index.bytes())).sum()
    }
}

impl Slots {
    fn add(&mut self, world: &World, key: &IndexKey) -> &Arc<Slot> {
        let room = (BYTES_KEPT / (world.frame.len() * BYTES_A_CELL + BYTES_BESIDE)).max(FEWEST_KEPT);
        while self.list.len() >= room {
            // Were it the one unused for longest, a game that took its movers in turn would never find any.
            self.chance = self.chance.word(1u8);
            self.list.swap_remove((self.chance.0 >> 32) as usize % self.list.len());
        }
        self.list.push(Arc::new(Slot { key: key.clone(), built: Mutex::default() }));
        &self.list[self.list.len() - 1]
    }
}

impl Slot {
    /// The index, and whether it had to be built afresh.
    fn update(&self, world: &World) -> Result<(Arc<Index>, bool)> {
        let mut built = lock(&self.built);
        if let Some((index, then)) = &*built
            && (world.log.is_at(*then) || self.key.units == UnitRule::Ignore && world.log.has_ground_of(*then))
        {
            return Ok((Arc::clone(index), false));
        }
        // An edit had the map to itself, so no search holds an outdated index and nothing is copied.
        let repaired =
            built.take().and_then(|(mut index, then)| Arc::make_mut(&mut index).catch_up(world, then).then_some(index));
        let is_new = repaired.is_none();
        let index = repaired.map_or_else(|| Index::new(world, &self.key).map(Arc::new), Ok)?;
        *built = Some((Arc::clone(&index), world.log.now()));
        Ok((index, is_new))
    }

    /// Whether it holds an index that can no longer be repaired.
    fn is_lost(&self, world: &World) -> bool {
        matches!(self.built.try_lock().as_deref(), Ok(Some((_, then))) if world.log.ground_since(*then).is_none())
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;
    use crate::geometry::Frame;
    use crate::movement::Profile;
    use crate::{Rules, Terrains};

    /// A world of nine terrains, and the key of a mover for which those of these bits are walls.
    fn world(side: u64) -> (World, impl Fn(&World, u32) -> IndexKey) {
        let mut world = World::new(Frame::new(side, side).unwrap(), Terrains::default(), &mut |_, _| ()).unwrap();
        (1..=9).for_each(|x| world.set((x, 0).into(), &x.to_string()).unwrap());
        let key = |world: &World, bits: u32| {
            let costs = (1..=9).filter(|x| bits >> (x - 1) & 1 == 1).map(|x| (x.to_string(), None)).collect();
            Profile::for_distances(world, &Rules { costs, ..Rules::default() }).unwrap().key
        };
        (world, key)
    }

    #[test]
    fn many_kinds_of_mover_keep_their_indexes() {
        let ((world, key), indexes) = (world(16), Indexes::default());
        let round = || Vec::from_iter((0..512).map(|bits| indexes.get(&world, &key(&world, bits)).unwrap()));
        assert!(round().iter().zip(round()).all(|(first, second)| Arc::ptr_eq(first, &second)));
    }

    #[test]
    fn one_kind_more_than_fits_loses_few() {
        let ((world, key), mut slots, mut misses) = (world(1024), Slots::default(), 0);
        let kinds = (BYTES_KEPT / (world.frame.len() * BYTES_A_CELL + BYTES_BESIDE)) as u32 + 1;
        for key in (0..20 * kinds).map(|turn| key(&world, turn % kinds)) {
            if !slots.list.iter().any(|slot| slot.key.serves(&key, &world)) {
                slots.add(&world, &key);
                misses += 1;
            }
        }
        assert!(slots.list.len() < kinds as usize && misses < 2 * kinds, "{misses}");
    }

    #[test]
    fn an_index_that_is_being_built_holds_up_no_other() {
        let ((world, key), indexes) = (world(16), Indexes::default());
        let (slow, quick) = (key(&world, 1), key(&world, 2));
        let slot = Arc::clone(lock(&indexes.0).add(&world, &slow));
        let (building, (tell, hear)) = (lock(&slot.built), mpsc::channel());
        thread::scope(|scope| {
            scope.spawn(|| indexes.get(&world, &slow).map(drop));
            // The waiting thread has found its slot once it shares it.
            while Arc::strong_count(&slot) < 3 {
                thread::yield_now();
            }
            scope.spawn(|| tell.send(indexes.get(&world, &quick).is_ok()));
            let answered = hear.recv_timeout(std::time::Duration::from_secs(60));
            drop(building);
            assert_eq!(answered, Ok(true));
        });
    }
}
