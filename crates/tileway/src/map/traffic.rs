//! The traffic: many units that walk at once.

use crate::{Activity, Direction, Joining, Map, MemberState, Reply, Result, Space, TrafficEvent, TrafficOrder};

impl Map {
    /// Makes a unit a member of the map's [traffic](Self::tick), or replaces its settings. Returns its
    /// [number](MemberState::number).
    pub fn join(&mut self, unit: &str, joining: &Joining) -> Result<u32> {
        self.traffic.join(&self.planner, unit, joining).map(|id| id as u32)
    }

    /// Makes a member an obstacle again, once the step under way is done.
    pub fn leave(&mut self, unit: &str) -> Result<()> {
        self.traffic.leave(unit)
    }

    /// Replaces a member's order, unless the map has no way. Other units are never the reason.
    pub fn go(&mut self, unit: &str, order: impl Into<TrafficOrder>) -> Result<Reply> {
        Ok(self.go_all(&[unit], order)?[0])
    }

    /// Gives several members one order, and returns the reply of each. After an error, none has it.
    #[doc(alias("squad", "group"))]
    pub fn go_all(&mut self, units: &[&str], order: impl Into<TrafficOrder>) -> Result<Vec<Reply>> {
        self.traffic.go(&self.planner, units, order.into())
    }

    /// Ends a member's order. It rests where the step under way ends.
    pub fn stop(&mut self, unit: &str) -> Result<()> {
        self.traffic.stop(unit)
    }

    /// Changes a member's [speed](Joining::speed), from its next step on.
    pub fn set_speed(&mut self, unit: &str, speed: f64) -> Result<()> {
        self.traffic.set_speed(unit, speed)
    }

    /// Sets what a member has left for the steps of its orders that have not begun. `None`, the default, is unlimited.
    pub fn set_stamina(&mut self, unit: &str, stamina: Option<f64>) -> Result<()> {
        self.traffic.set_stamina(unit, stamina)
    }

    /// Turns a member, until its next step.
    pub fn set_facing(&mut self, unit: &str, facing: Direction) -> Result<()> {
        self.traffic.set_facing(unit, facing)
    }

    /// Moves all members for so many seconds, up to 3600, and returns what happened, in order.
    ///
    /// Members never collide. They wait, take another way, back out of corridors and make room. The same orders and edits
    /// at the same times give the same events, however time is cut into ticks.
    ///
    /// ```
    /// use tileway::{Cell, Joining, Map, Unit};
    ///
    /// let mut map: Map = "##.##\n.....".parse()?;
    /// for (name, from, to) in [("ann", 0, 4), ("bob", 4, 0)] {
    ///     map.place(Unit::new(name, (from, 1)))?;
    ///     map.join(name, &Joining::default())?;
    ///     assert_eq!(map.go(name, (to, 1))?.name(), "accepted");
    /// }
    /// while map.walking() > 0 {
    ///     map.tick(1.0 / 60.0)?;
    /// }
    /// assert_eq!(map.unit("ann").unwrap().at, Cell::new(4, 1));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("traffic", "crowd", "mapf", "update"))]
    pub fn tick(&mut self, seconds: f64) -> Result<&[TrafficEvent]> {
        self.traffic.tick(&mut self.planner, seconds)
    }

    /// The sum of the ticks, in seconds, rounded to a microsecond.
    pub fn traffic_time(&self) -> f64 {
        self.traffic.time()
    }

    /// How many members are in a step, or have somewhere to go. At 0, nothing moves until the game does something.
    pub fn walking(&self) -> usize {
        self.members().filter(|member| member.activity != Activity::Resting).count()
    }

    /// Every member, in order of number. One that is leaving is among them until its step is done.
    pub fn members(&self) -> impl Iterator<Item = MemberState<'_>> {
        self.traffic.members(&self.planner.world)
    }

    /// Replaces the contents of `poses` with all that drawing the members takes, by their numbers: x, y, floor, and the
    /// numbers of the facing and the activity. x and y are in cells, or in the pixels of a `space`. A number that is not in
    /// use has -1 for all.
    pub fn poses(&self, space: Option<Space>, poses: &mut Vec<[f64; 5]>) {
        self.traffic.poses(&self.planner.world, space, poses);
    }

    /// The member of this name.
    pub fn member(&self, unit: &str) -> Option<MemberState<'_>> {
        self.traffic.member(&self.planner.world, self.traffic.number(unit).ok()?)
    }
}
