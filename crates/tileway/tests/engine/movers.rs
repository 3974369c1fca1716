//! Movers, held against the rules that they were made from.

use proptest::collection::vec;
use proptest::prelude::proptest;
use tileway::{Field, Map, Rules, Terrain};

use crate::cases::{config, edit, pick, rules, world};

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn movers_answer_as_their_rules_do_across_edits(
        mut world in world(),
        kinds in [rules(), rules()],
        turns in vec((edit(), vec((pick(), pick(), 0..2usize), 1..5)), 1..8),
    ) {
        let mut map = world.map();
        let movers = kinds.map(|rules| map.mover(&world.fit(&rules)).unwrap());
        for (edit, trips) in turns {
            world.edit(&mut map, &edit);
            let fresh = world.map();
            for (from, to, kind) in trips {
                let (from, to, mover) = (from.start(&world), to.on(&world), &movers[kind]);
                assert_eq!(mover.route(&map, from, to), fresh.route(from, to, mover.rules()));
                assert_eq!(mover.range(&map, from, 3.0), fresh.range(from, 3.0, mover.rules()));
                let step = |mut field: Field, map| field.flow(map).map(|flow| flow.cost_and_step(from));
                assert_eq!(step(mover.field(to), &map), step(Field::new(to, mover.rules().clone()), &fresh));
            }
        }
    }
}

#[test]
fn a_mover_follows_its_terrains_by_name() {
    let mut map = Map::new(2, 1).unwrap();
    let bare = map.snapshot().unwrap();
    let paint = |map: &mut Map, name| map.define(Terrain::wall(name)).and_then(|_| map.set((1, 0), name)).unwrap();
    paint(&mut map, "water");
    let boat = map.mover(&Rules { costs: vec![("water".into(), Some(3.0))], ..Rules::default() }).unwrap();
    let cost = |map: &Map| boat.route(map, (0, 0), (1, 0)).map(|outcome| outcome.route().map(|route| route.cost));
    assert_eq!((cost(&map), boat.field((1, 0)).flow(&map).unwrap().cost((0, 0))), (Ok(Some(3.0)), Some(3.0)));

    map.restore(&bare).unwrap();
    paint(&mut map, "lava");
    assert!(cost(&map).unwrap_err().to_string().contains("there is no terrain \"water\""));
    map.define(Terrain::wall("water")).unwrap();
    assert_eq!(cost(&map), Ok(None));
    map.set((1, 0), "water").unwrap();
    assert_eq!(cost(&map), Ok(Some(3.0)));
}

#[test]
fn bad_rules_make_no_mover() {
    let (map, twice) = (Map::new(1, 1).unwrap(), vec![("2".into(), None), ("3".into(), None), ("2".into(), None)]);
    assert!(map.mover(&Rules { costs: twice, ..Rules::default() }).unwrap_err().to_string().contains("\"2\" twice"));
    assert!(map.mover(&Rules { diagonal_cost: Some(1.5), ..Rules::default() }).is_err());
}
