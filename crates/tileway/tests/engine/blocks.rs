//! Long routes on large maps of many costs, and the searches that stop early.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof, proptest};
use proptest::sample::select;
use tileway::{
    Cell, Estimate, Map, Moves, Orientation, Outcome, Preparation, Query, Reach, Rules, Search, Unit, Watch,
};

use crate::cases::{Edit, config, edit, pick, rules};
use crate::geometry::Geometry;
use crate::prepared::any_world;
use crate::reference::Mover;
use crate::world::World;

/// Patches of terrain, down to single cells, on a map that is too large to count as small.
fn country() -> impl Strategy<Value = World> {
    let terrains = select(vec!["..2239#", "....#", "..3", "..2239##^~w", "..........9"]);
    let size = select(vec![(130, 131), (136, 122), (700, 22), (17, 800)]);
    (size, terrains, select(vec![1, 1, 3, 7, 40]), any::<u32>(), vec(edit(), 0..60)).prop_map(
        |((width, height), terrains, patch, seed, edits)| {
            let terrain = |x: u32, y: u32| {
                let mixed = (seed ^ (x / patch * 977 + y / patch * 7919)).wrapping_mul(0x9e37_79b9);
                let roll = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16;
                char::from(terrains.as_bytes()[roll as usize % terrains.len()])
            };
            let rows = (0..height).map(|y| (0..width).map(|x| terrain(x, y)).collect()).collect();
            let mut world = World::new(rows, Geometry(Orientation::Orthogonal));
            let mut map = world.map();
            edits.iter().filter(|edit| keeps_size(edit)).for_each(|edit| world.edit(&mut map, edit));
            world
        },
    )
}

fn keeps_size(edit: &Edit) -> bool {
    !matches!(edit, Edit::Resize(..) | Edit::Floors(_))
}

