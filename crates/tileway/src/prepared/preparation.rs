//! Preparing a map: at once, or a slice at a time.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::crew::{Crew, UNLIMITED};
use super::{Prepared, Snapshot};
use crate::search::{Mover, Who};
use crate::{Map, Result, Rules};

/// [`Map::prepare`], spread over frames or moved to another thread. The result is the same.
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
    crew: Crew,
    job: Pin<Box<dyn Future<Output = Prepared> + Send>>,
    result: Option<Prepared>,
}

impl Preparation {
    /// Copies the map as it is now, which may have up to 4096×4096 cells.
    pub fn new(map: &Map, rules: &Rules) -> Result<Self> {
        let crew = Crew::new();
        let job = Box::pin(Prepared::build(Snapshot::take(&map.grid, rules)?, crew.clone()));
        Ok(Self { crew, job, result: None })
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
        if self.result.is_some() { 1.0 } else { f64::from(self.crew.progress()) * 0.99 }
    }

    fn run(&mut self, work: u32) {
        self.crew.allow(work);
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

impl Map {
    /// Spends time and memory now to make routes under these rules far faster.
    ///
    /// Routes cost what they did, though another of equal cost may be chosen, and stay the cheapest after any edit.
    /// Preparing again for the same rules replaces the earlier result.
    ///
    /// ```
    /// use tileway::{Map, Rules};
    ///
    /// let (mut map, rules): (Map, _) = ("...\n.#.\n...".parse()?, Rules::default());
    /// map.prepare(&rules)?;
    /// map.set((1, 1), ".")?; // a door opens
    /// assert_eq!(map.route((0, 1), (2, 1), &rules)?.route().unwrap().cost, 2.0);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("preprocess", "precompute"))]
    pub fn prepare(&mut self, rules: &Rules) -> Result<()> {
        self.adopt(Preparation::new(self, rules)?);
        self.warm(rules)
    }

    /// Takes on a [`Preparation`], finishing it if need be. Edits made since it began count as edits made after it.
    pub fn adopt(&mut self, mut preparation: Preparation) {
        preparation.finish();
        if let Some(prepared) = preparation.result {
            self.shelf.put(prepared, &self.grid);
            self.restock();
        }
    }

    /// Forgets every preparation, and frees its memory.
    pub fn unprepare(&mut self) {
        self.shelf = super::Shelf::default();
        self.restock();
    }

    /// Whether a preparation serves these rules now. It stops doing so when the map is resized, or has gained too many
    /// ways through: that is the time to prepare again.
    pub fn is_prepared(&self, rules: &Rules) -> Result<bool> {
        self.workspaces.lend(|workspace| {
            let index = workspace.load(self, rules, Who::Anyone)?;
            Ok(self.shelf.serving(&Mover::nowhere(&self.grid, &index, &workspace.profile)).is_some())
        })
    }
}
