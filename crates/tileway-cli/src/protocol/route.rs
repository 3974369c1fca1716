//! The `route` request.

use anyhow::{Result, ensure};
use tileway::{Cell, Estimate, Map, Query, Rules, Watch};

use super::{Fields, RouteAnswer, answer::Explanation, movement::Movement, parse_cell};

#[derive(clap::Args)]
pub struct RouteRequest {
    /// The start: its column and row
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    pub from: Cell,

    /// The goal
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    pub to: Cell,

    #[command(flatten)]
    movement: Movement,

    /// Search with a plain A*, and show the cells that it opened and closed
    #[arg(long)]
    explain: bool,

    /// That A*'s estimate: manhattan, octile, euclidean or none [default: the one that fits the moves]
    #[arg(long, value_name = "NAME", requires = "explain")]
    estimate: Option<Estimate>,
}

impl RouteRequest {
    pub(super) fn from_fields(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            from: fields.cell("from")?,
            to: fields.cell("to")?,
            movement: Movement::from_fields(fields)?,
            explain: fields.optional("explain")?.unwrap_or_default(),
            estimate: fields.named("estimate")?,
        })
    }

    pub fn run(&self, map: &Map) -> Result<RouteAnswer> {
        let rules = self.movement.rules()?;
        if self.explain {
            return self.watch(map, &rules);
        }
        ensure!(self.estimate.is_none(), "\"estimate\" has no meaning without \"explain\"");
        Ok(RouteAnswer { outcome: map.plan(&Query::new(self.from, self.to), &rules)?, explanation: None })
    }

    fn watch(&self, map: &Map, rules: &Rules) -> Result<RouteAnswer> {
        let mut watch = Watch::new(map, self.from, self.to, rules, self.estimate)?;
        let outcome = loop {
            match watch.outcome() {
                Some(outcome) => break outcome.clone(),
                None => watch.step(map)?,
            };
        };
        let (closed, open) = watch.nodes().partition(|node| node.closed);
        let explanation = Explanation { estimate: watch.estimate(), caveat: watch.caveat(), open, closed };
        Ok(RouteAnswer { outcome, explanation: Some(explanation) })
    }
}
