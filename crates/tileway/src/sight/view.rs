//! All that an eye sees, by casting shadows.
//!
//! The ground round the eye is cut into sectors, eight of squares or six of hexagons. In each, a cell has a *depth*, its ring,
//! and a *place* along that ring from 0 to its depth; its centre's *slope* is the one over the other. Ring by ring, a cell is
//! in sight if the skyline at its slope is low enough, and then adds its own shadow. That is exactly the rule for one line.

use super::OPAQUE;
use super::shadows::Skyline;
use crate::base::{MAX_SIDE, Number, memory};
use crate::geometry::{Area, Spot, Tile, Way, Ways};
use crate::world::{World, marks};
use crate::{Cell, Error, Result, TerrainId};

/// What is in view, each list row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("fov", "field_of_view"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Visible {
    /// The eye's own cells, and those that are in sight and not opaque.
    pub cells: Vec<Cell>,
    /// The other opaque ones that are in sight or touch one of `cells`, so that a room is drawn whole.
    pub walls: Vec<Cell>,
}

/// A point's depth and place from a cell's centre, in sixths.
type Corner = (i32, i32);

/// What a cell's shadow depends on.
struct Outline {
    /// The corners of which one has the least slope, and those of which one has the greatest.
    least: &'static [Corner],
    greatest: &'static [Corner],
    /// The sides that can hide anything in the sector: each by the step across it, and its two ends.
    sides: &'static [((i32, i32), [Corner; 2])],
}

const SQUARE: Outline = Outline {
    least: &[(3, -3)],
    greatest: &[(-3, 3)],
    sides: &[((1, 0), [(3, -3), (3, 3)]), ((0, 1), [(3, 3), (-3, 3)]), ((0, -1), [(3, -3), (-3, -3)])],
};

const HEXAGON: Outline = Outline {
    least: &[(2, -2), (-2, -4)],
    greatest: &[(2, 4), (-2, 2)],
    sides: &[
        ((1, 0), [(2, -2), (4, 2)]),
        ((1, 1), [(4, 2), (2, 4)]),
        ((0, 1), [(2, 4), (-2, 2)]),
        ((0, -1), [(2, -2), (-2, -4)]),
    ],
};

pub(crate) fn check_radius(radius: f64) -> Result<f64> {
    if (0.0..=f64::INFINITY).contains(&radius) {
        Ok(radius.min(f64::from(2 * MAX_SIDE)))
    } else {
        Err(Error::bad_value("radius", "0 or more", Number(radius)))
    }
}

/// Visits what is in view from one cell, row by row, with whether each is one of the walls.
pub(crate) fn look(world: &World, eye: Spot, radius: f64, visit: &mut dyn FnMut(Spot, bool)) -> Result<()> {
    let frame = &world.frame;
    let area = frame.around_on_floor(Area::square(eye, 1), radius as i32);
    let (rings, square) = (radius as i32, (radius * radius) as u32);
    let mut opaque = [false; 256];
    world.terrains.iter().for_each(|(id, terrain)| opaque[id.index()] = terrain.is_opaque());
    let (cells, marks, is_flat) = (&world.cells[..], &world.marks[..], world.heights.is_empty());
    let (ground, height) = (Ground { world, cells, marks, opaque: &opaque, is_flat }, world.height(eye));
    if frame.is_square() && world.fence_count == 0 && ground.is_clear(area, height) {
        visit_circle(eye, square, area, visit);
        return Ok(());
    }
    let seen = memory::zeroed(((area.right - area.left) * (area.bottom - area.top)) as usize)?;
    let mut look = Look { world, ground, eye, height, rings, square, area, seen, bounds: Area::square(eye, 1) };
    look.mark(eye, OPEN);
    let mut skyline = Skyline::default();
    let is_hexagonal = frame.lattice.tile == Tile::Hexagon;
    for axis in frame.sides() {
        let vector = |way: Way| frame.lattice.vector(way);
        if is_hexagonal {
            let (deeper, next) = (vector(axis), vector(world.frame.next_side(axis)));
            look.sweep(&HEXAGON, [deeper, (next.0 - deeper.0, next.1 - deeper.1)], &mut skyline);
        } else {
            for turn in [2, -2] {
                look.sweep(&SQUARE, [vector(axis), vector(axis.turned(turn))], &mut skyline);
            }
            look.diagonal(axis);
        }
    }
    // A ring that zigzags strays a step from the box round its two ends.
    let near = frame.around(look.bounds, if frame.lattice.tile == Tile::Square { 1 } else { 2 }).within(area);
    for y in near.top..near.bottom {
        let first = Spot::new(near.left, y);
        let (mut x, start) = (near.left, frame.index(first).wrapping_sub(near.left as usize));
        for &state in &look.seen[look.place(first)..][..(near.right - near.left) as usize] {
            let spot = Spot::new(x, y);
            if state != 0
                || ground.hiding(start.wrapping_add(x as usize)) == OPAQUE
                    && look.is_near(spot)
                    && look.touches_view(spot)
            {
                visit(spot, state != OPEN);
            }
            x += 1;
        }
    }
    Ok(())
}

