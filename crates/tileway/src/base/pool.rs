//! Scratch memory that threads borrow in turn.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Holds as many as have ever been in use at once. Each may be kilobytes, and so is moved in a box.
#[derive(Default)]
pub(crate) struct Pool<T>(Mutex<Vec<Box<T>>>);

impl<T: Default> Pool<T> {
    pub fn take(&self) -> Box<T> {
        let idle = lock(&self.0).pop();
        idle.unwrap_or_default()
    }

    pub fn give_back(&self, scratch: Box<T>) {
        lock(&self.0).push(scratch);
    }

    pub fn lend<R>(&self, job: impl FnOnce(&mut T) -> R) -> R {
        let mut scratch = self.take();
        let result = job(&mut scratch);
        self.give_back(scratch);
        result
    }
}

/// What the engine keeps behind locks is derived, and is replaced whole or not at all, so a panic spoils none of it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
