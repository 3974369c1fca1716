//! Random worlds, rules and edits.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop_oneof};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tileway::{Cell, Corners, Moves, Orientation, Query, Reach, Rules};

use crate::geometry::Geometry;
use crate::world::World;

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

    /// Often where a unit stands, and never inside a large one.
    pub fn start(self, world: &World) -> Cell {
        let unit = world.units.values().nth(usize::from(self.0) % (2 * world.units.len() + 1));
        unit.or(world.unit_at(self.on(world))).map_or(self.on(world), |unit| unit.at)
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

/// Small enough for brute force over turns and bends.
pub fn small_world() -> impl Strategy<Value = World> {
    worlds((1..13usize, 1..13usize))
}

fn worlds(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let furniture =
        prop_oneof![Just(Vec::new()), vec(furnishing(), 1..8), vec(furnishing(), 8..40), vec(link(), 30..40)];
    (terrain(size), furniture).prop_map(|(mut world, edits)| {
        let mut map = world.map();
        edits.iter().for_each(|edit| world.edit(&mut map, edit));
        world
    })
}

fn terrain(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let walls = select(vec![0, 3, 20, 60, 100]);
    let others = select(vec![(0, "."), (0, "."), (12, "^"), (6, "2239^"), (100, "2239^")]);
    let orientation = prop_oneof![Just(Orientation::Orthogonal), select(Geometry::all())];
    (size, orientation, walls, others).prop_flat_map(|((width, height), orientation, walls, (share, others))| {
        let terrain = move |roll: u8| match usize::from(roll) {
            roll if roll >= 256 - walls => '#',
            roll if roll < share => char::from(others.as_bytes()[roll % others.len()]),
            _ => '.',
        };
        vec(any::<u8>().prop_map(terrain), width * height).prop_map(move |cells| {
            World::new(cells.chunks(width).map(<[char]>::to_vec).collect(), Geometry(orientation))
        })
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
        vec![(".", Some(10_000.0)), ("3", Some(0.01))],
        vec![(".", Some(2.0)), ("^", Some(2.25))],
    ]);
    let tactics = (option::weighted(0.15, 1..4u32), any::<bool>(), any::<bool>());
    (prop_oneof![1 => Just(Rules::default()), 2 => eight], costs, tactics).prop_map(
        |(rules, costs, (size, pass_allies, zone_of_control))| {
            let costs = costs.into_iter().map(|(name, cost)| (name.to_owned(), cost)).collect();
            Rules { costs, size, pass_allies, zone_of_control, ..rules }
        },
    )
}

pub fn reach() -> impl Strategy<Value = Reach> {
    (prop_oneof![9 => 0..5u32, 1 => 60..90u32], 0..4u32, any::<bool>()).prop_map(|(within, at_least, in_sight)| Reach {
        within,
        at_least: at_least.min(within),
        in_sight,
    })
}

/// A query for a map of any size.
#[derive(Clone, Debug)]
pub struct Trip(Pick, Vec<Pick>, Query);

impl Trip {
    /// The query, and its start.
    pub fn on(&self, world: &World) -> (Query, Cell) {
        let (start, goals) = (self.0.start(world), self.1.iter().map(|goal| goal.on(world)).collect::<Vec<_>>());
        (Query { from: start.into(), to: goals.into(), ..self.2.clone() }, start)
    }
}

pub fn trip() -> impl Strategy<Value = Trip> {
    let goals = prop_oneof![6 => vec(pick(), 1), 2 => vec(pick(), 2..5), 1 => vec(pick(), 25..30)];
    let amounts =
        (option::of(select(vec![0.0, 0.3, 2.5, 7.0])), option::weighted(0.4, select(vec![1.0, 2.5, 3.0, 6.0])));
    let fields = (amounts, option::weighted(0.3, reach()), any::<[bool; 3]>());
    (pick(), goals, fields).prop_map(|(from, goals, ((budget, per_turn), within, [nearest, fewest_bends, smooth]))| {
        let smooth = smooth && per_turn.is_none();
        Trip(
            from,
            goals,
            Query { budget, nearest, within, fewest_bends, per_turn, smooth, ..Query::new((0, 0), (0, 0)) },
        )
    })
}

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Pick, char),
    Resize(u32, u32),
    /// A name, a place, a team and a size.
    Place(u8, Pick, Option<&'static str>, u32),
    Remove(u8),
    /// A place, one of its sides, and whether both ways.
    Fence(Pick, usize, bool),
    Unfence,
    Link(Pick, Pick, f64),
    Unlink,
}

pub fn edit() -> impl Strategy<Value = Edit> {
    let terrain = select(vec!['#', '#', '#', '.', '.', '.', '3', '^']);
    prop_oneof![
        30 => (pick(), terrain).prop_map(|(at, terrain)| Edit::Set(at, terrain)),
        1 => (1..70u32, 1..40u32).prop_map(|(width, height)| Edit::Resize(width, height)),
        20 => furnishing(),
        4 => (0..12u8).prop_map(Edit::Remove),
        4 => select(vec![Edit::Unfence, Edit::Unlink]),
    ]
}

fn furnishing() -> impl Strategy<Value = Edit> {
    let (team, size) =
        (select(vec![None, Some("red"), Some("red"), Some("red"), Some("blue")]), select(vec![1, 1, 1, 1, 2]));
    prop_oneof![
        4 => (0..12u8, pick(), team, size).prop_map(|(name, at, team, size)| Edit::Place(name, at, team, size)),
        4 => (pick(), 0..12usize, any::<bool>()).prop_map(|(at, side, both_ways)| Edit::Fence(at, side, both_ways)),
        1 => link(),
    ]
}

fn link() -> impl Strategy<Value = Edit> {
    (pick(), pick(), select(vec![0.01, 1.0, 4.0, 10_000.0])).prop_map(|(from, to, cost)| Edit::Link(from, to, cost))
}
