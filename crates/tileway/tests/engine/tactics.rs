//! Every combination of the tactics rules, against brute force.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::sample::select;
use proptest::{option, proptest};
use tileway::{
    Cell, Direction, ErrorKind, Goal, Map, Outcome, Query, Reach, Reached, Rules, Search, Start, Terrain, Unit,
};

use crate::cases::{config, pick, reach, rules, small_world, trip, world};
use crate::reference::{Mover, assert_close};
use crate::world::body;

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
        let mover = Mover { world: &world, rules: &Rules { avoid: Vec::new(), ..rules.clone() }, start };
        let range = map.range(start, budget, &rules).unwrap();
        assert_eq!(range.is_some(), mover.cost(start).is_some());
        let Some(range) = range else { return Ok(()) };
        let mut paid = mover.flood(None, false);
        paid.retain(|_, score| score.0 <= budget + 1e-9);
        let stops = range.cells().map(|reached| (reached.cell, true));
        let listed: BTreeMap<_, _> = stops.chain(range.passes().map(|reached| (reached.cell, false))).collect();
        assert_eq!(listed, paid.keys().map(|&cell| (cell, mover.can_stop(cell))).collect());
        for Reached { cell, cost } in range.cells() {
            assert_close(cost, paid[&cell].0);
            assert_close(mover.follow(&range.route_to(cell).unwrap()).iter().sum(), cost);
        }
        assert!(range.passes().all(|pass| range.route_to(pass.cell).is_none()));
        let strikes = |from: Cell, target: Cell| (!mover.is_trap(from) || from == target) && mover.covers(reach, from, &[target]);
        let threats: Vec<_> = world.cells().filter(|&cell| range.cells().any(|stop| strikes(stop.cell, cell))).collect();
        assert_eq!(range.threats(&map, reach, &rules), Ok(threats));
        let mut targets = Vec::new();
        for unit in world.units.values().filter(|&unit| world.unit_at(start) != Some(unit)) {
            let cells = Vec::from_iter(body(unit));
            let serves = |stop: &Reached| (!mover.is_trap(stop.cell) || cells.contains(&stop.cell)) && mover.covers(reach, stop.cell, &cells);
            let stops = Vec::from_iter(range.cells().filter(serves));
            targets.extend(stops.first().map(|_| unit.name.clone()));
            assert_eq!(range.strike_from(&map, Goal::unit(&unit.name), reach, &rules), Ok(stops));
        }
        assert_eq!(range.targets(&map, reach, &rules), Ok(targets));
    }

    #[test]
    fn a_unit_is_reached_by_the_best_route(world in small_world(), rules in rules(), trip in trip(), ignored in 0..12usize) {
        let ignore = Vec::from_iter(world.units.keys().skip(ignored).step_by(2).cloned());
        let rules = Rules { ignore, ..world.fit(&rules) };
        if let Some((query, start)) = trip.to_unit(&world) {
            Mover { world: &world, rules: &rules, start }.judge(&query, &world.map().plan(&query, &rules).unwrap());
        }
    }

    #[test]
    fn a_unit_that_is_not_solid_moves_as_if_it_were_alone(mut world in small_world(), rules in rules(), trip in trip()) {
        let (mut map, rules, (query, start)) = (world.map(), world.fit(&rules), trip.on(&world));
        map.place(Unit { solid: false, ..Unit::new("ghost", start) }).unwrap();
        let outcome = map.plan(&Query { from: Start::unit("ghost"), ..query.clone() }, &rules).unwrap();
        world.units.clear();
        Mover { world: &world, rules: &rules, start }.judge(&query, &outcome);
    }

    #[test]
    fn a_path_is_allowed_up_to_its_first_wrong_step(world in small_world(), rules in rules(), from in pick(), turns in vec(0..20usize, 0..7)) {
        let (map, rules, start) = (world.map(), world.fit(&rules), from.start(&world));
        let mover = Mover { world: &world, rules: &rules, start };
        let (mut path, mut costs) = (vec![start], Vec::new());
        for turn in turns {
            let here = *path.last().unwrap();
            let steps = if mover.cost(here).is_some() && !mover.in_zone(here) { mover.steps(here) } else { Vec::new() };
            let wild = world.geometry.beside(here, Direction::ALL[turn % 8]);
            let next = if turn < 4 || steps.is_empty() { wild } else { steps[turn % steps.len()].0 };
            if world.terrain(next).is_some() && next != start {
                costs.push(steps.iter().filter(|step| step.0 == next).map(|step| step.2).reduce(f64::min));
                path.push(next);
            }
        }
        if let Some(last) = costs.last_mut() {
            *last = last.filter(|_| mover.can_stop(path[path.len() - 1]));
        }
        let check = map.check_path(start, &path[1..], &rules).unwrap();
        assert_eq!(check.refused, costs.iter().position(Option::is_none));
        assert_close(mover.follow(&check.route).iter().sum(), costs.iter().map_while(|&cost| cost).sum());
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
        let (mut map, goal, rules) = (world.map(), goal.on(&world), world.fit(&Rules { size, rows: None, pass_allies: false, zone_of_control: false, ignore_all: false, ..rules }));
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
fn a_large_unit_that_touches_its_target_is_within_one() {
    let mut map = Map::new(3, 2).unwrap();
    map.place(Unit { size: 2, ..Unit::new("ogre", (0, 0)) }).and(map.place(Unit::new("hero", (2, 0)))).unwrap();
    let (ogre, rules) = (Start::unit("ogre"), Rules::default());
    let outcome = map.plan(&Query { within: Some(Reach::new(1)), ..Query::new(ogre.clone(), (2, 0)) }, &rules);
    assert_eq!(outcome.unwrap().route().unwrap().cells, [Cell::new(0, 0)]);
    let threats =
        map.range(ogre, 0.0, &rules).unwrap().unwrap().threats(&map, Reach { at_least: 1, ..Reach::new(1) }, &rules);
    assert_eq!(threats.unwrap(), [Cell::new(2, 0), Cell::new(2, 1)]);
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
