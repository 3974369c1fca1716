//! Why a file was refused.

mod cause;
mod message;

use std::{
    fmt::{self, Display},
    io,
};

use crate::{Contents, Dialect, Format, Reading, names};
pub(crate) use cause::Cause;

/// The longest file that is read: room for the largest map at three bytes a cell.
pub const MAX_FILE_BYTES: u64 = 200 << 20;

/// A refused file. Its `Display` is a message for the user, with the file, the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct Error {
    /// The file's name or path.
    pub file: String,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a file.
#[derive(Debug)]
#[non_exhaustive]
pub enum Fault {
    /// It could not be read from disk.
    Io(io::Error),
    /// It is longer than [`MAX_FILE_BYTES`].
    TooLarge,
    /// It is a file of another kind.
    NotAMap {
        /// What it seems to be.
        kind: String,
    },
    /// It breaks the rules of its format.
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1, where one character is at fault.
        column: Option<usize>,
        /// What was found, and what was expected.
        cause: String,
    },
    /// It is well formed, but a part of it has no meaning.
    Content {
        /// The part, such as a row or a hero.
        place: String,
        /// What is wrong there.
        cause: String,
    },
    /// Neither the file nor the options say what blocks, and a guess would give routes through walls.
    NoWalls {
        /// The options that could say it, as the command line spells them.
        options: &'static str,
        /// The names that they could be given.
        contents: Box<Contents>,
    },
    /// The file's marks give different walls, and only its game knows which it means.
    Unclear {
        /// Each way to read it.
        readings: Vec<Reading>,
        /// The names that options could be given.
        contents: Box<Contents>,
    },
    /// An option makes no wall, so it is likely a mistake.
    IdleOption {
        /// The option, as the command line spells it.
        option: &'static str,
        /// What it was given.
        values: Vec<String>,
        /// What the file has in their place.
        contents: Box<Contents>,
    },
    /// Files that the map refers to are missing, and they may hold walls or costs.
    MissingTilesets {
        /// Their paths from the map's folder.
        paths: Vec<String>,
    },
    /// A property affects movement in a way that a map cannot hold.
    Unsupported {
        /// What has it.
        place: String,
        /// Its name.
        property: String,
        /// Why it cannot be honoured.
        cause: &'static str,
    },
    /// An option names something that the file lacks.
    UnknownName {
        /// Such as `layer`.
        kind: &'static str,
        /// The name that was given.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// An option was given that this kind of file cannot use.
    UselessOption {
        /// The option, as the command line spells it.
        option: &'static str,
        /// The kind of file.
        format: Format,
    },
    /// A rules file lacks the kind of mover that was asked for.
    UnknownMover {
        /// The kind that was asked for.
        kind: String,
        /// The kinds that there are.
        known: Vec<String>,
    },
    /// The engine refuses the map that it describes.
    Map(tileway::Error),
}

impl Error {
    /// Its message, with options named in this dialect. `Display` names them as Rust does.
    pub fn message(&self, dialect: Dialect) -> String {
        format!("{}: {}", self.file, self.fault.message(dialect))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Dialect::Rust))
    }
}

impl std::error::Error for Fault {}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<tileway::Error> for Fault {
    fn from(error: tileway::Error) -> Self {
        Self::Map(error)
    }
}

impl Fault {
    /// The ways to read a file whose marks disagree. Other faults have none.
    pub fn readings(&self) -> &[Reading] {
        if let Self::Unclear { readings, .. } = self { readings } else { &[] }
    }

    /// The names to choose from, if the fault is that the walls are not known.
    pub fn contents(&self) -> Option<&Contents> {
        match self {
            Self::NoWalls { contents, .. } | Self::Unclear { contents, .. } | Self::IdleOption { contents, .. } => {
                Some(contents)
            }
            _ => None,
        }
    }

    pub(crate) fn on_line(line: usize, cause: impl Display) -> Self {
        Self::Syntax { line, column: None, cause: cause.to_string() }
    }

    pub(crate) fn not_a_map(kind: impl Display) -> Self {
        Self::NotAMap { kind: kind.to_string() }
    }

    pub(crate) fn at(place: String, cause: impl Display) -> Self {
        Self::Content { place, cause: cause.to_string() }
    }

    pub(crate) fn in_file(self, file: impl Display) -> Error {
        Error { file: file.to_string(), fault: self }
    }
}

/// Refuses a name that the user gave and the file lacks. `kind` is a noun, such as "layer".
pub(crate) fn require_names(kind: &'static str, wanted: &[String], known: &[String]) -> Result<(), Fault> {
    let missing = wanted.iter().find(|name| !names::among(name, known));
    missing.map_or(Ok(()), |name| Err(Fault::UnknownName { kind, name: name.clone(), known: known.to_vec() }))
}
