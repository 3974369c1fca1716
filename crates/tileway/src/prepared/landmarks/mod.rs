//! Bounds from the triangle inequality, for any lattice and any prices.
//!
//! Every cell knows its distance from a few far-flung landmarks. A route must cost at least the difference between
//! those of its ends. Each island has landmarks of its own, in the same places of its cells' rows.

mod choice;
mod flood;
mod stored;

use super::bound::{Endpoint, NEVER};
use super::{Basis, Scheduler};
use crate::base::cost::{self, Cost};
use crate::base::lanes;
use crate::geometry::{Frame, Spot};
use flood::{Flood, STINT, Scale};

/// A cell's row has its price, and then its distance from each landmark. Distances stop at the largest that fits.
const SHORT_ROW: usize = 8;
const LONG_ROW: usize = 24;
type Row = [u16; LONG_ROW];

/// The price in the row of a cell that the basis does not hold.
const OUTSIDE: u16 = u16::MAX;

pub(super) struct Landmarks {
    frame: Frame,
    /// What 1 in a row is: how many make the usual price, and its cost.
    parts: u32,
    unit: Cost,
    width: usize,
    rows: Vec<u16>,
}

/// For each landmark, the distances between which a cell might be no way at all from an endpoint.
#[derive(Default)]
pub(super) struct Span {
    from: Row,
    to: Row,
}

impl Landmarks {
    pub(super) async fn build(basis: &Basis, few: bool, scheduler: &Scheduler) -> Self {
        let (frame, width, halfway) = (basis.world.frame, Self::width(few), if few { 0.3 } else { 0.7 });
        let (seeds, breadth) = choice::choose(basis, width - 1, !few, &scheduler.part(0.0, halfway)).await;
        let scale = Scale::fitting(basis, breadth, scheduler).await;
        let (parts, scheduler) = (scale.parts, scheduler.part(halfway, 1.0));
        let unit = cost::straight(basis.profile.usual) / Cost::from(parts);
        let (mut landmarks, mut done) = (Self { frame, parts, unit, width, rows: vec![0; frame.len() * width] }, 0);
        landmarks.fill(0, &scale.prices, &scheduler).await;
        while done < seeds.len() {
            for flood in Flood::first_few(&scale, &seeds[done..], &scheduler).await {
                done += 1;
                landmarks.fill(done, &flood.distances, &scheduler).await;
            }
            scheduler.report(done, seeds.len());
        }
        landmarks
    }

    pub(super) fn none(basis: &Basis) -> Self {
        Self { frame: basis.world.frame, parts: 0, unit: 0, width: 0, rows: Vec::new() }
    }

    pub(super) fn span(&self, endpoints: &[Endpoint]) -> Span {
        let mut span = Span { from: [u16::MAX; _], to: [0; _] };
        for endpoint in endpoints {
            let row = self.row(self.frame.index(endpoint.spot));
            let beyond = (endpoint.beyond / self.unit).min(u16::MAX.into()) as u16;
            for (place, distance) in row.iter().enumerate().filter(|_| row[0] != OUTSIDE) {
                span.from[place] = span.from[place].min(distance.saturating_add(beyond));
                span.to[place] = span.to[place].max(distance.saturating_sub(row[0]).saturating_sub(beyond));
            }
        }
        span.from[0] = 0;
        span
    }

    /// None for a cell that the basis does not hold.
    #[inline(always)]
    pub(super) fn bound(&self, span: &Span, spot: Spot) -> Option<Cost> {
        let index = self.frame.index(spot);
        // With a length that it knows, the compiler takes eight landmarks at a time.
        let gap = match self.width {
            SHORT_ROW => span.gap(&self.rows.as_chunks::<SHORT_ROW>().0[index]),
            _ => span.gap(&self.rows.as_chunks::<LONG_ROW>().0[index]),
        };
        gap.map(|gap| Cost::from(gap) * self.unit)
    }

    /// The bound from one cell to another.
    #[inline]
    pub(super) fn between(&self, from: Spot, to: Spot) -> Cost {
        let indexes = [self.frame.index(from), self.frame.index(to)];
        let gap = match self.width {
            SHORT_ROW => gap_between(self.rows.as_chunks::<SHORT_ROW>().0, indexes),
            _ => gap_between(self.rows.as_chunks::<LONG_ROW>().0, indexes),
        };
        gap.map_or(if from == to { 0 } else { NEVER }, |gap| Cost::from(gap) * self.unit)
    }

    /// Starts loading the rows round a cell, for a search that will soon step from it.
    #[inline]
    pub(super) fn expect_neighbours(&self, spot: Spot) {
        let (own, line) = (self.frame.index(spot) * self.width, self.frame.stride() * self.width);
        let last = own + self.width - 1;
        for place in [own - line, last - line, own + line, last + line, own - self.width, last + self.width] {
            lanes::prefetch(self.rows.as_ptr().wrapping_add(place));
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.rows)
    }

    fn width(few: bool) -> usize {
        if few { SHORT_ROW } else { LONG_ROW }
    }

    fn row(&self, index: usize) -> &[u16] {
        &self.rows[index * self.width..][..self.width]
    }

    /// Sets one place of every row.
    async fn fill(&mut self, place: usize, values: &[u32], scheduler: &Scheduler) {
        for (rows, values) in self.rows.chunks_mut(4 * STINT * self.width).zip(values.chunks(4 * STINT)) {
            let rows = rows.chunks_exact_mut(self.width);
            rows.zip(values).for_each(|(row, &value)| row[place] = value.min(u16::MAX.into()) as u16);
            scheduler.spend(STINT).await;
        }
    }
}

impl Span {
    /// The way back to a landmark costs what the way out did, less the price of the cell that it leaves. So one
    /// distance serves for goals on either side.
    #[inline(always)]
    fn gap<const WIDTH: usize>(&self, row: &[u16; WIDTH]) -> Option<u16> {
        let gap = |place: usize| {
            let outward = self.from[place].saturating_sub(row[place]);
            outward.max(row[place].saturating_sub(row[0]).saturating_sub(self.to[place]))
        };
        // Every processor has a quick maximum of signed lanes.
        let lines = |first: usize| {
            (0..WIDTH / 8).map(|block| gap(first + 8 * block)).fold(0, u16::max).cast_signed() ^ i16::MIN
        };
        (row[0] != OUTSIDE).then(|| ((0..8).map(lines).fold(i16::MIN, i16::max) ^ i16::MIN).cast_unsigned())
    }
}

#[inline(always)]
fn gap_between<const WIDTH: usize>(rows: &[[u16; WIDTH]], [from, to]: [usize; 2]) -> Option<u16> {
    let (mut span, end) = (Span::default(), &rows[to]);
    for (place, &distance) in end.iter().enumerate() {
        (span.from[place], span.to[place]) = (if place == 0 { 0 } else { distance }, distance.saturating_sub(end[0]));
    }
    span.gap(&rows[from]).filter(|_| end[0] != OUTSIDE)
}
