//! Preparing a map: at once, or a slice at a time.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::scheduler::{Scheduler, UNLIMITED};
use super::{Basis, Prepared};
use crate::world::World;
use crate::{Result, Rules};

/// [`Map::prepare`](crate::Map::prepare), spread over frames or moved to another thread. The result is the same.
///
/// It works on its own copy of the map, so the game goes on editing and asking.
///
/// ```
/// use tileway::{Map, Preparation, Rules};
///
/// let (mut map, rules) = (Map::new(64, 64)?, Rules::default());
/// let mut preparation = Preparation::new(&map, &rules)?;
/// // Once a frame:
/// while !preparation.advance(10_000) {
///     println!("{:.0}%", 100.0 * preparation.progress());
/// }
/// map.adopt(preparation);
/// assert!(map.is_prepared(&rules)?);
/// # Ok::<(), tileway::Error>(())
/// ```
#[doc(alias("preprocess", "precompute"))]
pub struct Preparation {
    scheduler: Scheduler,
    job: Pin<Box<dyn Future<Output = Prepared> + Send + Sync>>,
    result: Option<Prepared>,
}

impl Preparation {
    pub(crate) fn new_on(world: &World, rules: &Rules) -> Result<Self> {
        let scheduler = Scheduler::new();
        let job = Box::pin(Prepared::build(Basis::take(world, rules)?, world.links.clone(), scheduler.clone()));
        Ok(Self { scheduler, job, result: None })
    }

    /// Does about as much as a search that looks at `work` cells, on this thread, and returns whether all is done.
    pub fn advance(&mut self, work: u32) -> bool {
        self.run(work.clamp(1, UNLIMITED - 1));
        self.result.is_some()
    }

    /// Does all that is left, on every core if the `threads` feature is on.
    pub fn finish(&mut self) {
        self.run(UNLIMITED);
    }

    /// From 0 to 1, for a loading bar. It never falls.
    pub fn progress(&self) -> f64 {
        if self.result.is_some() { 1.0 } else { f64::from(self.scheduler.progress()) * 0.99 }
    }

    pub(crate) fn into_prepared(mut self) -> Option<Prepared> {
        self.finish();
        self.result
    }

    fn run(&mut self, work: u32) {
        self.scheduler.allow(work);
        if self.result.is_none()
            && let Poll::Ready(prepared) = self.job.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.result = Some(prepared);
        }
    }
}

impl fmt::Debug for Preparation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Preparation").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
