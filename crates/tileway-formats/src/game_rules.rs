//! A game's own terrains and movers, as plain data. `rulebook` reads them from their file.

use tileway::{Rules, Sorted, TerrainId, Terrains};

/// What a rules file says. The default has the standard terrains and no kinds of mover.
///
/// ```
/// use tileway_formats::{Options, Rulebook};
///
/// let file = r#"{
///     "terrains": { "water": { "cost": null, "character": "~" } },
///     "movers": { "frog": { "costs": { "water": 2 } } }
/// }"#;
/// let options = Options { rules: Rulebook::read("rules.json", file.as_bytes())?, ..Options::default() };
/// let map = tileway_formats::read_map("pond.txt", b".~.", &options)?.map;
/// assert_eq!(map.route((0, 0), (2, 0), options.rules.common())?.name(), "unreachable");
/// assert_eq!(map.route((0, 0), (2, 0), options.rules.mover("frog")?)?.route().unwrap().cost, 3.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulebook {
    pub(crate) terrains: Terrains,
    /// Those of them that the file itself describes.
    pub(crate) stated: Vec<TerrainId>,
    pub(crate) characters: Sorted<char, TerrainId>,
    pub(crate) tiles: Sorted<i64, TerrainId>,
    /// By terrain name, since a saved map has ids of its own.
    pub(crate) heights: Sorted<String, u8>,
    pub(crate) common: Rules,
    pub(crate) movers: Sorted<String, Rules>,
}
