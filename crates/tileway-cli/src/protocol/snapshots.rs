//! Requests that treat the map as a value: snapshots, which the run keeps by name, and the hash.

use anyhow::{Context, Result};

use super::{Fields, OK};
use crate::level::Level;

/// A name that is taken passes to the new snapshot.
pub fn snapshot(fields: Fields, level: &mut Level) -> Result<String> {
    level.snapshots.insert(name(fields)?, level.map.snapshot()?);
    Ok(OK.into())
}

pub fn restore(fields: Fields, level: &mut Level) -> Result<String> {
    let name = name(fields)?;
    level.map.restore(level.snapshots.get(&name).with_context(|| unknown(&name))?)?;
    Ok(OK.into())
}

pub fn forget(fields: Fields, level: &mut Level) -> Result<String> {
    let name = name(fields)?;
    level.snapshots.remove(&name).with_context(|| unknown(&name))?;
    Ok(OK.into())
}

/// As text, since many readers of JSON would round a number of 64 bits.
pub fn hash(fields: Fields, level: &Level) -> Result<String> {
    fields.finish()?;
    Ok(format!(r#"{{"status":"ok","hash":"{:016x}"}}"#, level.map.hash()?))
}

fn name(mut fields: Fields) -> Result<String> {
    let name = fields.required("name")?;
    fields.finish().map(|()| name)
}

fn unknown(name: &str) -> String {
    format!("there is no snapshot {name:?}")
}
