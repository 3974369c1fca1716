//! Requests that change the map.

use anyhow::Result;
use tileway::{Cell, Map, Placement, Rules};

use super::{Fields, movement::Movement, places};
use crate::level::Level;

pub enum Edit {
    Set { at: Cell, terrain: String },
    Resize { width: u32, height: u32 },
    Place(Placement),
    Move { unit: String, to: Cell },
    Remove { unit: String },
    Fence { from: Cell, to: Cell },
    Unfence { from: Cell, to: Cell },
    Link { from: Cell, to: Cell, cost: f64 },
    Unlink { from: Cell, to: Cell },
    SetPlaces(Vec<(String, Cell)>),
    Prepare(Rules),
}

impl Edit {
    /// `None` if `op` is no edit.
    pub fn from_fields(op: &str, mut fields: Fields, level: &Level) -> Result<Option<Self>> {
        let cell = |fields: &mut Fields, name| fields.place(name)?.cell(level);
        let edit = match op {
            "set" => Self::Set { at: cell(&mut fields, "at")?, terrain: fields.required("terrain")? },
            "resize" => Self::Resize { width: fields.whole("width")?, height: fields.whole("height")? },
            "place" => Self::Place(Placement {
                name: fields.required("unit")?,
                at: cell(&mut fields, "at")?,
                team: fields.clearable("team")?,
                size: fields.optional_whole("size")?,
            }),
            "move" => Self::Move { unit: fields.required("unit")?, to: cell(&mut fields, "to")? },
            "remove" => Self::Remove { unit: fields.required("unit")? },
            "fence" => Self::Fence { from: cell(&mut fields, "from")?, to: cell(&mut fields, "to")? },
            "unfence" => Self::Unfence { from: cell(&mut fields, "from")?, to: cell(&mut fields, "to")? },
            "link" => Self::Link {
                from: cell(&mut fields, "from")?,
                to: cell(&mut fields, "to")?,
                cost: fields.required("cost")?,
            },
            "unlink" => Self::Unlink { from: cell(&mut fields, "from")?, to: cell(&mut fields, "to")? },
            "set_places" => Self::SetPlaces(places::take(&mut fields, level)?),
            "prepare" => Self::Prepare(Movement::from_fields(&mut fields)?.rules(level)?),
            _ => return Ok(None),
        };
        fields.finish()?;
        Ok(Some(edit))
    }

    pub fn apply(self, map: &mut Map) -> Result<()> {
        Ok(match self {
            Self::Set { at, terrain } => map.set(at, &terrain),
            Self::Resize { width, height } => map.resize(width, height),
            Self::Place(placement) => map.place(placement),
            Self::Move { unit, to } => map.move_unit(&unit, to),
            Self::Remove { unit } => map.remove(&unit).map(drop),
            Self::Fence { from, to } => map.fence(from, to),
            Self::Unfence { from, to } => map.unfence(from, to),
            Self::Link { from, to, cost } => map.link(from, to, cost),
            Self::Unlink { from, to } => map.unlink(from, to),
            Self::SetPlaces(places) => {
                map.set_places(places);
                Ok(())
            }
            Self::Prepare(rules) => map.prepare(&rules),
        }?)
    }
}
