//! Dice boards.

use tileway::{Dice, DiceMove, DiceWalk, Landing, Pause, Token};

use crate::boundary::{Failure, List, Loan, Object, Result, Shared, TilewayStatus, TilewayText};
use crate::boundary::{answer, attempt, find, issue, lend, read, required, write};
use crate::map::TilewayMap;
use crate::names::tables::{DICE_RULES, DIRECTIONS};
use crate::names::{TilewayDiceRule, TilewayDirection, TilewayWalkOutcome, decode, directions, encode};
use crate::pieces::TilewayLink;
use crate::values::{TilewayCell, whole};

/// A player's piece. It is not on the map, so tokens never block each other.
///
/// Start from `tileway_token_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayToken {
    /// @required
    pub at: TilewayCell,
    /// The cell that it arrived from, which must share a side with `at`. With none it may set out any way.
    /// @optional
    pub came_from: TilewayCell,
    /// By default `TILEWAY_DICE_RULE_NO_REVERSE`.
    pub rule: TilewayDiceRule,
}

impl From<Token> for TilewayToken {
    fn from(Token { at, came_from, rule }: Token) -> Self {
        Self { at: at.into(), came_from: came_from.into(), rule: encode(&DICE_RULES, &rule) }
    }
}

fn token_of(token: Option<&TilewayToken>) -> Result<Token> {
    let TilewayToken { at, came_from, rule } = *required(token, "token")?;
    let rule = decode(&DICE_RULES, rule, "rule")?;
    Ok(Token { at: required(at.optional(), "at")?, came_from: came_from.optional(), rule })
}

/// Where a roll took a token. If the start is blocked, it has no lists.
/// @order outcome cells directions link token token_after_link
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayDiceWalk {
    /// A snake or a ladder on the landing cell, for the game to follow.
    ///
    /// If there is none, so is its `from`.
    /// @optional
    pub link: TilewayLink,
    /// From the start to the landing cell, or to the fork.
    pub cells: List<TilewayCell>,
    /// Once it has landed: one for each step.
    pub directions: List<TilewayDirection>,
    /// At a fork: the ways to choose from, clockwise from the right.
    pub choices: List<TilewayDirection>,
    pub outcome: TilewayWalkOutcome,
    /// At a fork: how many steps are still to take.
    pub steps_left: i32,
    /// The token for the next roll. Until it has landed, the token as it set out.
    pub token: TilewayToken,
    /// The same, once it has followed any `link`.
    pub token_after_link: TilewayToken,
}

/// In the order of their names.
enum WalkOutcome {
    Found,
    DeadEnd,
    StartBlocked,
    Fork,
}

impl TilewayDiceWalk {
    fn bare(outcome: WalkOutcome, token: Token) -> Self {
        Self {
            link: None.into(),
            cells: List::NONE,
            directions: List::NONE,
            choices: List::NONE,
            outcome: outcome as TilewayWalkOutcome,
            steps_left: 0,
            token: token.into(),
            token_after_link: token.into(),
        }
    }

    fn landed(walk: DiceWalk, mut token: Token, map: &TilewayMap, loan: &mut Loan) -> Self {
        token.advance(&walk);
        let bare = Self::bare(if walk.dead_end { WalkOutcome::DeadEnd } else { WalkOutcome::Found }, token);
        walk.link.into_iter().for_each(|link| token.follow(link));
        let (cells, directions) = (loan.list(walk.cells), directions(walk.directions, loan));
        Self {
            link: TilewayLink::lend(walk.link, &map.0, loan),
            cells,
            directions,
            token_after_link: token.into(),
            ..bare
        }
    }
}

/// A cell that a roll can end on, and the chance of that.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayLanding {
    pub cell: TilewayCell,
    pub p: f64,
}

impl From<Landing> for TilewayLanding {
    fn from(Landing { cell, p }: Landing) -> Self {
        Self { cell: cell.into(), p }
    }
}

/// A dice walk that pauses at each fork. The map may be edited in between.
pub struct TilewayDiceMove {
    /// None if the start is blocked.
    turn: Option<DiceMove>,
    token: Token,
    map: Shared<TilewayMap>,
}

impl Object for TilewayDiceMove {
    const KIND: &'static str = "dice move";
}

