//! Getting a few members out of a deadlock: a search over their joint positions.
//!
//! It moves one member at a time, best first, so it serves any sizes and rules.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::{Digest, Sort};
use crate::geometry::Spot;
use crate::traffic::cells::Role;
use crate::traffic::planning::{Need, Scope, UNKNOWN};
use crate::traffic::progress::MOST_SEARCHES;
use crate::traffic::{Id, NEVER, Scene, Traffic};
use crate::world::marks::UNIT;

/// How many of the nearest members each search takes in, and how many positions it may try.
const GROUPS: [usize; 4] = [2, 4, 8, 16];
const POSITIONS: usize = 1 << 13;

#[derive(Default)]
pub(super) struct Search {
    /// The members, each after its distance.
    group: Vec<(u64, u32)>,
    /// Where each of them is, in each position in turn.
    spots: Vec<Spot>,
    /// For each position: the one that it was reached from, who stepped, and how many steps that makes.
    steps: Vec<(u32, u32, u32)>,
    open: BinaryHeap<Reverse<(u64, u32)>>,
    /// A bit for each hash of a position.
    seen: Vec<u32>,
}

impl Traffic {
    pub(super) fn find_manoeuvre(&mut self, scene: Scene, stuck: Id) {
        let (members, frame) = (&mut self.state.members, &scene.planner.world.frame);
        if members[stuck].plan.is_shut_out {
            return members[stuck].progress.note_search(MOST_SEARCHES, self.state.now);
        }
        if !self.state.may_plan(Need::Optional) {
            return;
        }
        let (members, mut search) = (&self.state.members, std::mem::take(&mut self.stepping.joint));
        let member = &members[stuck];
        search.group.clear();
        for spot in frame.around(member.area(), 12).spots() {
            let holder =
                self.cells.get(Role::Holder, spot).filter(|&id| members[id].at == spot && members[id].aim.is_some());
            if let Some(id) =
                holder.filter(|&id| id == stuck || !members[id].stands_against(member) && !members[id].is_steered())
            {
                let (long, short) = frame.gap(member.at, spot);
                search.group.push(((long + short).into(), id as u32));
            }
        }
        search.group.put_in_order();
        let (mut work, mut size) = (0, 0);
        for most in GROUPS {
            let larger = most.min(search.group.len());
            for &(_, id) in &search.group[size..larger] {
                let member = &mut self.state.members[id as Id];
                member.progress.note_search(member.progress.searches_in_vain() + 1, self.state.now);
                if let (Some(graph), kind) = (scene.graph(member.kind, member.at), &scene.kinds[member.kind]) {
                    work += self.make_table(&graph, kind, id as Id, Scope::Around);
                }
            }
            if std::mem::replace(&mut size, larger) == larger {
                break;
            }
            let best = self.search_jointly(scene, &mut search, size);
            work += 2 * search.steps.len();
            let mut position = best.unwrap_or(0);
            while position > 0 {
                let (before, mover, _) = search.steps[position];
                self.state
                    .manoeuvre
                    .push((search.group[mover as usize].1 as Id, search.spots[position * size + mover as usize]));
                position = before as usize;
            }
            if best.is_some() {
                break;
            }
        }
        let group = || search.group[..size].iter().map(|&(_, id)| &self.state.members[id as Id]);
        let slowest = group().map(|it| it.stride.map_or(self.state.now, |stride| stride.until) + 4 * it.pace).max();
        self.state.deadline = slowest.unwrap_or(0);
        for place in 0..self.state.manoeuvre.len() {
            let id = self.state.manoeuvre[place].0;
            if self.state.members[id].wake == NEVER && !self.ready.iter().any(|rank| rank.id() == id) {
                self.wake_at(id, self.state.now + self.state.members[id].pace);
            }
        }
        self.state.charge(Need::Optional, work);
        self.stepping.joint = search;
    }

    /// The best position that it finds, if the members are nearer their aims there than they have ever been together.
    fn search_jointly(&self, scene: Scene, search: &mut Search, size: usize) -> Option<usize> {
        let Search { group, spots, steps, open, seen } = search;
        let (group, world) = (&group[..size], &scene.planner.world);
        let member = |place: usize| &self.state.members[group[place].1 as Id];
        let left = |place: usize, at: Spot| u64::from(member(place).plan.table.get(at));
        let total = |spots: &[Spot]| spots.iter().enumerate().map(|(place, &at)| left(place, at)).sum::<u64>();
        let is_outsider = |spot: Spot| {
            let is_inside = |id: Id| group.iter().any(|it| it.1 as Id == id);
            world.marks[world.frame.index(spot)] & UNIT != 0
                && !self.cells.get(Role::Holder, spot).is_some_and(is_inside)
        };
        spots.clear();
        spots.extend((0..size).map(|place| member(place).at));
        steps.clear();
        steps.push((0, 0, 0));
        open.clear();
        open.push(Reverse((0, 0)));
        seen.clear();
        seen.resize(POSITIONS * 2, 0);
        let usual = u64::from(scene.kinds[member(0).kind].usual());
        let record = |place: usize| left(place, member(place).at).saturating_sub(member(place).progress.setback.into());
        let (mut best, mut least) = (None, (0..size).map(record).sum::<u64>().saturating_sub(usual / 2).max(1));
        // Its members stand in everyone's way until it is over, so it goes only as far as it must.
        let enough = least.saturating_sub(6 * usual);
        while let Some(Reverse((_, position))) = open.pop().filter(|_| steps.len() < POSITIONS && least > enough) {
            let here = position as usize * size..(position as usize + 1) * size;
            let (before, depth) = (total(&spots[here.clone()]), steps[position as usize].2 + 1);
            for place in 0..size {
                let (mover, from) = (member(place), spots[here.start + place]);
                let Some(graph) = scene.graph(mover.kind, from) else { continue };
                scene.kinds[mover.kind].each_move(&graph, |step| {
                    let (area, effort) = (mover.body.at(step.to), mover.plan.table.get(step.to));
                    let meets = |other: usize| {
                        other != place
                            && mover.body.touching(member(other).body.at(spots[here.start + other])).contains(step.to)
                    };
                    let is_safe =
                        effort != UNKNOWN && graph.table.is_open(step.to) && (effort == 0 || !graph.is_trap(step.to));
                    if !is_safe || (0..size).any(meets) || area.spots().any(is_outsider) {
                        return;
                    }
                    let moved = |other: usize| if other == place { step.to } else { spots[here.start + other] };
                    let hash =
                        (0..size).fold(Digest::default(), |digest, other| digest.word(moved(other).mixed())).0 as usize;
                    let (word, bit) = (&mut seen[hash / 32 % (POSITIONS * 2)], 1 << (hash % 32));
                    if std::mem::replace(word, *word | bit) & bit != 0 {
                        return;
                    }
                    let (number, after) = (steps.len(), before - left(place, from) + u64::from(effort));
                    spots.extend_from_within(here.clone());
                    spots[number * size + place] = step.to;
                    steps.push((position, place as u32, depth));
                    open.push(Reverse((4 * after + u64::from(depth) * usual, number as u32)));
                    if after < least {
                        (best, least) = (Some(number), after);
                    }
                });
            }
        }
        best
    }
}
