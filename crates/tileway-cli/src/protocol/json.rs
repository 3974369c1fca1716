//! The form of cells, lists and numbers in an answer.

use std::{fmt, io};

use anyhow::Result;
use serde::{Serialize, Serializer};
use tileway::{Cell, Direction};

/// An answer as text, or an error if that outgrows the memory.
pub fn text(answer: &impl Serialize) -> Result<String> {
    let mut text = Text(Vec::new());
    serde_json::to_writer(&mut text, answer)?;
    Ok(String::from_utf8(text.0)?)
}

struct Text(Vec<u8>);

impl Text {
    #[cold]
    fn grow(&mut self, more: usize) -> io::Result<()> {
        self.0.try_reserve(more).map_err(|_| io::Error::other("out of memory: the answer is too long"))
    }
}

impl io::Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > self.0.capacity() - self.0.len() {
            self.grow(bytes.len())?;
        }
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The status of an answer that exists unless its start is blocked.
pub fn status<T>(answer: &Option<T>) -> &'static str {
    if answer.is_some() { "ok" } else { tileway::Outcome::StartBlocked.name() }
}

pub fn cells(cells: &[Cell]) -> impl Serialize {
    List(cells, |&cell| CellJson(cell))
}

pub fn directions(directions: &[Direction]) -> impl Serialize {
    List(directions, |direction| direction.name())
}

/// `[x,y]`, or `[x,y,floor]` above floor 0.
pub struct CellJson(pub Cell);

impl Serialize for CellJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Cell { x, y, floor: 0 } => [x, y].serialize(serializer),
            Cell { x, y, floor } => [x, y, floor].serialize(serializer),
        }
    }
}

/// A slice whose items are converted as they are written.
pub struct List<'a, T, U>(pub &'a [T], pub fn(&T) -> U);

impl<T, U: Serialize> Serialize for List<'_, T, U> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(self.1))
    }
}

/// A number as answers give it: to six decimals, and with none if it is whole.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Number {
    fn rounded(self) -> f64 {
        (self.0 * 1e6).round() / 1e6
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.rounded() {
            whole if whole.fract() == 0.0 => serializer.serialize_i64(whole as i64),
            number => serializer.serialize_f64(number),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.rounded(), f)
    }
}
