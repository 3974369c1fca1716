//! Connected regions, which answer an unreachable goal without a search.
//!
//! The map is cut into chunks, and each chunk into *patches* that are connected inside it. An edit redraws one
//! chunk's patches. Only if that changes how patches meet are they joined into regions again, so even a door that
//! cuts the map in two costs a pass over patches, never over cells.

use std::sync::OnceLock;

use super::patches::{CHUNK, Patch, joining_ways, joins, name_cells};
use super::sets::{number_sets, unite};
use super::{Branches, StepTable};
use crate::base::Sort;
use crate::geometry::{Area, Frame, Spot};
use crate::world::World;

#[derive(Clone)]
pub(crate) struct Regions {
    frame: Frame,
    patch: Vec<Patch>,
    chunks: Vec<Chunk>,
    /// For each patch of each chunk in turn, the number of its region.
    region: Vec<u32>,
    /// Whether links had a part in `region`.
    linked: bool,
    branches: OnceLock<Branches>,
    stale: Vec<usize>,
    names: Vec<u32>,
    seams: Vec<Seam>,
}

#[derive(Clone, Default)]
struct Chunk {
    patches: Patch,
    /// Where its patches start in `region`.
    first: u32,
    seams: Vec<Seam>,
}

/// The steps from one of a chunk's patches into one of another chunk.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Seam {
    joint: Joint,
    /// The first and the last cell that they start from.
    first: Spot,
    last: Spot,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Joint {
    from: Patch,
    to: Patch,
    chunk: u32,
}

impl Regions {
    /// A cell's patch, and its share of the chunks and their seams.
    pub(super) const BYTES_A_CELL: usize = size_of::<Patch>() + 1;

    pub fn new(world: &World, table: &StepTable) -> Self {
        let frame = table.frame;
        let count = (chunks_along(frame.width) * chunks_along(frame.height)) as usize;
        let (patch, chunks) = (vec![0; frame.len()], vec![Chunk::default(); count]);
        let stale = (0..count).collect();
        let mut regions = Self {
            frame,
            patch,
            chunks,
            region: Vec::new(),
            linked: false,
            branches: OnceLock::new(),
            stale,
            names: Vec::new(),
            seams: Vec::new(),
        };
        regions.repair(world, table);
        regions
    }

    /// False only if no route can join two open cells. Traps, units and one-way steps are taken to let a route by.
    pub fn may_join(&self, a: Spot, b: Spot) -> bool {
        self.region[self.patch(a)] == self.region[self.patch(b)]
    }

    /// The number of an open cell's region. There are no more of those than patches.
    pub fn of(&self, spot: Spot) -> usize {
        self.region[self.patch(spot)] as usize
    }

    /// The number of an open cell's patch, among those of all chunks.
    #[inline]
    pub fn patch(&self, spot: Spot) -> usize {
        self.chunks[self.chunk(spot)].number(self.patch[self.frame.index(spot)])
    }

    pub fn patch_count(&self) -> usize {
        self.region.len()
    }

    #[inline]
    pub fn share_a_chunk(a: Spot, b: Spot) -> bool {
        (a.x() ^ b.x()) | (a.y() ^ b.y()) < CHUNK
    }

    pub fn branches(&self) -> &Branches {
        self.branches.get_or_init(|| Branches::new(self))
    }

    /// The patches that each seam joins, and its chunk and place there.
    pub(super) fn seams(&self) -> impl Iterator<Item = ([usize; 2], (u32, u32))> {
        self.chunks.iter().zip(0..).flat_map(move |(chunk, number)| {
            chunk.seams.iter().zip(0..).map(move |(Seam { joint, .. }, place)| {
                ([chunk.number(joint.from), self.chunks[joint.chunk as usize].number(joint.to)], (number, place))
            })
        })
    }

    /// The two lines of cells between which a seam's steps run, if they are straight steps of a square grid.
    pub fn gate(&self, (chunk, place): (u32, u32)) -> Area {
        let Seam { joint, first, last } = self.chunks[chunk as usize].seams[place as usize];
        let down = i32::from(joint.chunk - chunk == chunks_along(self.frame.width) as u32);
        Area { left: first.x(), top: first.y(), right: last.x() + 2 - down, bottom: last.y() + 1 + down }
    }

    /// Notes that the table has changed inside `area`.
    pub(super) fn touch(&mut self, area: Area) {
        self.stale.extend(chunks_over(self.frame, area));
    }

    pub(super) fn repair(&mut self, world: &World, table: &StepTable) {
        let mut stale = std::mem::take(&mut self.stale);
        // Seams say nothing of links, which any edit of the ground may have made, broken or walled up.
        let mut changed = !stale.is_empty() && (self.linked || !world.links.is_empty());
        stale.put_in_order();
        stale.dedup();
        for place in 0..stale.len() {
            if self.draw_patches(table, stale[place]) {
                changed = true;
                // The neighbours' seams name this chunk's patches.
                stale.extend(chunks_over(self.frame, self.area(stale[place]).grown(1)));
            }
        }
        stale.put_in_order();
        stale.dedup();
        for chunk in stale.drain(..) {
            changed |= self.find_seams(table, chunk);
        }
        self.stale = stale;
        if changed {
            self.join_patches(world, table);
        }
    }

