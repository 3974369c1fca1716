//! A walker as bytes of its own: all its state, so that it goes on as the original does.

use super::file::{self, Sections, Tag};
use super::tape::Tape;
use crate::base::{Reader, Writer};
use crate::walker::{Aim, Course, Pace, Stride};
use crate::{Cell, Direction, Error, ErrorKind, Order, Reach, Result, Rules, Walker};

const WALKER: Tag = *b"walk";

/// No step costs as much.
const TOO_DEAR: u64 = 1 << 36;

pub(crate) fn write_walker(mut walker: Walker) -> Vec<u8> {
    let mut bits = Writer::default();
    // Writing refuses nothing that a walker can come to hold.
    let written = whole(&mut Tape::Writing(&mut bits), &mut walker);
    debug_assert_eq!(written, Ok(()));
    file::assemble(&[(WALKER, bits)])
}

pub(crate) fn read_walker(bytes: &[u8]) -> Result<Walker> {
    let mut walker = Walker::at_rest(String::new(), Rules::default(), Cell::default());
    let read = |bits: &mut Reader| whole(&mut Tape::Reading(bits), &mut walker);
    Sections::open(bytes, &[WALKER]).and_then(|sections| sections.read(WALKER, read)).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::DamagedMap { cause } => cause,
            _ => "these bytes are something else, or need a newer Tileway",
        };
        ErrorKind::BadWalker { cause: cause.into() }
    })?;
    Ok(walker)
}

fn whole(tape: &mut Tape, it: &mut Walker) -> Result<()> {
    tape.text(&mut it.unit)?;
    tape.rules(&mut it.rules)?;
    tape.float(&mut it.speed)?;
    it.set_speed(it.speed)?;
    tape.optional(&mut it.stamina, 0, Tape::amount)?;
    facing(tape, &mut it.facing)?;
    tape.flags(&mut [&mut it.is_slowed, &mut it.reports_stepping])?;
    tape.cell(&mut it.cell)?;
    aside(tape, &mut it.aside)?;
    tape.optional(&mut it.course, Course::new(Aim::Stop, Vec::new()), course)?;
    let blank = Stride::new(it, Vec::new(), 0);
    tape.optional(&mut it.stride, blank, stride)?;
    sound(it.stride.is_none() || it.course.is_some())
}

fn course(tape: &mut Tape, it: &mut Course) -> Result<()> {
    let blanks = [Aim::Goal(Order::new(Cell::default())), Aim::Path, Aim::Steer(Direction::Down), Aim::Stop];
    tape.variant(&mut it.aim, &blanks)?;
    match &mut it.aim {
        Aim::Goal(Order { to, nearest, within, fewest_bends, redirect: _, smooth }) => {
            tape.goal(to)?;
            tape.optional(within, Reach::new(0), Tape::reach)?;
            within.map(|reach| reach.check()).transpose()?;
            tape.flags(&mut [nearest, fewest_bends, smooth])?;
        }
        Aim::Steer(direction) => facing(tape, direction)?,
        Aim::Path | Aim::Stop => {}
    }
    let mut paces = Vec::from(std::mem::take(&mut it.paces));
    tape.list(&mut paces, &mut pace)?;
    it.paces = paces.into();
    tape.flags(&mut [&mut it.partial, &mut it.astray])?;
    tape.list(&mut it.replans, &mut Tape::cell)?;
    sound(it.paces.is_empty() || !matches!(it.aim, Aim::Stop))
}

fn stride(tape: &mut Tape, it: &mut Stride) -> Result<()> {
    tape.cell(&mut it.from)?;
    aside(tape, &mut it.aside)?;
    facing(tape, &mut it.faced)?;
    tape.list(&mut it.paces, &mut pace)?;
    tape.amount(&mut it.refund)?;
    tape.flags(&mut [&mut it.is_slowed, &mut it.retreat, &mut it.is_fresh])?;
    tape.below(&mut it.current, it.paces.len())?;
    tape.float(&mut it.gone)?;
    sound((0.0..=it.length()).contains(&it.gone))
}

fn pace(tape: &mut Tape, it: &mut Pace) -> Result<()> {
    tape.cell(&mut it.cell)?;
    tape.direction(&mut it.direction)?;
    tape.amount(&mut it.cost)?;
    tape.amount(&mut it.penalty)?;
    let mut is_on_leg = (it.aside, it.share) != ([0.0; 2], 1.0);
    tape.flags(&mut [&mut it.stop, &mut it.is_diagonal, &mut it.leads_out, &mut is_on_leg])?;
    if is_on_leg {
        aside(tape, &mut it.aside)?;
        tape.float(&mut it.share)?;
    }
    sound((1..TOO_DEAR).contains(&it.cost) && (1e-6..2.0).contains(&it.share))
}

fn facing(tape: &mut Tape, it: &mut Direction) -> Result<()> {
    tape.one_of(it, &Direction::ALL[..8])
}

fn aside(tape: &mut Tape, it: &mut [f64; 2]) -> Result<()> {
    it.iter_mut().try_for_each(|part| tape.float(part).and_then(|()| sound(part.abs() <= 1.0)))
}

fn sound(is_sound: bool) -> Result<()> {
    if is_sound { Ok(()) } else { Err(Error::conflict("its parts do not fit together")) }
}
