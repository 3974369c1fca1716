//! The optional section of preparations: for each, its rules, its basis as a saved map of its own, and its tables.

use std::sync::Arc;

use super::file::Sections;
use super::{GROUND_AND_PIECES, file};
use crate::base::{Reader, Writer};
use crate::prepared::{Basis, Preparations, Prepared};
use crate::world::World;
use crate::{Corners, Error, Moves, Result, Rules};

/// `None` if none fits the map.
pub fn write(preparations: &Preparations, world: &World) -> Option<Writer> {
    let (mut bits, fitting) = (Writer::default(), Vec::from_iter(preparations.fitting(world)));
    bits.number(fitting.len() as u32);
    for prepared in &fitting {
        write_rules(&mut bits, &prepared.basis.rules);
        bits.blob(&file::assemble(&super::ground_and_pieces(&prepared.basis.world)));
        prepared.write_tables(&mut bits);
    }
    (!fitting.is_empty()).then_some(bits)
}

pub fn read(bits: &mut Reader, world: &World) -> Result<Vec<Arc<Prepared>>> {
    let count = bits.number()?;
    if count as usize > Preparations::capacity(&world.frame) {
        return Err(Error::conflict("it has more preparations than a map keeps"));
    }
    let one = |_| {
        let (rules, then) = (read_rules(bits)?, bits.blob()?);
        let then = super::read_ground_and_pieces(&Sections::open(&then, GROUND_AND_PIECES)?)?;
        if then.frame != world.frame {
            return Err(Error::conflict("a preparation is for a map of another size"));
        }
        Prepared::read_tables(bits, Basis::take(&then, &rules)?).map(Arc::new)
    };
    (0..count).map(one).collect()
}

fn write_rules(bits: &mut Writer, rules: &Rules) {
    let optional = |bits: &mut Writer, number: Option<f64>| {
        bits.flag(number.is_some());
        number.into_iter().for_each(|number| bits.float(number));
    };
    bits.number(rules.moves.map_or(0, Moves::count));
    bits.number(rules.size.unwrap_or(1) | rules.rows.unwrap_or(0) << 8);
    bits.bits(rules.corners.map_or(0, |corners| corners as u64 + 1), 2);
    optional(bits, rules.diagonal_cost);
    bits.number(rules.costs.len() as u32);
    for (name, cost) in &rules.costs {
        bits.text(name);
        optional(bits, *cost);
    }
}

fn read_rules(bits: &mut Reader) -> Result<Rules> {
    let optional = |bits: &mut Reader| bits.flag()?.then(|| bits.float()).transpose();
    let (moves, size) = (bits.number()?.try_into()?, bits.number()?);
    Ok(Rules {
        moves: Some(moves),
        size: Some(size & 0xff),
        rows: Some(size >> 8).filter(|&rows| rows > 0),
        corners: [None, Some(Corners::Never), Some(Corners::OneSide), Some(Corners::Always)][bits.bits(2)? as usize],
        diagonal_cost: optional(bits)?,
        costs: (0..bits.number()?).map(|_| Ok((bits.text()?, optional(bits)?))).collect::<Result<_>>()?,
        ..Rules::default()
    })
}
