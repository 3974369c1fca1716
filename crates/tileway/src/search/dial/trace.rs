//! From the goal's label back to the start.

use super::units::Units;
use super::{Dial, MOST_CELLS, stride_of};
use crate::base::Trusted;
use crate::base::cost;
use crate::geometry::{Way, Ways};
use crate::index::Graph;
use crate::movement::Steps;
use crate::{Cell, Direction};

/// Room for a route, which is written from its end.
#[derive(Default)]
pub(super) struct Path {
    cells: Vec<Cell>,
    directions: Vec<Direction>,
}

impl Dial {
    /// The route to the goal that has been reached.
    #[inline(never)]
    pub fn steps(&mut self, graph: &Graph) -> Steps<'_> {
        let (table, tolls, room) = (graph.table, &graph.profile.tolls, self.labels.len());
        if self.path.cells.len() < room {
            self.path.cells.resize(room, Cell::default());
            self.path.directions.resize(room, Direction::Link);
        }
        // SAFETY: each cell of the route is on the map, whose border holds its neighbours, and none is entered twice.
        let (mut cells, mut directions, labels, terrains, units, exits) = unsafe {
            (
                Trusted::new(&mut self.path.cells[..]),
                Trusted::new(&mut self.path.directions[..]),
                Trusted::new(&self.labels[..]),
                Trusted::new(&graph.world.cells[..]),
                Units::new(graph),
                Trusted::new(&table.exits[..]),
            )
        };
        let (stride, start, first_ways) = (stride_of(graph) as i32, self.trip.start.into(), self.trip.first_ways);
        let (mut cell, mut here) = (usize::from(self.trip.end), self.trip.goal);
        let (mut label, mut place) = (labels[cell], room - 1);
        let cost = cost::multiple(label - self.base, tolls.grain as f64);
        // Keeping the heading while it serves makes the route straight where it can be. Then each is tried in turn.
        let (mut heading, mut bit, mut delta, mut offset) = (Way::RIGHT, Ways::of(Way::RIGHT), (1, 0), 1);
        cells[place] = here;
        while cell != start {
            let (terrain, mut turns) = (terrains[cell], 0);
            (cell, label) = loop {
                // The remainder and the narrowing below change nothing, but show that the numbers are small.
                let before = cell.wrapping_add_signed(-offset as isize) % MOST_CELLS;
                let spent = label.wrapping_sub(tolls.of(terrain, heading.is_diagonal()));
                if labels[before] == spent {
                    let open = match before {
                        _ if before == start => first_ways,
                        _ if units.let_out(before) => exits[before],
                        _ => Ways::NONE,
                    };
                    if open & bit != Ways::NONE {
                        break (before, spent);
                    }
                }
                // That is 0, 2, 4, 6 and then, as ways wrap round, the diagonals. A label comes from a step, so one serves.
                assert!(turns < 8);
                heading = Way::new(2 * turns + turns / 4);
                (bit, delta, turns) = (Ways::of(heading), heading.delta(), turns + 1);
                offset = delta.0 + i32::from(delta.1 as i8) * stride;
            };
            (here.x, here.y, place) = (here.x - delta.0, here.y - delta.1, place - 1);
            (cells[place], directions[place]) = (here, Direction::ALL[heading.index()]);
        }
        Steps { cells: &self.path.cells[place..room], directions: &self.path.directions[place..room - 1], cost }
    }
}
