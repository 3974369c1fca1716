//! Numbers and text as a stream of bits, from the lowest bit of each byte. Small numbers are short.

use crate::{Cell, Error, Result};

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    /// The unused bits of the last byte.
    free: u32,
}

impl Writer {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The low `count` bits of `value`.
    pub fn bits(&mut self, mut value: u64, mut count: u32) {
        while count > 0 {
            if self.free == 0 {
                self.bytes.push(0);
                self.free = 8;
            }
            let (last, taken) = (self.bytes.len() - 1, count.min(self.free));
            self.bytes[last] |= (value as u8 & u8::MAX >> (8 - taken)) << (8 - self.free);
            (value, count, self.free) = (value >> taken, count - taken, self.free - taken);
        }
    }

    pub fn flag(&mut self, flag: bool) {
        self.bits(flag.into(), 1);
    }

    /// In Exp-Golomb code: one bit for 0, three for 1 and 2, five for 3 to 6.
    pub fn number(&mut self, number: u32) {
        let code = u64::from(number) + 1;
        self.bits(1 << code.ilog2(), code.ilog2() + 1);
        self.bits(code, code.ilog2());
    }

    /// As the number that counts 0, -1, 1, -2 and so on.
    pub fn signed(&mut self, number: i16) {
        self.number((number << 1 ^ number >> 15).cast_unsigned().into());
    }

    pub fn float(&mut self, number: f64) {
        // Adding zero turns -0 into 0.
        self.bits((number + 0.0).to_bits(), 64);
    }

    pub fn cell(&mut self, cell: Cell) {
        [cell.x, cell.y].into_iter().for_each(|word| self.bits(word as u64, 32));
    }

    pub fn blob(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        bytes.iter().for_each(|&byte| self.bits(byte.into(), 8));
    }

    pub fn text(&mut self, text: &str) {
        self.blob(text.as_bytes());
    }
}

#[derive(Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
    /// Bits that were taken from `rest`, but not yet read.
    held: u64,
    count: u32,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, held: 0, count: 0 }
    }

    /// At most 32.
    pub fn bits(&mut self, count: u32) -> Result<u32> {
        while self.count < count {
            let Some((&byte, rest)) = self.rest.split_first() else { return Err(Error::conflict("it ends too soon")) };
            (self.rest, self.held, self.count) = (rest, self.held | u64::from(byte) << self.count, self.count + 8);
        }
        let value = self.held & ((1 << count) - 1);
        (self.held, self.count) = (self.held >> count, self.count - count);
        Ok(value as u32)
    }

    pub fn flag(&mut self) -> Result<bool> {
        Ok(self.bits(1)? == 1)
    }

    pub fn number(&mut self) -> Result<u32> {
        for length in 0..32 {
            if self.flag()? {
                return Ok((1 << length | self.bits(length)?) - 1);
            }
        }
        Err(Error::conflict("a number is too large"))
    }

    pub fn signed(&mut self) -> Result<i16> {
        let number = self.number()?;
        Ok((number >> 1 ^ (number & 1).wrapping_neg()) as i16)
    }

    pub fn float(&mut self) -> Result<f64> {
        Ok(f64::from_bits(u64::from(self.bits(32)?) | u64::from(self.bits(32)?) << 32))
    }

    pub fn cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(self.bits(32)? as i32, self.bits(32)? as i32))
    }

    pub fn blob(&mut self) -> Result<Vec<u8>> {
        (0..self.number()?).map(|_| Ok(self.bits(8)? as u8)).collect()
    }

    pub fn text(&mut self) -> Result<String> {
        String::from_utf8(self.blob()?).map_err(|_| Error::conflict("a name is not UTF-8"))
    }

    /// Refuses anything but the zeros that fill the last byte.
    pub fn finish(&self) -> Result<()> {
        if self.rest.is_empty() && self.held == 0 { Ok(()) } else { Err(Error::conflict("it goes on past its end")) }
    }
}
