//! Saved maps. The engine reads them; options may then reprice their terrains.

use tileway::Map;

use crate::{Fault, Format, Loaded, Options};

pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<Loaded, Fault> {
    let (mut map, places) = Map::from_bytes_with_places(bytes)?;
    for &id in &options.rules.stated {
        map.define(options.rules.terrains[id].clone())?;
    }
    for (_, terrain) in options.priced(map.terrains().clone())?.iter() {
        map.define(terrain.clone())?;
    }
    Ok(Loaded { places, ..Loaded::new(map, Format::Saved) })
}
