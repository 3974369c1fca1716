//! The map argument, and the options for reading it that every command shares.

use std::{
    fs::File,
    io::BufReader,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use tileway::ErrorKind;
use tileway_formats::{Dialect, Fault, Ids, Loaded, Options, Rulebook};

use crate::{level::Level, output, protocol};

const EDITORS: &str = "Finding the walls in an editor's map";

#[derive(clap::Args)]
pub struct Import {
    /// A Tiled map, an LDtk project, a Cocos Creator scene, a saved map, a grid of numbers, a text or Moving AI map,
    /// or a MapData.json
    #[arg(value_name = "MAP")]
    pub path: PathBuf,

    /// Costs of terrains, new or standard, such as '~=3,x=wall,2=0.5'
    #[arg(long, value_name = "NAME=COST,…", value_parser = parse_costs, allow_hyphen_values = true)]
    #[arg(help_heading = "Reading the map")]
    costs: Vec<CostList>,

    /// A JSON file that names terrains, maps tile ids to them, and describes kinds of mover
    #[arg(long, value_name = "FILE", help_heading = "Reading the map")]
    rules: Option<PathBuf>,

    /// A file of edits as `batch` takes them, such as units, fences and links, to make first
    #[arg(long, value_name = "FILE", help_heading = "Reading the map")]
    edits: Option<PathBuf>,

    /// A layer whose tiles or objects are walls. In a layer's name, * stands for any text
    #[arg(long, value_name = "LAYER", help_heading = EDITORS)]
    blocked: Vec<String>,

    /// A layer that holds all the ground: everything off it is a wall
    #[arg(long, value_name = "LAYER", help_heading = EDITORS)]
    walkable: Vec<String>,

    /// A property that is true of walls; or NAME=VALUE, or NAME= for an empty value
    #[arg(long = "property", value_name = "NAME", help_heading = EDITORS)]
    properties: Vec<String>,

    /// The name or class of the objects that are walls
    #[arg(long = "object", value_name = "NAME", help_heading = EDITORS)]
    objects: Vec<String>,

    /// Make walls of the collision shapes of Tiled's tiles
    #[arg(long, help_heading = EDITORS)]
    tile_shapes: bool,

    /// The ids of the tiles that are walls, such as 3,17-18
    #[arg(long, value_name = "IDS", allow_hyphen_values = true, help_heading = EDITORS)]
    blocked_ids: Vec<Ids>,

    /// The ids of the only tiles that are no walls
    #[arg(long, value_name = "IDS", allow_hyphen_values = true, help_heading = EDITORS)]
    walkable_ids: Vec<Ids>,

    /// Look for properties, objects, tile shapes and ids on this layer only
    #[arg(long = "layer", value_name = "NAME", help_heading = EDITORS)]
    layers: Vec<String>,

    /// Look at a cell's topmost tile only, so that a bridge opens the water under it
    #[arg(long, help_heading = EDITORS)]
    top_tile: bool,

    /// A property that would set costs, heights or what hides, or close sides, to be read as if it were not there
    #[arg(long = "ignore-property", value_name = "NAME", help_heading = EDITORS)]
    ignored_properties: Vec<String>,

    /// Accept a Tiled map whose tilesets or templates are missing
    #[arg(long, help_heading = EDITORS)]
    without_tilesets: bool,

    /// Accept a map in which nothing says what blocks
    #[arg(long, help_heading = EDITORS)]
    open: bool,

    /// The level of an LDtk project [default: the first]
    #[arg(long, value_name = "NAME", help_heading = EDITORS)]
    level: Option<String>,

    /// A group of a Cocos Creator scene whose nodes are walls; @colliders keeps the default ones too
    #[arg(long = "group", value_name = "NAME", help_heading = EDITORS)]
    groups: Vec<String>,

    /// The size of a scene's cells
    #[arg(long, value_name = "PIXELS", help_heading = EDITORS)]
    cell: Option<f64>,

    /// The least size of a scene's cells, when it is chosen to fit [default: 30]
    #[arg(long, value_name = "PIXELS", help_heading = EDITORS)]
    min_cell: Option<u32>,

    /// Grow every shape by this much, for the mover's radius
    #[arg(long, value_name = "PIXELS", help_heading = EDITORS)]
    margin: Option<f64>,

    /// Make floors of a Tiled map's ge_charLayer layers, or else of its groups
    #[arg(long, help_heading = "Reading the map")]
    floors: bool,

    /// A property by which two objects name each other, to be linked both ways
    #[arg(long = "link", value_name = "PROPERTY", help_heading = "Reading the map")]
    links: Vec<String>,
}

#[derive(Clone)]
struct CostList(Vec<(String, Option<f64>)>);

impl Import {
    pub fn load(&self) -> Result<Level> {
        let options = self.options()?;
        let Loaded { map, format, tiles, rule, shapes, space, notes, .. } = self.open(&options)?;
        notes.iter().for_each(|note| output::note(&format!("{}: {note}", self.path.display())));
        let characters = tileway_formats::characters(map.terrains(), &options);
        let is_priced = |name: &str| options.costs.iter().any(|(priced, _)| priced == name);
        let spelled = map.terrains().iter().map(|(_, terrain)| &terrain.name).zip(&characters);
        let priced = spelled.filter(|(name, character)| is_priced(name) || is_priced(&character.to_string()));
        let priced = priced.map(|(name, _)| name.clone()).collect();
        let mut level = Level {
            map,
            format,
            tiles,
            rule,
            shapes,
            space,
            characters,
            priced,
            rulebook: options.rules.clone(),
            mover: None,
            movers: Default::default(),
            snapshots: Default::default(),
        };
        if let Some(path) = &self.edits {
            apply_edits(path, &mut level).with_context(|| path.display().to_string())?;
            level.characters = tileway_formats::characters(level.map.terrains(), &options);
        }
        Ok(level)
    }

    fn options(&self) -> Result<Options> {
        let costs: Vec<_> = self.costs.iter().flat_map(|list| list.0.clone()).collect();
        for (index, (name, _)) in costs.iter().enumerate() {
            if costs[..index].iter().any(|(earlier, _)| earlier == name) {
                bail!("--costs gives {name:?} twice");
            }
        }
        Ok(Options {
            costs,
            rules: self.rules.as_ref().map(Rulebook::open).transpose()?.unwrap_or_default(),
            blocked: self.blocked.clone(),
            walkable: self.walkable.clone(),
            properties: self.properties.clone(),
            objects: self.objects.clone(),
            blocked_ids: self.blocked_ids.iter().cloned().collect(),
            walkable_ids: self.walkable_ids.iter().cloned().collect(),
            layers: self.layers.clone(),
            top_tile: self.top_tile,
            ignored_properties: self.ignored_properties.clone(),
            without_tilesets: self.without_tilesets,
            tile_shapes: self.tile_shapes,
            open: self.open,
            level: self.level.clone(),
            groups: self.groups.clone(),
            cell: self.cell,
            min_cell: self.min_cell,
            margin: self.margin,
            floors: self.floors,
            links: self.links.clone(),
        })
    }

    fn open(&self, options: &Options) -> Result<Loaded> {
        tileway_formats::open_map(&self.path, options).map_err(|error| match &error.fault {
            Fault::Map(fault)
                if let &ErrorKind::UnknownCharacter { character, .. } = fault.kind()
                    && !character.is_control() =>
            {
                let name = if character == '\'' { r"'\''".into() } else { character.to_string() };
                anyhow!("{error} (for example --costs '{name}=3' or --costs '{name}=wall')")
            }
            fault => {
                let message = fault.message(Dialect::CommandLine);
                let mut lines = Vec::from_iter(message.splitn(fault.readings().len() + 1, '\n').map(String::from));
                let headline = format!("{}: {}", error.file, lines.remove(0));
                output::Refusal { headline, lines }.into()
            }
        })
    }

    /// The files that the command line names.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.path].into_iter().chain(&self.rules).chain(&self.edits)
    }

    /// Whether the map is just as its file gives it.
    pub fn is_plain(&self) -> bool {
        self.costs.is_empty() && self.rules.is_none() && self.edits.is_none()
    }
}

fn apply_edits(path: &Path, level: &mut Level) -> Result<()> {
    protocol::each_line(BufReader::new(File::open(path)?), |number, line| {
        line.and_then(|line| protocol::edit(line, level)).with_context(|| format!("line {number}"))
    })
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
