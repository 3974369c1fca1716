//! A fault in words.

use super::{Fault, MAX_FILE_BYTES};
use crate::{
    Contents, Dialect, Reading, names,
    quoting::quote,
    walls::{Test, usual},
};

/// The most readings, or guesses of a kind, that a message shows.
const MAX_READINGS: usize = 20;

impl Fault {
    /// The place and the cause, with options named in this dialect. Each reading has a line of its own.
    pub fn message(&self, dialect: Dialect) -> String {
        let say = |words| dialect.respell(words);
        match self {
            Self::Io(error) => error.to_string(),
            Self::Map(error) => error.to_string(),
            Self::TooLarge => format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20),
            Self::NotAMap { kind } => format!("this is {kind}, not a map that Tileway reads"),
            Self::Syntax { line, column: None, cause } => format!("line {line}: {cause}"),
            Self::Syntax { line, column: Some(column), cause } => format!("line {line}, column {column}: {cause}"),
            Self::Content { place, cause } => format!("{place}: {cause}"),
            Self::NoWalls { options, contents } => format!(
                "nothing says what blocks. Name it with {}, or accept a map with no walls with {}{}{contents}",
                say(options),
                say("--open"),
                guesses(contents, dialect),
            ),
            Self::Unclear { readings, .. } => {
                let lines = readings.iter().take(MAX_READINGS).map(|reading| line(reading, dialect));
                let advice = "Give the options of the one that your game uses, or of several together";
                format!("it can be read in ways that give different walls. {advice}:{}", String::from_iter(lines))
            }
            Self::IdleOption { option, values, contents } => {
                let given = dialect.spell(&[(option, values.iter().map(String::as_str).collect())]);
                format!(
                    "{given} makes no wall, which only {} accepts{}",
                    say("--open"),
                    others(option, values, contents)
                )
            }
            Self::MissingTilesets { paths } => format!(
                "it needs {}, which may hold walls or costs. Put that back, or do without it with {}",
                names::the("missing file", paths),
                dialect.spell(&[("--without-tilesets", Vec::new())]),
            ),
            Self::Unsupported { place, property, cause } => format!(
                "{place}: its property {} cannot be honoured, since {cause}. To read the map without it, give {}",
                quote(property),
                dialect.spell(&[("--ignore-property", vec![property])]),
            ),
            Self::UnknownName { kind, name, known } => {
                format!("there is no {kind} {}; this file has {}", quote(name), names::list(known))
            }
            Self::UselessOption { option, format } => format!("{} has no meaning for this {format}", say(option)),
            Self::UnknownMover { kind, known } => {
                let known = if known.is_empty() { "none".into() } else { known.join(", ") };
                format!("there is no mover {kind:?}; the rules name {known}")
            }
        }
    }
}

fn line(reading: &Reading, dialect: Dialect) -> String {
    let noun = if reading.walls == 1 { "wall: " } else { "walls:" };
    format!("\n{:>7} {noun} {}", reading.walls, reading.spelled(dialect))
}

/// A sentence with the options that the file's names hint at, if they do.
fn guesses(contents: &Contents, dialect: Dialect) -> String {
    let Contents { layers, values, objects, .. } = contents;
    let guesses = [("--blocked", layers), ("--property", values), ("--object", objects)].into_iter().filter_map(
        |(flag, known)| {
            let hinting = known
                .iter()
                .map(String::as_str)
                .filter(|name| usual::hints_at_walls(Test::new(name).name) && !name.ends_with("=false"));
            let hinting = Vec::from_iter(hinting.take(MAX_READINGS));
            (!hinting.is_empty()).then(|| format!("`{}`", dialect.spell(&[(flag, hinting)])))
        },
    );
    match Vec::from_iter(guesses).join(" or ") {
        none if none.is_empty() => none,
        guesses => format!(". Perhaps {guesses}"),
    }
}

/// What the file has that an idle option could be given in place of `values`.
fn others(option: &str, values: &[String], contents: &Contents) -> String {
    let is_asked =
        |known: &&String| values.iter().any(|value| names::same_name(Test::new(value).name, Test::new(known).name));
    match Vec::from_iter(contents.values.iter().filter(is_asked)) {
        own if option == "--property" && !own.is_empty() => format!(". The map has {}", names::list(&own)),
        _ => contents.to_string(),
    }
}
