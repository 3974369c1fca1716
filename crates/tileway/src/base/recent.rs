//! The last few things that were made, for threads to share.

use std::sync::{Arc, Mutex};

use super::lock;

/// As many as kinds of mover take turns in a game.
const MOST_KEPT: usize = 16;

pub(crate) struct Recent<T>(Mutex<Vec<Arc<T>>>);

impl<T> Recent<T> {
    /// One that `fits`, or else a new one in place of the oldest. `make` is shown the newest.
    pub fn get(&self, fits: impl Fn(&T) -> bool, make: impl FnOnce(Option<&T>) -> T) -> Arc<T> {
        let mut kept = lock(&self.0);
        if let Some(found) = kept.iter().find(|one| fits(one)) {
            return Arc::clone(found);
        }
        let made = Arc::new(make(kept.first().map(|newest| &**newest)));
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, Arc::clone(&made));
        made
    }

    pub fn bytes(&self, each: impl Fn(&T) -> usize) -> usize {
        lock(&self.0).iter().map(|one| each(one)).sum()
    }
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Clone for Recent<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
