//! From a path to bytes, and from bytes to lines.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::Encoding;
use quick_xml::{Reader, events::Event};

use crate::{Fault, MAX_FILE_BYTES};

/// Enough for any header, and for the longest row in any encoding.
const HEAD_BYTES: u64 = 64 << 10;

/// Reads a file, unless `check_head` objects to the beginning of a long one.
pub(crate) fn load(path: &Path, check_head: impl Fn(&[u8]) -> Result<(), Fault>) -> Result<Vec<u8>, Fault> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_length(length)?;
    let mut bytes = Vec::new();
    if (&file).take(HEAD_BYTES).read_to_end(&mut bytes)? as u64 == HEAD_BYTES {
        check_head(&bytes)?;
        bytes.try_reserve_exact(length.saturating_sub(HEAD_BYTES) as usize).map_err(io::Error::from)?;
        // A pipe has no length to check beforehand.
        file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// UTF-8, or what a byte order mark or an XML declaration says.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    check_length(bytes.len() as u64)?;
    if !crate::ALL_FORMATS {
        return Ok(String::from_utf8_lossy(bytes));
    }
    Ok(declared_encoding(bytes).unwrap_or(encoding_rs::UTF_8).decode(bytes).0)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = Some(bytes.trim_ascii_start()).filter(|head| head.starts_with(b"<?xml"))?;
    let Ok(Event::Decl(declaration)) = Reader::from_reader(head).read_event() else { return None };
    // A declaration that could be read this way is not in UTF-16, whatever it says.
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes()).map(Encoding::output_encoding)
}

fn check_length(length: u64) -> Result<(), Fault> {
    if length > MAX_FILE_BYTES { Err(Fault::TooLarge) } else { Ok(()) }
}

/// A line that is not blank.
pub(crate) struct Line<'a> {
    /// Counted from 1, blank lines included.
    pub number: usize,
    /// How many characters of space stood before `text`.
    pub indent: usize,
    pub text: &'a str,
    /// With the space round it, in which tabs may separate columns.
    pub whole: &'a str,
}

/// The lines that are not blank, trimmed, whichever way they end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().flat_map(|line| line.split('\r')).zip(1..).filter_map(|(line, number)| {
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        Some(Line { number, indent, text: line.trim(), whole: line }).filter(|line| !line.text.is_empty())
    })
}
