//! A prepared map gives the cheapest routes, whatever has happened to it since.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::proptest;
use tileway::{Cell, Map, Moves, Orientation, Preparation, Query, Rules, Terrain};

use crate::cases::{Edit, Pick, config, edit, pick, rules, small_world, trip, world};
use crate::geometry::Geometry;
use crate::reference::Mover;
use crate::world::World;

/// Open ground with blocks and long walls, whose corners make a hierarchy of several storeys.
pub fn town() -> impl Strategy<Value = World> {
    let block = (pick(), prop_oneof![(1..4usize, 1..4usize), (1..2usize, 4..20usize), (4..20usize, 1..2usize)]);
    (20..70usize, 20..70usize, vec(block, 5..90)).prop_map(|(width, height, blocks)| {
        let world = |rows| World::new(rows, Geometry(Orientation::Orthogonal));
        let mut rows = vec![vec!['.'; width]; height];
        let empty = world(rows.clone());
        for (at, (across, down)) in blocks.into_iter().map(|(at, size)| (at.on(&empty), size)) {
            for row in rows.iter_mut().skip(at.y as usize).take(down) {
                row.iter_mut().skip(at.x as usize).take(across).for_each(|cell| *cell = '#');
            }
        }
        world(rows)
    })
}

pub fn any_world() -> impl Strategy<Value = World> {
    prop_oneof![world(), town()]
}

fn prepared(world: &World, rules: &Rules) -> Map {
    let mut map = world.map();
    map.prepare(rules).unwrap();
    map
}

fn query(world: &World, (from, to): (Pick, Pick)) -> Query {
    Query::new(from.start(world), to.on(world))
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_route_is_the_cheapest_before_and_after_edits(
        mut world in any_world(),
        rules in rules(),
        rounds in vec((vec((pick(), pick()), 4), vec(edit(), 1..6)), 3),
    ) {
        let rules = world.fit(&rules);
        let mut map = prepared(&world, &rules);
        for (trips, edits) in rounds {
            for trip in trips {
                let (query, start) = (query(&world, trip), trip.0.start(&world));
                Mover { world: &world, rules: &rules, start }.judge(&query, &map.plan(&query, &rules).unwrap());
            }
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
        }
    }

    #[test]
    fn every_kind_of_query_is_answered_rightly(
        mut world in small_world(),
        rules in rules(),
        edits in vec(edit(), 0..6),
        trips in vec(trip(), 4),
    ) {
        let rules = world.fit(&rules);
        let mut map = prepared(&world, &rules);
        let kept = edits.iter().filter(|edit| !matches!(edit, Edit::Resize(..) | Edit::Floors(_)));
        kept.for_each(|edit| world.edit(&mut map, edit));
        for (query, start) in trips.iter().map(|trip| trip.on(&world)) {
            Mover { world: &world, rules: &rules, start }.judge(&query, &map.plan(&query, &rules).unwrap());
        }
    }

    #[test]
    fn slices_earlier_queries_and_the_time_of_edits_change_nothing(
        world in any_world(),
        rules in rules(),
        work in 1..3000u32,
        edits in vec((edit(), (pick(), pick())), 0..8),
        trips in vec((pick(), pick()), 6),
    ) {
        let rules = world.fit(&rules);
        let (mut after, mut whole) = (world.clone(), prepared(&world, &rules));
        let (mut meanwhile, mut sliced) = (world.clone(), world.map());
        let mut preparation = Preparation::new(&sliced, &rules).unwrap();
        for (edit, trip) in edits {
            after.edit(&mut whole, &edit);
            let _earlier_query = whole.plan(&query(&after, trip), &rules).unwrap();
            meanwhile.edit(&mut sliced, &edit);
        }
        let mut progress = 0.0;
        while !preparation.advance(work) {
            assert!((progress..1.0).contains(&preparation.progress()));
            progress = preparation.progress();
        }
        sliced.adopt(preparation);
        for query in trips.into_iter().map(|trip| query(&after, trip)) {
            assert_eq!(sliced.plan(&query, &rules), whole.plan(&query, &rules));
        }
    }

    #[test]
    fn a_saved_map_keeps_its_preparations(
        mut world in any_world(),
        movers in vec(rules(), 1..3),
        edits in vec(edit(), 0..4),
        trips in vec((pick(), pick()), 6),
    ) {
        let (mut map, movers) = (world.map(), Vec::from_iter(movers.iter().map(|rules| world.fit(rules))));
        movers.iter().for_each(|rules| map.prepare(rules).unwrap());
        edits.iter().for_each(|edit| world.edit(&mut map, edit));
        let copy = Map::from_bytes(&map.to_bytes()).unwrap();
        assert_eq!(copy.to_bytes(), map.to_bytes());
        for (rules, trip) in movers.iter().cycle().zip(trips) {
            assert_eq!(copy.is_prepared(rules), map.is_prepared(rules));
            assert_eq!(copy.plan(&query(&world, trip), rules), map.plan(&query(&world, trip), rules));
        }
    }

    #[test]
    fn trying_walls_is_answered_rightly_and_leaves_no_trace(
        mut world in any_world(),
        rules in rules(),
        edits in vec(edit(), 0..4),
        (walls, trip) in (vec(pick(), 1..12), (pick(), pick())),
    ) {
        let rules = Rules { pass_allies: false, zone_of_control: false, ignore_all: false, ..world.fit(&rules) };
        let mut map = prepared(&world, &rules);
        edits.iter().for_each(|edit| world.edit(&mut map, edit));
        let (untried, query) = (map.clone(), query(&world, trip));
        // Those that were just opened, and the route's own cells, matter most.
        let opened = edits.iter().filter_map(|edit| if let Edit::Set(at, _) = edit { Some(at) } else { None });
        let mut walls = Vec::from_iter(walls.iter().chain(opened).map(|at| at.on(&world)));
        walls.extend(untried.plan(&query, &rules).unwrap().route().map(|route| route.cells[route.cells.len() / 2]));
        let cut_off = |map: &mut Map| map.would_cut_off(&walls, &[trip.0.on(&world)], query.to.clone(), &rules);
        assert_eq!(cut_off(&mut map), cut_off(&mut world.map()));
        assert_eq!(map.plan(&query, &rules), untried.plan(&query, &rules));
    }

    #[test]
    fn repricing_a_terrain_keeps_routes_the_cheapest(
        world in any_world(),
        rules in rules(),
        (name, cost) in (proptest::sample::select(vec![".", "2", "9", "#"]), any::<u8>()),
        trips in vec((pick(), pick()), 4),
    ) {
        let rules = world.fit(&rules);
        let (mut map, mut plain) = (prepared(&world, &rules), world.map());
        for map in [&mut map, &mut plain] {
            map.define(Terrain::ground(name, f64::from(cost % 16 + 1) / 4.0)).unwrap();
        }
        for query in trips.into_iter().map(|trip| query(&world, trip)) {
            let cost = |map: &Map| map.plan(&query, &rules).unwrap().route().map(|route| route.cost);
            assert_eq!(cost(&map), cost(&plain));
        }
    }
}

