//! How a mover moves, and how far its weapon reaches.

use tileway::{Goal, Moves, Reach, Rules};

use crate::boundary::{Failure, List, Result, TilewayStatus, TilewayText, answer, required};
use crate::names::{TilewayCorners, decode_optional, tables::CORNERS};
use crate::values::{TILEWAY_NONE, TilewayBool, names, optional_number, optional_whole};
#[cfg(feature = "tmx")]
use crate::{
    boundary::Loan,
    names::encode,
    values::{lend_names, number_or_none, whole_or_none},
};

/// What a terrain costs one mover.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayCost {
    /// A cost, or `TILEWAY_IMPASSABLE`.
    pub cost: f64,
    /// The terrain's name.
    pub terrain: TilewayText,
}

pub fn costs(costs: &List<TilewayCost>) -> Result<Vec<(String, Option<f64>)>> {
    let entry = |entry: &TilewayCost| Ok((entry.terrain.get("a cost's terrain")?.into(), optional_number(entry.cost)));
    costs.get("costs")?.iter().map(entry).collect()
}

#[cfg(feature = "tmx")]
pub fn lend_costs(costs: &[(String, Option<f64>)], loan: &mut Loan) -> List<TilewayCost> {
    loan.nested(costs, |(name, cost), loan| TilewayCost { cost: number_or_none(*cost), terrain: loan.text(&**name) })
}

/// How much a layer of penalties counts for one mover.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayWeight {
    /// From 0 to 10,000, with up to two decimals.
    pub weight: f64,
    /// The layer's name.
    pub layer: TilewayText,
}

fn weights(weights: &List<TilewayWeight>) -> Result<Vec<(String, f64)>> {
    weights.get("avoid")?.iter().map(|entry| Ok((entry.layer.get("a layer's name")?.into(), entry.weight))).collect()
}

/// How one kind of mover moves.
///
/// Start from `tileway_rules_init`. Wherever rules are taken, null means the defaults.
/// @order moves diagonal_cost corners costs
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayRules {
    /// What a diagonal step costs, as a multiple of a straight one: from 1 to 2. With none, the square root of 2.
    /// @optional
    pub diagonal_cost: f64,
    /// This mover's own costs, by terrain name. Other terrains cost what the map says.
    pub costs: List<TilewayCost>,
    /// 4 or 8, or 6 on a hexagonal map. With none, the map's `default_moves`.
    /// @optional @as moves
    pub moves: i32,
    /// When a diagonal step may cut a wall's corner. With none, `TILEWAY_CORNERS_NEVER`.
    /// @optional
    pub corners: TilewayCorners,
    /// The mover covers this many cells along each side, is placed by its top left one, and pays for the dearest
    /// terrain under it. With none, the moving unit's size, or 1.
    /// @optional
    pub size: i32,
    /// It may cross units of its own team, but not stop on them. Otherwise every other unit blocks.
    pub pass_allies: TilewayBool,
    /// Entering a cell that shares a side with a unit that is no ally ends the move.
    pub zone_of_control: TilewayBool,
    /// Its rows, if it is not square: `size` is then its columns.
    /// @optional @as rows
    pub rows: i32,
    /// The most that one step may rise. A step past that is closed as by a fence; a link is not. With none, any height.
    /// @optional
    pub climb: i32,
    /// The same for a step that falls.
    /// @optional
    pub drop: i32,
    /// The weights of layers of penalties. A route then has the least sum of cost and penalty.
    pub avoid: List<TilewayWeight>,
    /// The names of units that are not there for this mover.
    pub ignore: List<TilewayText>,
    /// No other unit is there for it.
    pub ignore_all: TilewayBool,
    /// The kinds of link that it cannot take.
    pub closed_links: List<TilewayText>,
}

/// cbindgen:ignore
impl TilewayRules {
    pub const DEFAULT: Self = Self {
        diagonal_cost: TILEWAY_NONE as f64,
        costs: List::NONE,
        moves: TILEWAY_NONE,
        corners: TILEWAY_NONE,
        size: TILEWAY_NONE,
        pass_allies: 0,
        zone_of_control: 0,
        rows: TILEWAY_NONE,
        climb: TILEWAY_NONE,
        drop: TILEWAY_NONE,
        avoid: List::NONE,
        ignore: List::NONE,
        ignore_all: 0,
        closed_links: List::NONE,
    };
}

