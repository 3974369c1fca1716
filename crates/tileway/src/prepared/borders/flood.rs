//! Lowers the tolls of all landmarks at once, block by block, until no way beats any.

use super::{Borders, LANDMARKS};
use crate::base::cost::{self, Cost};
use crate::base::{Sort, lanes};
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
            let Borders { grid, links, ports, arrivals, .. } = &mut *flood.borders;
            *links = graph.world.links.iter().copied().collect();
            *ports = links.iter().map(|&((_, to), _)| (grid.of(to), to)).collect();
            ports.put_in_order();
            ports.dedup();
            *arrivals = vec![[NO_WAY; LANDMARKS]; ports.len()];
            graph.world.links.iter().for_each(|&((from, _), _)| flood.touch(Area::square(from, 1)));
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
        self.borders.arrivals_in(block).for_each(|(port, tolls)| lanes::lower(&mut sweep[cell(port)], 0, tolls));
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
        let links = self.graph.world.links.starting_at(&(area.top_left(), Spot::default()));
        let level = links.take_while(|((from, _), _)| from.y() < area.bottom);
        for &((from, to), price) in level.filter(|((from, _), _)| area.contains(*from)) {
            let toll = (cost::straight(price) / self.borders.grain).min(NO_WAY.into()) as Toll;
            let port = (grid.of(to), to);
            let arrival = &mut self.borders.arrivals[self.borders.ports.partition_point(|&other| other < port)];
            let before = *arrival;
            lanes::lower(arrival, toll, &sweep[cell(from)]);
            if *arrival != before {
                self.call(port.0);
            }
        }
    }
}
