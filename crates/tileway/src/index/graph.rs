//! One query's view of the map: which steps this mover may take, what they cost, and where it may stop.

use crate::base::cost::{self, Cost, Price};
use crate::geometry::{Area, Body, Spot, Way, Ways};
use crate::index::{Index, Regions, StepTable};
use crate::movement::{Arrival, Profile};
use crate::world::World;
use crate::world::marks::{LINK, Marks, ODD, ROUGH, TRAP, UNIT, ZONE};
use crate::{Direction, Outcome, Reach, Unit};

/// A large mover is "on" the cell under its top left corner.
pub(crate) struct Graph<'a> {
    pub world: &'a World,
    pub index: &'a Index,
    pub table: &'a StepTable,
    pub profile: &'a Profile,
    pub start: Spot,
    /// The unit that is moving, which never blocks itself.
    pub unit: Option<&'a Unit>,
}

impl<'a> Graph<'a> {
    pub fn new(world: &'a World, index: &'a Index, profile: &'a Profile, start: Spot) -> Self {
        Self {
            world,
            index,
            table: &index.table,
            profile,
            start,
            unit: profile.unit.map(|place| world.units.get(place)),
        }
    }

    /// A mover that is on no cell, to ask about the map at large.
    pub fn nowhere(world: &'a World, index: &'a Index, profile: &'a Profile) -> Self {
        Self { world, index, table: &index.table, profile, start: Spot::default(), unit: None }
    }

