//! Rules that are checked once.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::profile::each_cost;
use super::{Profile, Who};
use crate::base::cost::Price;
use crate::world::World;
use crate::{Result, Rules, TerrainId};

/// One kind of mover: [`Rules`] that a map has checked, with their names resolved. It stays good across edits.
///
/// ```
/// use tileway::{Map, Rules};
///
/// let mut map: Map = ".#.".parse()?;
/// let ghost = map.mover(&Rules { costs: vec![("#".into(), Some(2.0))], ..Rules::default() })?;
/// assert_eq!(ghost.route(&map, (0, 0), (2, 0))?.route().unwrap().cost, 3.0);
///
/// map.set((2, 0), "#")?;
/// assert_eq!(ghost.range(&map, (0, 0), 3.0)?.unwrap().cells().count(), 2);
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mover {
    rules: Arc<Rules>,
    /// One for each of the rules' costs, or none.
    pub(super) prices: Arc<Vec<(TerrainId, Price)>>,
    /// Its clones share it, as they do the rules.
    pub(super) id: usize,
}

impl Mover {
    pub(crate) fn new(world: &World, rules: &Rules) -> Result<Self> {
        Profile::default().load(world, rules.into(), Who::Anyone)?;
        let mut prices = Vec::new();
        each_cost(world, rules, |id, price| prices.push((id, price)))?;
        Ok(Self { prices: Arc::new(prices), ..Self::unchecked(rules.clone()) })
    }

    /// Its rules are checked, and its names resolved, whenever it is loaded.
    #[doc(hidden)]
    pub fn unchecked(rules: Rules) -> Self {
        static MOVERS: AtomicUsize = AtomicUsize::new(2);
        Self { rules: Arc::new(rules), prices: Arc::default(), id: MOVERS.fetch_add(2, Ordering::Relaxed) }
    }

    /// What it was made from, for the calls that take rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

/// How a call says who moves.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub rules: &'a Rules,
    pub(super) mover: Option<&'a Mover>,
}

impl Given<'_> {
    /// The same for a [`Mover`] and its clones alone, whose crowds have the next number. Bare rules have 0.
    pub fn id(self, who: Who) -> usize {
        self.mover.map_or(0, |mover| mover.id + usize::from(matches!(who, Who::Crowd)))
    }
}

/// The same, for longer than a call.
#[derive(Clone)]
pub(crate) enum Kept {
    Rules(Rules),
    Mover(Mover),
}

impl Kept {
    pub fn given(&self) -> Given<'_> {
        match self {
            Self::Rules(rules) => rules.into(),
            Self::Mover(mover) => mover.into(),
        }
    }
}

impl<'a> From<&'a Rules> for Given<'a> {
    fn from(rules: &'a Rules) -> Self {
        Self { rules, mover: None }
    }
}

impl<'a> From<&'a Mover> for Given<'a> {
    fn from(mover: &'a Mover) -> Self {
        Self { rules: &mover.rules, mover: Some(mover) }
    }
}
