//! Keeps jump search out of the [branches](Branches) that hold neither the start nor an end.
//!
//! A route that went in would have to come out by the same gate. If the gate is plain ground, walking along it is
//! cheaper. Only that test looks at units and traps, so moving them changes no index.

use crate::Corners;
use crate::base::cost::STRAIGHT;
use crate::geometry::{Area, Spot};
use crate::index::{Branches, Graph, Regions};
use crate::world::marks::CLUTTERED;

#[derive(Default)]
pub(super) struct DeadEnds {
    /// By branch.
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
    pub fn pays_after(graph: &Graph) -> Option<usize> {
        let profile = graph.profile;
        let detours_cost_more = profile.cheapest == profile.usual && profile.diagonal > STRAIGHT;
        // A step that cuts a corner can pass beside a gate.
        (detours_cost_more && profile.key.steps.corners == Corners::Never)
            .then(|| 48 + graph.regions().patch_count() / 32)
    }

    /// Opens the branches between the start, the ends and the links. Returns whether the others are worth shutting.
    pub fn survey(&mut self, graph: &Graph, ends: &[Spot]) -> bool {
        let (regions, branches) = (graph.regions(), graph.regions().branches());
        if branches.deep_patches * 16 < regions.patch_count() {
            return false;
        }
        let branch = |spot: Spot| branches.of(regions.patch(spot)) as usize;
        let parent = |branch: usize| branches.tree[branch].parent as usize;
        self.verdicts.clear();
        self.verdicts.resize(branches.tree.len(), Verdict::Unknown);
        let mut top = branch(graph.start);
        self.verdicts[top] = Verdict::Open;
        let links = graph.world.links.iter().flat_map(|&((from, to), _)| [from, to]);
        for mut other in ends.iter().copied().chain(links).filter(|&spot| graph.table.is_open(spot)).map(branch) {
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
        while !has_plain_gate(graph, regions, branches, top) {
            top = parent(top);
            self.verdicts[top] = Verdict::Open;
        }
        true
    }

    /// Whether a verdict may rest on a cell of this area.
    pub fn has_looked_at(&self, graph: &Graph, area: Area) -> bool {
        let (regions, branches) = (graph.regions(), graph.regions().branches());
        let judged = self.verdicts.iter().zip(&branches.tree).filter(|&(&verdict, _)| verdict != Verdict::Unknown);
        judged.filter_map(|(_, branch)| branch.seam).any(|seam| regions.gate(seam).meets(area))
    }

    pub fn shuts(&mut self, graph: &Graph, spot: Spot) -> bool {
        let (regions, branches) = (graph.regions(), graph.regions().branches());
        let branch = branches.of(regions.patch(spot)) as usize;
        if self.verdicts[branch] == Verdict::Unknown {
            let plain = has_plain_gate(graph, regions, branches, branch);
            self.verdicts[branch] = if plain { Verdict::Shut } else { Verdict::Open };
        }
        self.verdicts[branch] == Verdict::Shut
    }
}

fn has_plain_gate(graph: &Graph, regions: &Regions, branches: &Branches, branch: usize) -> bool {
    let is_plain = |spot: Spot| graph.table.marks(spot) & !CLUTTERED == 0;
    branches.tree[branch].seam.is_none_or(|seam| regions.gate(seam).spots().all(is_plain))
}
