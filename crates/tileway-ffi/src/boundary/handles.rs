//! Handles. One has a pointer's type, so that C compilers tell the kinds apart, but is a serial number in a table.

use std::any::Any;
use std::ffi::c_void;
use std::sync::{Arc, PoisonError, RwLock};

use super::{Failure, Result, TilewayStatus, answer, attempt};

/// What a handle can name.
pub trait Object: Send + Sync + 'static {
    /// What messages call it.
    const KIND: &'static str;

    /// Roughly how many bytes it holds, if that can be many.
    fn weight(&self) -> Result<usize> {
        Ok(0)
    }
}

/// A call holds one of these while it works, so another thread may free the handle meanwhile.
///
/// A call that locks two takes the map's lock last.
pub type Shared<T> = Arc<Locked<T>>;

pub struct Locked<T>(RwLock<T>);

impl<T: Object> Locked<T> {
    pub fn read<R>(&self, job: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        job(&*self.0.read().map_err(|_| damaged(T::KIND))?)
    }

    pub fn write<R>(&self, job: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        job(&mut *self.0.write().map_err(|_| damaged(T::KIND))?)
    }
}

fn damaged(kind: &str) -> Failure {
    Failure::new(TilewayStatus::InternalError, &format_args!("an earlier fault in Tileway has damaged this {kind}"))
}

pub fn issue<T: Object>(object: T) -> *mut T {
    let object = Arc::new(Locked(RwLock::new(object)));
    std::ptr::without_provenance_mut(TABLE.write().unwrap_or_else(PoisonError::into_inner).insert(T::KIND, object))
}

pub fn find<T: Object>(handle: *const T) -> Result<Shared<T>> {
    let (kind, object) = look_up(handle.addr(), T::KIND)?;
    (object as Arc<dyn Any + Send + Sync>).downcast().map_err(|_| wrong_kind(T::KIND, kind))
}

pub fn read<T: Object, R>(handle: *const T, job: impl FnOnce(&T) -> Result<R>) -> Result<R> {
    find(handle)?.read(job)
}

pub fn write<T: Object, R>(handle: *mut T, job: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
    find(handle)?.write(job)
}

#[inline(never)]
fn look_up(serial: usize, wanted: &str) -> Result<(&'static str, Erased)> {
    let table = TABLE.read().unwrap_or_else(PoisonError::into_inner);
    let entry = table.slots.get(table.place(serial)).and_then(Option::as_ref).filter(|entry| entry.serial == serial);
    entry.map(|entry| (entry.kind, entry.object.clone())).ok_or_else(|| not_live(serial, wanted))
}

fn not_live(serial: usize, kind: &str) -> Failure {
    let state = if serial == 0 { "is null" } else { "has been freed, or never came from Tileway" };
    Failure::new(TilewayStatus::BadHandle, &format_args!("the {kind} {state}"))
}

fn wrong_kind(wanted: &str, found: &str) -> Failure {
    Failure::new(TilewayStatus::BadHandle, &format_args!("a {wanted} is needed here, not a {found}"))
}

/// A locked object of any kind.
trait AnyObject: Any + Send + Sync {
    fn weight(&self) -> Result<usize>;
}

impl<T: Object> AnyObject for Locked<T> {
    fn weight(&self) -> Result<usize> {
        self.read(T::weight)
    }
}

type Erased = Arc<dyn AnyObject>;

struct Entry {
    serial: usize,
    kind: &'static str,
    object: Erased,
}

/// An entry's slot is the low bits of its serial. Serials whose slot is taken are skipped, so none collide.
struct Table {
    slots: Vec<Option<Entry>>,
    live: usize,
    last_serial: usize,
}

static TABLE: RwLock<Table> = RwLock::new(Table { slots: Vec::new(), live: 0, last_serial: 0 });

impl Table {
    fn place(&self, serial: usize) -> usize {
        serial & self.slots.len().wrapping_sub(1)
    }

    fn insert(&mut self, kind: &'static str, object: Erased) -> usize {
        if 2 * self.live >= self.slots.len() {
            let doubled = (0..(2 * self.slots.len()).max(16)).map(|_| None).collect();
            std::mem::replace(&mut self.slots, doubled).into_iter().flatten().for_each(|entry| self.put(entry));
        }
        loop {
            // Positive as a signed number too, which is how JavaScript sees it.
            self.last_serial = self.last_serial % isize::MAX as usize + 1;
            if self.slots[self.place(self.last_serial)].is_none() {
                self.live += 1;
                self.put(Entry { serial: self.last_serial, kind, object });
                return self.last_serial;
            }
        }
    }

    fn put(&mut self, entry: Entry) {
        let place = self.place(entry.serial);
        self.slots[place] = Some(entry);
    }

    fn remove(&mut self, serial: usize) -> Option<Entry> {
        let place = self.place(serial);
        let entry = self.slots.get_mut(place)?.take_if(|entry| entry.serial == serial)?;
        self.live -= 1;
        Some(entry)
    }
}

/// Frees a handle of any kind. Calls under way on it in other threads finish as usual.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_free(handle: *const c_void) -> TilewayStatus {
    attempt(|| {
        // The table is unlocked again before the object, which may be large, is dropped.
        let entry = TABLE.write().unwrap_or_else(PoisonError::into_inner).remove(handle.addr());
        entry.map(drop).ok_or_else(|| not_live(handle.addr(), "handle"))
    })
}

/// Estimates the bytes that a handle of any kind holds, for pacing a garbage collector. Small kinds weigh 0.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_weight(handle: *const c_void, out: Option<&mut usize>) -> TilewayStatus {
    answer(out, || look_up(handle.addr(), "handle")?.1.weight())
}

/// The number of handles that have not been freed, for finding leaks.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_live_handles() -> usize {
    TABLE.read().unwrap_or_else(PoisonError::into_inner).live
}
