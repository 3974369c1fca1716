//! One description of some data that both writes and reads it, so that the two cannot disagree.

use crate::base::{Reader, Writer};
use crate::geometry::{Frame, Spot};
use crate::{Cell, Corners, Direction, Error, Goal, Moves, Reach, Result, Rules};

/// Each method writes a value, or replaces it with what it reads.
pub enum Tape<'a, 'b> {
    Writing(&'a mut Writer),
    Reading(&'a mut Reader<'b>),
}

impl Tape<'_, '_> {
    pub fn flag(&mut self, flag: &mut bool) -> Result<()> {
        match self {
            Self::Writing(bits) => bits.flag(*flag),
            Self::Reading(bits) => *flag = bits.flag()?,
        }
        Ok(())
    }

    pub fn flags(&mut self, flags: &mut [&mut bool]) -> Result<()> {
        flags.iter_mut().try_for_each(|flag| self.flag(flag))
    }

    /// In two halves, each of which is short if it is small.
    pub fn number(&mut self, number: &mut u32) -> Result<()> {
        let mut halves = [*number >> 16, *number & 0xffff];
        for half in &mut halves {
            match self {
                Self::Writing(bits) => bits.number(*half),
                Self::Reading(bits) => *half = within(bits.number()?, 0x10000)?,
            }
        }
        *number = halves[0] << 16 | halves[1];
        Ok(())
    }

    pub fn below(&mut self, number: &mut usize, limit: usize) -> Result<()> {
        let mut word = *number as u32;
        self.number(&mut word)?;
        *number = within(word, limit as u32)? as usize;
        Ok(())
    }

    pub fn long(&mut self, number: &mut u64) -> Result<()> {
        let mut halves = [(*number >> 32) as u32, *number as u32];
        halves.iter_mut().try_for_each(|half| self.number(half))?;
        *number = u64::from(halves[0]) << 32 | u64::from(halves[1]);
        Ok(())
    }

    /// A time or a cost, with room left to add to it.
    pub fn amount(&mut self, number: &mut u64) -> Result<()> {
        self.long(number)?;
        within((*number >> 32) as u32, 1 << 28).map(drop)
    }

    pub fn float(&mut self, number: &mut f64) -> Result<()> {
        match self {
            Self::Writing(bits) => bits.float(*number),
            Self::Reading(bits) => *number = bits.float()?,
        }
        Ok(())
    }

    pub fn text(&mut self, text: &mut String) -> Result<()> {
        match self {
            Self::Writing(bits) => bits.text(text),
            Self::Reading(bits) => *text = bits.text()?,
        }
        Ok(())
    }

    pub fn one_of<T: Copy + PartialEq>(&mut self, value: &mut T, all: &[T]) -> Result<()> {
        let mut place = all.iter().position(|other| other == value).unwrap_or(0);
        self.below(&mut place, all.len()).map(|()| *value = all[place])
    }

    /// `blank` is what a value is read over.
    pub fn optional<T>(
        &mut self,
        value: &mut Option<T>,
        blank: T,
        each: impl FnOnce(&mut Self, &mut T) -> Result<()>,
    ) -> Result<()> {
        let mut is_there = value.is_some();
        self.flag(&mut is_there)?;
        if is_there { each(self, value.get_or_insert(blank)) } else { Ok(()) }
    }

    /// It must be empty to be read. It grows as it is, so a false count asks for no memory.
    pub fn list<T: Default>(
        &mut self,
        items: &mut Vec<T>,
        each: &mut dyn FnMut(&mut Self, &mut T) -> Result<()>,
    ) -> Result<()> {
        let mut count = items.len() as u32;
        self.number(&mut count)?;
        for place in 0..count as usize {
            items.resize_with(items.len().max(place + 1), T::default);
            each(self, &mut items[place])?;
        }
        Ok(())
    }

    /// It may be off the map.
    pub fn cell(&mut self, cell: &mut Cell) -> Result<()> {
        for part in [&mut cell.x, &mut cell.y, &mut cell.floor] {
            let mut word = *part as u32;
            self.number(&mut word).map(|()| *part = word as i32)?;
        }
        Ok(())
    }

    /// It may be on the border, or between floors.
    pub fn spot(&mut self, spot: &mut Spot, frame: &Frame) -> Result<()> {
        let mut index = frame.index(*spot);
        self.below(&mut index, frame.len()).map(|()| *spot = frame.spot_at(index))
    }

    pub fn direction(&mut self, direction: &mut Direction) -> Result<()> {
        self.one_of(direction, &Direction::ALL)
    }

    pub fn reach(&mut self, reach: &mut Reach) -> Result<()> {
        self.number(&mut reach.within)?;
        self.number(&mut reach.at_least)?;
        self.flag(&mut reach.in_sight)
    }

    pub fn goal(&mut self, goal: &mut Goal) -> Result<()> {
        let blanks = [Goal::Cell(Cell::default()), Goal::Any(Vec::new()), Goal::unit("")];
        self.variant(goal, &blanks)?;
        match goal {
            Goal::Cell(cell) => self.cell(cell),
            Goal::Any(cells) => self.list(cells, &mut Self::cell),
            Goal::Unit(name) => self.text(name),
        }
    }

    /// Which variant of an enumeration a value is. Reading leaves that one of the `blanks`.
    pub fn variant<T: Clone>(&mut self, value: &mut T, blanks: &[T]) -> Result<()> {
        let is_like = |blank: &T| std::mem::discriminant(blank) == std::mem::discriminant(value);
        let mut place = blanks.iter().position(is_like).unwrap_or(0);
        self.below(&mut place, blanks.len())?;
        if let Self::Reading(_) = self {
            *value = blanks[place].clone();
        }
        Ok(())
    }

    pub fn rules(&mut self, rules: &mut Rules) -> Result<()> {
        let Rules {
            moves,
            diagonal_cost,
            corners,
            costs,
            size,
            rows,
            pass_allies,
            zone_of_control,
            climb,
            drop,
            avoid,
            ignore,
            ignore_all,
            closed_links,
        } = rules;
        self.one_of(moves, &[None, Some(Moves::Four), Some(Moves::Six), Some(Moves::Eight)])?;
        self.optional(diagonal_cost, 0.0, Self::float)?;
        self.one_of(corners, &[None, Some(Corners::Never), Some(Corners::OneSide), Some(Corners::Always)])?;
        self.list(costs, &mut |tape, (name, cost)| {
            tape.text(name).and_then(|()| tape.optional(cost, 0.0, Self::float))
        })?;
        [size, rows, climb, drop].into_iter().try_for_each(|number| self.optional(number, 0, Self::number))?;
        self.flags(&mut [pass_allies, zone_of_control, ignore_all])?;
        self.list(avoid, &mut |tape, (name, weight)| tape.text(name).and_then(|()| tape.float(weight)))?;
        [ignore, closed_links].into_iter().try_for_each(|names| self.list(names, &mut Self::text))
    }
}

fn within(number: u32, limit: u32) -> Result<u32> {
    if number < limit { Ok(number) } else { Err(Error::conflict("a number is too large")) }
}
