//! Requests and their answers. A request comes from a line of JSON or from flags, and runs the same either way.

mod answer;
mod fields;
mod movement;
mod route;

use anyhow::{Result, bail};
use tileway::{Cell, Map};

pub use answer::{Answer, Number, RouteAnswer};
use fields::Fields;
pub use route::RouteRequest;

pub enum Request {
    Route(RouteRequest),
    Set { at: Cell, terrain: String },
    Resize { width: u32, height: u32 },
}

impl Request {
    pub fn from_json(line: &[u8]) -> Result<Self> {
        let mut fields = Fields::parse(line)?;
        let request = match fields.required::<String>("op")?.as_str() {
            "route" => Self::Route(RouteRequest::from_fields(&mut fields)?),
            "set" => Self::Set { at: fields.cell("at")?, terrain: fields.required("terrain")? },
            "resize" => Self::Resize { width: fields.required("width")?, height: fields.required("height")? },
            op => bail!("unknown op {op:?}; expected route, set or resize"),
        };
        fields.finish()?;
        Ok(request)
    }

    pub fn run(self, map: &mut Map) -> Result<Answer> {
        match self {
            Self::Route(request) => return Ok(Answer::Route(request.run(map)?)),
            Self::Set { at, terrain } => map.set(at, &terrain)?,
            Self::Resize { width, height } => map.resize(width, height)?,
        }
        Ok(Answer::Done)
    }
}

/// A cell as a flag gives it: `3,4`, with or without brackets and spaces.
fn parse_cell(text: &str) -> Result<Cell> {
    let pair = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']).split_once(',');
    match pair.map(|(x, y)| (x.trim().parse(), y.trim().parse())) {
        Some((Ok(x), Ok(y))) => Ok(Cell::new(x, y)),
        _ => bail!("expected a column and a row, such as 3,4"),
    }
}
