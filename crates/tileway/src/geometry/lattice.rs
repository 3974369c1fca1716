//! Which cells are neighbours, in each layout.
//!
//! A staggered map is a square grid seen from a corner, so its ways are turned by an eighth and the rules of squares
//! hold. A hexagonal map uses six of the eight ways, all of them sides.

use crate::geometry::{Spot, Way, Ways};
use crate::{Axis, Cell, Direction, Moves, Orientation, Stagger};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Lattice {
    pub tile: Tile,
    /// Which lines are shifted, counting from the map's own top left.
    pub stagger: Stagger,
    /// The ways to the neighbours that share a side.
    pub sides: Ways,
    /// The change in x and y for each way, from an even line and from an odd one.
    pub deltas: [[(i32, i32); 8]; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Square,
    Diamond,
    Hexagon,
}

impl Lattice {
    pub const SQUARE: &Self = &Self::new(Tile::Square, Axis::Y, false);

    pub fn of(orientation: Orientation, origin: Cell) -> &'static Self {
        const fn all(tile: Tile) -> [[Lattice; 2]; 2] {
            [
                [Lattice::new(tile, Axis::X, false), Lattice::new(tile, Axis::X, true)],
                [Lattice::new(tile, Axis::Y, false), Lattice::new(tile, Axis::Y, true)],
            ]
        }
        let (lattices, stagger) = match orientation {
            Orientation::Orthogonal | Orientation::Isometric => return Self::SQUARE,
            Orientation::Staggered(stagger) => (const { &all(Tile::Diamond) }, stagger),
            Orientation::Hexagonal { stagger, .. } => (const { &all(Tile::Hexagon) }, stagger),
        };
        &lattices[stagger.axis as usize][usize::from(stagger.shifts(stagger.axis.order(origin.x, origin.y).1))]
    }

    const fn new(tile: Tile, axis: Axis, even: bool) -> Self {
        let sides = match (tile, axis) {
            (Tile::Hexagon, Axis::X) => Ways(0b1110_1110),
            (Tile::Hexagon, Axis::Y) => Ways(0b1011_1011),
            _ => Ways::STRAIGHT,
        };
        let mut lattice = Self { tile, stagger: Stagger { axis, even }, sides, deltas: [[(0, 0); 8]; 2] };
        let mut entry = 0;
        while entry < 16 {
            lattice.deltas[entry / 8][entry % 8] = lattice.delta(entry as i32 / 8, Way::new(entry as u8));
            entry += 1;
        }
        lattice
    }

    const fn delta(&self, line: i32, way: Way) -> (i32, i32) {
        let (dx, dy) = Way::new(self.direction(way) as u8).delta();
        let (across, along) = self.stagger.axis.order(dx, dy);
        let (across, along) = match (self.tile, across, along) {
            (Tile::Square, ..) | (_, _, 0) => (across, along),
            (Tile::Diamond, 0, _) => (0, 2 * along),
            // No neighbour lies this way.
            (_, 0, _) => (0, 0),
            _ => ((across + if self.stagger.shifts(line) { 1 } else { -1 }) / 2, along),
        };
        self.stagger.axis.order(across, along)
    }

    pub fn allows(&self, moves: Moves) -> bool {
        (moves == Moves::Six) == (self.tile == Tile::Hexagon)
    }

    /// Which row of `deltas` holds at a spot.
    #[inline]
    pub const fn parity(&self, spot: Spot) -> usize {
        self.stagger.axis.order(spot.x(), spot.y()).1 as usize & 1
    }

    /// The neighbour that `way` leads to. It is out of line, so that square maps do not carry it in every loop.
    #[inline(never)]
    pub fn step(&self, spot: Spot, way: Way) -> Spot {
        let (dx, dy) = self.deltas[self.parity(spot)][way.index()];
        Spot::new(spot.x() + dx, spot.y() + dy)
    }

    /// What a game calls `way`.
    pub const fn direction(&self, way: Way) -> Direction {
        Direction::ALL[way.turned(self.turn()).index()]
    }

    /// The way that a game's direction names. A link has none.
    pub fn way(&self, direction: Direction) -> Option<Way> {
        (direction != Direction::Link).then_some(Way::new(direction as u8).turned(-self.turn()))
    }

    /// The way from one centre to another in half cells, to the right and down, on a lattice of shifted lines.
    #[inline(never)]
    pub fn half_cells(&self, from: Spot, to: Spot) -> (i32, i32) {
        let place = |spot: Spot| {
            let (across, line) = self.stagger.axis.order(spot.x(), spot.y());
            (2 * across + i32::from(self.stagger.shifts(line)), line)
        };
        let (from, to) = (place(from), place(to));
        self.stagger.axis.order(to.0 - from.0, to.1 - from.1)
    }

    /// How far a step along `way` leads: in half cells where lines are shifted, and otherwise in cells.
    pub fn vector(&self, way: Way) -> (i32, i32) {
        let from = Spot::new(0, 0);
        if self.tile == Tile::Square { way.delta() } else { self.half_cells(from, self.step(from, way)) }
    }

    /// The column and row that a sum of [vectors](Self::vector) leads to. They may be far off the map.
    #[inline]
    pub fn reached(&self, from: Spot, (right, down): (i32, i32)) -> (i32, i32) {
        if self.tile == Tile::Square {
            return (from.x() + right, from.y() + down);
        }
        let (axis, shift) = (self.stagger.axis, |line: i32| i32::from(self.stagger.shifts(line)));
        let ((place, line), (across, lines)) = (axis.order(from.x(), from.y()), axis.order(right, down));
        axis.order((2 * place + shift(line) + across - shift(line + lines)) >> 1, line + lines)
    }

    /// The steps from one spot to another along the first way and the third, where cells have four sides.
    #[inline]
    pub fn steps(&self, from: Spot, to: Spot) -> (i32, i32) {
        if self.tile == Tile::Square {
            return (to.x() - from.x(), to.y() - from.y());
        }
        let (right, down) = self.half_cells(from, to);
        ((down + right) / 2, (down - right) / 2)
    }

    /// The same as distances, the longer first. Between hexagons, the longer is all the steps.
    #[inline]
    pub fn gap(&self, a: Spot, b: Spot) -> (u32, u32) {
        let (one, other) = self.steps(a, b);
        if self.tile == Tile::Hexagon {
            return (self.hexagons_between(a, b), 0);
        }
        (one.unsigned_abs().max(other.unsigned_abs()), one.unsigned_abs().min(other.unsigned_abs()))
    }

    #[inline(never)]
    fn hexagons_between(&self, a: Spot, b: Spot) -> u32 {
        let (right, down) = self.half_cells(a, b);
        let (across, lines) = self.stagger.axis.order(right.unsigned_abs(), down.unsigned_abs());
        lines + across.saturating_sub(lines) / 2
    }

    const fn turn(&self) -> i8 {
        matches!(self.tile, Tile::Diamond) as i8
    }
}