/// By Dijkstra's search over single cells.
fn least_cost(map: &Map, from: Cell, to: Cell, rules: &Rules) -> Option<f64> {
    let mut watch = Watch::new(map, from, to, rules, Some(Estimate::None)).unwrap();
    while watch.step(map).unwrap().is_some() {}
    watch.outcome().unwrap().route().map(|route| route.cost)
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_long_route_is_the_cheapest_and_the_same_with_tables_or_without(
        mut world in country(),
        rules in rules(),
        rounds in vec((vec((pick(), pick(), pick()), 3), vec(edit(), 1..20)), 2),
    ) {
        let rules = Rules { size: None, rows: None, avoid: Vec::new(), ..rules };
        let mut warm = world.map();
        for (trips, edits) in rounds {
            warm.warm(&rules).unwrap();
            for (from, to, other) in trips {
                let (start, goals) = (from.start(&world), [to.on(&world), other.on(&world)]);
                let costs = goals.map(|goal| least_cost(&warm, start, goal, &rules));
                for count in 1..=2 {
                    let query = Query::new(start, goals[..count].to_vec());
                    let outcome = warm.plan(&query, &rules).unwrap();
                    assert_eq!(outcome.route().map(|route| route.cost), costs[..count].iter().flatten().copied().reduce(f64::min));
                    outcome.route().iter().for_each(|route| drop(Mover { world: &world, rules: &rules, start }.follow(route)));
                    let (cold, mut search) = (warm.clone(), Search::new(query, rules.clone()));
                    assert_eq!(std::iter::repeat_with(|| search.advance(&cold, 700).unwrap()).flatten().next(), Some(outcome));
                }
            }
            edits.iter().filter(|edit| keeps_size(edit)).for_each(|edit| world.edit(&mut warm, edit));
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn units_that_move_between_slices_leave_the_answer_that_of_the_map(
        world in country(),
        rules in rules(),
        (from, to) in (pick(), pick()),
        moves in vec(pick(), 30),
    ) {
        let (mut map, query) = (world.map(), Query::new(from.start(&world), to.on(&world)));
        let (mut search, mut moves) = (Search::new(query.clone(), rules.clone()), moves.iter());
        let outcome = loop {
            if let Some(outcome) = search.advance(&map, 500).unwrap() {
                break outcome;
            }
            let _may_be_refused = moves.next().map(|to| map.place(Unit::new("passer-by", to.on(&world))));
        };
        assert_eq!(Ok(outcome), map.plan(&query, &rules));
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn landmarks_change_no_long_route_whatever_is_edited(
        mut world in country(),
        rules in rules(),
        rounds in vec((vec((pick(), pick(), pick()), 5), vec(edit(), 1..60)), 4),
    ) {
        let rules = Rules { size: None, rows: None, avoid: Vec::new(), ..rules };
        let (mut map, mut sliced) = (world.map(), world.map());
        map.prepare(&rules).unwrap();
        let mut preparation = Preparation::new(&sliced, &rules).unwrap();
        while !preparation.advance(5000) {}
        sliced.adopt(preparation);
        assert!(sliced.to_bytes() == map.to_bytes());
        for (trips, edits) in rounds {
            let (mut plain, saved) = (map.clone(), Map::from_bytes(&map.to_bytes()).unwrap());
            plain.unprepare();
            for ((from, to, other), count) in trips.into_iter().zip([1, 1, 1, 1, 2]) {
                let query = Query::new(from.start(&world), [to.on(&world), other.on(&world)][..count].to_vec());
                let [outcome, unprepared, loaded] = [&map, &plain, &saved].map(|map| map.plan(&query, &rules).unwrap());
                assert_eq!(outcome.route().map(|route| route.cost), unprepared.route().map(|route| route.cost));
                assert_eq!(outcome, loaded);
            }
            edits.iter().filter(|edit| keeps_size(edit)).for_each(|edit| world.edit(&mut map, edit));
        }
    }

    #[test]
    fn a_route_among_many_links_is_the_cheapest(
        mut world in prop_oneof![country(), any_world()],
        rules in rules(),
        links in vec((pick(), pick(), 1..60u8), 10..120),
        edits in vec(edit(), 0..9),
        trips in vec((pick(), pick()), 6),
    ) {
        let rules = Rules { size: None, rows: None, avoid: Vec::new(), ..world.fit(&rules) };
        let mut map = world.map();
        map.prepare(&rules).unwrap();
        edits.iter().filter(|edit| keeps_size(edit)).for_each(|edit| world.edit(&mut map, edit));
        for (from, to, cost) in links.iter().map(|(from, to, cost)| (from.on(&world), to.on(&world), *cost)) {
            assert_eq!(map.link(from, to, cost.into()).is_ok(), from != to);
        }
        let mut plain = map.clone();
        plain.unprepare();
        for (start, goal) in trips.iter().map(|(from, to)| (from.start(&world), to.on(&world))) {
            let costs = [&map, &plain].map(|map| map.route(start, goal, &rules).unwrap().route().map(|route| route.cost));
            assert_eq!(costs, [least_cost(&plain, start, goal, &rules); 2]);
        }
    }
}

/// The slices of this much work that a route takes.
fn slices(map: &Map, query: Query, work: u32) -> usize {
    let mut search = Search::new(query, Rules::default());
    (1..).find(|_| search.advance(map, work).unwrap().is_some()).unwrap()
}

#[test]
fn landmarks_still_spare_work_after_many_openings() {
    let mut map = striped(300, 300);
    map.prepare(&Rules::default()).unwrap();
    (0..300).for_each(|n| map.set((1 + n * 14 % 298, n), ".").unwrap());
    let work = |map: &Map| slices(map, Query::new((10, 150), (290, 150)), 64);
    let prepared = work(&map);
    map.unprepare();
    assert!(2 * prepared < work(&map), "{prepared} and {}", work(&map));
}

#[test]
fn landmarks_do_not_count_on_units_that_have_left_the_goal() {
    let (mut map, rules, query) = (striped(200, 200), Rules::default(), Query::new((10, 100), (157, 157)));
    map.prepare(&rules).unwrap();
    let guards = (151..164).flat_map(|along| [(151, along), (along, 151)]).skip(1);
    guards.clone().zip(0..).for_each(|(at, name)| map.place(Unit::new(format!("{name}"), at)).unwrap());
    let mut search = Search::new(query.clone(), rules.clone());
    assert_eq!(search.advance(&map, 1), Ok(None));
    guards.zip(0..).for_each(|(_, name)| map.place(Unit::new(format!("{name}"), (100 + name, 5))).unwrap());
    assert_eq!((search.advance(&map, u32::MAX).unwrap(), search.restarts()), (map.plan(&query, &rules).ok(), 1));
}

#[test]
fn many_links_leave_a_map_prepared() {
    for mut map in [striped(200, 200), Map::new(200, 200).unwrap()] {
        (0..200).for_each(|n| map.link((n, 0), (n * 7 % 200, 199), 1.0).unwrap());
        map.prepare(&Rules::default()).unwrap();
        assert!(map.is_prepared(&Rules::default()).unwrap());
    }
}

fn striped(width: usize, height: usize) -> Map {
    format!("{}\n", ".2".repeat(width / 2)).repeat(height).parse().unwrap()
}

#[test]
fn a_route_too_dear_for_32_bits_is_still_found() {
    let (map, to) = (striped(4000, 3), Cell::new(3999, 2));
    let rules = Rules { costs: vec![("2".into(), Some(80.0))], ..Moves::Eight.into() };
    let cost = map.route((0, 0), to, &rules).unwrap().route().map(|route| route.cost);
    assert!(cost > Some(160_000.0) && cost == least_cost(&map, Cell::new(0, 0), to, &rules));
}

#[test]
fn a_goal_that_is_shut_in_takes_little_work() {
    let (goal, ring) = (Cell::new(250, 250), [(249, 250), (251, 250), (250, 249), (250, 251)]);
    let soon = |map: &Map, query| Search::new(query, Rules::default()).advance(map, 1000).unwrap();
    let [mut trapped, mut guarded, mut dear] = [(); 3].map(|()| striped(300, 300));
    assert_eq!(soon(&dear, Query::new((0, 0), goal)), None);
    for cell in ring {
        trapped.set(cell, "^").and(guarded.place(Unit::new(format!("{cell:?}"), cell))).unwrap();
    }
    dear.set(goal, "9").unwrap();
    for (map, per_turn) in [(trapped, None), (guarded, None), (dear, Some(6.0))] {
        assert_eq!(soon(&map, Query { per_turn, ..Query::new((0, 0), goal) }), Some(Outcome::Unreachable));
    }
}

#[test]
fn a_unit_that_walks_elsewhere_does_not_restart_a_search() {
    for to in [(40, 40), (200, 100)] {
        let (mut map, mut search) = (striped(300, 300), Search::new(Query::new((0, 0), to), Rules::default()));
        let frames = (0..).position(|frame| {
            map.place(Unit::new("passer-by", (frame % 300, 290))).unwrap();
            search.advance(&map, 100).unwrap().is_some()
        });
        assert!(frames > Some(5) && search.restarts() == 0, "{frames:?}, {}", search.restarts());
    }
}

#[test]
fn turns_and_bends_together_take_a_few_times_the_work_of_turns() {
    let mut map = Map::new(120, 120).unwrap();
    (0..2000).for_each(|n| map.set((1 + n * n % 113, 1 + n * 7 % 118), "#").unwrap());
    let work = |fewest_bends| {
        let query =
            Query { per_turn: Some(6.0), fewest_bends, within: Some(Reach::new(0)), ..Query::new((0, 0), (119, 119)) };
        let mut search = Search::new(query, Moves::Eight.into());
        (1..).find(|_| search.advance(&map, 100).unwrap().is_some()).unwrap()
    };
    assert!(work(true) <= 10 * work(false), "{} and {}", work(true), work(false));
}