    /// Returns whether any patch came, went or took another number.
    fn draw_patches(&mut self, table: &StepTable, chunk: usize) -> bool {
        let area = self.area(chunk);
        let named = name_cells(table, area, &mut self.names);
        let patches = number_sets(&mut self.names) as Patch - 1;
        let mut changed = std::mem::replace(&mut self.chunks[chunk].patches, patches) != patches;
        for (row, names) in self.frame.rows(area).zip(named) {
            for (patch, name) in self.patch[row].iter_mut().zip(names) {
                let new = self.names[usize::from(name)] as Patch;
                changed |= (new != *patch) & (new != 0) & (*patch != 0);
                *patch = new;
            }
        }
        changed
    }

    /// Returns whether they join other patches now. Each seam belongs to the earlier of its two chunks.
    fn find_seams(&mut self, table: &StepTable, chunk: usize) -> bool {
        let area = self.area(chunk);
        let rim = self.frame.longest_step();
        let edges = [
            Area { right: area.left + rim, ..area },
            Area { left: area.right - rim, ..area },
            Area { top: area.bottom - rim, ..area },
        ];
        self.seams.clear();
        for spot in edges.into_iter().flat_map(|edge| edge.within(area).spots()).filter(|&spot| table.is_open(spot)) {
            for way in joins(table, spot, joining_ways(table)) {
                let next = self.frame.step(spot, way);
                if !area.contains(next) && self.chunk(next) > chunk {
                    let [from, to] = [spot, next].map(|spot| self.patch[self.frame.index(spot)]);
                    let joint = Joint { from, to, chunk: self.chunk(next) as u32 };
                    match self.seams.last_mut() {
                        Some(seam) if seam.joint == joint => seam.last = spot,
                        _ => self.seams.push(Seam { joint, first: spot, last: spot }),
                    }
                }
            }
        }
        self.seams.put_in_order();
        self.seams.dedup_by(|later, seam| {
            let same = later.joint == seam.joint;
            seam.last = if same { seam.last.max(later.last) } else { seam.last };
            same
        });
        let joint = |seam: &Seam| seam.joint;
        let changed = !self.chunks[chunk].seams.iter().map(joint).eq(self.seams.iter().map(joint));
        self.chunks[chunk].seams.clone_from(&self.seams);
        changed
    }

    fn join_patches(&mut self, world: &World, table: &StepTable) {
        let mut count = 0;
        for chunk in &mut self.chunks {
            chunk.first = count;
            count += u32::from(chunk.patches);
        }
        let mut region = std::mem::take(&mut self.region);
        region.clear();
        region.extend(0..count);
        self.seams().for_each(|([from, to], _)| unite(&mut region, from, to));
        for &((from, to), _) in world.links.iter().filter(|((from, to), _)| table.is_open(*from) && table.is_open(*to))
        {
            let [from, to] = [from, to].map(|end| self.patch(end));
            unite(&mut region, from, to);
        }
        number_sets(&mut region);
        (self.region, self.linked, self.branches) = (region, !world.links.is_empty(), OnceLock::new());
    }

    fn chunk(&self, spot: Spot) -> usize {
        (spot.y() / CHUNK * chunks_along(self.frame.width) + spot.x() / CHUNK) as usize
    }

    fn area(&self, chunk: usize) -> Area {
        let columns = chunks_along(self.frame.width);
        let corner = Spot::new(chunk as i32 % columns * CHUNK, chunk as i32 / columns * CHUNK);
        Area::square(corner, CHUNK).within(self.frame.area())
    }

    pub(super) fn bytes(&self) -> usize {
        let seams: usize = self.chunks.iter().map(|chunk| size_of_val(&*chunk.seams)).sum();
        size_of_val(&*self.patch)
            + size_of_val(&*self.chunks)
            + size_of_val(&*self.region)
            + seams
            + self.branches.get().map_or(0, Branches::bytes)
    }
}

impl Chunk {
    fn number(&self, patch: Patch) -> usize {
        self.first as usize + usize::from(patch) - 1
    }
}

fn chunks_along(side: i32) -> i32 {
    (side + CHUNK - 1) / CHUNK
}

fn chunks_over(frame: Frame, area: Area) -> impl Iterator<Item = usize> {
    let area = area.within(frame.area());
    let columns = area.left / CHUNK..chunks_along(area.right);
    (area.top / CHUNK..chunks_along(area.bottom))
        .flat_map(move |row| columns.clone().map(move |column| (row * chunks_along(frame.width) + column) as usize))
}
