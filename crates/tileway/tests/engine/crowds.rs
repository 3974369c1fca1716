//! Flow fields, and batches.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::{Strategy, prop_assert, prop_assert_eq, prop_oneof, proptest};
use tileway::{Cell, Direction, Error, ErrorKind, Field, Flow, Map, Moves, Rules, Shape, Space, Terrain};

use crate::cases::{Pick, config, edit, pick, rules, small_world, trip, world};
use crate::reference::{Mover, assert_close};
use crate::world::World;

fn crowd_rules() -> impl Strategy<Value = Rules> {
    rules().prop_map(|rules| Rules { pass_allies: false, zone_of_control: false, ignore_all: false, ..rules })
}

fn goals() -> impl Strategy<Value = Vec<Pick>> {
    prop_oneof![vec(pick(), 1), vec(pick(), 2..5)]
}

fn on(world: &World, picks: &[Pick]) -> Vec<Cell> {
    picks.iter().map(|pick| pick.on(world)).collect()
}

fn contents(flow: Flow) -> Vec<(Cell, f64, Option<Cell>, Option<Direction>)> {
    flow.cells().map(|(cell, cost)| (cell, cost, flow.next(cell), flow.step(cell).map(|step| step.1))).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn following_a_field_is_a_cheapest_route_from_every_cell(
        mut world in small_world(), rules in crowd_rules(), goals in goals(),
    ) {
        let (map, rules, goals) = (world.map(), world.fit(&rules), on(&world, &goals));
        let mut field = Field::new(goals.clone(), rules.clone());
        let flow = field.flow(&map).unwrap();
        world.units.clear();
        for start in world.cells() {
            let mover = Mover { world: &world, rules: &rules, start };
            let scores = mover.cost(start).map(|_| mover.flood(None, false)).unwrap_or_default();
            let right = goals.iter().filter_map(|goal| Some(scores.get(goal)?.0)).reduce(f64::min);
            let route = flow.route(start);
            prop_assert_eq!(route.is_some(), right.is_some(), "from {}", start);
            prop_assert_eq!(flow.cost(start).is_some(), right.is_some());
            prop_assert_eq!(flow.next(start), route.as_ref().and_then(|route| route.cells.get(1).copied()));
            prop_assert_eq!(flow.step(start).map(|step| step.1), route.as_ref().and_then(|route| route.directions.first().copied()));
            if let Some((route, right)) = route.zip(right) {
                mover.follow(&route);
                assert_close(route.cost + route.penalty.unwrap_or(0.0), right);
                assert_close(flow.cost(start).unwrap(), right);
                prop_assert!(goals.contains(route.cells.last().unwrap()));
            }
        }
    }

    #[test]
    fn a_repaired_field_equals_a_fresh_one(
        mut world in prop_oneof![world(), small_world()],
        rules in crowd_rules(),
        goals in goals(),
        rounds in vec(prop_oneof![20 => vec(edit(), 1..4), 1 => vec(edit(), 20..150)], 1..30),
    ) {
        let (mut map, rules, goals) = (world.map(), world.fit(&rules), on(&world, &goals));
        let mut field = Field::new(goals.clone(), rules.clone());
        field.flow(&map).unwrap();
        for edits in rounds {
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
            let fresh = Field::new(goals.clone(), rules.clone()).flow(&world.map()).map(contents);
            prop_assert_eq!(field.flow(&map).map(contents), fresh);
        }
    }

    #[test]
    fn walls_cut_off_the_same_cells_of_a_crowd_as_one_by_one(
        world in small_world(), rules in crowd_rules(), goals in goals(), walls in vec(pick(), 0..4),
    ) {
        let (mut map, rules, goals, walls) = (world.map(), world.fit(&rules), on(&world, &goals), on(&world, &walls));
        let mut field = Field::new(goals.clone(), rules.clone());
        let (before, crowd) = (field.flow(&map).map(contents), Vec::from_iter(world.cells()));
        let mut cut_off = |starts: &[Cell]| map.would_cut_off(&walls, starts, goals.clone(), &rules).unwrap();
        prop_assert_eq!(cut_off(&crowd), crowd.chunks(1).flat_map(cut_off).collect::<Vec<_>>());
        prop_assert_eq!(field.flow(&map).map(contents), before);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_batch_gives_the_answers_of_its_queries_in_order(world in world(), rules in rules(), trips in vec(trip(), 0..60)) {
        let (rules, queries) = (world.fit(&rules), Vec::from_iter(trips.iter().map(|trip| trip.on(&world).0)));
        let map = world.map();
        let one_by_one = Vec::from_iter(queries.iter().map(|query| map.plan(query, &rules)));
        prop_assert_eq!(world.map().plan_all(&queries, &rules), one_by_one);
    }
}

#[test]
fn a_field_notices_every_kind_of_edit() -> Result<(), Error> {
    type Change = fn(&mut Map) -> Result<(), Error>;
    let changes: [Change; 9] = [
        |map| map.define(Terrain::ground("2", 0.5)).map(drop),
        |map| map.define(Terrain::trap("2", 0.5)).map(drop),
        |map| map.define(Terrain::ground("road", 0.25)).and_then(|_| map.set((1, 0), "road")),
        |map| map.set_default_moves(Moves::Eight),
        |map| map.add_obstacle(Shape::rectangle(32.0, 32.0, (-1.0, 0.0)), Space::Tiled, 0.0).map(drop),
        |map| map.remove_obstacle(map.obstacles().map(|(id, _)| id).min().unwrap()),
        |map| map.resize(6, 2),
        |map| map.set_origin((-1, 0)),
        |map| ".#.\n...".parse().map(|other| *map = other),
    ];
    let (mut map, mut field) = (".2..\n.2..\n....".parse::<Map>()?, Field::new((0, 0), Rules::default()));
    for change in changes {
        let before = contents(field.flow(&map)?);
        change(&mut map)?;
        let after = contents(field.flow(&map)?);
        assert_ne!(after, before);
        assert_eq!(after, contents(Field::new((0, 0), Rules::default()).flow(&map.clone())?));
    }
    Ok(())
}

#[test]
fn a_door_that_changes_most_of_a_field_is_followed() -> Result<(), Error> {
    let (mut map, mut field) = (Map::new(60, 60)?, Field::new((0, 0), Rules::default()));
    (1..59).try_for_each(|y| map.set((1, y), "#"))?;
    for (door, terrain, cost) in [(0, ".", Some(59.0)), (0, "#", Some(177.0)), (59, "#", None), (0, ".", Some(59.0))] {
        map.set((1, door), terrain)?;
        assert_eq!(field.flow(&map)?.cost((59, 0)), cost);
    }
    Ok(())
}

#[test]
fn a_field_refuses_what_has_no_meaning_and_recovers() -> Result<(), Error> {
    let (mut map, mut field) = (Map::new(4, 1)?, Field::new((3, 0), Rules::default()));
    assert_eq!((field.flow(&map)?.cost((0, 0)), field.flow(&map)?.next((-1, 0))), (Some(3.0), None));
    map.resize(2, 1)?;
    assert!(matches!(field.flow(&map).unwrap_err().kind(), ErrorKind::Outside { .. }));
    map.resize(5, 1)?;
    assert_eq!(field.flow(&map)?.cost((4, 0)), Some(1.0));

    let among_units = Rules { pass_allies: true, ..Rules::default() };
    assert!(matches!(Field::new((0, 0), among_units).flow(&map).unwrap_err().kind(), ErrorKind::Conflict(_)));
    assert!(matches!(Field::new(Vec::new(), Rules::default()).flow(&map).unwrap_err().kind(), ErrorKind::Conflict(_)));
    Ok(())
}

#[test]
fn on_open_ground_a_crowd_slants_towards_its_goal() -> Result<(), Error> {
    let map = Map::new(41, 41)?;
    let starts = [(Moves::Four, 38, 38), (Moves::Four, 12, 6), (Moves::Eight, 40, 20), (Moves::Eight, 16, 11)];
    for (moves, start) in starts.map(|(moves, x, y)| (moves, Cell::new(x, y))) {
        let mut field = Field::new((0, 0), moves.into());
        let flow = field.flow(&map)?;
        for cell in flow.route(start).unwrap().cells {
            let off_line = f64::from(cell.x * start.y - cell.y * start.x) / f64::from(start.x).hypot(start.y.into());
            assert!(off_line.abs() < 2.0, "{cell} with {moves:?}");
        }
    }
    Ok(())
}

#[test]
fn a_crowd_does_not_zigzag_where_that_costs_no_more() -> Result<(), Error> {
    let map = Map::new(9, 9)?;
    for (factor, start, direction) in [(1.0, (8, 4), Direction::Left), (2.0, (4, 8), Direction::UpLeft)] {
        let mut field = Field::new((0, 4), Rules { diagonal_cost: Some(factor), ..Moves::Eight.into() });
        assert_eq!(BTreeSet::from_iter(field.flow(&map)?.route(start).unwrap().directions), [direction].into());
    }
    Ok(())
}

#[test]
fn a_dear_terrain_that_only_the_border_has_is_never_priced() -> Result<(), Error> {
    let map: Map = "...".parse()?;
    let mut field = Field::new((2, 0), Rules { costs: vec![("#".into(), Some(5000.0))], ..Rules::default() });
    assert_eq!(field.flow(&map)?.next((0, 0)), Some(Cell::new(1, 0)));
    Ok(())
}
