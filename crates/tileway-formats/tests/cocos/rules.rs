use serde_json::{Value, json};
use tileway::{Cell, Shape};
use tileway_formats::{Format, Options};

use crate::writer::*;

fn group(names: &[&str]) -> Options {
    Options { groups: names.iter().map(|name| name.to_string()).collect(), ..Options::default() }
}

fn body(kind: u8) -> Value {
    of("cc.RigidBody2D", json!({"_type": kind}))
}

fn with(mut object: Value, field: &str, value: impl Into<Value>) -> Value {
    object[field] = value.into();
    object
}

#[test]
fn only_solid_colliders_that_stay_put_block() {
    let grid = |components| Project::new(json!([at(0, json!([block()])), at(1, components)])).grid();
    for components in [json!([block(), body(0)]), json!([body(1), block()]), json!([null, block(), body(3)])] {
        assert_eq!(grid(components), "##....");
    }
    for components in [
        json!([block(), body(2)]),
        json!([block(), of("cc.RigidBody2D", json!({}))]),
        json!([block(), with(body(0), "_enabled", false)]),
        json!([with(block(), "_sensor", true)]),
        json!([with(block(), "_enabled", false)]),
        json!([of("cc.BoxCollider", json!({"_center": xy(0, 0), "_size": xy(10, 10)}))]),
        json!([of("a script", json!({"_size": "large", "points": 3}))]),
    ] {
        assert_eq!(grid(components.clone()), "#.....", "{components}");
    }
}

#[test]
fn an_inactive_node_hides_all_under_it() {
    let hidden = node(json!({"_active": false, "_children": [at(1, json!([block()]))]}));
    assert_eq!(Project::new(json!([hidden, at(2, json!([block()]))])).grid(), "..#...");
}

#[test]
fn a_chain_is_a_line_that_may_close() {
    let shapes = |closed: bool| {
        let chain = of("cc.PhysicsChainCollider", json!({"points": [xy(1, 1), xy(9, 1), xy(5, 9)], "loop": closed}));
        Project::old(json!([node(json!({"_components": [chain]}))])).read(Options::default()).unwrap().shapes
    };
    let points = [(1.0, 1.0), (9.0, 1.0), (5.0, 9.0), (1.0, 1.0)].map(Into::into);
    assert_eq!(shapes(false), [Shape::Polyline(points[..3].into())]);
    assert_eq!(shapes(true), [Shape::Polyline(points.into())]);
}

fn old_box(group: u32, column: u32) -> Value {
    let position = xy(column * 10, 0);
    node(json!({"groupIndex": group, "_position": position, "_contentSize": size(10, 10), "_anchorPoint": xy(0, 0)}))
}

fn with_groups(project: Project) -> Project {
    project.file("../settings/project.json", json!({"group-list": ["default", "NAV_MAP", "MAP_OBSTACLE", "墙"]}))
}

fn obstacle_scene() -> Project {
    let collider = with(old_box(0, 0), "_components", json!([of("cc.BoxCollider", json!({}))]));
    let folder = node(json!({"_children": [old_box(2, 3)]}));
    let children = json!([old_box(2, 1), with(old_box(2, 2), "_active", false), folder, collider]);
    let map = json!({"_groupIndex": 1, "_position": xy(7, 3), "_scaleX": 2, "_rotationX": 30, "_rotationY": 30});
    let map = with(with(node(map), "_contentSize", size(40, 20)), "_anchorPoint", xy(0, 0));
    Project::old(json!([with(map, "_children", children), old_box(2, 1)]))
}

#[test]
fn obstacles_in_the_map_node_come_before_colliders() {
    assert_eq!(with_groups(obstacle_scene()).grid(), "..../.#.#");
}

#[test]
fn groups_without_names_are_no_reason_to_guess() {
    assert!(obstacle_scene().grid().contains("may be in the group MAP_OBSTACLE, but the project's settings"));
    assert!(obstacle_scene().grid_with(group(&["wall"])).contains("settings, which name the groups, were not found"));
    let loose = obstacle_scene().file("project.json", json!({"group-list": ["default", "NAV_MAP", "MAP_OBSTACLE"]}));
    assert_eq!(loose.grid(), "..../.#.#");
}

