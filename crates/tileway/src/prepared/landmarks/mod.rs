//! Bounds from the triangle inequality, for any lattice and any prices.
//!
//! Every cell knows its distance from a few far-flung landmarks. A route must cost at least the difference between
//! those of its ends. Each island has landmarks of its own, in the same places of its cells' rows.

mod choice;
mod flood;
mod stored;

use super::bound::Beacon;
use super::{Crew, Snapshot};
use crate::cost::{self, Ticks};
use crate::grid::{Frame, Spot};
use flood::{Flood, Scale};

/// A cell's price, and then its distance from each landmark. Distances that do not fit stop at the largest that does.
type Row = [u16; 24];

/// The price in the row of a cell that the snapshot does not hold.
const OUTSIDE: u16 = u16::MAX;

pub(super) struct Landmarks {
    frame: Frame,
    /// What 1 in a row is: how many make the usual price, and its ticks.
    parts: u32,
    unit: Ticks,
    rows: Vec<Row>,
}

/// For each landmark, the distances between which a cell might be no way at all from a beacon.
#[derive(Default)]
pub(super) struct Span {
    from: Row,
    to: Row,
}

impl Landmarks {
    pub(super) async fn build(snapshot: &Snapshot, crew: &Crew) -> Self {
        let frame = snapshot.grid.frame;
        let (seeds, breadth) = choice::choose(snapshot, Row::default().len() - 1, &crew.part(0.0, 0.7)).await;
        let scale = Scale::fitting(snapshot, breadth, crew).await;
        let (mut rows, crew) = (vec![Row::default(); frame.len()], crew.part(0.7, 1.0));
        write(&mut rows, 0, &scale.prices, &crew).await;
        let mut done = 0;
        while done < seeds.len() {
            for flood in Flood::first_few(&scale, &seeds[done..], &crew).await {
                done += 1;
                write(&mut rows, done, &flood.distances, &crew).await;
            }
            crew.report(done, seeds.len());
        }
        Self { frame, parts: scale.parts, unit: cost::ticks(snapshot.profile.usual) / Ticks::from(scale.parts), rows }
    }

    pub(super) fn span(&self, beacons: &[Beacon]) -> Span {
        let mut span = Span { from: [u16::MAX; _], to: [0; _] };
        for beacon in beacons {
            let row = &self.rows[self.frame.index(beacon.spot)];
            let beyond = (beacon.beyond / self.unit).min(u16::MAX.into()) as u16;
            for (place, distance) in row.iter().enumerate().filter(|_| row[0] != OUTSIDE) {
                span.from[place] = span.from[place].min(distance.saturating_add(beyond));
                span.to[place] = span.to[place].max(distance.saturating_sub(row[0]).saturating_sub(beyond));
            }
        }
        span.from[0] = 0;
        span
    }

    /// The way back to a landmark costs what the way out did, less the price of the cell that it leaves. So one
    /// distance serves for goals on either side.
    #[inline]
    pub(super) fn bound(&self, span: &Span, spot: Spot) -> Option<Ticks> {
        let row = &self.rows[self.frame.index(spot)];
        let gap = |place: usize| {
            let outward = span.from[place].saturating_sub(row[place]);
            outward.max(row[place].saturating_sub(row[0]).saturating_sub(span.to[place]))
        };
        (row[0] != OUTSIDE).then(|| Ticks::from((0..row.len()).map(gap).fold(0, u16::max)) * self.unit)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.rows)
    }
}

async fn write(rows: &mut [Row], place: usize, values: &[u32], crew: &Crew) {
    for (rows, values) in rows.chunks_mut(4 * flood::STINT).zip(values.chunks(4 * flood::STINT)) {
        rows.iter_mut().zip(values).for_each(|(row, &value)| row[place] = value.min(u16::MAX.into()) as u16);
        crew.spend(rows.len() / 4).await;
    }
}
