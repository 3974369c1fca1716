//! The terrain of every cell. Each is guessed from its neighbours, and only wrong guesses are written.
//!
//! Rectangles cost a few bits a corner, and noise about one bit a cell more than naming its terrains would.

use crate::base::{Reader, Writer};
use crate::geometry::Frame;
use crate::world::World;
use crate::{Error, Result, TerrainId, Terrains};

/// `listed` is the order of the file's terrains.
pub fn write(world: &World, listed: &[TerrainId]) -> Writer {
    let mut bits = Writer::default();
    listed.iter().for_each(|id| bits.flag(world.counts[id.index()] > 0));
    let palette = Palette::new(listed.iter().copied().filter(|id| world.counts[id.index()] > 0).collect());
    let (first, mut hits) = (palette.first_row(world.frame), 0);
    for (above, row) in [&first[..]].into_iter().chain(world.rows()).zip(world.rows()) {
        for (x, &terrain) in row.iter().enumerate() {
            let guess = guess(above, row, x);
            if terrain == guess {
                hits += 1;
            } else {
                bits.number(std::mem::take(&mut hits));
                bits.bits(palette.correction(guess, terrain) as u64, palette.bits());
            }
        }
    }
    bits.number(hits);
    bits
}

pub fn read(bits: &mut Reader, frame: Frame, terrains: Terrains, listed: &[TerrainId]) -> Result<World> {
    let mut used = Vec::new();
    for &id in listed {
        used.extend(bits.flag()?.then_some(id));
    }
    if used.is_empty() {
        return Err(Error::conflict("the cells have no terrain"));
    }
    let (palette, mut checked) = (Palette::new(used), bits.clone());
    // Memory is taken only for cells that add up, and reading them again cannot fail.
    check(bits, &palette, frame.cells())?;
    let (mut above, mut hits) = (palette.first_row(frame), checked.number()?);
    World::new(frame, terrains, &mut |_, row| {
        for x in 0..row.len() {
            row[x] = guess(&above, row, x);
            if hits == 0 {
                row[x] = palette.corrected(row[x], checked.bits(palette.bits()).unwrap_or(0) as usize);
                hits = checked.number().unwrap_or(0);
            } else {
                hits -= 1;
            }
        }
        above.copy_from_slice(row);
    })
}

fn check(bits: &mut Reader, palette: &Palette, mut cells: u32) -> Result<()> {
    loop {
        match cells.checked_sub(bits.number()?) {
            None => return Err(Error::conflict("it has more cells than the map")),
            Some(0) => return bits.finish(),
            Some(left) => cells = left - 1,
        }
        if bits.bits(palette.bits())? as usize + 1 >= palette.used.len() {
            return Err(Error::conflict("a cell's terrain is not in the list"));
        }
    }
}

/// The cell above, unless the row has already parted from the one above it: then the cell to the left.
fn guess(above: &[TerrainId], row: &[TerrainId], x: usize) -> TerrainId {
    if x > 0 && row[x - 1] != above[x - 1] { row[x - 1] } else { above[x] }
}

/// The terrains that some cell has.
struct Palette {
    used: Vec<TerrainId>,
    places: [u8; 256],
}

impl Palette {
    fn new(used: Vec<TerrainId>) -> Self {
        let mut places = [0; 256];
        used.iter().enumerate().for_each(|(place, id)| places[id.index()] = place as u8);
        Self { used, places }
    }

    /// What is taken to lie above the map.
    fn first_row(&self, frame: Frame) -> Vec<TerrainId> {
        vec![self.used[0]; frame.width as usize]
    }

    /// The width of a correction. With two terrains it needs none.
    fn bits(&self) -> u32 {
        usize::BITS - self.used.len().saturating_sub(2).leading_zeros()
    }

    /// The place of `terrain` among those that are not `guess`.
    fn correction(&self, guess: TerrainId, terrain: TerrainId) -> usize {
        let place = self.places[terrain.index()];
        usize::from(place) - usize::from(place > self.places[guess.index()])
    }

    fn corrected(&self, guess: TerrainId, correction: usize) -> TerrainId {
        self.used[correction + usize::from(correction >= self.places[guess.index()].into())]
    }
}