#[inline(never)]
pub fn rules_of(rules: Option<&TilewayRules>) -> Result<Rules> {
    let Some(rules) = rules else { return Ok(Rules::default()) };
    Ok(Rules {
        moves: optional_whole(rules.moves, "moves")?.map(Moves::try_from).transpose()?,
        diagonal_cost: optional_number(rules.diagonal_cost),
        corners: decode_optional(&CORNERS, rules.corners, "corners")?,
        costs: costs(&rules.costs)?,
        size: optional_whole(rules.size, "size")?,
        pass_allies: rules.pass_allies != 0,
        zone_of_control: rules.zone_of_control != 0,
        rows: optional_whole(rules.rows, "rows")?,
        climb: optional_whole(rules.climb, "climb")?,
        drop: optional_whole(rules.drop, "drop")?,
        avoid: weights(&rules.avoid)?,
        ignore: names(&rules.ignore, "ignore")?,
        ignore_all: rules.ignore_all != 0,
        closed_links: names(&rules.closed_links, "closed_links")?,
    })
}

#[cfg(feature = "tmx")]
impl TilewayRules {
    pub fn lend(rules: &Rules, loan: &mut Loan) -> Self {
        Self {
            diagonal_cost: number_or_none(rules.diagonal_cost),
            costs: lend_costs(&rules.costs, loan),
            moves: rules.moves.map_or(TILEWAY_NONE, |moves| moves.count() as i32),
            corners: rules.corners.map_or(TILEWAY_NONE, |corners| encode(&CORNERS, &corners)),
            size: whole_or_none(rules.size),
            pass_allies: rules.pass_allies.into(),
            zone_of_control: rules.zone_of_control.into(),
            rows: whole_or_none(rules.rows),
            climb: whole_or_none(rules.climb),
            drop: whole_or_none(rules.drop),
            avoid: loan.nested(&rules.avoid, |(layer, weight), loan| TilewayWeight {
                weight: *weight,
                layer: loan.text(&**layer),
            }),
            ignore: lend_names(&rules.ignore, loan),
            ignore_all: rules.ignore_all.into(),
            closed_links: lend_names(&rules.closed_links, loan),
        }
    }
}

/// The distances at which a weapon works, in steps over open ground: Manhattan with 4 moves, Chebyshev with 8.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayReach {
    /// The greatest distance. Without it there is no weapon.
    ///
    /// The other fields must then be 0.
    /// @optional @required
    pub within: i32,
    /// The least, as for a bow that is useless at close quarters.
    pub at_least: i32,
    /// It needs a line of sight. Otherwise it goes through walls.
    pub in_sight: TilewayBool,
}

/// cbindgen:ignore
impl TilewayReach {
    pub const NONE: Self = Self { within: TILEWAY_NONE, at_least: 0, in_sight: 0 };
    /// A unit cannot be stood on, so against one `within` is 1 by default.
    pub fn against(&self, goal: &Goal) -> Result<Option<Reach>> {
        let is_default = self.within == TILEWAY_NONE && matches!(goal, Goal::Unit(_));
        Self { within: if is_default { 1 } else { self.within }, ..*self }.optional()
    }

    pub fn optional(&self) -> Result<Option<Reach>> {
        let (at_least, in_sight) = (optional_whole(self.at_least, "at_least")?.unwrap_or(0), self.in_sight != 0);
        match optional_whole(self.within, "within")? {
            None if at_least > 0 || in_sight => {
                Err(Failure::argument("at_least and in_sight have no meaning without within"))
            }
            within => Ok(within.map(|within| Reach { within, at_least, in_sight })),
        }
    }
}

pub fn reach_of(reach: Option<&TilewayReach>) -> Result<Reach> {
    required(required(reach, "reach")?.optional()?, "within")
}

/// Fills in the default rules: every field is none or false.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_rules_init(out: Option<&mut TilewayRules>) -> TilewayStatus {
    answer(out, || Ok(TilewayRules::DEFAULT))
}
