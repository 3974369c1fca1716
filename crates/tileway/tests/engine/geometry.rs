//! Neighbours, distances and lines in every layout, worked out from where the cells' centres are.

use tileway::{Axis, Cell, Direction, Orientation, Stagger};

#[derive(Clone, Copy, Debug)]
pub struct Geometry(pub Orientation);

/// Right and down: in cells, or in half cells where lines are shifted.
type Vector = (i32, i32);

const COMPASS: [Vector; 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

impl Geometry {
    pub fn all() -> Vec<Orientation> {
        let staggers = [Axis::X, Axis::Y].into_iter().flat_map(|axis| [false, true].map(|even| Stagger { axis, even }));
        let shifted = staggers
            .flat_map(|stagger| [Orientation::Staggered(stagger), Orientation::Hexagonal { stagger, side: 16.0 }]);
        [Orientation::Orthogonal, Orientation::Isometric].into_iter().chain(shifted).collect()
    }

    pub fn is_square(self) -> bool {
        self.stagger().is_none()
    }

    pub fn is_hexagonal(self) -> bool {
        matches!(self.0, Orientation::Hexagonal { .. })
    }

    pub fn sides(self) -> Vec<Direction> {
        let shares_side = |&direction: &Direction| match (self.0, COMPASS[direction as usize]) {
            (Orientation::Hexagonal { stagger, .. }, (x, y)) => (if stagger.axis == Axis::Y { x } else { y }) != 0,
            (_, (x, y)) => (x * y == 0) == self.is_square(),
        };
        Direction::ALL[..8].iter().copied().filter(shares_side).collect()
    }

    pub fn beside(self, cell: Cell, direction: Direction) -> Cell {
        let ((x, y), (dx, dy)) = (self.centre(cell), COMPASS[direction as usize]);
        let reach = if dx * dy == 0 && !self.is_square() { 2 } else { 1 };
        self.cell((x + dx * reach, y + dy * reach)).on(cell.floor)
    }

    /// The steps between two cells along the grid's two axes; on hexagons, all the steps and none.
    pub fn gap(self, a: Cell, b: Cell) -> (f64, f64) {
        let (x, y) = self.between(a, b);
        let (one, other) = match self.0 {
            Orientation::Staggered(_) => ((x + y) / 2, (x - y) / 2),
            Orientation::Hexagonal { stagger, .. } => {
                let (across, lines) = if stagger.axis == Axis::Y { (x, y) } else { (y, x) };
                (lines.abs().max((across + lines).abs() / 2).max((across - lines).abs() / 2), 0)
            }
            _ => (x, y),
        };
        (one.abs().max(other.abs()).into(), one.abs().min(other.abs()).into())
    }

    /// The cells that share a side or a corner with one.
    pub fn around(self, cell: Cell) -> Vec<Cell> {
        let ways = if self.is_hexagonal() { self.sides() } else { Direction::ALL[..8].to_vec() };
        ways.into_iter().map(|way| self.beside(cell, way)).collect()
    }

    /// Every step across a side that the line between two centres touches, in the direction of travel.
    pub fn crossings(self, from: Cell, to: Cell) -> Vec<(Cell, Cell)> {
        let (line, sides) = (self.between(from, to), self.sides());
        let lean = |(x, y): Vector| line.0 * y - line.1 * x;
        let weights = match self.0 {
            Orientation::Hexagonal { stagger, .. } => [(3, 1), (1, 3)][stagger.axis as usize],
            _ => (1, 1),
        };
        let ahead = |(x, y): Vector| weights.0 * line.0 * x + weights.1 * line.1 * y;
        let (mut crossings, mut cells) = (Vec::new(), vec![from]);
        while let Some(cell) = cells.pop() {
            for (place, &side) in sides.iter().enumerate() {
                let next = self.beside(cell, side);
                // Each end of a side is the mean of the centres round that corner.
                let ends = [1, sides.len() - 1].map(|turn| {
                    let other = self.beside(cell, sides[(place + turn) % sides.len()]);
                    let round = [next, other].into_iter().chain(self.is_hexagonal().then_some(cell));
                    round.map(|cell| lean(self.between(from, cell))).sum::<i32>().signum()
                });
                if cell != to
                    && ends[0] != ends[1]
                    && ahead(self.between(cell, next)) > 0
                    && !crossings.contains(&(cell, next))
                {
                    crossings.push((cell, next));
                    cells.push(next);
                }
            }
        }
        crossings
    }

    fn stagger(self) -> Option<Stagger> {
        match self.0 {
            Orientation::Staggered(stagger) | Orientation::Hexagonal { stagger, .. } => Some(stagger),
            _ => None,
        }
    }

    fn centre(self, Cell { x, y, .. }: Cell) -> Vector {
        match self.stagger() {
            None => (x, y),
            Some(Stagger { axis: Axis::Y, even }) => (2 * x + (y + i32::from(even)).rem_euclid(2), y),
            Some(Stagger { axis: Axis::X, even }) => (x, 2 * y + (x + i32::from(even)).rem_euclid(2)),
        }
    }

    fn cell(self, (x, y): Vector) -> Cell {
        match self.stagger().map(|stagger| stagger.axis) {
            None => Cell::new(x, y),
            Some(Axis::Y) => Cell::new(x.div_euclid(2), y),
            Some(Axis::X) => Cell::new(x, y.div_euclid(2)),
        }
    }

    fn between(self, a: Cell, b: Cell) -> Vector {
        let (a, b) = (self.centre(a), self.centre(b));
        (b.0 - a.0, b.1 - a.1)
    }
}
