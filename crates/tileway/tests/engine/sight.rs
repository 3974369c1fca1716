//! Sight, views, areas, fog and danger, each against a line drawn to every cell.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::sample::select;
use proptest::{prop_oneof, proptest};
use tileway::{Cell, Enemy, Map, Reach, Rules, Seen, Start, Terrain, Unit, Viewer};

use crate::cases::{Pick, config, edit, pick, reach, rules, small_world, world};
use crate::reference::Mover;
use crate::saved::contents;
use crate::world::{World, body};

/// The cells and the walls.
fn view(world: &World, eyes: &[Cell], radius: f64) -> [Vec<Cell>; 2] {
    let (mut cells, mut walls) = (BTreeSet::from_iter(eyes.iter().copied()), BTreeSet::new());
    for &eye in eyes {
        let is_near = |&cell: &Cell| {
            let (long, short) = world.geometry.gap(eye, cell);
            cell.floor == eye.floor && long * long + short * short <= radius * radius
        };
        let (opaque, clear): (Vec<_>, Vec<_>) =
            world.cells().filter(is_near).partition(|&cell| cell != eye && world.is_opaque(cell));
        let seen = BTreeSet::from_iter(clear.into_iter().filter(|&cell| world.sees(eye, cell)));
        let touches = |wall: Cell, cell: Cell| {
            world.geometry.crossings(cell, wall).iter().all(|&(a, b)| !world.has_thin_wall(a, b))
        };
        let is_edge = |wall: Cell| {
            world.geometry.around(wall).into_iter().any(|cell| seen.contains(&cell) && touches(wall, cell))
        };
        walls.extend(opaque.into_iter().filter(|&wall| world.sees(eye, wall) || is_edge(wall)));
        cells.extend(seen);
    }
    [
        world.cells().filter(|cell| cells.contains(cell)).collect(),
        world.cells().filter(|cell| walls.contains(cell) && !eyes.contains(cell)).collect(),
    ]
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn sight_is_the_same_from_both_ends(world in small_world(), a in pick(), b in pick()) {
        let (map, a, b, rules) = (world.map(), a.on(&world), b.on(&world), Rules::default());
        let seen = Ok(world.sees(a, b));
        assert_eq!([map.in_sight(a, b, &rules), map.in_sight(b, a, &rules)], [seen.clone(), seen]);
    }

    #[test]
    fn a_view_is_all_that_is_in_sight(
        world in prop_oneof![9 => small_world(), 1 => world()],
        eye in pick(),
        radius in select(vec![0.0, 1.0, 1.5, 3.0, 4.5, 7.0, 20.0]),
    ) {
        let (map, eye) = (world.map(), eye.on(&world));
        let visible = map.view(eye, radius).unwrap();
        assert_eq!([visible.cells, visible.walls], view(&world, &[eye], radius));
        for unit in world.units.values().filter(|unit| body(unit).count() > 1).take(1) {
            let visible = map.view(Start::unit(&unit.name), radius).unwrap();
            assert_eq!([visible.cells, visible.walls], view(&world, &Vec::from_iter(body(unit)), radius));
        }
    }

    #[test]
    fn an_area_is_all_that_is_in_reach(world in small_world(), rules in rules(), from in pick(), reach in reach()) {
        let (rules, start) = (world.fit(&rules), from.start(&world));
        let (mover, area) = (Mover { world: &world, rules: &rules, start }, world.map().area(start, reach, &rules));
        assert_eq!(area.is_ok(), mover.under(start).all(|cell| world.terrain(cell).is_some()));
        let Ok(area) = area else { return Ok(()) };
        assert_eq!(area.cells, Vec::from_iter(world.cells().filter(|&cell| mover.covers(reach, start, &[cell]))));
        let is_hit = |&unit: &&Unit| world.unit_at(start) != Some(unit) && body(unit).any(|cell| area.cells.contains(&cell));
        assert!(area.units.iter().eq(world.units.values().filter(is_hit).map(|unit| &unit.name)));
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_fog_shows_what_is_seen_and_remembers_the_rest(mut world in small_world(), turns in vec((vec(edit(), 0..4), pick()), 1..6)) {
        let (mut map, mut known) = (world.map(), BTreeMap::new());
        map.update_fog("red", &[]).unwrap();
        for (edits, scout) in turns {
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
            known.retain(|&cell, _| world.terrain(cell).is_some());
            let (snapshot, before, mut texture) = (map.snapshot().unwrap(), contents(&map), map.fog("red").unwrap());
            let team = world.units.values().filter(|unit| unit.team.as_deref() == Some("red"));
            let views = team.map(|unit| view(&world, &Vec::from_iter(body(unit)), 2.0)).chain([view(&world, &[scout.on(&world)], 3.0)]);
            known.values_mut().for_each(|seen| *seen = Seen::Before);
            known.extend(views.flatten().flatten().map(|cell| (cell, Seen::Now)));

            let viewers = [Viewer::Team("red".into(), 2.0), Viewer::One(scout.on(&world).into(), 3.0)];
            let changes = map.update_fog("red", &viewers).unwrap();
            for (&place, &value) in changes.cells.iter().zip(&changes.values) {
                assert_ne!(std::mem::replace(&mut texture[place as usize], value), value);
            }
            let right = Vec::from_iter(world.cells().map(|cell| known.get(&cell).map_or(0, |&seen| seen as u8)));
            assert_eq!([&texture, &map.fog("red").unwrap()], [&right; 2]);

            let saved = map.to_bytes();
            map.restore(&snapshot).unwrap();
            assert_eq!(contents(&map), before);
            map = Map::from_bytes(&saved).unwrap();
        }
    }

    #[test]
    fn danger_is_every_threat_and_becomes_a_penalty(world in small_world(), foes in vec((pick(), rules(), 0..5u8, reach()), 0..4)) {
        let mut map = world.map();
        let enemy = |(from, rules, budget, reach): (Pick, _, u8, _)| {
            Enemy { from: from.start(&world).into(), rules: Rules { size: None, rows: None, ..world.fit(&rules) }, budget: budget.into(), reach }
        };
        let enemies = Vec::from_iter(foes.into_iter().map(enemy));
        let threats = Vec::from_iter(enemies.iter().map(|Enemy { from, rules, budget, reach }| match map.range(from.clone(), *budget, rules).unwrap() {
            Some(range) => range.threats(&map, *reach, rules).unwrap(),
            None => map.area(from.clone(), *reach, rules).unwrap().cells,
        }));
        let danger = map.danger(&enemies).unwrap();
        map.set_danger("foes", &danger, 1.5).unwrap();
        for cell in world.cells() {
            let right = Vec::from_iter((0..enemies.len()).filter(|&place| threats[place].contains(&cell)));
            assert_eq!(Vec::from_iter(danger.enemies(cell)), right);
            assert_eq!(map.penalty("foes", cell), Some(1.5 * right.len() as f64));
        }
    }
}

#[test]
fn an_archer_shoots_over_water_and_a_rider_sees_into_a_wood() {
    let mut map = Map::new(4, 1).unwrap();
    for (x, terrain) in
        [(1, Terrain::wall("water").with_opaque(false)), (2, Terrain::ground("wood", 2.0).with_opaque(false))]
    {
        map.define(terrain.clone()).and_then(|_| map.set((x, 0), &terrain.name)).unwrap();
    }
    let rider = Rules { costs: vec![("wood".into(), None)], ..Rules::default() };
    assert_eq!(map.in_sight((0, 0), (3, 0), &rider), Ok(true));
    assert_eq!(map.area((0, 0), Reach { in_sight: true, ..Reach::new(3) }, &rider).unwrap().cells.len(), 4);
}

#[test]
fn costs_that_would_once_have_changed_sight_are_refused() {
    let flyer = Rules { costs: vec![("#".into(), Some(1.0))], ..Rules::default() };
    let error = ".#.".parse::<Map>().unwrap().in_sight((0, 0), (2, 0), &flyer).unwrap_err();
    assert!(error.to_string().contains("no bearing on sight"), "{error}");
}

#[test]
fn a_room_is_seen_with_all_its_walls() {
    let map: Map = "######\n#....#\n#....#\n#....#\n#....#\n######".parse().unwrap();
    let visible = map.view((1, 1), 9.0).unwrap();
    assert_eq!((visible.cells.len(), visible.walls.len()), (16, 20));
}