/// The cells of an area whose distance from the eye is at most the root of `square`.
fn visit_circle(eye: Spot, square: u32, area: Area, visit: &mut dyn FnMut(Spot, bool)) {
    for y in area.top..area.bottom {
        let across = (square - (y - eye.y()).pow(2) as u32).isqrt() as i32;
        (area.left.max(eye.x() - across)..area.right.min(eye.x() + across + 1))
            .for_each(|x| visit(Spot::new(x, y), false));
    }
}

/// What [`hiding`](super::hiding) reads, looked up once: with no JIT, each load and each call counts.
#[derive(Clone, Copy)]
struct Ground<'a> {
    world: &'a World,
    cells: &'a [TerrainId],
    marks: &'a [marks::Marks],
    opaque: &'a [bool; 256],
    is_flat: bool,
}

impl Ground<'_> {
    /// Whether nothing in an area hides anything from an eye at this height, as is usual out of doors.
    fn is_clear(self, area: Area, height: u32) -> bool {
        self.world.frame.rows(area).all(|mut row| row.all(|index| self.hiding(index) <= height))
    }

    /// `index` is that of a cell of the map.
    #[inline(always)]
    fn hiding(self, index: usize) -> u32 {
        let height = || if self.is_flat { 0 } else { self.world.heights.get(index) };
        super::hiding(self.opaque[self.cells[index].index()], self.marks[index], height)
    }
}

const OPEN: u8 = 1;
const WALL: u8 = 2;

struct Look<'a> {
    world: &'a World,
    ground: Ground<'a>,
    eye: Spot,
    height: u32,
    /// The radius rounded down, and its square.
    rings: i32,
    square: u32,
    /// The part of the floor that the radius can reach, and the state of each of its cells.
    area: Area,
    seen: Vec<u8>,
    /// Round all that is in sight.
    bounds: Area,
}

