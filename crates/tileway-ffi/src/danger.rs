//! The danger zone.

use tileway::Enemy;

use crate::boundary::{List, Result, TilewayStatus, TilewayText, answer, lend, read, required};
use crate::edits::edit;
use crate::map::TilewayMap;
use crate::routes::{TilewayStart, start_of};
use crate::rules::{TilewayReach, TilewayRules, reach_of, rules_of};
use crate::values::{TILEWAY_NONE, TilewayCell, optional_number};

/// One that may move and then strike in its next turn.
///
/// Start from `tileway_enemy_init`, and give `from` or `unit`, `budget` and `reach`.
/// @order from unit budget reach
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayEnemy {
    /// How far it can move.
    /// @optional @required
    pub budget: f64,
    /// How it moves.
    pub rules: TilewayRules,
    /// Where it stands.
    /// @optional
    pub from: TilewayCell,
    /// Instead of `from`: the unit of this name.
    /// @optional
    pub unit: TilewayText,
    /// How far its weapon reaches: at most 100.
    /// @flat
    pub reach: TilewayReach,
}

fn enemies_of(enemies: Option<&List<TilewayEnemy>>) -> Result<Vec<Enemy>> {
    let enemy = |it: &TilewayEnemy| {
        Ok(Enemy {
            from: start_of(Some(&TilewayStart { from: it.from, unit: it.unit }))?,
            rules: rules_of(Some(&it.rules))?,
            budget: required(optional_number(it.budget), "budget")?,
            reach: reach_of(Some(&it.reach))?,
        })
    };
    required(enemies, "enemies")?.get("enemies")?.iter().map(enemy).collect()
}

/// A cell that some enemy can strike.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayThreat {
    pub cell: TilewayCell,
    /// The places in the list of all who can, counted from 0.
    pub enemies: List<u32>,
}

/// Fills in an enemy with the default rules, and no other field.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_enemy_init(out: Option<&mut TilewayEnemy>) -> TilewayStatus {
    answer(out, || {
        Ok(TilewayEnemy {
            budget: TILEWAY_NONE.into(),
            rules: TilewayRules::DEFAULT,
            from: TilewayCell::NONE,
            unit: TilewayText::NONE,
            reach: TilewayReach::NONE,
        })
    })
}

/// Each cell, row by row, that one of these enemies can strike after a move of its own.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_danger(
    map: *const TilewayMap,
    enemies: Option<&List<TilewayEnemy>>,
    out: Option<&mut List<TilewayThreat>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let danger = read(map, |map| Ok(map.0.danger(&enemies_of(enemies)?)?))?;
        Ok(loan.nested(danger.cells(), |(cell, enemies), loan| TilewayThreat {
            cell: cell.into(),
            enemies: loan.keep(enemies.map(|place| place as u32).collect()),
        }))
    })
}

/// Replaces a layer of penalties with `amount` for each of these enemies that can strike a cell, up to 10,000.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_danger(
    map: *mut TilewayMap,
    layer: TilewayText,
    enemies: Option<&List<TilewayEnemy>>,
    amount: f64,
) -> TilewayStatus {
    edit(map, |map| {
        let danger = map.danger(&enemies_of(enemies)?)?;
        Ok(map.set_danger(layer.get("layer")?, &danger, amount)?)
    })
}
