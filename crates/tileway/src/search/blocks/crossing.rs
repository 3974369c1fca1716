//! Carrying tolls across one block, by its table or through its cells, and on along its links.

use super::{BlockSearch, Trip};
use crate::base::lanes;
use crate::geometry::Area;
use crate::index::blocks::{BORDER, LANES, NO_WAY, Patch, SIDE, Table, local};
use crate::movement::Toll;

impl BlockSearch {
    /// `offers` are what its neighbours know of its lanes.
    #[inline(always)]
    pub(super) fn cross(&mut self, trip: &Trip, block: u32, place: usize, area: Area, offers: &[Toll; LANES]) {
        let table = if self.is_terminus(trip, area) { None } else { trip.blocks.table_to_cross(trip.graph, block) };
        let Some(table) = table else { return self.cross_cells(trip, block, place, area, offers) };
        let state = &mut self.states[place];
        let (mut known, entries) = (state.known, entries(&state.known, offers, table));
        for lane in each_lane(entries) {
            lanes::lower(&mut known, offers[lane], &table.rows[lane].0);
        }
        (state.known, state.entered) = (known, state.entered | entries);
        if table.rows.len() > LANES {
            self.cross_to_ports(trip, block, place, table, offers, entries);
        }
    }

    #[inline(never)]
    fn cross_to_ports(
        &mut self,
        trip: &Trip,
        block: u32,
        place: usize,
        table: &Table,
        offers: &[Toll; LANES],
        entries: u64,
    ) {
        let (ports, mut reached) = (trip.blocks.ports_of(block), [NO_WAY; SIDE * SIDE]);
        let mut carry = |node: usize, offer: Toll| {
            reached
                .iter_mut()
                .zip(table.to_ports(node))
                .for_each(|(reached, toll)| *reached = (*reached).min(offer + toll));
        };
        each_lane(entries).for_each(|lane| carry(lane, offers[lane]));
        for (port, node) in self.ports[ports.clone()].iter().zip(LANES..).filter(|(port, _)| port.offer < port.known) {
            lanes::lower(&mut self.states[place].known, port.offer, &table.rows[node].0);
            carry(node, port.offer);
        }
        ports.zip(reached).for_each(|(port, toll)| self.reach_port(trip, port, toll));
    }

    #[inline(never)]
    fn cross_cells(&mut self, trip: &Trip, block: u32, place: usize, area: Area, offers: &[Toll; LANES]) {
        let (graph, ports, state) = (trip.graph, trip.blocks.ports_of(block), &mut self.states[place]);
        let port_cell = |port: usize| local(area, trip.blocks.ports[port].1);
        let (mut labels, mut rows) = ([NO_WAY; SIDE * SIDE], 0);
        BORDER.iter().zip(state.known).for_each(|(&cell, known)| labels[usize::from(cell)] = known);
        let mut seed = |cell: u8, offer: Toll| {
            if offer < labels[usize::from(cell)] {
                labels[usize::from(cell)] = offer;
                rows |= 1 << (usize::from(cell) / SIDE);
            }
        };
        for lane in (0..LANES).filter(|&lane| offers[lane] < state.known[lane]) {
            state.entered |= 1 << lane;
            seed(BORDER[lane], offers[lane]);
        }
        ports
            .clone()
            .filter(|&port| self.ports[port].offer < self.ports[port].known)
            .for_each(|port| seed(port_cell(port), self.ports[port].offer));
        // No lane has been entered only on the first visit, or by links.
        if area.contains(graph.start) && state.entered == 0 {
            seed(local(area, graph.start), 0);
        }
        Patch::read(graph, area, true).iter().for_each(|patch| patch.spread(&mut labels, rows));
        state.known.iter_mut().zip(&BORDER).for_each(|(known, &cell)| *known = labels[usize::from(cell)]);
        for &end in trip.ends.iter().filter(|&&end| area.contains(end)) {
            self.best = self.best.min((labels[usize::from(local(area, end))], end));
        }
        ports.for_each(|port| self.reach_port(trip, port, labels[usize::from(port_cell(port))]));
    }

    fn reach_port(&mut self, trip: &Trip, port: usize, toll: Toll) {
        let (graph, spot) = (trip.graph, trip.blocks.ports[port].1);
        if toll >= self.ports[port].known {
            return;
        }
        self.ports[port].known = toll;
        if graph.may_leave(spot) {
            graph.each_link(spot, |to, cost| {
                let (far, offer) = (trip.blocks.port(to), toll + (cost / graph.profile.tolls.grain) as Toll);
                if offer < self.ports[far].offer.min(self.ports[far].known) {
                    self.ports[far].offer = offer;
                    self.queue(trip.blocks.grid.of(to), (offer + self.estimate.at(trip, to)).min(NO_WAY - 1));
                }
            });
        }
    }
}

/// The lanes whose offers are news, less those that the lane beside them would carry as cheaply. Most are of that kind.
#[inline(always)]
fn entries(known: &[Toll; LANES], offers: &[Toll; LANES], table: &Table) -> u64 {
    let mut padded = [NO_WAY; LANES + 2];
    padded[1..=LANES].copy_from_slice(offers);
    let [before, after] = &table.from_beside;
    let half = |first: usize| {
        (0..32).fold(0u32, |bits, bit| {
            let lane = first + bit;
            let rival =
                lanes::least(known[lane], lanes::least(padded[lane] + before[lane], padded[lane + 2] + after[lane]));
            bits | u32::from(offers[lane].cast_signed() < rival.cast_signed()) << bit
        })
    };
    u64::from(half(0)) | u64::from(half(32)) << 32
}

#[inline(always)]
pub(super) fn each_lane(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % LANES)?;
        bits &= bits - 1;
        Some(lane)
    })
}
