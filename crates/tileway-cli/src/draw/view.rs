//! Fits a map of any size into a limited number of tiles: first by cropping to the answer, then by merging cells.

use tileway::{Cell, Terrain, Unit};

use super::{Scene, Tint, body, panels};

/// How many shades there are between open ground and solid wall.
pub const SOLID: u8 = 4;

/// One cell, or a block of merged ones.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    /// Its first passable terrain, or else a wall.
    pub terrain: &'a Terrain,
    /// How much of it is wall, from 0 to [`SOLID`].
    pub walls: u8,
    pub tint: Option<Tint>,
}

pub struct View<'a> {
    pub x: Span,
    pub y: Span,
    /// In order. Each shows the same columns and rows.
    pub floors: Vec<i32>,
    /// Row by row and floor by floor.
    pub tiles: Vec<Tile<'a>>,
}

/// The cells that a view shows along one axis.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: i32,
    pub cells: usize,
    /// Cells to a tile.
    pub step: usize,
}

impl Span {
    pub fn tiles(self) -> usize {
        self.cells.div_ceil(self.step)
    }

    pub fn last(self) -> i32 {
        self.first + self.cells as i32 - 1
    }

    /// The first cell of each tile in these columns and rows, row by row.
    pub fn cells(x: Self, y: Self) -> impl Iterator<Item = Cell> {
        let firsts = |span: Self| (span.first..=span.last()).step_by(span.step);
        firsts(y).flat_map(move |y| firsts(x).map(move |x| Cell::new(x, y)))
    }

    fn tile_of(self, position: i32) -> Option<usize> {
        (self.first..=self.last()).contains(&position).then(|| (position - self.first) as usize / self.step)
    }

    /// The shortest span that holds all of `positions`.
    fn around(positions: impl Iterator<Item = i32>) -> Option<Self> {
        let (first, last) = positions.map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        Some(Self { first, cells: (last - first + 1) as usize, step: 1 })
    }

    /// Grows evenly to at most `tiles` tiles of `step` cells, staying inside `whole`.
    fn grow(self, whole: Self, tiles: usize, step: usize) -> Self {
        let cells = (tiles * step).min(whole.cells);
        let first = self.first - (cells - self.cells) as i32 / 2;
        Self { first: first.clamp(whole.first, whole.last() + 1 - cells as i32), cells, step }
    }
}

impl<'a> View<'a> {
    /// At most `columns` by `rows` tiles. A block of merged cells is `tallness` times as high as it is wide.
    pub fn fit(scene: &Scene<'a>, columns: usize, rows: usize, tallness: usize) -> Self {
        let (map, origin) = (scene.map, scene.map.origin());
        let whole_x = Span { first: origin.x, cells: map.width() as usize, step: 1 };
        let whole_y = Span { first: origin.y, cells: map.height() as usize, step: 1 };
        let x = Span::around(scene.focus().map(|cell| cell.x)).unwrap_or(whole_x);
        let y = Span::around(scene.focus().map(|cell| cell.y)).unwrap_or(whole_y);
        let tallness = if x.cells <= columns && y.cells <= rows { 1 } else { tallness };
        let step = x.cells.div_ceil(columns).max(y.cells.div_ceil(rows * tallness));
        let (x, y) = (x.grow(whole_x, columns, step), y.grow(whole_y, rows, step * tallness));

        let (left, top) = ((x.first - origin.x) as usize, (y.first - origin.y) as usize);
        let floors = panels::floors(scene);
        let mut tiles = Vec::with_capacity(x.tiles() * y.tiles() * floors.len());
        for &floor in &floors {
            let window: Vec<_> =
                map.rows_on(floor).skip(top).take(y.cells).map(|row| &row[left..left + x.cells]).collect();
            for band in window.chunks(y.step) {
                for start in (0..x.cells).step_by(x.step) {
                    let block = band.iter().flat_map(|row| &row[start..x.cells.min(start + x.step)]);
                    tiles.extend(merge(block.map(|&id| &map.terrains()[id])));
                }
            }
        }
        if scene.veiled {
            tiles.iter_mut().for_each(|tile| tile.tint = Some(Tint::Unseen));
        }
        let mut view = Self { x, y, floors, tiles };
        for &(cell, tint) in &scene.tints {
            if let Some(index) = view.index_of(cell) {
                view.tiles[index].tint = Some(tint);
            }
        }
        view
    }

    /// Where in `tiles` a cell is shown.
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        let row = self.panel_of(cell.floor)? * self.y.tiles() + self.y.tile_of(cell.y)?;
        Some(row * self.x.tiles() + self.x.tile_of(cell.x)?)
    }

    /// Where in `floors` a floor is.
    pub fn panel_of(&self, floor: i32) -> Option<usize> {
        self.floors.binary_search(&floor).ok()
    }

    /// Each tile, with its first cell.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, &Tile<'a>)> {
        let on = |&floor: &i32| Span::cells(self.x, self.y).map(move |cell| cell.on(floor));
        self.floors.iter().flat_map(on).zip(&self.tiles)
    }

    /// Those that no fog covers.
    pub fn known_cells(&self) -> impl Iterator<Item = (Cell, &Tile<'a>)> {
        self.cells().filter(|(_, tile)| tile.tint != Some(Tint::Unseen))
    }

    /// Whether a cell is in the view, and no fog covers it.
    pub fn shows(&self, cell: Cell) -> bool {
        self.index_of(cell).is_some_and(|index| self.tiles[index].tint != Some(Tint::Unseen))
    }

    /// The map's units. Under a fog, only those that are seen now.
    pub fn units(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a Unit> {
        let is_seen = |cell| self.index_of(cell).is_some_and(|index| self.tiles[index].tint == Some(Tint::Seen));
        scene.map.units().filter(move |unit| !scene.veiled || body(unit).any(is_seen))
    }

    pub fn is_merged(&self) -> bool {
        self.x.step * self.y.step > 1
    }

    /// What was left out or merged, and where the view starts if that is not at zero.
    pub fn caption(&self, scene: &Scene) -> Option<String> {
        let floors = (self.floors.len() < scene.map.floors() as usize).then(|| {
            let shown = Vec::from_iter(self.floors.iter().map(i32::to_string));
            format!("{} of {} floors: {}", shown.len(), scene.map.floors(), shown.join(", "))
        });
        self.part(scene).into_iter().chain(floors).reduce(|part, floors| format!("{part}; {floors}"))
    }

    fn part(&self, scene: &Scene) -> Option<String> {
        let (Self { x, y, .. }, width, height) = (self, scene.map.width(), scene.map.height());
        let part = format!("x {} to {} and y {} to {} of {width}×{height} cells", x.first, x.last(), y.first, y.last());
        if self.is_merged() {
            return Some(format!("{part}, in blocks of {}×{}", x.step, y.step));
        }
        (x.cells < width as usize || y.cells < height as usize || (x.first, y.first) != (0, 0)).then_some(part)
    }
}

fn merge<'a>(mut block: impl Iterator<Item = &'a Terrain>) -> Option<Tile<'a>> {
    let mut terrain = block.next()?;
    let (mut cells, mut walls) = (1, usize::from(terrain.cost.is_none()));
    for next in block {
        cells += 1;
        walls += usize::from(next.cost.is_none());
        if terrain.cost.is_none() {
            terrain = next;
        }
    }
    Some(Tile { terrain, walls: ((walls * usize::from(SOLID) + cells / 2) / cells) as u8, tint: None })
}
