//! The map argument, and the options for reading it that every command shares.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use tileway_formats::{Fault, Loaded, Options};

#[derive(clap::Args)]
pub struct Import {
    /// A text map or a Moving AI map
    #[arg(value_name = "MAP")]
    pub path: PathBuf,

    /// Costs of terrains, new or standard, such as '~=3,x=wall,2=0.5'
    #[arg(long, value_name = "NAME=COST,…", value_parser = parse_costs, allow_hyphen_values = true)]
    #[arg(help_heading = "Reading the map")]
    costs: Vec<CostList>,
}

#[derive(Clone)]
struct CostList(Vec<(String, Option<f64>)>);

impl Import {
    pub fn load(&self) -> Result<Loaded> {
        let costs: Vec<_> = self.costs.iter().flat_map(|list| list.0.clone()).collect();
        for (index, (name, _)) in costs.iter().enumerate() {
            if costs[..index].iter().any(|(earlier, _)| earlier == name) {
                bail!("--costs gives {name:?} twice");
            }
        }
        tileway_formats::open_map(&self.path, &Options { costs, ..Options::default() }).map_err(|error| {
            match error.fault {
                Fault::Map(tileway::Error::UnknownCharacter { character, .. }) if !character.is_control() => {
                    let name = if character == '\'' { r"'\''".into() } else { character.to_string() };
                    anyhow!("{error} (for example --costs '{name}=3' or --costs '{name}=wall')")
                }
                _ => error.into(),
            }
        })
    }

    /// Whether the map has the costs that its file gives it.
    pub fn keeps_costs(&self) -> bool {
        self.costs.is_empty()
    }
}

fn parse_costs(mut text: &str) -> Result<CostList> {
    let mut costs = Vec::new();
    loop {
        // A name's first character is never a separator, so that `=`, `,` and a space can be terrains too.
        let Some((equals, _)) = text.char_indices().skip(1).find(|&(_, c)| c == '=') else {
            bail!("expected NAME=COST, such as ~=3 or x=wall, with a point for decimals");
        };
        let (name, tail) = (&text[..equals], &text[equals + 1..]);
        let name = if name == " " { name } else { name.trim() };
        let (cost, rest) = tail.split_once(',').unwrap_or((tail, ""));
        let cost = match cost.trim().to_ascii_lowercase().as_str() {
            "wall" | "null" => None,
            number => Some(number.parse().map_err(|_| anyhow!("the cost of {name:?} must be a number or \"wall\""))?),
        };
        costs.push((name.to_owned(), cost));
        if rest.trim().is_empty() {
            return Ok(CostList(costs));
        }
        text = rest;
    }
}
