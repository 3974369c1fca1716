//! Moves a unit along a route in the game's own time.

mod course;
mod event;
mod legs;
pub(crate) mod pace;
mod stride;
mod tick;

pub use course::Order;
pub(crate) use course::{Aim, Course};
pub use event::{Event, Reason, Reply};
pub(crate) use pace::Pace;
pub(crate) use stride::Stride;
pub use stride::{Position, Step, Stepping};

use crate::base::Number;
use crate::base::cost::{self, Cost};
use crate::geometry::Body;
use crate::plan::Planner;
use crate::world::Revision;
use crate::{Cell, Direction, Error, Result, Route, Rules, Unit};

/// Walks one unit over a map: it spends stamina, replans round what gets in its way, and reports [`Event`]s.
///
/// The unit takes a cell on the map, and pays for it, as the step into it begins. So two walkers never head for one
/// cell, and the map is in a lawful state between any two ticks.
///
/// ```
/// use tileway::{Cell, Event, Map, Reply, Rules, Unit, Walker};
///
/// let mut map = Map::new(4, 1)?;
/// map.place(Unit::new("knight", (0, 0)))?;
/// let mut knight = Walker::new(&map, "knight", Rules::default())?;
/// knight.set_stamina(Some(2.0))?;
/// assert_eq!(knight.go(&map, (3, 0))?, Reply::Accepted);
///
/// knight.tick(&mut map, 0.25);
/// assert_eq!(knight.position().x, 0.25);
/// assert_eq!(knight.tick(&mut map, 10.0).last(), Some(&Event::OutOfStamina));
/// assert_eq!(map.unit("knight").unwrap().at, Cell::new(2, 0));
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("agent", "follow_path", "move_to"))]
pub struct Walker {
    pub(crate) unit: String,
    pub(crate) rules: Rules,
    pub(crate) speed: f64,
    pub(crate) stamina: Option<Cost>,
    pub(crate) facing: Direction,
    pub(crate) is_slowed: bool,
    pub(crate) reports_stepping: bool,
    /// The unit's place on the map, when last seen.
    pub(crate) cell: Cell,
    /// How far from a cell's centre its last step ended, on a straight leg.
    pub(crate) aside: [f64; 2],
    /// There is one for as long as it walks.
    pub(crate) course: Option<Course>,
    pub(crate) stride: Option<Stride>,
    /// The state of the map in which the stride was last looked over.
    stride_checked: Option<Revision>,
}

impl Walker {
    pub(crate) fn new_on(planner: &Planner, name: String, rules: Rules) -> Result<Self> {
        let unit = planner.world.units.named(&name)?;
        let rules = own_rules(unit, rules)?;
        planner.with_unit(&name, &rules, |_| ())?;
        Ok(Self::at_rest(name, rules, unit.at))
    }

    pub(crate) fn at_rest(unit: String, rules: Rules, cell: Cell) -> Self {
        Self {
            unit,
            rules,
            speed: 1.0,
            stamina: None,
            facing: Direction::Down,
            is_slowed: false,
            reports_stepping: false,
            cell,
            aside: [0.0; 2],
            course: None,
            stride: None,
            stride_checked: None,
        }
    }

    /// The name of its unit.
    pub fn unit(&self) -> &str {
        &self.unit
    }

    /// In cells a second.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// Sets the speed, in cells a second; zero pauses it. A diagonal step is √2 cells long and a link is 1, unless
    /// it is [slowed](Self::set_slowed).
    pub fn set_speed(&mut self, speed: f64) -> Result<()> {
        if !(0.0..f64::INFINITY).contains(&speed) {
            return Err(Error::bad_value("speed", "a finite number, 0 or more", Number(speed)));
        }
        self.speed = speed;
        Ok(())
    }

    /// Whether a step takes its cost over the speed.
    pub fn is_slowed(&self) -> bool {
        self.is_slowed
    }

    /// Makes each step from the next on take its cost over the speed, so that mud is slow.
    pub fn set_slowed(&mut self, slowed: bool) {
        self.is_slowed = slowed;
    }

    /// Whether it reports [`Event::Stepping`].
    pub fn reports_stepping(&self) -> bool {
        self.reports_stepping
    }

    /// Makes it report [`Event::Stepping`] as each step begins, which is when an animation should.
    pub fn set_reports_stepping(&mut self, reports: bool) {
        self.reports_stepping = reports;
    }

    /// What is left, with the step under way paid for. `None` is unlimited.
    pub fn stamina(&self) -> Option<f64> {
        self.stamina.map(cost::value)
    }

    /// Sets what is left for the steps that have not begun. `None` is unlimited.
    pub fn set_stamina(&mut self, stamina: Option<f64>) -> Result<()> {
        self.stamina = stamina.map(|stamina| cost::budget(stamina, "stamina")).transpose()?;
        self.stride.iter_mut().for_each(|stride| stride.refund = 0);
        Ok(())
    }

    /// Where to draw it, as of the last tick.
    pub fn position(&self) -> Position {
        self.stride.as_ref().map_or(Position::on(self.cell).moved(self.aside), Stride::position)
    }

    /// The direction of its latest step. A link does not turn it.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Turns it, until its next step.
    pub fn set_facing(&mut self, facing: Direction) -> Result<()> {
        self.facing = facing.as_facing()?;
        self.stride.iter_mut().for_each(|stride| stride.faced = facing);
        Ok(())
    }

    /// Whether it has accepted an order, and not yet reported the end of the walk.
    pub fn is_walking(&self) -> bool {
        self.course.is_some()
    }

