//! The walls that a mark or a rule makes.

use tileway::{Cell, Map, Shape, Sorted};

/// Cells are counted row by row.
#[derive(Clone, Default)]
pub(crate) struct Mask {
    /// A bit a cell, as far as the last wall.
    words: Vec<u64>,
    /// The pairs of cells between which a shape runs as a thin wall.
    sides: Sorted<[usize; 2]>,
    /// The shapes that made some of the walls.
    pub shapes: Vec<Shape>,
}

impl Mask {
    pub fn of_cells(walls: impl IntoIterator<Item = bool>) -> Self {
        Self::of_indexes(walls.into_iter().enumerate().filter(|&(_, wall)| wall).map(|(index, _)| index))
    }

    pub fn of_indexes(walls: impl IntoIterator<Item = usize>) -> Self {
        let mut mask = Self::default();
        for index in walls {
            mask.words.resize(mask.words.len().max(index / 64 + 1), 0);
            mask.words[index / 64] |= 1 << (index % 64);
        }
        mask
    }

    /// The cells of a map that are `#`, and its fences.
    pub fn of_map(map: &Map) -> Self {
        let index =
            |cell: Cell| (cell.y - map.origin().y) as usize * map.width() as usize + (cell.x - map.origin().x) as usize;
        let mut mask = Self::of_cells(map.rows().flatten().map(|&id| id == tileway::TerrainId::WALL));
        map.fences().for_each(|(from, to)| mask.sides.insert([index(from.min(to)), index(from.max(to))], ()));
        mask
    }

    pub fn has(&self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    /// How many cells it blocks, and sides between the others.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum::<usize>() + self.thin_walls().count()
    }

    pub fn has_thin_walls(&self) -> bool {
        self.thin_walls().next().is_some()
    }

    pub fn add(&mut self, other: Self) {
        self.words.resize(self.words.len().max(other.words.len()), 0);
        self.words.iter_mut().zip(other.words).for_each(|(word, more)| *word |= more);
        other.sides.keys().for_each(|&side| self.sides.insert(side, ()));
        self.shapes.extend(other.shapes);
    }

    /// The masks of floors of `len` cells, as one. It has the shapes of the lowest.
    pub fn stacked(floors: Vec<Self>, len: usize) -> Self {
        let mut floors = floors.into_iter();
        let mut all = floors.next().unwrap_or_default();
        for (floor, start) in floors.zip((len..).step_by(len)) {
            all.add(Self::of_indexes((0..len).filter(|&index| floor.has(index)).map(|index| start + index)));
            floor.sides.keys().for_each(|side| all.sides.insert(side.map(|index| start + index), ()));
        }
        all
    }

    /// Whether it blocks all that `other` does, but for what `anyway` blocks.
    pub fn covers(&self, other: &Self, anyway: &Self) -> bool {
        let is_closed =
            |side: &[usize; 2]| self.sides.get(side).is_some() || side.iter().any(|&at| self.has(at) || anyway.has(at));
        other.words.iter().enumerate().all(|(at, word)| word & !(self.word(at) | anyway.word(at)) == 0)
            && other.sides.keys().all(is_closed)
    }

    fn word(&self, at: usize) -> u64 {
        self.words.get(at).copied().unwrap_or(0)
    }

    fn thin_walls(&self) -> impl Iterator<Item = &[usize; 2]> {
        self.sides.keys().filter(|side| !side.iter().any(|&at| self.has(at)))
    }
}
