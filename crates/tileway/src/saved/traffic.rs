//! The section of a traffic: all its state, so that it goes on as the original does.

use std::sync::Arc;

use super::tape::Tape;
use crate::base::{Reader, Writer};
use crate::geometry::{Body, Frame, Spot, Way};
use crate::traffic::{
    Kind, MOST_MEMBERS, Member, NEVER, Plan, Presence, Progress, State, Stride, Table, checked_speed,
};
use crate::world::World;
use crate::{Cell, Direction, Error, Mover, Reach, Result, Rules, TrafficOrder, Unit};

pub fn write(mut state: State, frame: &Frame) -> Writer {
    let mut bits = Writer::default();
    // Writing refuses nothing that a traffic can come to hold.
    let written = whole(&mut Tape::Writing(&mut bits), &mut state, frame);
    debug_assert_eq!(written, Ok(()));
    bits
}

pub fn read(bits: &mut Reader, world: &World) -> Result<State> {
    let mut state = State { frame: Some(world.frame), ..State::default() };
    whole(&mut Tape::Reading(bits), &mut state, &world.frame)?;
    let present = || state.members.iter().filter(|member| !member.is_gone());
    let mut names = crate::base::Sorted::<String, usize>::default();
    present().for_each(|member| names.insert(member.name.as_ref().into(), 0));
    let is_sound = names.len() == present().count()
        && state.members.len() <= MOST_MEMBERS
        && state.spare.abs() <= 0.5
        && present().all(|member| is_sound(member, &state, &world.frame))
        && state.manoeuvre.iter().all(|&(id, _)| !state.members[id].is_gone());
    if is_sound { Ok(state) } else { Err(Error::conflict("its parts do not fit together")) }
}

fn whole(tape: &mut Tape, state: &mut State, frame: &Frame) -> Result<()> {
    let [urgent, optional] = &mut state.rations;
    [&mut state.now, &mut urgent.0, &mut optional.0, &mut state.deadline]
        .into_iter()
        .try_for_each(|time| tape.amount(time))?;
    tape.float(&mut state.spare)?;
    tape.flags(&mut [&mut state.has_news, &mut state.has_new_ground])?;
    let mut kinds = Vec::from_iter(state.kinds.iter().map(|kind| kind.mover.rules().clone()));
    tape.list::<Rules>(&mut kinds, &mut Tape::rules)?;
    state.kinds = kinds.into_iter().map(|rules| Kind::new(Mover::unchecked(rules))).collect();
    let kinds = state.kinds.len();
    tape.list(&mut state.members, &mut |tape, it| member(tape, it, kinds, frame))?;
    let members = state.members.len();
    tape.list(&mut state.manoeuvre, &mut |tape, (id, to)| tape.below(id, members).and_then(|()| tape.spot(to, frame)))
}

fn member(tape: &mut Tape, it: &mut Member, kinds: usize, frame: &Frame) -> Result<()> {
    tape.one_of(&mut it.presence, &[Presence::Gone, Presence::Here, Presence::Leaving])?;
    if it.is_gone() {
        it.wake = NEVER;
        return Ok(());
    }
    let (mut name, mut size) = (String::from(&*it.name), [it.body.columns, it.body.rows].map(|side| side as usize - 1));
    tape.text(&mut name)?;
    size.iter_mut().try_for_each(|side| tape.below(side, Unit::MAX_SIZE as usize))?;
    (it.name, it.body) = (name.into(), Body { columns: size[0] as i32 + 1, rows: size[1] as i32 + 1 });
    tape.below(&mut it.kind, kinds)?;
    tape.float(&mut it.speed)?;
    it.set_speed(checked_speed(it.speed)?);
    tape.optional(&mut it.stamina, 0, Tape::amount)?;
    tape.optional(&mut it.facing, Direction::Down, Tape::direction)?;
    [&mut it.at, &mut it.goal, &mut it.quarry].into_iter().try_for_each(|spot| tape.spot(spot, frame))?;
    for spot in [&mut it.aim, &mut it.intent] {
        tape.optional(spot, Spot::CORNER, |tape, spot| tape.spot(spot, frame))?;
    }
    let blank = Stride { from: Spot::CORNER, direction: Direction::Link, cost: 0, began: 0, until: 0 };
    tape.optional(&mut it.stride, blank, |tape, Stride { from, direction, cost, began, until }| {
        tape.spot(from, frame)?;
        tape.direction(direction)?;
        [cost, began, until].into_iter().try_for_each(|amount| tape.amount(amount))
    })?;
    let blank = Arc::new(TrafficOrder::Steer(Direction::Down));
    tape.optional(&mut it.order, blank, |tape, it| order(tape, Arc::make_mut(it)))?;
    tape.below(&mut it.stop, u32::MAX as usize - 1)?;
    let progress = &mut it.progress;
    tape.optional(&mut progress.least_left, 0, Tape::number)?;
    tape.long(&mut it.wake)?;
    let Progress { set_out_at, searched_at, moved_on_at, advanced_at, crowd_advanced_at, .. } = progress;
    [set_out_at, searched_at, moved_on_at, advanced_at, crowd_advanced_at]
        .into_iter()
        .try_for_each(|time| tape.amount(time))?;
    let Progress { first_left, setback, searches, retreats, .. } = progress;
    [first_left, setback, searches, retreats].into_iter().try_for_each(|number| tape.number(number))?;
    tape.flags(&mut [
        &mut it.is_slowed,
        &mut it.yields,
        &mut it.is_solid,
        &mut it.is_fresh,
        &mut it.has_arrived,
        &mut it.is_content,
        &mut it.owns_aim,
        &mut it.is_drawn,
        &mut it.progress.has_waited,
    ])?;
    plan(tape, &mut it.plan, frame)
}

