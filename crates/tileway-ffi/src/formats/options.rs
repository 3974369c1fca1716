//! What a caller can tell a reader.

use tileway_formats::{Ids, Options, Rulebook};

use super::{DIALECT, texts};
use crate::boundary::{Failure, List, Loan, Result, TilewayStatus, TilewayText, answer};
use crate::rules::{TilewayCost, costs, lend_costs};
use crate::values::{TILEWAY_NONE, TilewayBool, number_or_none, optional_number, optional_whole};

/// How to read a map file. Names match whole, in any letter case. An option that the file cannot use is an error.
///
/// Start from `tileway_read_options_init`.
/// @order blocked walkable properties layers groups level rules costs cell min_cell margin
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayReadOptions {
    /// The size of a scene's cells, in pixels.
    /// @optional
    pub cell: f64,
    /// How many pixels every shape grows by, for the mover's radius.
    /// @optional
    pub margin: f64,
    /// A new character becomes a terrain, and a known terrain is repriced.
    pub costs: List<TilewayCost>,
    /// Layers whose tiles or objects are walls. In a layer's name, `*` stands for any text.
    pub blocked: List<TilewayText>,
    /// Layers that hold all the ground: everything off them is a wall.
    pub walkable: List<TilewayText>,
    /// Properties that are true of walls. `NAME=VALUE` asks for another value, and `NAME=` for an empty one.
    pub properties: List<TilewayText>,
    /// The only layers on which properties, objects, tile shapes and ids count.
    pub layers: List<TilewayText>,
    /// Groups of a Cocos Creator scene whose nodes are walls.
    pub groups: List<TilewayText>,
    /// The level of an LDtk project. With none, the first.
    /// @optional
    pub level: TilewayText,
    /// The JSON of a rules file, which gives a game's own terrains and the tiles that stand for them.
    /// @optional
    pub rules: TilewayText,
    /// The least size of a scene's cells, when it is chosen to fit. With none, 30 pixels.
    /// @optional
    pub min_cell: i32,
    /// Make walls of the collision shapes of Tiled's tiles.
    pub tile_shapes: TilewayBool,
    /// Accept a map in which nothing says what blocks.
    pub open: TilewayBool,
    /// The names or classes of the objects that are walls.
    pub objects: List<TilewayText>,
    /// The ids of the tiles that are walls. Each text is an id, or several, as in "3,17-18".
    /// @as ids
    pub blocked_ids: List<TilewayText>,
    /// Likewise, those of the only tiles that are no walls.
    /// @as ids
    pub walkable_ids: List<TilewayText>,
    /// Properties that would set costs, heights or what hides, or close sides, to be read as if they were not there.
    pub ignored_properties: List<TilewayText>,
    /// Only a cell's topmost tile counts, so that a bridge opens the water under it.
    pub top_tile: TilewayBool,
    /// Accept a Tiled map whose tilesets or templates are missing, and with them perhaps walls and costs.
    pub without_tilesets: TilewayBool,
    /// The properties or fields by which two objects name each other, to be linked both ways.
    pub links: List<TilewayText>,
    /// Make floors of a Tiled map's `ge_charLayer` layers, or else of its groups.
    pub floors: TilewayBool,
}

impl TilewayReadOptions {
    pub(super) fn get(&self) -> Result<Options> {
        Ok(Options {
            costs: costs(&self.costs)?,
            rules: self.rules.optional("rules")?.map(rulebook).transpose()?.unwrap_or_default(),
            blocked: names(&self.blocked, "blocked")?,
            walkable: names(&self.walkable, "walkable")?,
            properties: names(&self.properties, "properties")?,
            objects: names(&self.objects, "objects")?,
            tile_shapes: self.tile_shapes != 0,
            blocked_ids: ids(&self.blocked_ids, "the blocked ids")?,
            walkable_ids: ids(&self.walkable_ids, "the walkable ids")?,
            layers: names(&self.layers, "layers")?,
            top_tile: self.top_tile != 0,
            ignored_properties: names(&self.ignored_properties, "ignored_properties")?,
            without_tilesets: self.without_tilesets != 0,
            open: self.open != 0,
            level: self.level.optional("level")?.map(String::from),
            groups: names(&self.groups, "groups")?,
            cell: optional_number(self.cell),
            min_cell: optional_whole(self.min_cell, "min_cell")?,
            margin: optional_number(self.margin),
            floors: self.floors != 0,
            links: names(&self.links, "links")?,
        })
    }

    /// `rules` is the JSON that the options' rulebook was read from. An empty list becomes none.
    pub(super) fn lend(options: &Options, rules: Option<&str>, loan: &mut Loan) -> Self {
        let mut list = |names: &[String]| if names.is_empty() { List::NONE } else { texts(names, loan) };
        let spelled = |ids: &Ids| Vec::from_iter((!ids.is_empty()).then(|| ids.to_string()));
        Self {
            blocked: list(&options.blocked),
            walkable: list(&options.walkable),
            properties: list(&options.properties),
            layers: list(&options.layers),
            groups: list(&options.groups),
            objects: list(&options.objects),
            blocked_ids: list(&spelled(&options.blocked_ids)),
            walkable_ids: list(&spelled(&options.walkable_ids)),
            ignored_properties: list(&options.ignored_properties),
            links: list(&options.links),
            cell: number_or_none(options.cell),
            margin: number_or_none(options.margin),
            costs: if options.costs.is_empty() { List::NONE } else { lend_costs(&options.costs, loan) },
            level: loan.text(options.level.as_deref()),
            rules: loan.text(rules),
            min_cell: options.min_cell.map_or(TILEWAY_NONE, |size| size as i32),
            tile_shapes: options.tile_shapes.into(),
            open: options.open.into(),
            top_tile: options.top_tile.into(),
            without_tilesets: options.without_tilesets.into(),
            floors: options.floors.into(),
        }
    }
}

fn names(list: &List<TilewayText>, what: &str) -> Result<Vec<String>> {
    list.get(what)?.iter().map(|name| name.get("a name").map(String::from)).collect()
}

fn ids(list: &List<TilewayText>, what: &str) -> Result<Ids> {
    let parse = |text: &TilewayText| {
        text.get("an id")?.parse::<Ids>().map_err(|fault| Failure::argument(format_args!("{what}: {fault}")))
    };
    list.get(what)?.iter().map(parse).collect()
}

pub(super) fn rulebook(json: &str) -> Result<Rulebook> {
    if !cfg!(feature = "formats") {
        return Err(Failure::argument("this build does not read rules files"));
    }
    Rulebook::read("the rules", json.as_bytes()).map_err(|error| Failure::file(error.message(DIALECT)))
}

/// Fills in options in which every field is none or false.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_read_options_init(out: Option<&mut TilewayReadOptions>) -> TilewayStatus {
    // With no text and no lists, they point at nothing of the loan's.
    answer(out, || Ok(TilewayReadOptions::lend(&Options::default(), None, &mut Loan::default())))
}
