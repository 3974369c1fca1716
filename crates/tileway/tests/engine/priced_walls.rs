//! Where `#` has a cost, the map's edge, obstacles and proposed towers still block.

use tileway::{Cell, Field, Map, Outcome, Rules, Shape, Space, Terrain, TerrainId, Token};

/// The map for a mover that prices `#`, and the map that prices it for all.
fn priced(text: &str) -> [(Map, Rules); 2] {
    let mut redefined: Map = text.parse().unwrap();
    redefined.define(Terrain::ground("#", 1.0)).unwrap();
    let flyer = Rules { costs: vec![("#".into(), Some(1.0))], ..Rules::default() };
    [(text.parse().unwrap(), flyer), (redefined, Rules::default())]
}

fn boulder(x: f64, y: f64) -> Shape {
    Shape::circle((32.0 * x + 16.0, 32.0 * y + 16.0), 4.0)
}

fn cost(map: &Map, to: (i32, i32), rules: &Rules) -> Option<f64> {
    map.route((0, 0), to, rules).unwrap().route().map(|route| route.cost)
}

#[test]
fn a_token_stops_at_the_edge_and_at_obstacles() {
    let [_, (mut map, _)] = priced("##\n..");
    let token = Token::new((0, 1));
    assert_eq!(map.landings(&token, 1).unwrap().unwrap(), [Cell::new(0, 0), Cell::new(1, 1)]);
    assert_eq!(map.landings(&token, 6).unwrap().unwrap(), [Cell::new(1, 0)]);

    map.add_obstacle(boulder(0.0, 0.0), Space::Tiled, 0.0).unwrap();
    assert_eq!(map.landings(&token, 1).unwrap().unwrap(), [Cell::new(1, 1)]);
    assert_eq!(map.landings(&Token::new((0, 0)), 1).unwrap(), None);
}

#[test]
fn an_obstacle_blocks_routes_ranges_fields_and_sight() {
    for (mut map, rules) in priced("...").into_iter().chain(priced(".#.")) {
        map.define(map.terrains()[TerrainId::WALL].clone().with_opaque(false)).unwrap();
        let mut field = Field::new((2, 0), rules.clone());
        let mut answers = |map: &Map| {
            let reached = map.range((0, 0), 9.0, &rules).unwrap().unwrap().cells().count();
            let seen = map.in_sight((0, 0), (2, 0), &rules).unwrap();
            (cost(map, (2, 0), &rules), field.flow(map).unwrap().cost((0, 0)), reached, seen)
        };
        let open = (Some(2.0), Some(2.0), 3, true);
        assert_eq!(answers(&map), open);
        let id = map.add_obstacle(boulder(1.0, 0.0), Space::Tiled, 0.0).unwrap();
        assert_eq!([answers(&map), answers(&map.clone())], [(None, None, 1, false); 2]);
        assert_eq!(map.route((0, 0), (1, 0), &rules).unwrap(), Outcome::GoalBlocked);
        map.resize(3, 2).and(map.resize(3, 1)).unwrap();
        assert_eq!(answers(&map), (None, None, 1, false));
        map.remove_obstacle(id).unwrap();
        assert_eq!(answers(&map), open);
    }
}

#[test]
fn an_obstacle_blocks_whether_it_came_before_or_after_preparing() {
    for (mut map, rules) in priced("..#..\n.....") {
        map.prepare(&rules).unwrap();
        let id = map.add_obstacle(boulder(2.0, 0.0), Space::Tiled, 0.0).unwrap();
        assert_eq!(cost(&map, (4, 0), &rules), Some(6.0));
        map.prepare(&rules).unwrap();
        assert_eq!(cost(&map, (4, 0), &rules), Some(6.0));
        assert!(Map::from_bytes(&map.to_bytes()).unwrap().is_prepared(&rules).unwrap());
        map.remove_obstacle(id).unwrap();
        assert_eq!(cost(&map, (4, 0), &rules), Some(4.0));
    }
}

#[test]
fn a_proposed_wall_cuts_off_and_leaves_no_trace() {
    for (mut map, rules) in priced("...").into_iter().chain(priced(".#.")).chain(priced("..^")) {
        // A few starts are searched from, and many share a field.
        for starts in [&[Cell::new(0, 0)][..], &[Cell::new(0, 0); 9]] {
            assert_eq!(map.would_cut_off(&[Cell::new(1, 0); 2], starts, (2, 0), &rules).unwrap(), starts);
            assert_eq!(cost(&map, (2, 0), &rules), Some(2.0));
        }
        map.add_obstacle(boulder(1.0, 0.0), Space::Tiled, 0.0).unwrap();
        map.would_cut_off(&[Cell::new(1, 0)], &[], (2, 0), &rules).unwrap();
        assert_eq!(cost(&map, (2, 0), &rules), None);
    }
}
