//! Among many links on ground of one price, routes come from tables. They are the cheapest, and have no history.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::proptest;
use proptest::sample::select;
use tileway::{Cell, Map, Moves, Query, Reach, Rules, Search};

use crate::cases::{Edit, config, edit, pick, rules};
use crate::prepared::town;
use crate::reference::Mover;
use crate::world::World;

/// Prices that leave nothing over when they are divided by the ground's, and some that do.
fn link() -> impl Strategy<Value = Edit> {
    let cost = select(vec![0.01, 1.0, 1.0, 1.0, 2.0, 7.77, 30.0, 10_000.0]);
    (pick(), pick(), (cost, any::<bool>())).prop_map(|(from, to, link)| Edit::Link(from, to, link))
}

fn linked_town() -> impl Strategy<Value = World> {
    let links = prop_oneof![vec(link(), 1..24), vec(link(), 25..70), vec(link(), 70..130)];
    (town(), select(vec![1, 1, 2, 3]), links).prop_map(|(town, floors, links)| {
        let rows = town.text(0).lines().map(|row| row.chars().collect()).collect();
        let mut world = World::with_floors(vec![rows; floors], town.geometry);
        let mut map = world.map();
        links.iter().for_each(|link| world.edit(&mut map, link));
        world
    })
}

fn mover() -> impl Strategy<Value = Rules> {
    let dear = Rules { costs: vec![(".".into(), Some(3.0))], ..Moves::Eight.into() };
    prop_oneof![3 => rules(), 1 => Just(Rules::default()), 1 => Just(Moves::Eight.into()), 1 => Just(dear)]
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn routes_among_links_are_the_cheapest_whatever_was_asked_before(
        mut world in linked_town(),
        rules in mover(),
        is_prepared in any::<bool>(),
        rounds in vec((vec((pick(), vec(pick(), 1..3)), 4), vec(prop_oneof![3 => edit(), 1 => link()], 1..12)), 3),
    ) {
        let (rules, mut map) = (world.fit(&rules), world.map());
        if is_prepared {
            map.prepare(&rules).unwrap();
        }
        for (trips, edits) in rounds {
            let fresh = Map::from_bytes(&map.to_bytes()).unwrap();
            for (from, goals) in trips {
                let (start, goals) = (from.start(&world), Vec::from_iter(goals.iter().map(|goal| goal.on(&world))));
                let query = Query { to: goals.into(), ..Query::new(start, start) };
                let outcome = map.plan(&query, &rules).unwrap();
                Mover { world: &world, rules: &rules, start }.judge(&query, &outcome);
                let mut search = Search::new(query, rules.clone());
                assert_eq!(Some(outcome), (0..).find_map(|_| search.advance(&fresh, 40).unwrap()));
            }
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
        }
    }
}

/// `fewest_bends` takes a search that has no table of links.
fn assert_cheapest(map: &mut Map, trips: &[[(i32, i32); 2]]) {
    let rules = Rules::default();
    let cost = |map: &Map, query| map.plan(&query, &rules).unwrap().route().map(|route| route.cost);
    let by_cells = |&[from, to]: &[(i32, i32); 2]| cost(map, Query { fewest_bends: true, ..Query::new(from, to) });
    let expected = Vec::from_iter(trips.iter().map(by_cells));
    for _ in 0..2 {
        assert_eq!(Vec::from_iter(trips.iter().map(|&[from, to]| cost(map, Query::new(from, to)))), expected);
        map.prepare(&rules).unwrap();
    }
}

#[test]
fn a_route_may_be_longer_than_a_table_can_count() {
    let wall = "#".repeat(999);
    let bend = format!("{0}\n{wall}.\n{0}\n.{wall}\n", ".".repeat(1000));
    let mut map: Map = bend.repeat(50).parse().unwrap();
    (0..30).for_each(|link| map.link((500, 6 * link), (490 + link, 6 * link + 2), 1.0).unwrap());
    assert_cheapest(&mut map, &[[(0, 0), (0, 198)], [(0, 198), (0, 0)], [(0, 0), (0, 100)]]);
}

#[test]
fn links_may_be_more_than_a_table_holds() {
    let mut map = Map::new(128, 128).unwrap();
    for count in [512, 513] {
        (0..count).for_each(|n| map.link((n % 32 * 4, n / 32 * 7), (n * 37 % 128, n * 11 % 18 * 7 + 1), 2.0).unwrap());
        assert_cheapest(&mut map, &[[(1, 2), (126, 127)], [(127, 60), (3, 3)]]);
        map.unprepare();
    }
}

#[test]
fn a_start_that_was_opened_after_preparing_may_be_a_goal() {
    let (mut map, rules) = (Map::new(64, 64).unwrap(), Rules::default());
    map.set((0, 0), "#").unwrap();
    map.link((1, 0), (9, 9), 1.0).unwrap();
    map.prepare(&rules).unwrap();
    map.set((0, 0), ".").unwrap();
    let in_reach = Query { within: Some(Reach::new(1)), ..Query::new((0, 0), (1, 0)) };
    for query in [in_reach, Query::new((0, 0), vec![Cell::new(0, 0), Cell::new(1, 0)])] {
        assert_eq!(map.plan(&query, &rules).unwrap().route().unwrap().cells, [Cell::new(0, 0)]);
    }
}
