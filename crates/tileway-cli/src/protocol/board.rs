//! The requests of dice boards: `dice`, `odds` and `landings`.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::json;
use tileway::{Cell, Dice, DiceRule, DiceWalk, Landing, Token};

use super::{
    Fields, Place, Question,
    ends::Origin,
    json::{CellJson, List, Number, cells, directions, status},
};
use crate::level::Level;

#[derive(clap::Args)]
struct Piece {
    #[command(flatten)]
    origin: Origin,

    /// The cell that the last roll arrived from
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    came_from: Option<Place>,

    /// Which steps are barred: no_reverse or no_revisit [default: no_reverse]
    #[arg(long)]
    rule: Option<DiceRule>,
}

impl Piece {
    fn from_fields(fields: &mut Fields) -> Result<Self> {
        let origin = Origin::from_fields(fields)?;
        Ok(Self { origin, came_from: fields.optional_place("came_from")?, rule: fields.named("rule")? })
    }

    fn token(&self, level: &Level) -> Result<Token> {
        let came_from = self.came_from.as_ref().map(|place| place.cell(level)).transpose()?;
        Ok(Token { at: self.origin.cell(level)?, came_from, rule: self.rule.unwrap_or_default() })
    }
}

#[derive(clap::Args)]
struct Roll {
    /// The number of steps
    #[arg(long, value_name = "N", required_unless_present = "dice")]
    steps: Option<u32>,

    /// Instead of --steps: dice, such as 2d6
    #[arg(long)]
    dice: Option<Dice>,
}

impl Roll {
    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { steps: fields.optional_whole("steps")?, dice: fields.named("dice")? })
    }

    fn dice(&self) -> Result<Dice> {
        match (self.steps, self.dice) {
            (Some(steps), None) => Ok(Dice::steps(steps)),
            (None, Some(dice)) => Ok(dice),
            (Some(_), Some(_)) => bail!("give \"steps\" or \"dice\", not both"),
            (None, None) => bail!("the field \"steps\" is missing; give it or \"dice\""),
        }
    }
}

#[derive(clap::Args)]
pub struct DiceRequest {
    #[command(flatten)]
    piece: Piece,

    #[command(flatten)]
    roll: Roll,

    /// The same seed gives the same walk [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub struct DiceAnswer {
    pub from: Cell,
    pub steps: u32,
    pub seed: u64,
    pub walk: Option<DiceWalk>,
}

impl Question for DiceRequest {
    type Answer = DiceAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            piece: Piece::from_fields(fields)?,
            roll: Roll::from_fields(fields)?,
            seed: fields.optional_whole("seed")?,
        })
    }

    fn ask(&self, level: &mut Level) -> Result<DiceAnswer> {
        // 32 bits are short to type, and survive a JSON reader whose numbers are doubles.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
        let (token, steps) = (self.piece.token(level)?, self.roll.dice()?.roll(seed));
        Ok(DiceAnswer { from: token.at, steps, seed, walk: level.map.dice(&token, steps, seed)? })
    }
}

impl Serialize for DiceAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", self.walk.as_ref().map_or(status(&self.walk), DiceWalk::status))?;
        if let Some(walk) = &self.walk {
            json.serialize_entry("steps", &self.steps)?;
            json.serialize_entry("seed", &self.seed)?;
            json.serialize_entry("cells", &cells(&walk.cells))?;
            json.serialize_entry("directions", &directions(&walk.directions))?;
            if let Some(link) = walk.link {
                let link = json!({ "from": CellJson(link.from), "to": CellJson(link.to), "cost": Number(link.cost) });
                json.serialize_entry("link", &link)?;
            }
        }
        json.end()
    }
}

#[derive(clap::Args)]
pub struct OddsRequest {
    #[command(flatten)]
    piece: Piece,

    #[command(flatten)]
    roll: Roll,
}

pub struct OddsAnswer {
    pub from: Cell,
    pub landings: Option<Vec<Landing>>,
}

impl Question for OddsRequest {
    type Answer = OddsAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { piece: Piece::from_fields(fields)?, roll: Roll::from_fields(fields)? })
    }

    fn ask(&self, level: &mut Level) -> Result<OddsAnswer> {
        let token = self.piece.token(level)?;
        Ok(OddsAnswer { from: token.at, landings: level.map.odds(&token, &self.roll.dice()?)? })
    }
}

impl Serialize for OddsAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", status(&self.landings))?;
        if let Some(landings) = &self.landings {
            // A chance keeps all its digits: it may be far smaller than any cost.
            json.serialize_entry("landings", &List(landings, |at| json!({ "cell": CellJson(at.cell), "p": at.p })))?;
        }
        json.end()
    }
}

#[derive(clap::Args)]
pub struct LandingsRequest {
    #[command(flatten)]
    piece: Piece,

    /// The number of steps
    #[arg(long, value_name = "N")]
    steps: u32,
}

pub struct LandingsAnswer {
    pub from: Cell,
    pub steps: u32,
    pub cells: Option<Vec<Cell>>,
}

impl Question for LandingsRequest {
    type Answer = LandingsAnswer;

    fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self { piece: Piece::from_fields(fields)?, steps: fields.whole("steps")? })
    }

    fn ask(&self, level: &mut Level) -> Result<LandingsAnswer> {
        let token = self.piece.token(level)?;
        Ok(LandingsAnswer { from: token.at, steps: self.steps, cells: level.map.landings(&token, self.steps)? })
    }
}

impl Serialize for LandingsAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", status(&self.cells))?;
        if let Some(landings) = &self.cells {
            json.serialize_entry("cells", &cells(landings))?;
        }
        json.end()
    }
}
