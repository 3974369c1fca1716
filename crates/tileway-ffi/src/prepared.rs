//! Preparing a map: at once, or a slice at a time.

use std::sync::{Mutex, PoisonError};

use tileway::Preparation;

use crate::boundary::{Failure, Object, Result, TilewayStatus, answer, attempt, find, issue, read, write};
use crate::map::TilewayMap;
use crate::rules::{TilewayRules, rules_of};
use crate::values::{TilewayBool, whole};

/// `tileway_map_prepare`, spread over frames or moved to another thread, with the same result. It works on its own
/// copy of the map, so the game goes on editing and asking.
pub struct TilewayPreparation {
    /// None once adopted. A preparation is not `Sync`, as a handle's object must be.
    work: Mutex<Option<Preparation>>,
}

impl Object for TilewayPreparation {
    const KIND: &'static str = "preparation";
}

impl TilewayPreparation {
    fn slot(&mut self) -> &mut Option<Preparation> {
        self.work.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&mut self) -> Result<&mut Preparation> {
        self.slot().as_mut().ok_or_else(|| Failure::argument("the preparation has been adopted already"))
    }
}

/// Spends time and memory now to make routes under these rules far faster. They cost what they did, though another of
/// equal cost may be chosen, and stay the cheapest after any edit. Other threads wait as they do for an edit.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_prepare(map: *mut TilewayMap, rules: Option<&TilewayRules>) -> TilewayStatus {
    attempt(|| write(map, |map| Ok(map.0.prepare(&rules_of(rules)?)?)))
}

/// Whether a preparation serves these rules now. It stops doing so when the map is resized, or has gained too many
/// ways through: that is the time to prepare again.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_is_prepared(
    map: *const TilewayMap,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayBool>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.is_prepared(&rules_of(rules)?)?.into())))
}

/// Forgets every preparation, and frees its memory.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unprepare(map: *mut TilewayMap) -> TilewayStatus {
    attempt(|| {
        write(map, |map| {
            map.0.unprepare();
            Ok(())
        })
    })
}

/// Makes a preparation that has done no work yet, of the map as it is now.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_preparation_new(
    map: *const TilewayMap,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewayPreparation>,
) -> TilewayStatus {
    answer(out, || {
        let preparation = read(map, |map| Ok(Preparation::new(&map.0, &rules_of(rules)?)?))?;
        Ok(issue(TilewayPreparation { work: Mutex::new(Some(preparation)) }))
    })
}

/// Does about as much as a search that looks at `work` cells, on this thread, and answers whether all is done.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_preparation_advance(
    preparation: *mut TilewayPreparation,
    work: i32,
    out: Option<&mut TilewayBool>,
) -> TilewayStatus {
    answer(out, || write(preparation, |it| Ok(it.get()?.advance(whole(work, "work")?).into())))
}

/// Does all that is left, on all cores where `tileway_map_plan_all` uses them. Other calls on it wait until then.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_preparation_finish(preparation: *mut TilewayPreparation) -> TilewayStatus {
    attempt(|| write(preparation, |it| it.get().map(Preparation::finish)))
}

/// From 0 to 1, for a loading bar. It never falls.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_preparation_progress(
    preparation: *mut TilewayPreparation,
    out: Option<&mut f64>,
) -> TilewayStatus {
    answer(out, || write(preparation, |it| Ok(it.get()?.progress())))
}

/// Takes on a preparation, finishing it if need be. Edits made since it began count as edits made after it.
/// The preparation is of no further use, but its handle is still to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_adopt(map: *mut TilewayMap, preparation: *mut TilewayPreparation) -> TilewayStatus {
    attempt(|| {
        let map = find(map)?;
        write(preparation, |it| {
            // Before the map is locked, so that searches go on meanwhile.
            it.get()?.finish();
            map.write(|map| {
                if let Some(finished) = it.slot().take() {
                    map.0.adopt(finished);
                }
                Ok(())
            })
        })
    })
}