#[test]
fn a_preparation_serves_its_own_rules_until_the_map_has_changed_too_much() {
    let mut map: Map = format!("{}\n{}\n", ".".repeat(200), "#".repeat(200)).parse().unwrap();
    let (four, eight) = (Rules::default(), Rules::from(Moves::Eight));
    let served = |map: &Map| [&four, &eight].map(|rules| map.is_prepared(rules).unwrap());
    map.prepare(&four).unwrap();
    assert_eq!(served(&map), [true, false]);
    map.prepare(&eight).unwrap();
    (0..10).for_each(|x| map.set((x, 1), ".").unwrap());
    assert_eq!(served(&map), [true, true]);
    (0..200).for_each(|x| map.set((x, 1), ".").unwrap());
    assert_eq!(served(&map), [false, false]);
    (0..200).for_each(|x| map.set((x, 1), "#").unwrap());
    assert_eq!(served(&map), [true, true]);
    map.unprepare();
    assert_eq!(served(&map), [false, false]);
}

#[test]
fn a_trial_wall_is_seen_and_then_forgotten() {
    let (rules, start) = (Rules::default(), [Cell::new(0, 0)]);
    let mut trapped: Map = "...\n^#.\n...".parse().unwrap();
    trapped.prepare(&rules).unwrap();
    assert_eq!(trapped.would_cut_off(&[Cell::new(2, 1)], &start, (0, 2), &rules).unwrap(), start);

    let mut map: Map = ".......\n######.\n.......".parse().unwrap();
    map.prepare(&rules).and_then(|()| map.set((0, 1), ".")).unwrap();
    assert_eq!(map.would_cut_off(&[Cell::new(0, 1)], &start, (0, 2), &rules).unwrap(), []);
    assert_eq!(map.route((0, 0), (0, 2), &rules).unwrap().route().unwrap().cost, 2.0);
}

#[test]
fn a_step_that_costs_next_to_nothing_is_still_taken() {
    let rules = Rules { costs: vec![(".".into(), Some(200.0))], ..Rules::default() };
    let mut map = Map::new(10, 10).unwrap();
    map.link((2, 0), (9, 9), 0.01).and_then(|()| map.prepare(&rules)).unwrap();
    let route = map.route((0, 0), (9, 9), &rules).unwrap().into_route().unwrap();
    assert_eq!((route.cells.last(), route.cost), (Some(&Cell::new(9, 9)), 400.01));
}

#[test]
fn a_map_past_the_limit_is_refused() {
    let refusal = Map::new(4097, 4096).unwrap().prepare(&Rules::default()).unwrap_err();
    assert!(refusal.to_string().contains("at most 4096×4096"));
}