    pub fn regions(&self) -> &'a Regions {
        self.index.regions(self.world)
    }

    /// The answer, if the start or every goal is blocked.
    pub fn refusal(&self, goals: &[Spot]) -> Option<Outcome> {
        if !self.table.is_open(self.start) {
            return Some(Outcome::StartBlocked);
        }
        goals.iter().all(|&goal| !self.can_stop(goal)).then_some(Outcome::GoalBlocked)
    }

    /// The price of entering an open cell: that of the dearest terrain under the mover.
    #[inline]
    pub fn price(&self, spot: Spot) -> Price {
        if self.body().is_large() {
            self.dearest_under(spot)
        } else {
            self.profile.prices[self.world.terrain(spot).index()]
        }
    }

    /// The same for any cell that it [fits](Self::fits) on. One that it is walking out through has the usual price.
    #[inline]
    pub fn price_even_if_closed(&self, spot: Spot) -> Price {
        if self.table.is_open(spot) { self.price(spot) } else { self.profile.usual }
    }

    /// Whether all of the mover would be on the map, whatever is there.
    pub fn fits(&self, spot: Spot) -> bool {
        self.world.frame.has_room(self.body(), spot)
    }

    /// Whether the regions alone prove that there is a route for a mover that ignores units: every step can be taken back.
    pub fn surely_joins(&self, from: Spot, to: Spot) -> bool {
        let (world, table) = (self.world, self.table);
        let has_traps = world.present().any(|(id, _)| table.key.terrain[id.index()] & TRAP != 0);
        let is_even =
            !has_traps && world.fence_count == 0 && world.links.is_empty() && !table.key.steps.minds_heights();
        is_even && table.is_open(from) && table.is_open(to) && self.regions().may_join(from, to)
    }

    #[inline]
    pub fn body(&self) -> Body {
        self.profile.key.steps.body
    }

    #[inline]
    pub fn penalty(&self, spot: Spot) -> Cost {
        if self.profile.avoids() { self.profile.penalty(self.world, spot) } else { 0 }
    }

    pub fn is_trap(&self, spot: Spot) -> bool {
        self.table.marks(spot) & TRAP != 0
    }

    /// Whether the mover may end a move here: it is open, and no other unit is there, not even an ally.
    pub fn can_stop(&self, spot: Spot) -> bool {
        self.table.is_open(spot) && (spot == self.start || self.is_vacant(spot))
    }

    /// Whether no other unit is here, whatever the ground.
    pub fn is_vacant(&self, spot: Spot) -> bool {
        !self.meets(spot, |_| true)
    }

    /// Whether a unit that the mover cannot pass is here.
    pub fn is_held(&self, spot: Spot) -> bool {
        self.meets(spot, |other| !(self.profile.pass_allies && self.is_ally(other)))
    }

    /// Whether entering this cell ends the move, because an enemy is beside it.
    pub fn in_zone(&self, spot: Spot) -> bool {
        let frame = &self.world.frame;
        let beside =
            self.footprint(spot).spots().flat_map(|under| frame.sides().map(move |way| frame.step(under, way)));
        self.unit_marks(spot) & ZONE != 0 && self.others(beside).any(|other| !self.is_ally(other))
    }

    /// Whether the index alone cannot say what happens at this cell.
    #[inline]
    pub fn is_rough(&self, spot: Spot) -> bool {
        self.profile.rough && self.table.marks(spot) & ROUGH != 0
    }

    /// Whether a route that has reached this cell may go on.
    pub fn may_leave(&self, spot: Spot) -> bool {
        spot == self.start || !self.is_trap(spot) && !self.in_zone(spot)
    }

    /// The ways that a route may go on from `spot`.
    #[inline]
    pub fn exits(&self, spot: Spot) -> Ways {
        if spot != self.start && !self.is_rough(spot) {
            self.table.exits(spot)
        } else if self.table.is_open(spot) && self.may_leave(spot) {
            self.open_ways(spot)
        } else {
            Ways::NONE
        }
    }

    /// The exits that have the usual price.
    pub fn usual_exits(&self, spot: Spot) -> Ways {
        let usual = |&way: &Way| self.table.marks(self.table.frame.step(spot, way)) & ODD == 0;
        self.exits(spot).filter(usual).collect()
    }

    /// Calls `visit` with the end, the manner and the cost of every step that a route may take from `spot`.
    #[inline]
    pub fn each_step(&self, spot: Spot, visit: impl FnMut(Spot, Arrival, Cost)) {
        let linked = self.is_rough(spot) && self.may_leave(spot);
        self.each_step_among(spot, self.exits(spot), linked, visit);
    }

    /// The same for a move that begins at `spot`, which a trap or a zone of control there does not hinder.
    pub fn each_first_step(&self, spot: Spot, visit: impl FnMut(Spot, Arrival, Cost)) {
        self.each_step_among(spot, self.open_ways(spot), true, visit);
    }

    /// The links from `spot` whose far end the mover can enter.
    pub fn each_link(&self, spot: Spot, mut visit: impl FnMut(Spot, Cost)) {
        if self.table.marks(spot) & LINK != 0 {
            let open = self
                .world
                .links_from(spot)
                .filter(|&(to, _)| self.table.is_open(to) && !self.is_held(to) && self.profile.takes_link(spot, to));
            open.for_each(|(to, price)| visit(to, cost::straight(price)));
        }
    }

    /// Whether the mover, standing on `from`, has `target` in reach.
    pub fn reaches(&self, reach: Reach, from: Spot, target: Area) -> bool {
        reach.covers(self.world, self.profile.key.steps.ways, self.footprint(from), target)
    }

    /// No step costs less.
    pub fn cheapest_step(&self) -> Cost {
        cost::straight(self.world.links.iter().fold(self.profile.cheapest, |least, &(_, price)| least.min(price)))
    }

    /// The cost of a step that a route takes.
    pub fn step_cost(&self, from: Spot, to: Spot, direction: Direction) -> Cost {
        match self.world.frame.way(direction) {
            Some(way) => self.profile.step(self.price(to), way),
            None => self.world.links.get(&(from, to)).map_or(0, |&price| cost::straight(price)),
        }
    }

    #[inline]
    fn each_step_among(&self, spot: Spot, ways: Ways, linked: bool, mut visit: impl FnMut(Spot, Arrival, Cost)) {
        for way in ways {
            let next = self.table.frame.step(spot, way);
            visit(next, Arrival::Step(way), self.profile.step(self.price(next), way));
        }
        if linked {
            self.each_link(spot, |to, cost| visit(to, Arrival::Link, cost));
        }
    }

    #[inline(never)]
    fn open_ways(&self, spot: Spot) -> Ways {
        let (steps, held) = (self.table.steps(spot), self.table.marked_around(spot, UNIT));
        steps - (steps & held).filter(|&way| self.is_held(self.table.frame.step(spot, way))).collect()
    }

    #[inline(never)]
    fn dearest_under(&self, spot: Spot) -> Price {
        if self.profile.cheapest == self.profile.dearest {
            return self.profile.usual;
        }
        let terrains = self.world.frame.rows(self.footprint(spot)).flat_map(|row| &self.world.cells[row]);
        terrains.fold(0, |dearest, terrain| self.profile.prices[terrain.index()].max(dearest))
    }

    pub fn footprint(&self, spot: Spot) -> Area {
        self.body().at(spot)
    }

    /// Marks that tell of units and their zones. The index that Dial's search has for a small mover lacks those.
    fn unit_marks(&self, spot: Spot) -> Marks {
        if self.body().is_large() {
            self.table.marks(spot)
        } else {
            self.world.marks[self.world.frame.index(spot)] & self.profile.key.units.kept()
        }
    }

    /// Whether another unit that `counts` would be under the mover here.
    fn meets(&self, spot: Spot, counts: impl FnMut(&Unit) -> bool) -> bool {
        self.unit_marks(spot) & UNIT != 0 && self.others(self.footprint(spot).spots()).any(counts)
    }

    fn others(&self, spots: impl Iterator<Item = Spot>) -> impl Iterator<Item = &'a Unit> {
        let (world, Profile { unit, ignored, .. }) = (self.world, self.profile);
        let held = spots.filter(move |&spot| world.marks[world.frame.index(spot)] & UNIT != 0);
        let counts = move |&place: &usize| Some(place) != *unit && ignored.binary_search(&(place as u32)).is_err();
        held.filter_map(|spot| world.units.place_at(spot)).filter(counts).map(|place| world.units.get(place))
    }

    fn is_ally(&self, other: &Unit) -> bool {
        self.unit.is_some_and(|unit| unit.is_ally_of(other))
    }
}
