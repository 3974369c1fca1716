//! The `mover` request: movement fields that are given once, under a name.

use anyhow::Result;

use super::{Fields, OK, movement::Movement};
use crate::level::Level;

pub fn define(mut fields: Fields, level: &mut Level) -> Result<String> {
    let (name, movement) = (fields.required("name")?, Movement::from_fields(&mut fields)?);
    fields.finish()?;
    let mover = level.map.mover(&movement.rules(level)?)?;
    level.movers.insert(name, mover);
    Ok(OK.into())
}
