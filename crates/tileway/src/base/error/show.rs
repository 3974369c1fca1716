//! The user's own values inside messages. The standard ways to write these come to a twentieth of the WebAssembly.

use std::fmt::{self, Display, Formatter, Write};

/// A number as it would be typed: `3`, `1.005`, `1e-7`.
pub struct Number(pub f64);

impl Display for Number {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut digits = dtoa::Buffer::new();
        let text = digits.format(self.0);
        out.write_str(text.strip_suffix(".0").unwrap_or(text))
    }
}

/// Text with an escape for whatever is invisible, or could act on a terminal.
pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| {
            if is_hidden(character) || matches!(character, '"' | '\\') {
                character.escape_default().try_for_each(|part| out.write_char(part))
            } else {
                out.write_char(character)
            }
        })
    }
}

/// The same, in quotation marks.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "\"{}\"", Escaped(self.0))
    }
}

fn is_hidden(character: char) -> bool {
    // Soft hyphens, joiners, marks of direction, variation selectors, byte order marks and tags.
    let formats = matches!(
        u32::from(character),
        0xad | 0x61c | 0x180e | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfe00..=0xfe0f | 0xfeff
            | 0xfff9..=0xfffb | 0xe0000..
    );
    formats || character.is_control() || character.is_whitespace() && character != ' '
}

#[cfg(test)]
mod tests {
    use super::{Number, Quoted};

    #[test]
    fn numbers_read_as_they_were_typed() {
        for typed in ["0", "3", "-1", "100", "0.01", "1.005", "10000.01", "1e-7", "1e300", "NaN", "inf", "-inf"] {
            assert_eq!(Number(typed.parse().unwrap()).to_string(), typed);
        }
    }

    #[test]
    fn text_is_escaped_as_rust_would() {
        for text in
            ["ramp", "草地 é 🌲", "a\"b\\", "\x1b[2J\r\n\t\u{7f}\u{9b}", "\u{202e}\u{feff}\u{a0}\u{2028}\u{200b}"]
        {
            assert_eq!(Quoted(text).to_string(), format!("{text:?}"));
        }
    }
}
