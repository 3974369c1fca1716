//! Keeps jump search out of the [wings](Wings) that hold neither the start nor an end.
//!
//! A route that went in would have to come out by the same gate. If the gate is plain ground, walking along it is
//! cheaper. Only that test looks at units and traps, so moving them changes no index.

use super::mover::Mover;
use crate::Corners;
use crate::cost::STRAIGHT;
use crate::grid::Spot;
use crate::grid::marks::CLUTTERED;
use crate::index::{Regions, Wings};

#[derive(Default)]
pub(super) struct DeadEnds {
    /// By wing.
    verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Unknown,
    Open,
    Shut,
}

impl DeadEnds {
    /// The nodes after which a search should [`survey`](Self::survey): a short one would gain less than it pays.
    pub fn pays_after(mover: &Mover) -> Option<usize> {
        let profile = mover.profile;
        let detours_cost_more = profile.cheapest == profile.usual && profile.diagonal > STRAIGHT;
        // A step that cuts a corner can pass beside a gate.
        (detours_cost_more && profile.footing.corners == Corners::Never)
            .then(|| 48 + mover.regions().patch_count() / 32)
    }

    /// Opens the wings between the start, the ends and the links. Returns whether the others are worth shutting.
    pub fn survey(&mut self, mover: &Mover, ends: &[Spot]) -> bool {
        let (regions, wings) = (mover.regions(), mover.regions().wings());
        if wings.deep_patches * 16 < regions.patch_count() {
            return false;
        }
        let wing = |spot: Spot| wings.of(regions.patch(spot)) as usize;
        let parent = |wing: usize| wings.tree[wing].parent as usize;
        self.verdicts.clear();
        self.verdicts.resize(wings.tree.len(), Verdict::Unknown);
        let mut top = wing(mover.start);
        self.verdicts[top] = Verdict::Open;
        let links = mover.grid.links.iter().flat_map(|&((from, to), _)| [from, to]);
        for mut other in ends.iter().copied().chain(links).filter(|&spot| mover.floor.is_open(spot)).map(wing) {
            while self.verdicts[other] != Verdict::Open {
                if other < top {
                    top = parent(top);
                    self.verdicts[top] = Verdict::Open;
                } else {
                    self.verdicts[other] = Verdict::Open;
                    other = parent(other);
                }
            }
        }
        // All that is above is a dead end too, beyond the first plain gate.
        while !has_plain_gate(mover, regions, wings, top) {
            top = parent(top);
            self.verdicts[top] = Verdict::Open;
        }
        true
    }

    pub fn shuts(&mut self, mover: &Mover, spot: Spot) -> bool {
        let (regions, wings) = (mover.regions(), mover.regions().wings());
        let wing = wings.of(regions.patch(spot)) as usize;
        if self.verdicts[wing] == Verdict::Unknown {
            let plain = has_plain_gate(mover, regions, wings, wing);
            self.verdicts[wing] = if plain { Verdict::Shut } else { Verdict::Open };
        }
        self.verdicts[wing] == Verdict::Shut
    }
}

fn has_plain_gate(mover: &Mover, regions: &Regions, wings: &Wings, wing: usize) -> bool {
    let is_plain = |spot: Spot| mover.floor.marks(spot) & !CLUTTERED == 0;
    wings.tree[wing].seam.is_none_or(|seam| regions.gate(seam).spots().all(is_plain))
}