    /// While it walks, the steps that have not begun, from the unit's place on the map. With limited stamina,
    /// [`Route::affordable`] says how many of them it will take.
    pub fn route(&self) -> Option<Route> {
        Some(self.course.as_ref()?.route(self.cell, self.stamina))
    }

    pub(crate) fn go_on(&mut self, planner: &Planner, order: Order) -> Result<Reply> {
        let from = planner.world.units.named(&self.unit)?.at;
        if self.is_walking() && !order.redirect {
            return Ok(Reply::Refused(Reason::Busy));
        }
        Ok(match Course::plan(planner, &self.unit, &self.rules, order)? {
            Ok(course) if course.paces.is_empty() && !self.is_walking() => {
                Reply::Refused(if course.partial { Reason::Unreachable } else { Reason::AlreadyThere })
            }
            Ok(course) => self.set_out(from, course),
            Err(reason) => Reply::Refused(reason),
        })
    }

    pub(crate) fn go_along_on(&mut self, planner: &Planner, path: &[Cell]) -> Result<Reply> {
        let from = planner.world.units.named(&self.unit)?.at;
        path.iter().try_for_each(|&cell| planner.world.frame.spot(cell).map(drop))?;
        if self.is_walking() {
            return Ok(Reply::Refused(Reason::Busy));
        }
        let path = path.strip_prefix(&[from]).unwrap_or(path);
        Ok(match planner.with_unit(&self.unit, &self.rules, |graph| Pace::through(graph, path))? {
            None => Reply::Refused(Reason::Closed),
            Some(paces) if paces.is_empty() => Reply::Refused(Reason::AlreadyThere),
            Some(paces) => self.set_out(from, Course::new(Aim::Path, paces)),
        })
    }

    /// Holds a direction, as a key is held: once any step under way is done, it steps this way whenever it can. That
    /// replaces any walk, and [`stop`](Self::stop) releases it.
    pub fn steer(&mut self, direction: Direction) -> Result<()> {
        self.course = Some(Course::new(Aim::Steer(direction.as_steering()?), Vec::new()));
        Ok(())
    }

    /// Ends the walk, with [`Event::Stopped`]. If the last tick reported a step, it rests on that cell: the next tick
    /// takes back a step that has begun since, and refunds it. Otherwise it finishes the step under way.
    pub fn stop(&mut self) {
        self.course.iter_mut().for_each(|course| *course = Course::new(Aim::Stop, Vec::new()));
    }

    pub(crate) fn open_steps_on(&self, planner: &Planner) -> Result<Vec<Step>> {
        Ok(self.open_paces(planner)?.unwrap_or_default().iter().map(Pace::step).collect())
    }

    pub(crate) fn step_on(&mut self, planner: &Planner, direction: Direction) -> Result<Reply> {
        self.take_step(planner, |pace| pace.direction == direction)
    }

    pub(crate) fn step_to_on(&mut self, planner: &Planner, cell: Cell) -> Result<Reply> {
        self.take_step(planner, |pace| pace.cell == cell)
    }

    fn take_step(&mut self, planner: &Planner, wanted: impl Fn(&Pace) -> bool) -> Result<Reply> {
        let from = planner.world.units.named(&self.unit)?.at;
        if self.is_walking() {
            return Ok(Reply::Refused(Reason::Busy));
        }
        let Some(mut paces) = self.open_paces(planner)? else { return Ok(Reply::Refused(Reason::StartBlocked)) };
        paces.retain(wanted);
        match paces.iter().min_by_key(|pace| pace.cost) {
            None => Ok(Reply::Refused(Reason::Closed)),
            Some(pace) if paces.iter().any(|other| other.cell != pace.cell) => {
                Err(Error::conflict("several links start here: name the cell to step to"))
            }
            Some(&pace) => Ok(self.set_out(from, Course::new(Aim::Path, vec![pace]))),
        }
    }

    /// `None` if the start is blocked, with no way out.
    fn open_paces(&self, planner: &Planner) -> Result<Option<Vec<Pace>>> {
        planner.with_unit(&self.unit, &self.rules, |graph| {
            let mut paces = Pace::all_from(graph, graph.start);
            paces.retain(|pace| pace.stop);
            (graph.table.is_open(graph.start) || !paces.is_empty()).then_some(paces)
        })
    }

    fn set_out(&mut self, from: Cell, course: Course) -> Reply {
        if self.stamina.is_some_and(|stamina| stamina < course.next_stride().1) {
            return Reply::Refused(Reason::NoStamina);
        }
        if from != self.cell {
            self.settle_on(from);
        }
        self.course = Some(course);
        Reply::Accepted
    }

    /// Drops the motion under way, because the game has put the unit elsewhere.
    fn settle_on(&mut self, cell: Cell) {
        (self.cell, self.aside, self.stride) = (cell, [0.0; 2], None);
    }
}

/// Checks the rules by which a unit is to walk. They are left with no size, so that they follow a unit whose size changes.
pub(crate) fn own_rules(unit: &Unit, rules: Rules) -> Result<Rules> {
    if !rules.ignore.is_empty() || rules.ignore_all {
        return Err(Error::conflict(
            "a walker cannot ignore units, since it takes its cells; make one of them not solid",
        ));
    }
    let Body { columns, rows } = unit.body();
    if rules.size.is_some_and(|size| size != columns as u32)
        || rules.rows.or(rules.size).is_some_and(|size| size != rows as u32)
    {
        return Err(Error::conflict("a walker's size must be that of its unit"));
    }
    Ok(Rules { size: None, rows: None, ..rules })
}