fn order(tape: &mut Tape, order: &mut TrafficOrder) -> Result<()> {
    use TrafficOrder::{Follow, Path, Patrol, Steer, To};
    let blanks = [
        Cell::default().into(),
        TrafficOrder::follow(""),
        Path(Vec::new()),
        Patrol(Vec::new()),
        Steer(Direction::Down),
    ];
    tape.variant(order, &blanks)?;
    match order {
        To { goal, within, nearest } => {
            tape.goal(goal)?;
            tape.optional(within, Reach::new(0), Tape::reach)?;
            tape.flag(nearest)?;
        }
        Follow { unit, within, nearest } => {
            tape.text(unit)?;
            tape.reach(within)?;
            tape.flag(nearest)?;
        }
        Path(stops) | Patrol(stops) => tape.list(stops, &mut Tape::cell)?,
        Steer(direction) => tape.direction(direction)?,
    }
    order.check()
}

fn plan(tape: &mut Tape, plan: &mut Plan, frame: &Frame) -> Result<()> {
    let Plan { table, trail, waypoints, due, age, skirts_units, is_shut_out, has_news, is_outdated } = plan;
    let Table { corner, width, labels, others } = table;
    tape.spot(corner, frame)?;
    [width, age].into_iter().try_for_each(|number| tape.number(number))?;
    // Most are unknown, and that is then the shortest number.
    tape.list(labels, &mut |tape, label| {
        let mut number = label.wrapping_neg();
        tape.number(&mut number).map(|()| *label = number.wrapping_neg())
    })?;
    for list in [others, waypoints] {
        tape.list(list, &mut |tape, (spot, effort)| tape.spot(spot, frame).and_then(|()| tape.number(effort)))?;
    }
    let ways: [_; 9] = std::array::from_fn(|way| (way < 8).then(|| Way::new(way as u8)));
    tape.list(trail, &mut |tape, (spot, way)| tape.spot(spot, frame).and_then(|()| tape.one_of(way, &ways)))?;
    tape.amount(due)?;
    tape.flags(&mut [skirts_units, is_shut_out, has_news, is_outdated])
}

/// Whether a tick can rely on all that it does not look up afresh.
fn is_sound(member: &Member, state: &State, frame: &Frame) -> bool {
    let (rules, body, progress) = (state.kinds[member.kind].mover.rules(), member.body, &member.progress);
    let fits = |spot: Spot| frame.has_room(body, spot);
    let spots = [
        member.aim.filter(|_| member.owns_aim),
        member.intent,
        member.stride.map(|stride| stride.from),
        Some(member.at),
    ];
    let is_under_way = |it: Stride| it.began <= state.now && state.now < it.until && it.until == member.wake;
    (rules.size, rules.rows.or(rules.size)) == (Some(body.columns as u32), Some(body.rows as u32))
        && rules.ignore_all
        && spots.into_iter().flatten().all(fits)
        && [member.goal].into_iter().chain(member.aim).all(|spot| frame.contains(spot))
        && member.plan.waypoints.iter().all(|&(spot, _)| fits(spot))
        && member.stride.is_none_or(is_under_way)
        && progress.first_left.max(progress.searches).max(progress.retreats).max(member.plan.age) <= 0xffff
        && member.facing != Some(Direction::Link)
}