#[test]
fn a_named_group_blocks_with_colliders_or_else_boxes() {
    let sensor = of("cc.PhysicsBoxCollider", json!({"_sensor": true, "_offset": xy(25, 5), "_size": size(10, 10)}));
    let project =
        with_groups(Project::old(json!([old_box(3, 0), with(old_box(3, 1), "_components", json!([sensor]))])));
    assert_eq!(project.grid_with(group(&["墙"])), "#..#..");
    assert!(project.grid_with(group(&["nav_map"])).contains(r#"groups: ["nav_map"] makes no wall"#));
    assert!(project.grid_with(group(&["wall"])).contains(r#"there is no group "wall"; this file has "default", "#));
    assert!(project.grid().contains("nothing says what blocks. Name it with `groups`"));
    assert_eq!(project.grid_with(Options { open: true, ..Options::default() }), "......");
}

#[test]
fn in_3x_a_group_is_a_layer_or_a_physics_group() {
    let frame = of("cc.UITransform", json!({"_contentSize": size(10, 10)}));
    let project = Project::new(json!([
        at(0, json!([with(block(), "_group", 4)])),
        at(1, json!([block(), with(body(2), "_group", 4)])),
        at(2, json!([with(block(), "_group", 8), with(body(0), "_group", 4)])),
        with(at(3, json!([frame])), "_layer", 4),
    ]));
    let settings = json!({"layer": [{"name": "Rocks", "value": 4}], "physics": {"collisionGroups": [{"name": "Wall", "index": 2}]}});
    let project = with_groups(project).file("../settings/v2/packages/project.json", settings);
    assert_eq!(project.grid_with(group(&["wall"])), "##....");
    assert_eq!(project.grid_with(group(&["ROCKS"])), "...#..");
    assert_eq!(project.grid_with(group(&["wall", "rocks"])), "##.#..");
    assert_eq!(project.grid_with(group(&["@colliders"])), project.grid());
    assert_eq!(project.grid_with(group(&["@colliders", "rocks"])), "#.##..");
}

#[test]
fn cells_margins_and_costs() {
    let project = Project::new(json!([at(2, json!([block()]))]));
    assert_eq!(project.grid_with(Options { margin: Some(1.0), ..Options::default() }), ".###..");
    let loaded =
        project.read(Options { min_cell: Some(7), costs: vec![(".".into(), Some(5.0))], ..Options::default() });
    let loaded = loaded.unwrap();
    assert_eq!((loaded.format, rows(&loaded).as_str()), (Format::Cocos, "..#..."));
    assert_eq!(loaded.map.terrain((0, 0)).unwrap().cost, Some(5.0));
    assert_eq!(rows(&project.read(Options::default()).unwrap()), "#.");
    assert!(project.grid_with(Options { min_cell: Some(7), ..Options::default() }).contains("`min_cell`"));
    assert!(project.grid_with(Options { blocked: vec!["a".into()], ..Options::default() }).contains("`blocked`"));
}

#[test]
fn without_a_canvas_the_design_resolution_is_the_area() {
    let project = Project::with_top(with(at(1, json!([block()])), "_layer", 1 << 25));
    assert!(project.grid().contains("no active canvas"));
    let settings = json!({"general": {"designResolution": size(30, 20)}});
    assert_eq!(project.file("../settings/v2/packages/project.json", settings).grid(), ".../.#.");
}

#[test]
fn nodes_are_places() {
    let named = |name: &str, column, active| with(with(at(column, json!([])), "_name", name), "_active", active);
    let nodes = json!([named("door", 1, false), named("door", 2, true), named("spawn", 3, false)]);
    let places =
        Project::new(nodes).read(Options { open: true, cell: Some(10.0), ..Options::default() }).unwrap().places;
    assert_eq!(places[1..], [("door".into(), Cell::new(2, 0)), ("spawn".into(), Cell::new(3, 0))]);
}

#[test]
fn the_grid_covers_colliders_beyond_the_canvas_and_keeps_its_pixels() {
    let behind = with(at(0, json!([block()])), "_lpos", xy(-15, -5));
    let loaded = Project::new(json!([behind, at(1, json!([block()])), at(8, json!([block()]))]))
        .read(Options { cell: Some(10.0), ..Options::default() })
        .unwrap();
    assert_eq!(rows(&loaded), "...#......#/#..........");
    let saved = tileway::Map::from_bytes(&loaded.map.to_bytes()).unwrap();
    for map in [&loaded.map, &saved] {
        assert_eq!(map.cell_at((15.0, 5.0), tileway::Space::Creator), (3, 0).into());
        assert_eq!(map.centre((0, 1), tileway::Space::Creator), (-15.0, -5.0).into());
    }
}

#[test]
fn colliders_alone_do_not_stand_for_a_scene_with_a_tiled_map() {
    let project = Project::new(json!([at(1, json!([block()])), at(0, json!([of("cc.TiledMap", json!({}))]))]));
    assert!(project.grid().contains("its TiledMap may hold walls"));
    assert_eq!(project.grid_with(Options { open: true, ..Options::default() }), ".#....");
}
