//! Enumerations. A value's number is its place in its row of `NAMES` and in its table, so those only ever grow at
//! their ends. A test holds the two together.

use std::sync::LazyLock;

use tileway::{Activity, Axis, Cell, Corners, DiceRule, Direction, Estimate, Event, Orientation, Outcome, Reason};
use tileway::{Route, Space, Stagger, Step, Stepping};

use crate::boundary::{Failure, List, Loan, Result, TilewayStatus, TilewayText, answer};
use crate::values::TILEWAY_NONE;

/// One of the enumerations below, for `tileway_name` and `tileway_parse`.
pub type TilewayEnum = i32;
/// Which way a step goes. Up is towards row 0, and `LINK` is through a portal or a stair.
pub type TilewayDirection = i32;
/// When a diagonal step may cut the corner of a wall: never, if one of the two cells beside it is open, or always.
pub type TilewayCorners = i32;
/// How a query for a route came out. `FOUND` and `PARTIAL`, which goes as near as it can, have a route.
pub type TilewayOutcome = i32;
/// How a watched A* guesses the cost that remains. With `TILEWAY_ESTIMATE_NONE` it is Dijkstra's search.
pub type TilewayEstimate = i32;
/// That a walker accepts an order; or why it refuses one, or cannot go on.
pub type TilewayReply = i32;
/// What happened to a walker, or to a member of the traffic.
pub type TilewayEventKind = i32;
/// A token never steps straight back, unless that is the only way on; or it enters no cell twice in a roll.
pub type TilewayDiceRule = i32;
/// How a dice walk stands. It ends early at a `DEAD_END`; at a `FORK` the player must choose.
pub type TilewayWalkOutcome = i32;
/// Whose pixels a point is in. In Tiled's, as on a web page's canvas, y points down from the top left. In those of
/// Cocos Creator, and of Cocos2d-x and Axmol, it points up from the bottom left.
pub type TilewaySpace = i32;
/// The shape of a map's cells, as the Tiled editor calls it.
pub type TilewayOrientation = i32;
/// With `Y` every other row is shifted, and with `X` every other column.
pub type TilewayStaggerAxis = i32;
/// Which rows or columns are the shifted ones.
pub type TilewayStaggerIndex = i32;
/// What a `TilewayShape` is. A polyline has no inside.
pub type TilewayShapeKind = i32;
/// What a member of the traffic is doing: it has nowhere to go, is in a step, or has somewhere to go but stands still for now.
pub type TilewayActivity = i32;

/// Each enumeration's name, and the names of its values.
/// cbindgen:ignore
pub const NAMES: &[(&str, &str)] = &[
    ("direction", "right down_right down down_left left up_left up up_right link"),
    ("corners", "never one_side always"),
    ("outcome", "found partial unreachable start_blocked goal_blocked"),
    ("estimate", "manhattan octile euclidean none"),
    (
        "reply",
        "accepted busy already_there no_stamina start_blocked goal_blocked unreachable closed trapped in_zone deadlock \
         removed bad_rules",
    ),
    ("event_kind", "stepped entered_trap replanned arrived out_of_stamina blocked stopped stepping waiting"),
    ("dice_rule", "no_reverse no_revisit"),
    ("walk_outcome", "found dead_end start_blocked fork"),
    ("space", "tiled creator cocos2dx"),
    ("orientation", "orthogonal isometric staggered hexagonal"),
    ("stagger_axis", "x y"),
    ("stagger_index", "odd even"),
    ("shape_kind", "rectangle ellipse polygon polyline"),
    ("activity", "resting stepping waiting"),
];

/// The same, with each value's name ending in a zero byte.
/// cbindgen:ignore
static TERMINATED: LazyLock<Vec<(&str, Vec<String>)>> = LazyLock::new(|| {
    let terminated = |values: &str| values.split_ascii_whitespace().map(|value| format!("{value}\0")).collect();
    NAMES.iter().map(|(name, values)| (*name, terminated(values))).collect()
});

/// cbindgen:ignore
pub mod tables {
    use super::*;

