//! Every combination of the tactics rules, against brute force.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::sample::select;
use proptest::{option, proptest};
use tileway::{Cell, ErrorKind, Map, Outcome, Query, Reach, Reached, Rules, Search, Start, Terrain, Unit};

use crate::cases::{config, pick, reach, rules, small_world, trip, world};
use crate::reference::{Mover, assert_close};

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn every_query_has_the_best_answer(world in small_world(), rules in rules(), trip in trip()) {
        let rules = world.fit(&rules);
        let (query, start) = trip.on(&world);
        Mover { world: &world, rules: &rules, start }.judge(&query, &world.map().plan(&query, &rules).unwrap());
    }

    #[test]
    fn a_range_is_what_the_budget_pays_for(world in small_world(), rules in rules(), from in pick(), budget in 0..24u8, reach in reach()) {
        let rules = world.fit(&rules);
        let (map, start, budget) = (world.map(), from.start(&world), f64::from(budget) / 2.0);
        let mover = Mover { world: &world, rules: &rules, start };
        let range = map.range(start, budget, &rules).unwrap();
        assert_eq!(range.is_some(), mover.cost(start).is_some());
        let Some(range) = range else { return Ok(()) };
        let mut paid = mover.flood(None, false);
        paid.retain(|_, score| score.1 <= budget + 1e-9);
        let stops = range.cells().map(|reached| (reached.cell, true));
        let listed: BTreeMap<_, _> = stops.chain(range.passes().map(|reached| (reached.cell, false))).collect();
        assert_eq!(listed, paid.keys().map(|&cell| (cell, mover.can_stop(cell))).collect());
        for Reached { cell, cost } in range.cells() {
            assert_close(cost, paid[&cell].1);
            assert_close(mover.follow(&range.route_to(cell).unwrap()).iter().sum(), cost);
        }
        assert!(range.passes().all(|pass| range.route_to(pass.cell).is_none()));
        let strikes = |from: Cell, target: Cell| (!mover.is_trap(from) || from == target) && mover.covers(reach, from, target);
        let threats: Vec<_> = world.cells().filter(|&cell| range.cells().any(|stop| strikes(stop.cell, cell))).collect();
        assert_eq!(range.threats(&map, reach, &rules), Ok(threats));
    }

    #[test]
    fn sight_is_the_same_from_both_ends(world in small_world(), rules in rules(), a in pick(), b in pick()) {
        let rules = world.fit(&rules);
        let (map, a, b) = (world.map(), a.on(&world), b.on(&world));
        let seen = Ok(Mover { world: &world, rules: &rules, start: a }.sees(a, b));
        assert_eq!([map.in_sight(a, b, &rules), map.in_sight(b, a, &rules)], [seen.clone(), seen]);
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn goals_of_every_kind_are_found_on_large_maps(world in world(), rules in rules(), trip in trip()) {
        let rules = world.fit(&rules);
        let (query, start) = trip.on(&world);
        let query = Query { per_turn: None, fewest_bends: false, ..query };
        Mover { world: &world, rules: &rules, start }.judge(&query, &world.map().plan(&query, &rules).unwrap());
    }

    #[test]
    fn a_wall_cuts_off_the_starts_that_lose_their_routes(
        world in small_world(),
        rules in rules(),
        (walls, starts, goal) in (vec(pick(), 0..6), vec(pick(), 0..4), pick()),
        size in option::weighted(0.2, select(vec![1, 2])),
    ) {
        let [walls, starts] = [walls, starts].map(|picks| picks.iter().map(|pick| pick.on(&world)).collect::<Vec<_>>());
        let (mut map, goal, rules) = (world.map(), goal.on(&world), world.fit(&Rules { size, pass_allies: false, zone_of_control: false, ..rules }));
        let mut walled = world.clone();
        walled.units.clear();
        let mut walled = walled.map();
        walled.define(Terrain::wall("tower")).unwrap();
        walls.iter().for_each(|&wall| walled.set(wall, "tower").unwrap());
        let lost = starts.iter().copied().filter(|&start| walled.route(start, goal, &rules).unwrap().route().is_none());
        assert_eq!(map.would_cut_off(&walls, &starts, goal, &rules), Ok(lost.collect()));
        assert!(starts.iter().all(|&start| map.route(start, goal, &rules) == world.map().route(start, goal, &rules)));
    }
}

#[test]
fn the_cheapest_route_is_not_always_the_soonest() {
    let map: Map = ".333.\n1###1\n12121".parse().unwrap();
    let rules = Rules { costs: vec![("3".into(), Some(2.6))], ..Rules::default() };
    let plan =
        |per_turn| map.plan(&Query { per_turn, ..Query::new((0, 0), (4, 0)) }, &rules).unwrap().into_route().unwrap();
    let (cheapest, soonest) = (plan(None), plan(Some(5.0)));
    assert_eq!((cheapest.cost, soonest.cost, soonest.turns()), (8.8, 10.0, Some(2)));
}

#[test]
fn a_turn_ends_early_in_front_of_allies() {
    let mut map = Map::new(5, 1).unwrap();
    for (name, x) in [("mover", 0), ("first", 2), ("second", 3)] {
        map.place(Unit::new(name, (x, 0)).in_team("red")).unwrap();
    }
    let rules = Rules { pass_allies: true, ..Rules::default() };
    let plan = |points| map.plan(&Query { per_turn: Some(points), ..Query::new(Start::unit("mover"), (4, 0)) }, &rules);
    assert_eq!(plan(3.0).unwrap().into_route().unwrap().stops, Some(vec![Cell::new(1, 0), Cell::new(4, 0)]));
    assert_eq!(plan(2.0), Ok(Outcome::Unreachable));
}

#[test]
fn a_few_units_traps_fences_and_links_leave_a_search_short() {
    let mut map = Map::new(400, 400).unwrap();
    (0..390).for_each(|y| map.set((200, y), "#").unwrap());
    for n in 1..9 {
        map.place(Unit::new(n.to_string(), (n * 45, n * n * 5))).unwrap();
        map.set((n * 41, 300 - n * 30), "^").unwrap();
        map.fence((n * 20, 70), (n * 20, 71)).unwrap();
        map.link((n * 7, 9), (n * 9, 30), 3.0).unwrap();
    }
    let rules = Rules { zone_of_control: true, ..tileway::Moves::Eight.into() };
    let cells_of_work = 2000;
    assert!(Search::new(Query::new((0, 0), (399, 0)), rules).advance(&map, cells_of_work).unwrap().is_some());
}

#[test]
fn combinations_without_a_meaning_are_refused() {
    let mut map = Map::new(3, 3).unwrap();
    map.place(Unit { size: 2, ..Unit::new("giant", (1, 1)) }).unwrap();
    let plain = Query::new((0, 0), (2, 0));
    for (query, cause) in [
        (Query { smooth: true, per_turn: Some(3.0), ..plain.clone() }, "smooth has no meaning with per_turn"),
        (Query { within: Some(Reach { at_least: 3, ..Reach::new(2) }), ..plain.clone() }, "at_least"),
        (Query { per_turn: Some(0.0), ..plain.clone() }, "per_turn is 0"),
        (Query { budget: Some(-1.0), ..plain.clone() }, "budget must be"),
        (Query::new((0, 0), Vec::new()), "at least one goal"),
        (Query::new(Start::unit("nobody"), (0, 0)), "no unit \"nobody\""),
        (Query::new((2, 2), (0, 0)), "inside the large unit"),
    ] {
        let message = map.plan(&query, &Rules::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(matches!(map.fence((0, 0), (1, 1)).unwrap_err().kind(), ErrorKind::NotBeside { .. }));
}
