//! Getting a few members out of a deadlock: a search over their joint positions.
//!
//! It moves one member at a time, best first, so it serves any sizes and rules.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::Digest;
use crate::geometry::{Area, Spot};
use crate::traffic::cells::Role;
use crate::traffic::planning::{Need, Scope, UNKNOWN, Verdict};
use crate::traffic::progress::MOST_SEARCHES;
use crate::traffic::{Id, Member, NEVER, Scene, Traffic};
use crate::world::marks::UNIT;

/// How many of the nearest members each search takes in. A second attempt takes the other row, or it might fail alike.
const GROUPS: [[usize; 4]; 2] = [[2, 4, 8, 16], [3, 5, 6, 12]];
/// They are at most so many cells away.
const RADIUS: u32 = 12;
/// How many positions a search may try.
const POSITIONS: usize = 1 << 13;

#[derive(Default)]
pub(super) struct Search {
    /// The members, the nearest first.
    group: Vec<Id>,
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
        let (member, now) = (&mut self.state.members[stuck], self.state.now);
        if member.plan.is_shut_out {
            return member.progress.note_search(MOST_SEARCHES, now);
        }
        let sizes = &GROUPS[member.progress.searches_in_vain() as usize % 2];
        if !self.state.may_plan(Need::Optional) {
            return;
        }
        let mut search = std::mem::take(&mut self.stepping.joint);
        self.gather_group(scene, stuck, &mut search.group);
        let (mut work, mut size) = (0, 0);
        for &most in sizes {
            let larger = most.min(search.group.len());
            for &id in &search.group[size..larger] {
                let member = &mut self.state.members[id];
                member.progress.note_search(member.progress.searches_in_vain() + 1, now);
                if let (Some(graph), kind) = (scene.graph(member.kind, member.at), &scene.kinds[member.kind]) {
                    work += self.make_table(&graph, kind, id, Scope::Around);
                }
            }
            if std::mem::replace(&mut size, larger) == larger {
                break;
            }
            let mut position = self.search_jointly(scene, &mut search, size);
            work += 2 * search.steps.len();
            while position > 0 {
                let (before, mover, _) = search.steps[position];
                let step = (search.group[mover as usize], search.spots[position * size + mover as usize]);
                self.state.manoeuvre.push(step);
                position = before as usize;
            }
            if !self.state.manoeuvre.is_empty() {
                break;
            }
        }
        let group = || search.group[..size].iter().map(|&id| &self.state.members[id]);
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

    /// Lists a member, and those round it who would make room. They go by route, since one behind a wall is no help.
    fn gather_group(&mut self, scene: Scene, stuck: Id, group: &mut Vec<Id>) {
        let (members, cells) = (&self.state.members, &self.cells);
        let member = &members[stuck];
        group.clear();
        group.push(stuck);
        let Some(graph) = scene.graph(member.kind, member.at) else { return };
        let is_willing = |it: &Member| {
            let is_near = graph.world.frame.gap(member.at, it.at).0 <= RADIUS;
            is_near && it.aim.is_some() && !it.stands_against(member) && !it.is_steered()
        };
        let judge = &mut |at, _| {
            member.body.each_cell(at, |spot| {
                let holder =
                    cells.get(Role::Holder, spot).filter(|id| is_willing(&members[*id]) && !group.contains(id));
                group.extend(holder);
            });
            Verdict::Weight(0)
        };
        let most = (2 * RADIUS as usize + 1).pow(2);
        self.planning.survey(&graph, &scene.kinds[member.kind], cells, member.at, most, judge);
    }

    /// The best position that it finds, if the members are nearer their aims there than they have ever been together; or else 0.
    fn search_jointly(&self, scene: Scene, search: &mut Search, size: usize) -> usize {
        let Search { group, spots, steps, open, seen } = search;
        let (group, world) = (&group[..size], &scene.planner.world);
        let member = |place: usize| &self.state.members[group[place]];
        let left = |place: usize, at: Spot| u64::from(member(place).plan.table.get(at));
        let total = |spots: &[Spot]| spots.iter().enumerate().map(|(place, &at)| left(place, at)).sum::<u64>();
        let is_outsider = |spot: Spot| {
            world.marks[world.frame.index(spot)] & UNIT != 0
                && !self.cells.get(Role::Holder, spot).is_some_and(|id| group.contains(&id))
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
        let (mut best, mut least) = (0, (0..size).map(record).sum::<u64>().saturating_sub(usual / 2).max(1));
        // Its members stand in everyone's way until it is over, so it goes only as far as it must.
        let enough = least.saturating_sub(6 * usual);
        while let Some(Reverse((_, position))) = open.pop().filter(|_| steps.len() < POSITIONS && least > enough) {
            let here = position as usize * size..(position as usize + 1) * size;
            let (before, depth) = (total(&spots[here.clone()]), steps[position as usize].2 + 1);
            for place in 0..size {
                let (mover, from) = (member(place), spots[here.start + place]);
                let Some(graph) = scene.graph(mover.kind, from) else { continue };
                let meets = |spots: &[Spot], area: Area| {
                    (0..size)
                        .any(|other| other != place && area.meets(member(other).body.at(spots[here.start + other])))
                };
                // Were all free to wander off, most positions would differ only in where the bystanders are.
                let may_retreat = place < 2 || meets(spots, mover.body.at(from).grown(1));
                scene.kinds[mover.kind].each_move(&graph, |step| {
                    let (area, effort) = (mover.body.at(step.to), mover.plan.table.get(step.to));
                    let is_wanted = may_retreat || u64::from(effort) < left(place, from);
                    let is_safe =
                        effort != UNKNOWN && graph.table.is_open(step.to) && (effort == 0 || !graph.is_trap(step.to));
                    if !is_wanted || !is_safe || meets(spots, area) || area.spots().any(is_outsider) {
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
                        (best, least) = (number, after);
                    }
                });
            }
        }
        best
    }
}
