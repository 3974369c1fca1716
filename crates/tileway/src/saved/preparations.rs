//! The optional section of preparations: for each, its rules, its snapshot as a saved map of its own, and its tables.

use super::bits::{Reader, Writer};
use super::file::Sections;
use super::{GROUND_AND_PIECES, file};
use crate::prepared::{Prepared, Shelf, Snapshot};
use crate::{Corners, Error, Map, Moves, Result, Rules};

pub fn write(shelf: &Shelf) -> Writer {
    let mut bits = Writer::default();
    bits.number(shelf.iter().count() as u32);
    for prepared in shelf.iter() {
        write_rules(&mut bits, &prepared.snapshot.rules);
        bits.blob(&file::assemble(&Map::of(prepared.snapshot.grid.clone()).sections()));
        prepared.write_tables(&mut bits);
    }
    bits
}

pub fn read(bits: &mut Reader, map: &mut Map) -> Result<()> {
    let count = bits.number()?;
    if count as usize > Shelf::capacity(&map.grid.frame) {
        return Err(Error::conflict("it has more preparations than a map keeps"));
    }
    for _ in 0..count {
        let (rules, then) = (read_rules(bits)?, bits.blob()?);
        let then = Map::from_sections(&Sections::open(&then, GROUND_AND_PIECES)?)?;
        if then.grid.frame != map.grid.frame {
            return Err(Error::conflict("a preparation is for a map of another size"));
        }
        map.shelf.push(Prepared::read_tables(bits, Snapshot::take(&then.grid, &rules)?)?, &map.grid);
    }
    Ok(())
}

fn write_rules(bits: &mut Writer, rules: &Rules) {
    let optional = |bits: &mut Writer, number: Option<f64>| {
        bits.flag(number.is_some());
        number.into_iter().for_each(|number| bits.float(number));
    };
    bits.number(rules.moves.map_or(0, Moves::count));
    bits.number(rules.size.unwrap_or(1));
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
    Ok(Rules {
        moves: Some(bits.number()?.try_into()?),
        size: Some(bits.number()?),
        corners: [None, Some(Corners::Never), Some(Corners::OneSide), Some(Corners::Always)][bits.bits(2)? as usize],
        diagonal_cost: optional(bits)?,
        costs: (0..bits.number()?).map(|_| Ok((bits.text()?, optional(bits)?))).collect::<Result<_>>()?,
        ..Rules::default()
    })
}
