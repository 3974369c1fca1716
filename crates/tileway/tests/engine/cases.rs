//! Random worlds, rules and edits.

use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop_oneof};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use proptest::{bool, option};
use tileway::{Cell, Corners, Goal, Moves, Orientation, Query, Reach, Rules};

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
pub struct Pick(u16, u16, u8);

impl Pick {
    pub fn on(self, world: &World) -> Cell {
        Cell::new(i32::from(self.0) % world.width(), i32::from(self.1) % world.height())
            .on(i32::from(self.2) % world.floors())
    }

    /// Often where a unit stands, and never inside a large one.
    pub fn start(self, world: &World) -> Cell {
        let unit =
            world.units.values().filter(|unit| unit.solid).nth(usize::from(self.0) % (2 * world.units.len() + 1));
        unit.or(world.unit_at(self.on(world))).map_or(self.on(world), |unit| unit.at)
    }
}

pub fn pick() -> impl Strategy<Value = Pick> {
    any::<(u16, u16, u8)>().prop_map(|(x, y, floor)| Pick(x, y, floor))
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
    let relief = prop_oneof![2 => Just(Vec::new()), 1 => vec(marking(), 1..60)];
    (terrain(size), furniture, relief, vec(link(), 4)).prop_map(|(mut world, furniture, relief, stairs)| {
        let (mut map, stairs) = (world.map(), &stairs[..2 * (world.floors() as usize - 1)]);
        furniture.iter().chain(&relief).chain(stairs).for_each(|edit| world.edit(&mut map, edit));
        world
    })
}

fn terrain(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let walls = select(vec![0, 3, 20, 60, 100]);
    let others = select(vec![(0, "."), (0, "."), (12, "^"), (6, "2239^"), (100, "2239^"), (40, "w~")]);
    let orientation = prop_oneof![Just(Orientation::Orthogonal), select(Geometry::all())];
    let frame = (size, select(vec![1, 1, 1, 2, 3]))
        .prop_map(|((width, height), floors)| (width, height.div_ceil(floors), floors));
    (frame, orientation, walls, others).prop_flat_map(
        |((width, height, floors), orientation, walls, (share, others))| {
            let terrain = move |roll: u8| match usize::from(roll) {
                roll if roll >= 256 - walls => '#',
                roll if roll < share => char::from(others.as_bytes()[roll % others.len()]),
                _ => '.',
            };
            vec(any::<u8>().prop_map(terrain), width * height * floors).prop_map(move |cells| {
                let rows = |floor: &[char]| floor.chunks(width).map(<[char]>::to_vec).collect();
                World::with_floors(cells.chunks(width * height).map(rows).collect(), Geometry(orientation))
            })
        },
    )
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
    let tactics = (option::weighted(0.15, (1..4u32, option::of(1..3u32))), any::<bool>(), any::<bool>());
    let (limit, seldom) = (|| option::weighted(0.2, 0..3u32), || bool::weighted(0.1));
    let avoid = option::weighted(0.25, select(vec![vec![("fire", 1.0)], vec![("fire", 0.25), ("foes", 3.0)]]));
    let levels = (limit(), limit(), avoid, seldom(), seldom());
    (prop_oneof![1 => Just(Rules::default()), 2 => eight], costs, tactics, levels).prop_map(
        |(rules, costs, (body, pass_allies, zone_of_control), (climb, drop, avoid, ignore_all, no_ladders))| {
            let costs = costs.into_iter().map(|(name, cost)| (name.to_owned(), cost)).collect();
            let avoid = avoid.into_iter().flatten().map(|(layer, weight)| (layer.to_owned(), weight)).collect();
            let (size, rows) = (body.map(|body| body.0), body.and_then(|body| body.1));
            let closed_links = Vec::from_iter(no_ladders.then(|| "ladder".to_owned()));
            Rules {
                costs,
                size,
                rows,
                pass_allies,
                zone_of_control,
                climb,
                drop,
                avoid,
                ignore_all,
                closed_links,
                ..rules
            }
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
    /// The same with another unit as its goal, if there is one.
    pub fn to_unit(&self, world: &World) -> Option<(Query, Cell)> {
        let (query, start) = self.on(world);
        let others = Vec::from_iter(world.units.values().filter(|&unit| world.unit_at(start) != Some(unit)));
        let target = others.get(usize::from(self.1[0].0).checked_rem(others.len())?)?;
        Some((Query { to: Goal::unit(&target.name), ..query }, start))
    }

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
    Floors(u32),
    Height(Pick, u8),
    Penalty(&'static str, Pick, f64),
    /// A name, a place, a team, whether it is solid, and a size.
    Place(u8, Pick, Option<&'static str>, bool, [u32; 2]),
    Remove(u8),
    /// A place, one of its sides, and whether both ways.
    Fence(Pick, usize, bool),
    Unfence,
    Link(Pick, Pick, (f64, bool)),
    Unlink,
}

pub fn edit() -> impl Strategy<Value = Edit> {
    let terrain = select(vec!['#', '#', '#', '.', '.', '.', '3', '^']);
    prop_oneof![
            30 => (pick(), terrain).prop_map(|(at, terrain)| Edit::Set(at, terrain)),
            1 => (1..70u32, 1..40u32).prop_map(|(width, height)| Edit::Resize(width, height)),
            1 => (1..4u32).prop_map(Edit::Floors),
    10 => marking(),
            20 => furnishing(),
            4 => (0..12u8).prop_map(Edit::Remove),
            4 => select(vec![Edit::Unfence, Edit::Unlink]),
        ]
}

fn furnishing() -> impl Strategy<Value = Edit> {
    let (team, size) = (
        select(vec![None, Some("red"), Some("red"), Some("red"), Some("blue")]),
        select(vec![[1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [2, 2], [2, 1], [1, 3]]),
    );
    prop_oneof![
        4 => (0..12u8, pick(), team, bool::weighted(0.85), size).prop_map(|(name, at, team, solid, size)| Edit::Place(name, at, team, solid, size)),
        4 => (pick(), 0..12usize, any::<bool>()).prop_map(|(at, side, both_ways)| Edit::Fence(at, side, both_ways)),
        1 => link(),
    ]
}

fn marking() -> impl Strategy<Value = Edit> {
    let (layer, amount) = (select(vec!["fire", "foes"]), select(vec![0.0, 0.01, 0.5, 2.0, 9.0, 10_000.0]));
    prop_oneof![
        (pick(), select(vec![0, 1, 1, 2, 3, 255])).prop_map(|(at, height)| Edit::Height(at, height)),
        (layer, pick(), amount).prop_map(|(layer, at, amount)| Edit::Penalty(layer, at, amount)),
    ]
}

fn link() -> impl Strategy<Value = Edit> {
    (pick(), pick(), (select(vec![0.01, 1.0, 4.0, 10_000.0]), any::<bool>()))
        .prop_map(|(from, to, link)| Edit::Link(from, to, link))
}