impl Look<'_> {
    /// `deeper` and `along` are the vectors of a step in depth and of one in place.
    fn sweep(&mut self, outline: &Outline, [deeper, along]: [(i32, i32); 2], skyline: &mut Skyline) {
        let (world, lattice) = (self.world, self.world.frame.lattice);
        let (is_hexagonal, is_square) = (lattice.tile == Tile::Hexagon, lattice.tile == Tile::Square);
        let (ground, eye, height, stride) = (self.ground, self.eye, self.height, world.frame.stride() as i32);
        let (Area { left, top, right, bottom }, origin) = (self.area, world.frame.index(Spot::new(0, 0)) as i32);
        let vector = |depth: i32, place: i32| (depth * deeper.0 + place * along.0, depth * deeper.1 + place * along.1);
        let way = |&((depth, place), _): &((i32, i32), _)| {
            { lattice.sides }.find(|&way| lattice.vector(way) == vector(depth, place))
        };
        let ways = if world.fence_count == 0 { Vec::new() } else { outline.sides.iter().filter_map(way).collect() };
        skyline.reset(self.height);
        let (mut last, mut barren) = (self.rings, 0);
        for depth in 0..=self.rings {
            while !is_hexagonal && (depth * depth + last * last) as u32 > self.square {
                last -= 1;
            }
            let slope =
                |place: i32, (deeper, along): Corner| f64::from(6 * place + along) / f64::from(6 * depth + deeper);
            let (mut place, mut has_cells, final_place) = (0, false, depth.min(last));
            let (mut stretch, mut before, mut end) = (0, skyline.height(0), skyline.end(0));
            // The diagonal of squares passes through corners, and is walked by itself.
            let (diagonal, mut first_seen, mut last_seen) = (if is_hexagonal { -1 } else { depth }, None, (0, 0));
            let (ring, seen) = ((eye.x() + depth * deeper.0, eye.y() + depth * deeper.1), &mut self.seen[..]);
            while place <= final_place {
                let (x, y) = if is_square {
                    (ring.0 + place * along.0, ring.1 + place * along.1)
                } else {
                    lattice.reached(eye, vector(depth, place))
                };
                if x < left || x >= right || y < top || y >= bottom {
                    if has_cells {
                        break;
                    }
                    place += 1;
                    continue;
                }
                has_cells = true;
                if depth > 0 {
                    let (index, centre) = ((origin + y * stride + x) as usize, f64::from(place) / f64::from(depth));
                    if end <= centre {
                        stretch = skyline.find(stretch, centre);
                        (before, end) = (skyline.height(stretch), skyline.end(stretch));
                    }
                    let own = ground.hiding(index);
                    if place != diagonal && (before <= height || before < OPAQUE && before <= world.heights.get(index))
                    {
                        seen[((y - top) * (right - left) + x - left) as usize] =
                            if own == OPAQUE { WALL } else { OPEN };
                        last_seen = (x, y);
                        first_seen.get_or_insert(last_seen);
                    }
                    if own > height {
                        let (mut least, mut greatest) = (centre, centre);
                        for (&low, &high) in outline.least.iter().zip(outline.greatest) {
                            let (low, high) = (slope(place, low), slope(place, high));
                            // `f64::min` is a call in WebAssembly.
                            least = if low < least { low } else { least };
                            greatest = if high > greatest { high } else { greatest };
                        }
                        skyline.cast(stretch, least, greatest, own);
                    }
                }
                if !ways.is_empty() {
                    for (&way, &((ahead, _), [one, other])) in ways.iter().zip(outline.sides) {
                        if (depth > 0 || ahead > 0) && world.has_thin_wall(Spot::new(x, y), way) {
                            let (one, other) = (slope(place, one), slope(place, other));
                            skyline.cast(stretch, one.min(other), one.max(other), OPAQUE);
                        }
                    }
                }
                place += 1;
                // No shadow reaches two places from its centre, so what lies deep in the dark is passed over.
                if before == OPAQUE && skyline.start(stretch) * f64::from(depth) < f64::from(place - 2) {
                    place = place.max((if end < 2.0 { end } else { 2.0 } * f64::from(depth)) as i32 - 2);
                }
            }
            if let Some(first_seen) = first_seen {
                self.bound(first_seen);
                self.bound(last_seen);
            }
            skyline.settle();
            // At a zigzag edge, one ring may lie off the map and the next not.
            barren = if has_cells { 0 } else { barren + 1 };
            let first = skyline.find(0, 0.0);
            if barren == 2 || skyline.height(first) == OPAQUE && skyline.end(first) > 1.0 {
                break;
            }
        }
    }

    /// Walks the line through the corners between `side` and the next.
    fn diagonal(&mut self, side: Way) {
        let (world, frame, other) = (self.world, &self.world.frame, side.turned(2));
        let (mut spot, mut skyline) = (self.eye, self.height);
        for steps in 1..=self.rings {
            let next = frame.step(spot, side.turned(1));
            if 2 * (steps * steps) as u32 > self.square
                || !self.area.contains(next)
                || self.is_walled(spot, side, other)
            {
                break;
            }
            let beside = [side, other].map(|way| frame.step(spot, way));
            skyline = beside
                .into_iter()
                .filter(|&spot| frame.contains(spot))
                .map(|spot| self.ground.hiding(frame.index(spot)))
                .fold(skyline, u32::max);
            let own = self.ground.hiding(frame.index(next));
            if skyline <= self.height.max(world.height(next)) {
                self.mark(next, if own == OPAQUE { WALL } else { OPEN });
            }
            (spot, skyline) = (next, skyline.max(own));
            if skyline == OPAQUE {
                break;
            }
        }
    }

    /// Whether a thin wall ends at the corner between two sides of a square.
    fn is_walled(&self, spot: Spot, one: Way, other: Way) -> bool {
        let round = |one, other| {
            self.world.has_thin_wall(spot, one) || self.world.has_thin_wall(self.world.frame.step(spot, one), other)
        };
        self.world.fence_count > 0 && (round(one, other) || round(other, one))
    }

    /// Whether it shares a side or a corner with an open cell in view, and that with no thin wall.
    fn touches_view(&self, spot: Spot) -> bool {
        let frame = &self.world.frame;
        if frame.lattice.tile == Tile::Square && self.world.fence_count == 0 {
            let Area { left, top, right, bottom } = Area::square(spot, 1).grown(1).within(self.area);
            return (top..bottom).any(|y| {
                let row = &self.seen[self.place(Spot::new(left, y))..][..(right - left) as usize];
                row[0] == OPEN || row[row.len() / 2] == OPEN || row[row.len() - 1] == OPEN
            });
        }
        let mut ways = if frame.lattice.tile == Tile::Hexagon { frame.sides() } else { Ways::ALL };
        ways.any(|way| {
            self.state(frame.step(spot, way)) == OPEN
                && !if frame.sides().has(way) {
                    self.world.has_thin_wall(spot, way)
                } else {
                    self.is_walled(spot, way.turned(-1), way.turned(1))
                }
        })
    }

    fn is_near(&self, spot: Spot) -> bool {
        let (long, short) = self.world.frame.gap(self.eye, spot);
        long * long + short * short <= self.square
    }

    #[inline]
    fn place(&self, spot: Spot) -> usize {
        ((spot.y() - self.area.top) * (self.area.right - self.area.left) + spot.x() - self.area.left) as usize
    }

    #[inline]
    fn state(&self, spot: Spot) -> u8 {
        if self.area.contains(spot) { self.seen[self.place(spot)] } else { 0 }
    }

    #[inline]
    fn mark(&mut self, spot: Spot, state: u8) {
        let place = self.place(spot);
        self.seen[place] = state;
        self.bound((spot.x(), spot.y()));
    }

    #[inline]
    fn bound(&mut self, (x, y): (i32, i32)) {
        let Area { left, top, right, bottom } = self.bounds;
        self.bounds = Area { left: left.min(x), top: top.min(y), right: right.max(x + 1), bottom: bottom.max(y + 1) };
    }
}
