//! The requests that go between pixels and cells: `cell_at` and `centre`.

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tileway::{Cell, Space};

use super::{
    Fields, Place, Question,
    json::{CellJson, Number},
};
use crate::level::Level;

pub struct CellAtRequest {
    point: (f64, f64),
    space: Space,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
pub struct CellAtAnswer {
    cell: CellJson,
    on_map: bool,
}

impl Question for CellAtRequest {
    type Answer = CellAtAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { point: fields.required("point")?, space: space(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<CellAtAnswer> {
        let cell @ Cell { x, y, .. } = level.map.cell_at(self.point, self.space);
        let countable = i32::MIN + 1..i32::MAX - 1;
        ensure!(countable.contains(&x) && countable.contains(&y), "the point is too far away to have a cell");
        Ok(CellAtAnswer { cell: CellJson(cell), on_map: level.map.terrain(cell).is_some() })
    }
}

pub struct CentreRequest {
    at: Place,
    space: Space,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
pub struct CentreAnswer {
    point: [Number; 2],
}

impl Question for CentreRequest {
    type Answer = CentreAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { at: fields.place("at")?, space: space(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<CentreAnswer> {
        let centre = level.map.centre(self.at.cell(level)?, self.space);
        Ok(CentreAnswer { point: [centre.x, centre.y].map(Number) })
    }
}

/// It has no default, since a wrong guess would turn the map upside down.
fn space(fields: &mut Fields) -> Result<Space> {
    fields.named("space")?.context("the field \"space\" is missing; give tiled (y down), or creator or cocos2dx (y up)")
}
