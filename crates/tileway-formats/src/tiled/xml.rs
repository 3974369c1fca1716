//! Walks the elements of an XML file without building its tree. Entities that a file defines are never expanded.

use std::{borrow::Cow, error::Error, fmt::Display, iter, str::FromStr};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{MAX_RECORDS, too_many_records};
use crate::{
    Fault,
    quoting::{printable, quote},
};

/// The same as JSON's parser allows.
const MAX_DEPTH: usize = 128;

pub struct Xml<'a> {
    file: &'a str,
    reader: Reader<&'a [u8]>,
    depth: usize,
    records: usize,
}

/// The start of an element.
pub struct Tag<'a> {
    start: BytesStart<'a>,
    /// The file as far as this tag, for its line number.
    before: &'a [u8],
}

impl<'a> Xml<'a> {
    /// Reads as far as the root element.
    pub fn open(file: &'a str) -> Result<(Self, Tag<'a>), Fault> {
        let mut xml = Self { file, reader: Reader::from_str(file), depth: 0, records: 0 };
        xml.reader.config_mut().expand_empty_elements = true;
        let root = xml.next_tag(&mut String::new())?.ok_or_else(|| Fault::not_a_map("XML"))?;
        Ok((xml, root))
    }

    /// Reads the present element to its end, and gives its text. What `visit` leaves unread of a child is skipped.
    pub fn children(
        &mut self,
        mut visit: impl FnMut(&mut Self, &Tag<'a>) -> Result<(), Fault>,
    ) -> Result<String, Fault> {
        let (depth, mut text) = (self.depth, String::new());
        while let Some(tag) = self.next_tag(&mut text)? {
            visit(self, &tag)?;
            while self.depth > depth {
                self.next_tag(&mut String::new())?;
            }
        }
        Ok(text)
    }

    /// Counts something that will be kept.
    pub fn count(&mut self) -> Result<(), Fault> {
        self.records += 1;
        if self.records > MAX_RECORDS { Err(too_many_records()) } else { Ok(()) }
    }

    /// The next element to start, or `None` if one ends first.
    fn next_tag(&mut self, text: &mut String) -> Result<Option<Tag<'a>>, Fault> {
        loop {
            let before = self.as_far_as(self.reader.buffer_position());
            let event = self.reader.read_event();
            match event.map_err(|error| fault(self.as_far_as(self.reader.error_position()), last_word(error)))? {
                Event::Start(_) if self.depth == MAX_DEPTH => {
                    return Err(fault(before, format!("elements are nested deeper than the limit of {MAX_DEPTH}")));
                }
                Event::Start(start) => {
                    self.depth += 1;
                    return Ok(Some(Tag { start, before }));
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    return Ok(None);
                }
                Event::Text(piece) if !piece.trim().is_empty() => text.push_str(&piece),
                Event::CData(piece) => text.push_str(&piece),
                Event::GeneralRef(entity) => text.push(entity.resolve_char_ref().ok().flatten().unwrap_or('&')),
                Event::Eof => return Err(fault(before, "the file ends too early")),
                _ => {}
            }
        }
    }

    fn as_far_as(&self, position: u64) -> &'a [u8] {
        &self.file.as_bytes()[..self.file.len().min(position as usize)]
    }
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    /// An attribute, unless it is blank.
    pub fn text(&self, name: &str) -> Result<Option<String>, Fault> {
        Ok(self.attribute(name)?.map(Cow::into_owned))
    }

    pub fn number<T: Number>(&self, name: &str) -> Result<Option<T>, Fault> {
        self.attribute(name)?.map(|text| self.parse(name, &text)).transpose()
    }

    /// A number that is zero where it is left out.
    pub fn or_zero<T: Number>(&self, name: &str) -> Result<T, Fault> {
        Ok(self.number(name)?.unwrap_or_default())
    }

    pub fn required<T: Number>(&self, name: &str) -> Result<T, Fault> {
        self.number(name)?.ok_or_else(|| self.fault(format!("<{}> has no {name}", self.name())))
    }

    /// Reads a number that belongs to this element.
    pub fn parse<T: Number>(&self, what: &str, text: &str) -> Result<T, Fault> {
        let number = text.trim().parse().ok().filter(|&number: &T| number.into().is_finite());
        number.ok_or_else(|| {
            self.fault(format!("{what} of <{}> must be {}, not {}", self.name(), T::KIND, quote(text.trim())))
        })
    }

    pub fn fault(&self, cause: impl Display) -> Fault {
        fault(self.before, cause)
    }

    fn attribute(&self, name: &str) -> Result<Option<Cow<'_, str>>, Fault> {
        let found = self.start.try_get_attribute(name).map_err(|error| self.fault(last_word(error)))?;
        let value = found.map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0)).transpose();
        Ok(value.map_err(|error| self.fault(last_word(error)))?.filter(|value| !value.trim().is_empty()))
    }
}

pub trait Number: FromStr + Into<f64> + Copy + Default {
    const KIND: &str;
}

impl Number for u32 {
    const KIND: &str = "a whole number from 0 to 4294967295";
}

impl Number for i32 {
    const KIND: &str = "a whole number of 32 bits";
}

impl Number for f64 {
    const KIND: &str = "a number";
}

fn fault(before: &[u8], cause: impl Display) -> Fault {
    let count = |end: u8| before.iter().filter(|&&byte| byte == end).count();
    Fault::on_line(1 + count(b'\n').max(count(b'\r')), cause)
}

/// The innermost cause of the parser's error.
fn last_word(error: impl Error) -> String {
    let cause = iter::successors(error.source(), |&cause| cause.source()).last().unwrap_or(&error);
    printable(&cause.to_string())
}
