//! A layer's tiles, in every encoding. They are unpacked a block at a time, and never past the layer's size.

use std::io::{self, Read};

use base64::{Engine, engine::general_purpose::STANDARD_PAD_INDIFFERENT};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use tileway::Cell;

use super::{Cause, model::Chunk};

/// How many bytes are unpacked at a time.
const BLOCK: u64 = 16 << 10;

/// What Zstandard may use on data of unknown length, at all but its "ultra" levels.
const USUAL_WINDOW: u64 = 8 << 20;

pub enum Data {
    Listed(Vec<u32>),
    Base64(String),
}

#[derive(Clone, Copy)]
pub enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Compression {
    pub const NAMES: [(&str, Self); 4] =
        [("none", Self::None), ("zlib", Self::Zlib), ("gzip", Self::Gzip), ("zstd", Self::Zstd)];

    fn unpack(self, packed: &[u8], cells: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::None => Box::new(packed),
            Self::Zlib => Box::new(ZlibDecoder::new(packed)),
            Self::Gzip => Box::new(GzDecoder::new(packed)),
            Self::Zstd => {
                // A whole window is unpacked before its first byte is seen.
                let window = (8 * cells).max(USUAL_WINDOW);
                Box::new(StreamingDecoder::new_with_max_window_size(packed, window).map_err(io::Error::other)?)
            }
        })
    }
}

/// A tile's number among all the map's tilesets, and in the top four bits how it is flipped.
#[derive(Clone, Copy)]
pub struct Gid(pub u32);

impl Gid {
    /// Zero where there is no tile.
    pub fn id(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    /// Horizontally, vertically, diagonally (on hexagons, turned by 60°), and turned by 120°.
    pub fn flips(self) -> [bool; 4] {
        [31, 30, 29, 28].map(|bit| self.0 >> bit & 1 == 1)
    }
}

impl Data {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Listed(gids) => gids.is_empty(),
            Self::Base64(text) => text.is_empty(),
        }
    }
}

impl Chunk {
    pub fn cells(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// Visits the cells that hold a tile.
    pub fn each_tile(
        &self,
        compression: Compression,
        mut visit: impl FnMut(Cell, Gid) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        let mut cell = Cell::new(self.x, self.y);
        let mut next = |gid: Gid| {
            if gid.id() != 0 {
                visit(cell, gid)?;
            }
            cell.x += 1;
            if cell.x.abs_diff(self.x) == self.width {
                cell = Cell::new(self.x, cell.y + 1);
            }
            Ok(())
        };
        match &self.data {
            Data::Listed(gids) => {
                self.check_length(4 * gids.len() as u64)?;
                gids.iter().try_for_each(|&gid| next(Gid(gid)))
            }
            Data::Base64(_) if !crate::ALL_FORMATS => Err("its data is base64, which this build does not read".into()),
            Data::Base64(text) => {
                let packed = STANDARD_PAD_INDIFFERENT.decode(text.split_ascii_whitespace().collect::<String>());
                let packed = packed.map_err(|error| format!("its data is not base64: {error}"))?;
                let damaged = |error: io::Error| format!("its compressed data is damaged: {error}");
                let (mut bytes, mut block, mut length) =
                    (compression.unpack(&packed, self.cells()).map_err(damaged)?, Vec::new(), 0);
                while (&mut bytes).take(BLOCK).read_to_end(&mut block).map_err(damaged)? > 0 {
                    length += block.len() as u64;
                    if length > 4 * self.cells() {
                        return Err(format!("its data expands past its {}×{} cells", self.width, self.height).into());
                    }
                    block.as_chunks().0.iter().try_for_each(|&gid| next(Gid(u32::from_le_bytes(gid))))?;
                    block.clear();
                }
                self.check_length(length)
            }
        }
    }

    fn check_length(&self, bytes: u64) -> Result<(), Cause> {
        let (Self { width, height, .. }, found, cells) = (self, bytes / 4, self.cells());
        if found == cells {
            Ok(())
        } else {
            Err(format!("it has {found} tiles, but {width}×{height} cells need {cells}").into())
        }
    }
}
