//! Why a file was refused.

use std::{fmt::Display, io};

use crate::{Contents, Format, MAX_FILE_BYTES, source::quote, walls};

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
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It could not be read from disk.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is longer than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is a file of another kind.
    #[error("this is {kind}, not a map that Tileway reads")]
    NotAMap {
        /// What it seems to be.
        kind: String,
    },
    /// It breaks the rules of its format.
    #[error("line {line}{}: {cause}", column.map(|column| format!(", column {column}")).unwrap_or_default())]
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1, where one character is at fault.
        column: Option<usize>,
        /// What was found, and what was expected.
        cause: String,
    },
    /// It is well formed, but a part of it has no meaning.
    #[error("{place}: {cause}")]
    Content {
        /// The part, such as a row or a hero.
        place: String,
        /// What is wrong there.
        cause: String,
    },
    /// Neither the file nor the options say what blocks, and a guess would give routes through walls.
    #[error("nothing says what blocks. Name it with {options}, or accept a map with no walls with --open{contents}")]
    NoWalls {
        /// The options that could say it, such as `--blocked LAYER or --walkable LAYER`.
        options: &'static str,
        /// The names that they could be given.
        contents: Box<Contents>,
    },
    /// An option names something that the file lacks.
    #[error("there is no {kind} {}; this file has {}", quote(name), walls::list(known))]
    UnknownName {
        /// Such as `layer`.
        kind: &'static str,
        /// The name that was given.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// An option was given that this kind of file cannot use.
    #[error("{option} has no meaning for this {format}")]
    UselessOption {
        /// The option, as the command line spells it.
        option: &'static str,
        /// The kind of file.
        format: Format,
    },
    /// A rules file lacks the kind of mover that was asked for.
    #[error("there is no mover {kind:?}; the rules name {}", if known.is_empty() { "none".into() } else { known.join(", ") })]
    UnknownMover {
        /// The kind that was asked for.
        kind: String,
        /// The kinds that there are.
        known: Vec<String>,
    },
    /// The engine refuses the map that it describes.
    #[error(transparent)]
    Map(#[from] tileway::Error),
}

impl Fault {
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
