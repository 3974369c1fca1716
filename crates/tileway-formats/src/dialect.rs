//! Messages name options in the words of whoever reads them.

use crate::{options::OPTIONS, quoting::quote};

/// How options are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// `--blocked Walls --tile-shapes`
    CommandLine,
    /// `blocked: ["Walls"], tile_shapes: true`
    Rust,
    /// `blocked: ["Walls"], tileShapes: true`
    JavaScript,
    /// `blocked = {"Walls"}, tile_shapes = true`, as in C, C++ and Lua.
    Braces,
}

/// An option by its flag, and its values. One that is only on or off has none.
pub(crate) type Setting<'a> = (&'static str, Vec<&'a str>);

impl Dialect {
    /// Some of the readers' own words, in which options stand as flags. Users' text never comes here.
    pub(crate) fn respell(self, words: &'static str) -> String {
        let word = |word: &'static str| {
            let (flag, rest) = word.split_at(word.trim_end_matches([' ', ',', ')']).len());
            match self.name(flag) {
                name if name == flag => word.into(),
                name => format!("`{name}`{rest}"),
            }
        };
        words.split_inclusive(' ').map(word).collect()
    }

    /// Options, ready to paste.
    pub(crate) fn spell(self, settings: &[Setting]) -> String {
        let spelled = settings.iter().map(|(flag, values)| {
            let (name, listed) =
                (self.name(flag), Vec::from_iter(values.iter().map(|value| literal(value))).join(", "));
            match (self, values.is_empty()) {
                (Self::CommandLine, true) => name,
                (Self::CommandLine, false) => Vec::from_iter(values.iter().map(|value| flagged(flag, value))).join(" "),
                (Self::Braces, true) => format!("{name} = true"),
                (Self::Braces, false) => format!("{name} = {{{listed}}}"),
                (_, true) => format!("{name}: true"),
                (_, false) => format!("{name}: [{listed}]"),
            }
        });
        Vec::from_iter(spelled).join(if self == Self::CommandLine { " " } else { ", " })
    }

    fn name(self, flag: &str) -> String {
        match (self, OPTIONS.iter().find(|option| option.flag == flag)) {
            (Self::CommandLine, _) | (_, None) => flag.into(),
            (Self::JavaScript, Some(option)) => option.field.split('_').fold(String::new(), |name, word| {
                if name.is_empty() { word.into() } else { name + &word[..1].to_ascii_uppercase() + &word[1..] }
            }),
            (_, Some(option)) => option.field.into(),
        }
    }
}

/// The most bytes of a value that are spelled out. Every name that can select a reading is shorter.
const MAX_VALUE: usize = 1024;

fn literal(value: &str) -> String {
    if value.len() > MAX_VALUE { quote(value) } else { format!("\"{}\"", value.escape_debug()).replace("\\'", "'") }
}

/// A flag and its value, which stays one word of text in a shell.
fn flagged(flag: &str, value: &str) -> String {
    let is_bare = |character: char| character.is_alphanumeric() || "_-./=".contains(character);
    let word = if value.len() > MAX_VALUE || value.contains(char::is_control) {
        format!("'{}'", quote(value).trim_matches('"').replace('\'', r"'\''"))
    } else if !value.is_empty() && value.chars().all(is_bare) {
        value.into()
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    };
    format!("{flag}{}{word}", if value.starts_with('-') { '=' } else { ' ' })
}

#[cfg(test)]
mod tests {
    use super::Dialect::*;

    #[test]
    fn options_are_spelled_for_each_reader() {
        let settings = [("--blocked", vec!["Walls", "it's $HOME", "-x"]), ("--tile-shapes", vec![])];
        let flags = r"--blocked Walls --blocked 'it'\''s $HOME' --blocked=-x --tile-shapes";
        assert_eq!(CommandLine.spell(&settings), flags);
        assert_eq!(Rust.spell(&settings), r#"blocked: ["Walls", "it's $HOME", "-x"], tile_shapes: true"#);
        assert_eq!(JavaScript.spell(&settings), r#"blocked: ["Walls", "it's $HOME", "-x"], tileShapes: true"#);
        assert_eq!(Braces.spell(&settings), r#"blocked = {"Walls", "it's $HOME", "-x"}, tile_shapes = true"#);
        assert_eq!(JavaScript.respell("--min-cell, beside --property"), "`minCell`, beside `properties`");
    }
}