    pub const DIRECTIONS: [Direction; 9] = Direction::ALL;
    pub const CORNERS: [Corners; 3] = [Corners::Never, Corners::OneSide, Corners::Always];
    pub const ESTIMATES: [Estimate; 4] = [Estimate::Manhattan, Estimate::Octile, Estimate::Euclidean, Estimate::None];
    pub const DICE_RULES: [DiceRule; 2] = [DiceRule::NoReverse, DiceRule::NoRevisit];
    pub const SPACES: [Space; 3] = [Space::Tiled, Space::Creator, Space::Cocos2dx];
    pub const ACTIVITIES: [Activity; 3] = [Activity::Resting, Activity::Stepping, Activity::Waiting];
    pub const AXES: [Axis; 2] = [Axis::X, Axis::Y];
    pub const REASONS: [Reason; 12] = [
        Reason::Busy,
        Reason::AlreadyThere,
        Reason::NoStamina,
        Reason::StartBlocked,
        Reason::GoalBlocked,
        Reason::Unreachable,
        Reason::Closed,
        Reason::Trapped,
        Reason::InZone,
        Reason::Deadlock,
        Reason::Removed,
        Reason::BadRules,
    ];

    pub const fn orientations(stagger: Stagger, side: f64) -> [Orientation; 4] {
        use Orientation::{Hexagonal, Isometric, Orthogonal, Staggered};
        [Orthogonal, Isometric, Staggered(stagger), Hexagonal { stagger, side }]
    }

    pub fn outcomes() -> [Outcome; 5] {
        use Outcome::{Found, GoalBlocked, Partial, StartBlocked, Unreachable};
        [Found(Route::default()), Partial(Route::default()), Unreachable, StartBlocked, GoalBlocked]
    }

    pub const EVENTS: [Event; 9] = [
        Event::Stepped(Step { cell: Cell::new(0, 0), direction: Direction::Link, cost: 0.0 }),
        Event::EnteredTrap(Cell::new(0, 0)),
        Event::Replanned,
        Event::Arrived { partial: false },
        Event::OutOfStamina,
        Event::Blocked(Reason::Busy),
        Event::Stopped,
        Event::Stepping(Stepping {
            from: Cell::new(0, 0),
            to: Cell::new(0, 0),
            direction: Direction::Link,
            seconds: 0.0,
        }),
        Event::Waiting,
    ];
}

/// The value of this number.
pub fn decode<T: Copy>(table: &[T], number: i32, name: &str) -> Result<T> {
    table.get(number as usize).copied().ok_or_else(|| out_of_range(name, table.len(), number))
}

/// The same, where the caller may give none.
pub fn decode_optional<T: Copy>(table: &[T], number: i32, name: &str) -> Result<Option<T>> {
    (number != TILEWAY_NONE).then(|| decode(table, number, name)).transpose()
}

/// The number of a value's variant.
pub fn encode<T>(table: &[T], value: &T) -> i32 {
    let place = table.iter().position(|other| std::mem::discriminant(other) == std::mem::discriminant(value));
    place.expect("every variant is in its table") as i32
}

pub fn directions(directions: impl IntoIterator<Item = Direction>, loan: &mut Loan) -> List<TilewayDirection> {
    loan.keep(directions.into_iter().map(|direction| direction as TilewayDirection).collect())
}

pub fn out_of_range(name: &str, count: usize, number: i32) -> Failure {
    Failure::argument(format_args!("{name} must be from 0 to {}, not {number}", count - 1))
}

/// The name that every language gives a value, such as "up_left", or null if there is no such value. It lasts for
/// ever. Values count up from 0 without gaps.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_name(enumeration: TilewayEnum, value: i32) -> TilewayText {
    let name = TERMINATED.get(enumeration as usize).and_then(|(_, names)| names.get(value as usize));
    name.map_or(TilewayText::NONE, |name| TilewayText::terminated(name))
}

/// The value of this name, in any letter case and with `-` for `_`. The message of a failure lists the names.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_parse(enumeration: TilewayEnum, name: TilewayText, out: Option<&mut i32>) -> TilewayStatus {
    answer(out, || {
        let all = &TERMINATED;
        let (what, names) =
            all.get(enumeration as usize).ok_or_else(|| out_of_range("enumeration", all.len(), enumeration))?;
        let (name, names) = (name.get(what)?, Vec::from_iter(names.iter().map(|name| name.trim_end_matches('\0'))));
        let value = tileway::named(&Vec::from_iter(0..names.len()), |value| names[value], name);
        let unknown = || {
            Failure::argument(format_args!("{what} must be one of {}, not {}", names.join(", "), tileway::Quoted(name)))
        };
        Ok(value.ok_or_else(unknown)? as i32)
    })
}
