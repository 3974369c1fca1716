//! Reads map files into Tileway maps. The format is told from the content.
//!
//! ```
//! use tileway_formats::{Format, Options};
//!
//! let options = Options { costs: vec![("~".into(), Some(3.0))] };
//! let pond = tileway_formats::read_map("pond.txt", b".~.\n.#.\n", &options)?;
//! assert_eq!(pond.format, Format::Text);
//! assert_eq!(pond.map.terrain((1, 0)).unwrap().cost, Some(3.0));
//! # Ok::<(), tileway_formats::Error>(())
//! ```

mod error;
mod moving_ai;
mod options;
mod scenario;
mod source;
mod text;

use std::{fmt, path::Path};

use tileway::Map;

pub use error::{Error, Fault};
pub use options::Options;
pub use scenario::{Trip, open_scenario, read_scenario};
pub use source::MAX_FILE_BYTES;

/// A kind of map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One character a cell.
    Text,
    /// The `.map` files of the Moving AI benchmarks.
    MovingAi,
}

impl Format {
    fn of(text: &str) -> Self {
        if moving_ai::recognises(text) { Self::MovingAi } else { Self::Text }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text map",
            Self::MovingAi => "Moving AI map",
        })
    }
}

/// A map, and how it was read.
#[derive(Clone)]
#[non_exhaustive]
pub struct Loaded {
    /// The map, ready for queries.
    pub map: Map,
    /// The kind of file that it came from.
    pub format: Format,
}

/// Reads a map from memory. `name` is what errors call the file.
pub fn read_map(name: &str, bytes: &[u8], options: &Options) -> Result<Loaded, Error> {
    parse_map(bytes, options).map_err(|fault| fault.in_file(name))
}

/// Reads a map from disk. A file whose length or first lines show that it is too large is not read to its end.
pub fn open_map(path: impl AsRef<Path>, options: &Options) -> Result<Loaded, Error> {
    let path = path.as_ref();
    let check_head = |head: &str| match Format::of(head) {
        Format::Text => text::check_head(head),
        Format::MovingAi => moving_ai::check_head(head),
    };
    source::load(path, check_head)
        .and_then(|bytes| parse_map(&bytes, options))
        .map_err(|fault| fault.in_file(path.display()))
}

fn parse_map(bytes: &[u8], options: &Options) -> Result<Loaded, Fault> {
    let content = source::decode(bytes)?;
    let format = Format::of(&content);
    let map = match format {
        Format::Text => text::read(&content, options)?,
        Format::MovingAi => moving_ai::read(&content, options)?,
    };
    Ok(Loaded { map, format })
}
