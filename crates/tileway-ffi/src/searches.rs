//! Searches that take their time: one spread over frames, and the A* that can be watched.

use tileway::{Cell, Node, Search, Watch};

use crate::boundary::{
    List, Object, Result, Shared, TilewayStatus, TilewayText, answer, find, issue, lend, read, required, write,
};
use crate::map::TilewayMap;
use crate::names::{TilewayEstimate, decode_optional, encode, tables::ESTIMATES};
use crate::routes::{TilewayQuery, TilewayRoute, TilewayStart, query_of, start_of};
use crate::rules::{TilewayRules, rules_of};
use crate::values::{TilewayBool, TilewayCell, whole};

/// A search that is spread over frames, with the same answer as `tileway_map_plan`. After an edit it starts again.
pub struct TilewaySearch {
    search: Search,
    map: Shared<TilewayMap>,
}

impl Object for TilewaySearch {
    const KIND: &'static str = "search";

    /// What it may grow to as it advances.
    fn weight(&self) -> Result<usize> {
        self.map.read(|map| Ok(8 * map.cell_count()))
    }
}

/// The textbook A*, one cell at a time, for teaching and debugging. After an edit it starts again.
pub struct TilewayWatch {
    watch: Watch,
    map: Shared<TilewayMap>,
}

impl Object for TilewayWatch {
    const KIND: &'static str = "watch";

    /// A guess at what it will grow to: a large record for each of a few cells.
    fn weight(&self) -> Result<usize> {
        self.map.read(|map| Ok(8 * map.cell_count()))
    }
}

/// What a watch knows of a cell.
/// @order cell
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayNode {
    /// The cost of the best route to it so far.
    pub g: f64,
    /// The estimate of the cost from it to the goal.
    pub h: f64,
    /// g + h. The open cell with the least is closed next.
    pub f: f64,
    /// @required
    pub cell: TilewayCell,
    /// The cell before it on that route; none for the start.
    /// @optional
    pub parent: TilewayCell,
    /// Whether its neighbours have been looked at. If not, it is open.
    pub closed: TilewayBool,
}

impl From<Node> for TilewayNode {
    fn from(Node { cell, g, h, f, parent, closed, .. }: Node) -> Self {
        Self { g, h, f, cell: cell.into(), parent: parent.into(), closed: closed.into() }
    }
}

/// How a watch guesses.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayWatchInfo {
    /// Why the estimate does not assure the cheapest route; null if it does.
    /// @optional
    pub caveat: TilewayText,
    /// The estimate in use.
    pub estimate: TilewayEstimate,
}

/// Makes a search that has done no work yet. What only the map can refuse is reported as it advances.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_search_new(
    map: *const TilewayMap,
    query: Option<&TilewayQuery>,
    rules: Option<&TilewayRules>,
    out: Option<&mut *mut TilewaySearch>,
) -> TilewayStatus {
    answer(out, || {
        Ok(issue(TilewaySearch { map: find(map)?, search: Search::new(query_of(query)?, rules_of(rules)?) }))
    })
}

/// Looks at up to `work` cells. Until that is enough, the route's outcome is none; afterwards it searches afresh.
/// Building an index is not counted as work: call `tileway_map_warm` beforehand.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_search_advance(
    search: *mut TilewaySearch,
    work: i32,
    out: Option<&mut TilewayRoute>,
) -> TilewayStatus {
    lend(out, |loan| {
        let outcome = write(search, |it| it.map.read(|map| Ok(it.search.advance(&map.0, whole(work, "work")?)?)))?;
        Ok(TilewayRoute::lend(outcome, loan))
    })
}

/// How often an edit has made it start again. Each restart after the first doubles the work of an advance.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_search_restarts(search: *const TilewaySearch, out: Option<&mut i32>) -> TilewayStatus {
    answer(out, || read(search, |it| Ok(it.search.restarts().try_into().unwrap_or(i32::MAX))))
}

/// Makes a watch, with its start open. With an `estimate` of `TILEWAY_NONE` it takes the one that fits the moves.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_new(
    map: *const TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    rules: Option<&TilewayRules>,
    estimate: TilewayEstimate,
    out: Option<&mut *mut TilewayWatch>,
) -> TilewayStatus {
    let (start, to) = (Cell::new(from_x, from_y).into(), Cell::new(to_x, to_y).into());
    tileway_watch_new_from(map, Some(&start), Some(&to), rules, estimate, out)
}

/// The same for a unit, or on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_new_from(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    to: Option<&TilewayCell>,
    rules: Option<&TilewayRules>,
    estimate: TilewayEstimate,
    out: Option<&mut *mut TilewayWatch>,
) -> TilewayStatus {
    answer(out, || {
        let (map, rules, estimate) = (find(map)?, rules_of(rules)?, decode_optional(&ESTIMATES, estimate, "estimate")?);
        let watch =
            map.read(|map| Ok(Watch::new(&map.0, start_of(start)?, *required(to, "to")?, &rules, estimate)?))?;
        Ok(issue(TilewayWatch { watch, map }))
    })
}

/// Closes the most promising open cell, opens its neighbours, and answers with it: with none once the search has ended.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_step(watch: *mut TilewayWatch, out: Option<&mut TilewayCell>) -> TilewayStatus {
    answer(out, || write(watch, |it| it.map.read(|map| Ok(it.watch.step(&map.0)?.into()))))
}

/// Its answer. Until the search has ended, the outcome is none.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_route(watch: *const TilewayWatch, out: Option<&mut TilewayRoute>) -> TilewayStatus {
    lend(out, |loan| read(watch, |it| Ok(TilewayRoute::lend(it.watch.outcome().cloned(), loan))))
}

/// Every open and closed cell, row by row.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_nodes(
    watch: *const TilewayWatch,
    out: Option<&mut List<TilewayNode>>,
) -> TilewayStatus {
    lend(out, |loan| read(watch, |it| Ok(loan.list(it.watch.nodes()))))
}

/// What it knows of one cell. If that has not been opened, the node's `cell` is none.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_node(
    watch: *const TilewayWatch,
    x: i32,
    y: i32,
    out: Option<&mut TilewayNode>,
) -> TilewayStatus {
    tileway_watch_node_on(watch, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_node_on(
    watch: *const TilewayWatch,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewayNode>,
) -> TilewayStatus {
    let none = TilewayNode { g: 0.0, h: 0.0, f: 0.0, cell: TilewayCell::NONE, parent: TilewayCell::NONE, closed: 0 };
    answer(out, || read(watch, |it| Ok(it.watch.node((x, y, floor)).map_or(none, TilewayNode::from))))
}

/// Its estimate, and whether that can be trusted.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_watch_info(watch: *const TilewayWatch, out: Option<&mut TilewayWatchInfo>) -> TilewayStatus {
    lend(out, |loan| {
        read(watch, |TilewayWatch { watch, .. }| {
            Ok(TilewayWatchInfo { caveat: loan.text(watch.caveat()), estimate: encode(&ESTIMATES, &watch.estimate()) })
        })
    })
}
