//! Lowers the tolls of all landmarks at once, block by block, until no way beats any.

use super::{Borders, LANDMARKS};
use crate::base::cost::{self, Cost};
use crate::base::lanes;
use crate::geometry::{Area, Spot};
use crate::index::Graph;
use crate::index::blocks::{BORDER, NO_WAY, Patch, SIDE, Sweeper, local};
use crate::movement::Toll;

pub(super) struct Flood<'a> {
    pub borders: &'a mut Borders,
    graph: &'a Graph<'a>,
    is_due: Vec<bool>,
    due: usize,
    /// How far it has got in its rounds of the blocks.
    turn: usize,
    pub visits: usize,
}

impl<'a> Flood<'a> {
    /// It starts from the links, if they are new to the borders.
    pub fn new(borders: &'a mut Borders, graph: &'a Graph<'a>) -> Self {
        let (fits, grain) = (borders.fit(graph), graph.profile.tolls.grain);
        if borders.grain != grain {
            let tolls = borders.lines.iter_mut().flat_map(|line| line.0.as_flattened_mut());
            tolls.for_each(|toll| {
                *toll = (Cost::from(*toll).saturating_mul(borders.grain) / grain).min(NO_WAY.into()) as Toll
            });
            borders.grain = grain;
        }
        let mut flood = Self { is_due: vec![false; borders.grid.len()], borders, graph, due: 0, turn: 0, visits: 0 };
        if !fits {
            flood.borders.links.clear();
            for &link @ ((from, _), _) in graph.world.links.iter() {
                flood.borders.links.push((link, [NO_WAY; LANDMARKS]));
                flood.call(flood.borders.grid.of(from));
            }
        }
        flood
    }

    /// Gives a lane of a block a toll to spread.
    pub fn seed(&mut self, landmark: usize, block: u32, lane: usize, toll: Toll) {
        self.borders.lines[self.borders.grid.line(block, lane / SIDE)].0[landmark][lane % SIDE] = toll;
        self.touch(Area::square(self.borders.grid.lane(block, lane), 1));
    }

    /// Notes that the steps from the cells of an area may have changed.
    pub fn touch(&mut self, area: Area) {
        self.borders.grid.meeting(area).for_each(|block| self.call(block));
    }

    /// Returns whether a block was due. Rounds begin at each corner of the map in turn, so one carries many landmarks far.
    pub fn visit_next(&mut self) -> bool {
        while self.due > 0 {
            let block = self.borders.grid.in_turn(self.turn);
            self.turn = (self.turn + 1) % (4 * self.is_due.len());
            if std::mem::take(&mut self.is_due[block as usize]) {
                (self.due, self.visits) = (self.due - 1, self.visits + 1);
                self.visit(block);
                return true;
            }
        }
        false
    }

    fn call(&mut self, block: u32) {
        self.due += usize::from(!std::mem::replace(&mut self.is_due[block as usize], true));
    }

    fn visit(&mut self, block: u32) {
        let (grid, mut sweep) = (self.borders.grid, [[NO_WAY; LANDMARKS]; SIDE * SIDE]);
        let area = grid.area(block);
        let cell = |spot: Spot| usize::from(local(area, spot));
        for (side, cells) in BORDER.as_chunks::<SIDE>().0.iter().enumerate() {
            let line = &self.borders.lines[grid.line(block, side)].0;
            for (lane, &cell) in cells.iter().enumerate() {
                lanes::lower(&mut sweep[usize::from(cell)], 0, &std::array::from_fn(|landmark| line[landmark][lane]));
            }
        }
        for (((_, to), _), tolls) in self.borders.links.iter().filter(|(((_, to), _), _)| area.contains(*to)) {
            lanes::lower(&mut sweep[cell(*to)], 0, tolls);
        }
        Patch::read(self.graph, area, false).iter().for_each(|patch| Sweeper::new(patch).settle(&mut sweep));
        for (side, cells) in BORDER.as_chunks::<SIDE>().0.iter().enumerate() {
            let (line, mut changes) = (&mut self.borders.lines[grid.line(block, side)].0, 0);
            for (lane, &cell) in cells.iter().enumerate() {
                for (tolls, toll) in line.iter_mut().zip(sweep[usize::from(cell)]) {
                    changes |= toll ^ std::mem::replace(&mut tolls[lane], toll);
                }
            }
            grid.neighbours(block)[side]
                .filter(|_| changes != 0)
                .into_iter()
                .for_each(|neighbour| self.call(neighbour));
        }
        for link in 0..self.borders.links.len() {
            let (((from, to), price), before) = self.borders.links[link];
            if area.contains(from) {
                let toll = (cost::straight(price) / self.borders.grain).min(NO_WAY.into()) as Toll;
                lanes::lower(&mut self.borders.links[link].1, toll, &sweep[cell(from)]);
                if self.borders.links[link].1 != before {
                    self.call(grid.of(to));
                }
            }
        }
    }
}
