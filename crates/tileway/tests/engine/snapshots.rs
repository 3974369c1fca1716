//! Snapshots and hashes, held against maps that have no history.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use tileway::{Field, Layout, Map, Moves, Query, Rules, Search, Shape, Space, Terrain, Unit};

use crate::cases::{config, edit, pick, rules, world};

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_restore_gives_the_old_answers_cell_for_cell(
        mut world in world(),
        rules in rules(),
        turns in vec((vec(edit(), 0..6), any::<u8>(), pick(), pick()), 1..12),
    ) {
        let (mut map, mut kept) = (world.map(), Vec::new());
        let rules = world.fit(&rules);
        let crowd = Rules { pass_allies: false, zone_of_control: false, ignore_all: false, ..rules.clone() };
        let mut field = Field::new((0, 0), crowd.clone());
        for (edits, roll, from, to) in turns {
            if roll % 8 == 0 && world.width() < 30 {
                map.prepare(&rules).unwrap();
            }
            let query = Query::new(from.start(&world), to.on(&world));
            kept.push((map.snapshot().unwrap(), world.clone(), map.plan(&query, &rules), query));
            edits.iter().for_each(|edit| world.edit(&mut map, edit));
            assert_eq!(map.hash(), world.map().hash());
            map.warm(&rules).unwrap();
            field.flow(&map).unwrap();

            if let Some((snapshot, then, answer, query)) = kept.get(usize::from(roll) % (kept.len() + 1)) {
                map.restore(snapshot).unwrap();
                world = then.clone();
                let fresh = world.map();
                assert_eq!((&map.plan(query, &rules), map.hash()), (answer, fresh.hash()));
                assert!(map.units().eq(fresh.units()) && map.fences().eq(fresh.fences()) && map.links().eq(fresh.links()));
                assert!(field.flow(&map).unwrap().cells().eq(Field::new((0, 0), crowd.clone()).flow(&fresh).unwrap().cells()));
            }
        }
    }
}

#[test]
fn every_kind_of_edit_changes_the_hash_and_is_undone() {
    let edits: [fn(&mut Map) -> tileway::Result<()>; 17] = [
        |map| map.set((1, 1), "#"),
        |map| map.set((1, 2), "#"),
        |map| map.define(Terrain::wall("lava")).map(drop),
        |map| map.define(Terrain::trap(".", 1.0)).map(drop),
        |map| map.fence((0, 0), (1, 0)),
        |map| map.fence((1, 0), (0, 0)),
        |map| map.link((0, 0), (2, 2), 1.0),
        |map| map.link((0, 0), (2, 2), 2.0),
        |map| map.place(Unit::new("a", (0, 0))),
        |map| map.place(Unit::new("a", (0, 0)).in_team("red")),
        |map| map.add_obstacle(Shape::circle((-99.0, 0.0), 1.0), Space::Tiled, 0.0).map(drop),
        |map| map.resize(70, 71),
        |map| map.set_origin((1, 0)),
        |map| map.set_layout(Layout::square(16.0)),
        |map| map.set_pixel_offset(Space::Creator, (1.0, 0.0)),
        |map| map.set_default_moves(Moves::Eight),
        |map| {
            map.set_places(vec![("home".into(), (1, 1).into())]);
            Ok(())
        },
    ];
    let mut map = Map::new(70, 70).unwrap();
    let (blank, first) = (map.clone(), map.snapshot().unwrap());
    let mut hashes = BTreeSet::from([map.hash().unwrap()]);
    for edit in edits {
        edit(&mut map).unwrap();
        assert!(hashes.insert(map.hash().unwrap()));
        let mut other = Map::new(1, 1).unwrap();
        other.restore(&map.snapshot().unwrap()).unwrap();
        assert_eq!((&other, Map::from_bytes(&map.to_bytes()).unwrap().hash()), (&map, map.hash()));
        map.restore(&first).unwrap();
        assert_eq!((&map, map.hash()), (&blank, blank.hash()));
    }
}

#[test]
fn the_order_in_which_terrains_were_defined_is_no_part_of_the_hash() {
    let hash = |names: [&str; 2], on_the_map: &str| {
        let mut map = Map::new(2, 1).unwrap();
        names.into_iter().for_each(|name| drop(map.define(Terrain::ground(name, 2.0))));
        map.set((0, 0), on_the_map).and_then(|()| map.hash()).unwrap()
    };
    assert_eq!(hash(["mud", "sand"], "mud"), hash(["sand", "mud"], "mud"));
    assert_ne!(hash(["mud", "sand"], "mud"), hash(["sand", "mud"], "sand"));
}

#[test]
fn a_snapshot_outlasts_more_edits_than_the_log_keeps() {
    let (mut map, rules) = (Map::new(64, 64).unwrap(), Rules::default());
    let (snapshot, route) = (map.snapshot().unwrap(), map.route((0, 0), (63, 63), &rules));
    (0..4096).for_each(|cell| map.set((cell % 64, cell / 64), "#").unwrap());
    map.restore(&snapshot).unwrap();
    assert_eq!(map.route((0, 0), (63, 63), &rules), route);
}

#[test]
fn a_what_if_takes_memory_for_what_it_changes() {
    let (mut map, rules) = (Map::new(1024, 1024).unwrap(), Rules::default());
    let mut what_if = || {
        let snapshot = map.snapshot().unwrap();
        map.set((1, 0), "#").unwrap();
        assert_eq!(map.route((0, 0), (2, 0), &rules).unwrap().route().unwrap().cost, 4.0);
        map.restore(&snapshot).unwrap();
    };
    what_if();
    let memory = allocation_counter::measure(what_if);
    assert!(memory.bytes_total < 64 << 10, "{memory:?}");
}

#[test]
fn asking_whether_walls_would_cut_off_restarts_no_search() {
    let (mut map, rules): (Map, _) = ("..3..\n.4...".parse().unwrap(), Rules::default());
    let mut search = Search::new(Query::new((0, 0), (4, 1)), rules.clone());
    assert_eq!(search.advance(&map, 1), Ok(None));
    assert_eq!(map.would_cut_off(&[(2, 0).into(), (2, 1).into()], &[(0, 0).into()], (4, 1), &rules).unwrap().len(), 1);
    assert_eq!((search.advance(&map, 99).unwrap(), search.restarts()), (map.route((0, 0), (4, 1), &rules).ok(), 0));
}
