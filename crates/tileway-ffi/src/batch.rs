//! Many queries at once.

use tileway::Outcome;

use crate::boundary::{List, Loan, Result, TilewayStatus, TilewayText, lend, read, required};
use crate::map::TilewayMap;
use crate::routes::{TilewayQuery, TilewayRoute, query_of};
use crate::rules::{TilewayRules, rules_of};

/// How one query of a batch ended.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayAnswer {
    /// If the query was refused, its outcome is none.
    pub route: TilewayRoute,
    /// Why the query was refused; null if it was not.
    /// @optional
    pub error: TilewayText,
    /// How it would have ended on its own.
    ///
    /// That is what `tileway_map_plan` would have returned.
    pub status: TilewayStatus,
}

impl TilewayAnswer {
    fn lend(result: Result<Outcome>, loan: &mut Loan) -> Self {
        let (status, message) = result.as_ref().err().map(|failure| failure.parts()).unzip();
        Self {
            error: loan.text(message),
            status: status.unwrap_or(TilewayStatus::Ok),
            route: TilewayRoute::lend(result.ok(), loan),
        }
    }
}

/// What `tileway_map_plan` answers to each query, in order. A bad query spoils only its own answer.
/// It runs on all cores, unless the library is WebAssembly or was built without its `threads` feature.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_plan_all(
    map: *const TilewayMap,
    queries: Option<&List<TilewayQuery>>,
    rules: Option<&TilewayRules>,
    out: Option<&mut List<TilewayAnswer>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let (mut sound, mut checks) = (Vec::new(), Vec::new());
        for query in required(queries, "queries")?.get("queries")? {
            checks.push(query_of(Some(query)).map(|query| sound.push(query)));
        }
        let mut outcomes = read(map, |map| Ok(map.0.plan_all(&sound, &rules_of(rules)?)))?.into_iter();
        let results = checks.into_iter().map(|check| check.and_then(|()| Ok(outcomes.next().expect("one a query")?)));
        Ok(loan.nested(results, TilewayAnswer::lend))
    })
}
