//! Many queries at once, for servers.

#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::{Map, Outcome, Query, Result, Rules};

/// One query can take a thousand times as long as another, so no thread claims more than this many at a time.
#[cfg(feature = "threads")]
const LONGEST_SHARE: usize = 16;

impl Map {
    /// What [`plan`](Self::plan) answers to each query, in order. A bad query spoils only its own answer.
    ///
    /// With the `threads` feature it runs on the current [rayon](https://docs.rs/rayon) pool, by default all cores;
    /// without it, on the caller's thread.
    ///
    /// ```
    /// use tileway::{Map, Query, Rules};
    ///
    /// let map: Map = "..#.".parse()?;
    /// let queries = [1, 3, 9].map(|x| Query::new((0, 0), (x, 0)));
    /// let answers = map.plan_all(&queries, &Rules::default());
    /// let names: Vec<_> = answers.iter().map(|answer| answer.as_ref().map_or("error", |it| it.name())).collect();
    /// assert_eq!(names, ["found", "unreachable", "error"]);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("batch", "parallel", "threads"))]
    pub fn plan_all(&self, queries: &[Query], rules: &Rules) -> Vec<Result<Outcome>> {
        self.plan_each(queries, rules, |answer| answer)
    }

    /// Like [`plan_all`](Self::plan_all), but passes each answer through `keep` at once, on the thread that found it.
    /// So encoding the answers uses all cores too, and routes that are not kept never pile up in memory.
    pub fn plan_each<T: Send>(
        &self,
        queries: &[Query],
        rules: &Rules,
        keep: impl Fn(Result<Outcome>) -> T + Sync,
    ) -> Vec<T> {
        #[cfg(feature = "threads")]
        let queries = queries.par_iter().with_max_len(LONGEST_SHARE);
        #[cfg(not(feature = "threads"))]
        let queries = queries.iter();
        queries.map(|query| keep(self.plan(query, rules))).collect()
    }
}
