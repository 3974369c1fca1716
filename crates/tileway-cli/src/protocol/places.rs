//! The map's named cells in JSON: the `places` request, and the list that `set_places` takes.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tileway::Cell;

use super::{Fields, Place, Question, json::pair};
use crate::level::Level;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = r#"a place such as {"name":"exit","cell":[3,4]}"#)]
struct Named<C> {
    name: String,
    cell: C,
}

pub struct PlacesRequest;

#[derive(Serialize)]
pub struct PlacesAnswer {
    status: &'static str,
    places: Vec<Named<[i32; 2]>>,
}

impl Question for PlacesRequest {
    type Answer = PlacesAnswer;

    fn from_fields(_: &mut Fields) -> Result<Self> {
        Ok(Self)
    }

    fn ask(&self, level: &mut Level) -> Result<PlacesAnswer> {
        let places = level.map.places().iter().map(|(name, cell)| Named { name: name.clone(), cell: pair(*cell) });
        Ok(PlacesAnswer { status: "ok", places: places.collect() })
    }
}

pub fn take(fields: &mut Fields, level: &Level) -> Result<Vec<(String, Cell)>> {
    let given: Vec<Named<Value>> = fields.required("places")?;
    given.into_iter().map(|Named { name, cell }| Ok((name, Place::from_json(&cell)?.cell(level)?))).collect()
}
