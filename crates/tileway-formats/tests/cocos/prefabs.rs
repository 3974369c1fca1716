use serde_json::{Value, json};

use crate::writer::*;

/// A block in column 0.
fn rock() -> Value {
    known_as("top", at(0, json!([known_as("box", block())])))
}

fn changed(overrides: Value) -> Value {
    json!({"propertyOverrides": overrides})
}

fn grid(changes: Value) -> String {
    Project::new(json!([instance("rock", changes), at(5, json!([block()]))])).prefab("rock", rock()).grid()
}

#[test]
fn overrides_by_private_and_public_names() {
    for (overrides, expected) in [
        (json!([]), "#....#"),
        (json!([set("top", "_lpos", xy(15, 5))]), ".#...#"),
        (json!([set("top", "position", xy(15, 5)), set("top", "_lpos.x", 25)]), "..#..#"),
        (json!([set("top", "scale", xy(3, 1))]), "###...#"),
        (json!([set("box", "_size.height", 50), set("top", "angle", 90)]), "#####..#"),
        (json!([set("box", "size", size(10, 50)), set("top", "eulerAngles", json!({"z": 90}))]), "#####..#"),
        (json!([set("box", "_offset", xy(30, 0))]), "...#.#"),
        (json!([set("top", "_active", false)]), ".....#"),
        (json!([set("box", "_enabled", false)]), ".....#"),
        (json!([set("box", "sensor", true)]), ".....#"),
        (json!([set("gone", "_active", false), set("top/box", "_enabled", false)]), "#....#"),
    ] {
        assert_eq!(grid(changed(overrides.clone())), expected, "{overrides}");
    }
}

#[test]
fn a_polygon_is_overridden_point_by_point() {
    let polygon = known_as("shape", of("cc.PolygonCollider2D", json!({"_points": [xy(0, 0), xy(5, 0), xy(5, 5)]})));
    let overrides = json!([
        set("shape", "_points.length", 4),
        set("shape", "_points.3", xy(0, 5)),
        set("shape", "_points.1.x", 25),
        set("shape", "_points.9", xy(55, 5)),
    ]);
    let project = Project::new(json!([instance("p", changed(overrides))]));
    assert_eq!(project.prefab("p", node(json!({"_components": [polygon]}))).grid(), "###...");
}

fn mounted(on: &str, field: &str, object: Value) -> Value {
    json!([of("cc.MountedInfo", json!({"targetInfo": target(on), field: [null, object]}))])
}

#[test]
fn parts_are_mounted_and_removed() {
    let child = node(json!({"_lpos": xy(20, 0), "_components": [block()]}));
    assert_eq!(grid(json!({"mountedChildren": mounted("top", "nodes", child)})), "#.#..#");
    assert_eq!(grid(json!({"removedComponents": [target("box")]})), ".....#");
    let body = of("cc.RigidBody2D", json!({}));
    assert_eq!(grid(json!({"mountedComponents": mounted("top", "components", body)})), ".....#");
    let other = instance("rock", changed(json!([set("top", "_lpos", xy(30, 0))])));
    assert_eq!(grid(json!({"mountedChildren": mounted("top", "nodes", other)})), "#..#.#");
}

#[test]
fn the_outer_instance_has_the_last_word() {
    let inner = |id, x| instance("rock", json!({"fileId": id, "propertyOverrides": [set("top", "_lpos.x", x)]}));
    let pair = known_as("top", node(json!({"_children": [inner("left", 15), inner("right", 25)]})));
    let grid = |changes| {
        Project::new(json!([instance("pair", changes)])).prefab("pair", pair.clone()).prefab("rock", rock()).grid()
    };
    assert_eq!(grid(json!({})), ".##...");
    assert_eq!(grid(changed(json!([set("right/top", "_lpos.x", 45)]))), ".#..#.");
    assert_eq!(grid(json!({"removedComponents": [target("left/box")]})), "..#...");
}

#[test]
fn before_3x_only_a_synchronised_copy_follows_its_prefab() {
    let grid = |sync: bool| {
        let collider = |width| json!([of("cc.BoxCollider", json!({"_size": size(width, 10)}))]);
        let info =
            |root| of("cc.PrefabInfo", json!({"root": {"__id__": root}, "asset": {"__uuid__": "p"}, "sync": sync}));
        let copy = json!({"_position": xy(25, 5), "_scaleX": 5, "_components": collider(2), "_prefab": info(3)});
        let prefab = json!({"_position": xy(500, 0), "_components": collider(30), "_prefab": info(1)});
        Project::old(json!([node(copy)])).prefab("p", node(prefab)).grid()
    };
    assert_eq!(grid(false), "..#...");
    assert_eq!(grid(true), ".###..");
}

#[test]
fn a_missing_prefab_is_an_error_unless_no_wall_is_lost() {
    let grid = |uuid, changes| Project::new(json!([instance(uuid, changes), at(5, json!([block()]))])).grid();
    let error = grid("1234", changed(json!([set("top", "_name", "tower")])));
    assert!(error.starts_with(r#"a.scene: node "tower": its prefab is missing"#) && error.contains("1234"), "{error}");
    assert_eq!(grid("1234", changed(json!([set("top", "_active", false)]))), ".....#");
    assert_eq!(grid("model@1f", json!({})), ".....#");
    assert!(grid("model@1f", json!({"mountedComponents": mounted("hand", "components", block())})).contains("missing"));
}

#[test]
fn only_the_files_that_are_used_must_be_sound() {
    let project = Project::new(json!([instance("rock", json!({}))])).prefab("rock", rock());
    let project = project.file("a.prefab.meta", "<<<<<<<").prefab("b", rock()).file("b.prefab", "[");
    assert_eq!(project.grid(), "#.....");
    assert!(project.file("rock.prefab", "[{},").grid().starts_with("rock.prefab: line 1"));
}
