//! Requests that change the map.

use anyhow::Result;
use tileway::{Cell, Map, Placement, Rules, Terrain};
use tileway_formats::Size;

use super::{Fields, movement::Movement, places};
use crate::level::Level;

pub enum Edit {
    Set { at: Cell, terrain: String },
    Define { terrain: Terrain, trap: Option<bool> },
    Height { at: Cell, height: u8 },
    Penalty { layer: String, at: Cell, amount: f64 },
    ClearPenalties { layer: String },
    RemoveFog { name: String },
    Floors { count: u32 },
    Resize { width: u32, height: u32 },
    Place(Placement),
    Move { unit: String, to: Cell },
    Remove { unit: String },
    Fence { from: Cell, to: Cell },
    Unfence { from: Cell, to: Cell },
    Link { from: Cell, to: Cell, cost: f64, kind: Option<String> },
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
            "define" => {
                let terrain = Terrain::wall(fields.required::<String>("terrain")?);
                let terrain = Terrain { cost: fields.nullable("cost")?, opaque: fields.optional("opaque")?, ..terrain };
                Self::Define { terrain, trap: fields.optional("trap")? }
            }
            "height" => Self::Height { at: cell(&mut fields, "at")?, height: fields.whole("height")? },
            "penalty" => Self::Penalty {
                layer: fields.required("layer")?,
                at: cell(&mut fields, "at")?,
                amount: fields.required("amount")?,
            },
            "clear_penalties" => Self::ClearPenalties { layer: fields.required("layer")? },
            "remove_fog" => Self::RemoveFog { name: fields.required("name")? },
            "floors" => Self::Floors { count: fields.whole("count")? },
            "resize" => Self::Resize { width: fields.whole("width")?, height: fields.whole("height")? },
            "place" => Self::Place(Placement {
                name: fields.required("unit")?,
                at: cell(&mut fields, "at")?,
                team: fields.clearable("team")?,
                size: fields.optional("size")?.map(|Size(size)| size),
                solid: fields.optional("solid")?,
            }),
            "move" => Self::Move { unit: fields.required("unit")?, to: cell(&mut fields, "to")? },
            "remove" => Self::Remove { unit: fields.required("unit")? },
            "fence" => Self::Fence { from: cell(&mut fields, "from")?, to: cell(&mut fields, "to")? },
            "unfence" => Self::Unfence { from: cell(&mut fields, "from")?, to: cell(&mut fields, "to")? },
            "link" => Self::Link {
                from: cell(&mut fields, "from")?,
                to: cell(&mut fields, "to")?,
                cost: fields.required("cost")?,
                kind: fields.optional("kind")?,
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
            Self::Define { terrain, trap } => {
                let trap = trap.unwrap_or_else(|| map.terrains().is_trap(&terrain.name));
                map.define(Terrain { trap, ..terrain }).map(drop)
            }
            Self::Height { at, height } => map.set_height(at, height),
            Self::Penalty { layer, at, amount } => map.set_penalty(&layer, at, amount),
            Self::ClearPenalties { layer } => {
                map.clear_penalties(&layer);
                Ok(())
            }
            Self::RemoveFog { name } => {
                map.remove_fog(&name);
                Ok(())
            }
            Self::Floors { count } => map.set_floors(count),
            Self::Resize { width, height } => map.resize(width, height),
            Self::Place(placement) => map.place(placement),
            Self::Move { unit, to } => map.move_unit(&unit, to),
            Self::Remove { unit } => map.remove(&unit).map(drop),
            Self::Fence { from, to } => map.fence(from, to),
            Self::Unfence { from, to } => map.unfence(from, to),
            Self::Link { from, to, cost, kind: None } => map.link(from, to, cost),
            Self::Link { from, to, cost, kind: Some(kind) } => map.link_as(from, to, cost, &kind),
            Self::Unlink { from, to } => map.unlink(from, to),
            Self::SetPlaces(places) => {
                map.set_places(places);
                Ok(())
            }
            Self::Prepare(rules) => map.prepare(&rules),
        }?)
    }
}
