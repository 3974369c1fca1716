//! Random worlds, rules and edits.

use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop_oneof};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tileway::{Cell, Corners, Moves, Rules};

use crate::reference::World;

/// Seeded, so that a run can be repeated. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more and for others.
pub fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// A place on a map of any size.
#[derive(Clone, Copy, Debug)]
pub struct Pick(u16, u16);

impl Pick {
    pub fn on(self, world: &World) -> Cell {
        Cell::new(i32::from(self.0) % world.width(), i32::from(self.1) % world.height())
    }
}

pub fn pick() -> impl Strategy<Value = Pick> {
    any::<(u16, u16)>().prop_map(|(x, y)| Pick(x, y))
}

/// Sides cross 32 and 64 cells, where chunks and words end. The mixes lead to each of the engine's searches.
pub fn world() -> impl Strategy<Value = World> {
    worlds(
        prop_oneof![3 => (1..24usize, 1..24usize), 1 => (60..140usize, 1..7usize), 1 => (1..7usize, 60..140usize), 1 => (33..70usize, 33..70usize)],
    )
}

pub fn worlds(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let walls = select(vec![0, 3, 20, 60, 100]);
    let others = select(vec![(0, "."), (0, "."), (12, "^"), (6, "2239^"), (100, "2239^")]);
    (size, walls, others).prop_flat_map(|((width, height), walls, (share, others))| {
        let terrain = move |roll: u8| match usize::from(roll) {
            roll if roll >= 256 - walls => '#',
            roll if roll < share => char::from(others.as_bytes()[roll % others.len()]),
            _ => '.',
        };
        vec(any::<u8>().prop_map(terrain), width * height)
            .prop_map(move |cells| World::new(cells.chunks(width).map(<[char]>::to_vec).collect()))
    })
}

pub fn rules() -> impl Strategy<Value = Rules> {
    let corners = select(vec![None, Some(Corners::Never), Some(Corners::OneSide), Some(Corners::Always)]);
    let diagonal_cost = select(vec![None, None, Some(1.0), Some(1.5), Some(1.99), Some(2.0)]);
    let eight = (corners, diagonal_cost).prop_map(|(corners, diagonal_cost)| Rules {
        corners,
        diagonal_cost,
        ..Moves::Eight.into()
    });
    let costs = select(vec![
        vec![],
        vec![],
        vec![("2", Some(0.5))],
        vec![("2", Some(0.01)), ("9", None), ("3", Some(10_000.0))],
        vec![("#", Some(3.0))],
        vec![(".", Some(2.0)), ("^", Some(2.25))],
    ]);
    (prop_oneof![1 => Just(Rules::default()), 2 => eight], costs).prop_map(|(rules, costs)| Rules {
        costs: costs.into_iter().map(|(name, cost)| (name.to_owned(), cost)).collect(),
        ..rules
    })
}

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Pick, char),
    Resize(u32, u32),
}

pub fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        30 => (pick(), select(vec!['#', '#', '#', '.', '.', '.', '3', '^'])).prop_map(|(at, terrain)| Edit::Set(at, terrain)),
        1 => (1..70u32, 1..40u32).prop_map(|(width, height)| Edit::Resize(width, height)),
    ]
}
