//! Searches skip dead ends, but not one that a route needs: to get round something in its mouth, or for a short cut.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::proptest;
use tileway::{Corners, Map, Moves, Orientation, Query, Rules, Terrain, Unit};

use crate::cases::{config, edit, pick, rules};
use crate::geometry::Geometry;
use crate::reference::Mover;
use crate::world::World;

/// Rooms that each open to the left or upwards, and a few that do both.
fn maze() -> impl Strategy<Value = World> {
    (2..7usize, 0..7usize, vec(any::<u8>(), 40 * 40)).prop_map(|(pitch, shift, rolls)| {
        let terrain = |x: usize, y: usize| {
            let (roll, walls) = (rolls[y / pitch % 40 * 40 + x / pitch % 40], [x, y].map(|at| at % pitch == 0));
            let open = match walls {
                [false, false] => true,
                [true, true] => false,
                [left, _] => x / pitch == 0 || y / pitch == 0 || roll < 6 || left == (roll % 2 == 0),
            };
            if open { '.' } else { '#' }
        };
        let rows = (0..75).map(|y| (0..100).map(|x| terrain(x + shift, y + shift)).collect());
        World::new(rows.collect(), Geometry(Orientation::Orthogonal))
    })
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn routes_through_mazes_are_the_cheapest(
        mut world in maze(),
        rules in rules(),
        rounds in vec((vec(edit(), 0..8), pick(), vec(pick(), 1..3)), 4),
    ) {
        let mut map = world.map();
        for (edits, from, goals) in rounds {
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
            let (start, goals) = (from.start(&world), Vec::from_iter(goals.iter().map(|goal| goal.on(&world))));
            let query = Query { to: goals.into(), ..Query::new(start, start) };
            let outcome = map.plan(&query, &rules).unwrap();
            Mover { world: &world, rules: &rules, start }.judge(&query, &outcome);
            assert_eq!(Ok(outcome), world.map().plan(&query, &rules));
        }
    }
}

#[test]
fn a_route_enters_a_bay_if_that_is_cheaper() {
    let movers =
        [Rules::default(), Moves::Eight.into(), Rules { corners: Some(Corners::OneSide), ..Moves::Eight.into() }];
    for (row, turned) in (62..65).flat_map(|row| [(row, false), (row, true)]) {
        for cause in ["unit", "trap", "mud", "fence", "road", "link", "corner"] {
            let (map, goal) = (bay(row, turned, cause), if turned { (row, 90) } else { (90, row) });
            for rules in &movers {
                // `fewest_bends` takes a search that goes cell by cell.
                let query = |fewest_bends| Query { fewest_bends, ..Query::new((0, 0), goal) };
                let cost = |query| map.plan(&query, rules).unwrap().route().map(|route| route.cost);
                assert_eq!(cost(query(false)), cost(query(true)), "{cause} in row {row}, {rules:?}");
            }
        }
    }
}

/// A field of pillars, and then a corridor along `row` with a bay beneath it.
fn bay(row: i32, turned: bool, cause: &str) -> Map {
    let at = |x: i32, y: i32| if turned { (y, x) } else { (x, y) };
    let mut map = Map::new(96, 96).unwrap();
    for (x, y) in (0..96 * 96).map(|n| (n % 96, n / 96)) {
        let in_field = x < 30 && y <= row && (x * x + 3 * y) % 7 != 3;
        let in_bay = (70..80).contains(&x) && (row..row + 4).contains(&y);
        map.set(at(x, y), if in_field || in_bay || y == row { "." } else { "#" }).unwrap();
    }
    map.define(Terrain::ground("road", 0.1)).unwrap();
    match cause {
        "unit" => map.place(Unit::new("guard", at(75, row))),
        "trap" => map.set(at(75, row), "^"),
        "mud" => map.set(at(75, row), "9"),
        "fence" => map.fence(at(75, row), at(76, row)),
        "road" => (70..80).try_for_each(|x| map.set(at(x, row + 2), "road")),
        "link" => map.link(at(70, row + 2), at(79, row + 2), 0.1),
        _ => map.set(at(79, row), "#"),
    }
    .unwrap();
    map
}
