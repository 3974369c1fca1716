//! Lets one piece of code run in slices, or on all cores.
//!
//! The builders are `async` only so that the compiler keeps their place between slices: nothing is ever waited for.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::task::Poll;

#[cfg(feature = "threads")]
use rayon::prelude::{IntoParallelRefMutIterator, ParallelIterator};

/// As much work as there is.
pub(super) const UNLIMITED: u32 = u32::MAX;

/// A handle on the budget of work, for some part of the whole job.
#[derive(Clone)]
pub(super) struct Scheduler {
    meter: Arc<Meter>,
    /// The progress at which this part begins and ends.
    span: [f32; 2],
}

#[derive(Default)]
struct Meter {
    work_left: AtomicU32,
    /// The bits of a float, which for positive ones are in order.
    progress: AtomicU32,
}

impl Scheduler {
    pub fn new() -> Self {
        Self { meter: Arc::default(), span: [0.0, 1.0] }
    }

    pub fn allow(&self, work: u32) {
        self.meter.work_left.store(work, Relaxed);
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.meter.progress.load(Relaxed))
    }

    /// The scheduler for the part of this one's job between two fractions of it.
    pub fn part(&self, from: f32, to: f32) -> Self {
        Self { meter: Arc::clone(&self.meter), span: [self.at(from), self.at(to)] }
    }

    pub fn for_the_rest(&self) -> Self {
        Self { meter: Arc::clone(&self.meter), span: [self.progress(), self.span[1]] }
    }

    pub fn report(&self, done: usize, of: usize) {
        self.meter.progress.fetch_max(self.at(done.min(of) as f32 / of.max(1) as f32).to_bits(), Relaxed);
    }

    /// How many jobs can run at once. No result may depend on it.
    pub fn size(&self) -> usize {
        #[cfg(feature = "threads")]
        if self.meter.work_left.load(Relaxed) == UNLIMITED {
            return rayon::current_num_threads();
        }
        1
    }

    /// Counts work that was done, and pauses if the slice is used up.
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        let left = &self.meter.work_left;
        if left.load(Relaxed) != UNLIMITED {
            left.store((left.load(Relaxed) as usize).saturating_sub(work) as u32, Relaxed);
        }
        poll_fn(|_| if left.load(Relaxed) > 0 { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Runs `job`, which returns the work that it did, on every item.
    pub async fn each<T: Send>(&self, items: &mut [T], job: impl Fn(&mut T) -> usize + Sync) {
        let mut rest = items.iter_mut();
        while self.size() == 1 || rest.len() == 1 {
            let Some(item) = rest.next() else { return };
            self.spend(job(item)).await;
        }
        #[cfg(feature = "threads")]
        rest.into_slice().par_iter_mut().for_each(|item| _ = job(item));
    }

    fn at(&self, fraction: f32) -> f32 {
        self.span[0] + (self.span[1] - self.span[0]) * fraction
    }
}
