//! Routes are the cheapest, and depend on nothing but the map's contents and the query.

use proptest::collection::vec;
use proptest::proptest;
use tileway::{Map, Moves, Outcome, Query, Rules, Search};

use crate::cases::{Edit, config, edit, pick, rules, world};
use crate::reference::Mover;

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_route_is_the_cheapest(world in world(), rules in rules(), trips in vec((pick(), pick()), 4)) {
        let rules = world.fit(&rules);
        let map = world.map();
        for (from, to) in trips {
            let (start, goal) = (from.start(&world), to.on(&world));
            Mover { world: &world, rules: &rules, start }.judge(&Query::new(start, goal), &map.route(start, goal, &rules).unwrap());
        }
    }

    #[test]
    fn so_is_every_route_of_a_map_too_large_for_dial(world in world(), rules in rules(), trips in vec((pick(), pick()), 4)) {
        let rules = world.fit(&rules);
        let map = padded(world.map());
        for (from, to) in trips {
            let (start, goal) = (from.start(&world), to.on(&world));
            Mover { world: &world, rules: &rules, start }.judge(&Query::new(start, goal), &map.route(start, goal, &rules).unwrap());
        }
    }

    #[test]
    fn a_plain_query_has_the_route_of_a_search_in_slices(world in world(), rules in rules(), from in pick(), to in pick()) {
        let (map, rules, query) = (world.map(), world.fit(&rules), Query::new(from.start(&world), to.on(&world)));
        let mut search = Search::new(query.clone(), rules.clone());
        assert_eq!(std::iter::repeat_with(|| search.advance(&map, 50).unwrap()).flatten().next(), map.plan(&query, &rules).ok());
    }

    #[test]
    fn an_edited_map_answers_as_a_fresh_one(
        mut world in world(),
        movers in vec(rules(), 1..3),
        rounds in vec((vec(edit(), 1..5), pick(), pick()), 12),
    ) {
        let mut map = world.map();
        for ((edits, from, to), rules) in rounds.iter().zip(movers.iter().cycle()) {
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
            let (start, goal) = (from.start(&world), to.on(&world));
            let rules = &world.fit(rules);
            assert_eq!(map.route(start, goal, rules), world.map().route(start, goal, rules));
        }
    }

    #[test]
    fn so_does_one_too_large_for_dial(mut world in world(), rules in rules(), rounds in vec((edit(), pick(), pick()), 12)) {
        let mut map = padded(world.map());
        for (edit, from, to) in rounds.iter().filter(|(edit, ..)| !matches!(edit, Edit::Resize(..) | Edit::Floors(_))) {
            world.edit(&mut map, edit);
            let (start, goal, rules) = (from.start(&world), to.on(&world), &world.fit(&rules));
            assert_eq!(map.route(start, goal, rules), padded(world.map()).route(start, goal, rules));
        }
    }
}

/// With enough floors of solid wall that ground of one price has jump search.
fn padded(mut map: Map) -> Map {
    map.set_floors(map.floors().max(3000 / ((map.width() + 4) * (map.height() + 2)) + 1)).unwrap();
    map
}

fn cost(map: &Map, to: (i32, i32), rules: &Rules) -> f64 {
    map.route((0, 0), to, rules).unwrap().route().unwrap().cost
}

#[test]
fn straight_steps_add_up_exactly() {
    let rules = Rules { costs: vec![(".".into(), Some(0.1))], ..Rules::default() };
    assert_eq!(cost(&"....".parse().unwrap(), (3, 0), &rules), 0.3);
}

#[test]
fn a_start_that_is_the_goal_is_a_route_of_one_cell() {
    let route = Map::new(1, 1).unwrap().route((0, 0), (0, 0), &Rules::default()).unwrap().into_route().unwrap();
    assert_eq!((route.cells.len(), route.directions.len(), route.cost), (1, 0, 0.0));
}

#[test]
fn the_dearest_long_route_does_not_overflow() {
    let mut map = Map::new(Map::MAX_SIDE, 63).unwrap();
    let last = Map::MAX_SIDE as i32 - 1;
    for y in (1..63).step_by(2) {
        let gap = if y % 4 == 1 { last } else { 0 };
        (0..=last).filter(|&x| x != gap).for_each(|x| map.set((x, y), "#").unwrap());
    }
    let rules = Rules { costs: vec![(".".into(), Some(10_000.0))], ..Moves::Eight.into() };
    assert_eq!(cost(&map, (0, 62), &rules), f64::from(32 * last + 62) * 10_000.0);
}

#[test]
fn an_unreachable_goal_needs_no_search_as_a_door_shuts_and_opens() {
    let mut map = Map::new(200, 200).unwrap();
    (0..200).for_each(|y| map.set((100, y), "#").unwrap());
    (0..200).for_each(|y| map.set((y / 2, y), "9").unwrap());
    let one_cell_of_work =
        |map: &Map| Search::new(Query::new((0, 0), (199, 0)), Rules::default()).advance(map, 1).unwrap();
    for _ in 0..2 {
        assert_eq!(one_cell_of_work(&map), Some(Outcome::Unreachable));
        map.set((100, 150), ".").unwrap();
        assert_eq!(one_cell_of_work(&map), None);
        map.set((100, 150), "#").unwrap();
    }
}

#[test]
fn more_kinds_of_mover_than_indexes_are_all_answered() {
    let map: Map = ".123456.".parse().unwrap();
    for walls in (0..64).chain(0..64) {
        let costs = (1..=6).map(|digit| (digit.to_string(), (walls >> (digit - 1) & 1 == 0).then_some(1.0))).collect();
        let outcome = map.route((0, 0), (7, 0), &Rules { costs, ..Rules::default() }).unwrap();
        assert_eq!(outcome.name(), if walls == 0 { "found" } else { "unreachable" });
    }
}

#[test]
fn threads_sharing_a_map_get_the_answers_of_one_thread() {
    let mut map = Map::new(90, 90).unwrap();
    (0..1500).for_each(|n| map.set((n * n % 89, n * 7 % 90), "#").unwrap());
    let ask = |map: &Map| -> Vec<_> {
        (0..90).map(|n| map.route((n, 0), (89 - n, 89), &[Moves::Four, Moves::Eight][n as usize % 2].into())).collect()
    };
    let alone = ask(&map.clone());
    assert!(alone.iter().any(|outcome| matches!(outcome, Ok(Outcome::Found(_)))));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(ask(&map), alone));
        }
    });
}