fn seed(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Fills in a token with no cell and no heading, under `TILEWAY_DICE_RULE_NO_REVERSE`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_token_init(out: Option<&mut TilewayToken>) -> TilewayStatus {
    answer(out, || Ok(Token::new(TilewayCell::NONE).into()))
}

/// Rolls `dice`, such as "2d6", "d20", "2d6+1" or "5". A 64-bit seed, here in two halves, gives the same total
/// everywhere. That is independent of the forks that the seed takes, so one seed can serve a whole turn.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_roll(
    dice: TilewayText,
    seed_low: u32,
    seed_high: u32,
    out: Option<&mut i32>,
) -> TilewayStatus {
    answer(out, || Ok(dice.get("dice")?.parse::<Dice>()?.roll(seed(seed_low, seed_high)) as i32))
}

/// Walks a token `steps` (at most 10,000) across sides. Costs, traps and units do not matter; walls and fences do. At
/// a fork every allowed way is equally likely, and a seed gives the same walk on every platform and in every release.
/// `token` may be one of those in `out`, from the last roll.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tileway_map_dice(
    map: *const TilewayMap,
    token: *const TilewayToken,
    steps: i32,
    seed_low: u32,
    seed_high: u32,
    out: *mut TilewayDiceWalk,
) -> TilewayStatus {
    // SAFETY: each is null or lasts for the call. The token is copied before `out`, which may hold it, is borrowed.
    let (token, out) = unsafe { (token.as_ref().copied(), out.as_mut()) };
    lend(out, |loan| {
        let (token, steps) = (token_of(token.as_ref())?, whole(steps, "steps")?);
        read(map, |map| {
            Ok(match map.0.dice(&token, steps, seed(seed_low, seed_high))? {
                Some(walk) => TilewayDiceWalk::landed(walk, token, map, loan),
                None => TilewayDiceWalk::bare(WalkOutcome::StartBlocked, token),
            })
        })
    })
}

/// The chance of each cell that a roll of `dice` can end on, row by row. A dead end counts as a landing, and links
/// are not followed. If the start is blocked, there is no list.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_odds(
    map: *const TilewayMap,
    token: Option<&TilewayToken>,
    dice: TilewayText,
    out: Option<&mut List<TilewayLanding>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let odds = read(map, |map| Ok(map.0.odds(&token_of(token)?, &dice.get("dice")?.parse()?)?))?;
        Ok(odds.map_or(List::NONE, |odds| loan.list(odds)))
    })
}

/// Every cell that some walk reaches in exactly `steps`, row by row. If the start is blocked, there is no list.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_landings(
    map: *const TilewayMap,
    token: Option<&TilewayToken>,
    steps: i32,
    out: Option<&mut List<TilewayCell>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let cells = read(map, |map| Ok(map.0.landings(&token_of(token)?, whole(steps, "steps")?)?))?;
        Ok(cells.map_or(List::NONE, |cells| loan.list(cells)))
    })
}

/// Begins a walk of `steps` in which the player chooses at each fork.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_dice_move_new(
    map: *const TilewayMap,
    token: Option<&TilewayToken>,
    steps: i32,
    out: Option<&mut *mut TilewayDiceMove>,
) -> TilewayStatus {
    answer(out, || {
        let (map, token) = (find(map)?, token_of(token)?);
        let turn = map.read(|map| Ok(map.0.begin_dice(&token, whole(steps, "steps")?)?))?;
        Ok(issue(TilewayDiceMove { turn, token, map }))
    })
}

/// Walks on to the next fork or the end.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_dice_move_resume(
    dice_move: *mut TilewayDiceMove,
    out: Option<&mut TilewayDiceWalk>,
) -> TilewayStatus {
    lend(out, |loan| {
        write(dice_move, |TilewayDiceMove { turn, token, map }| {
            let Some(turn) = turn else { return Ok(TilewayDiceWalk::bare(WalkOutcome::StartBlocked, *token)) };
            map.read(|map| {
                Ok(match turn.resume(&map.0)? {
                    Pause::Landed(walk) => TilewayDiceWalk::landed(walk, *token, map, loan),
                    Pause::Fork(ways) => TilewayDiceWalk {
                        cells: loan.list(turn.cells().to_vec()),
                        choices: directions(ways, loan),
                        steps_left: turn.steps_left() as i32,
                        ..TilewayDiceWalk::bare(WalkOutcome::Fork, *token)
                    },
                })
            })
        })
    })
}

/// Takes one step at a fork. It fails if that way is not allowed now.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_dice_move_choose(
    dice_move: *mut TilewayDiceMove,
    direction: TilewayDirection,
) -> TilewayStatus {
    attempt(|| {
        write(dice_move, |TilewayDiceMove { turn, map, .. }| {
            let turn = turn.as_mut().ok_or_else(|| Failure::argument("the start is blocked, so there is no choice"))?;
            map.read(|map| Ok(turn.choose(&map.0, decode(&DIRECTIONS, direction, "direction")?)?))
        })
    })
}
