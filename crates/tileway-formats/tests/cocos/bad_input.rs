use serde_json::{Value, json};
use tileway_formats::{Options, read_map};

use crate::writer::*;

#[track_caller]
fn assert_refused(project: &Project, cause: &str) {
    let error = project.grid();
    assert!(error.contains(cause), "{error}");
}

/// A scene whose nodes each have the children that `children` gives for their own index.
fn graph(count: usize, children: impl Fn(usize) -> Vec<usize>) -> Project {
    let ids = |index| children(index).into_iter().map(|id| json!({"__id__": id})).collect::<Value>();
    let nodes = (1..=count).map(|index| node(json!({"_children": ids(index)})));
    let asset = of("cc.SceneAsset", json!({"scene": {"__id__": 1}}));
    Project { scene: [asset].into_iter().chain(nodes).collect(), ..Project::default() }
}

#[test]
fn broken_trees() {
    assert_refused(&graph(3, |index| vec![index % 2 + 2]), "object 3: it contains itself");
    assert_refused(&graph(20_000, |index| vec![index + 1]), "nested deeper than the limit of 200");
    assert_refused(&graph(1, |_| vec![7]), "object 7: it is referred to, but the last object is 1");
    assert_refused(&graph(1, |_| vec![0]), "object 0: it should be a node");
}

fn holding(uuid: impl ToString, copies: usize) -> Value {
    node(json!({"_children": vec![instance(&uuid.to_string(), json!({})); copies]}))
}

#[test]
fn prefabs_in_a_ring() {
    let project = Project::new(json!([holding("a", 1)])).prefab("a", holding("b", 2)).prefab("b", holding("a", 2));
    assert_refused(&project, "a.prefab: object 1: this file contains itself");
}

fn tower(levels: usize, copies: usize) -> Project {
    let project = Project::new(json!([holding(0, 1)])).prefab(&levels.to_string(), at(0, json!([block()])));
    (0..levels).fold(project, |project, level| project.prefab(&level.to_string(), holding(level + 1, copies)))
}

#[test]
fn prefabs_in_prefabs() {
    assert_eq!(tower(95, 1).grid(), "#.....");
    assert_refused(&tower(150, 1), "nested deeper than the limit");
    assert_refused(&tower(40, 10), "with its prefabs written out, the scene is larger than the limit");
}

#[test]
fn wrong_values_are_named() {
    let named = |field: &str, value: Value| {
        Project::new(json!([node(json!({"_name": "rock", "_components": [block()], field: value}))]))
    };
    assert_refused(&named("_lpos", json!({"x": "far"})), r#"object 3 ("rock"): _lpos: invalid type: string "far""#);
    assert_refused(&named("_trs", json!({"array": [1, 2]})), "_trs: it has 2 numbers, not 10");
    assert_refused(&named("_lscale", xy(1e300, 1e300)), r#"node "rock": a shape's coordinates"#);
    assert_refused(&named("_skewX", json!(90)), r#"node "rock": a shape's coordinates"#);

    let polygon = node(json!({"_components": [known_as("shape", of("cc.PolygonCollider2D", json!({})))]}));
    let grown = instance("p", json!({"propertyOverrides": [set("shape", "_points.length", 1u64 << 31)]}));
    assert_refused(&Project::new(json!([grown])).prefab("p", polygon), "_points: there are more than the limit");
}

#[test]
fn the_canvas_must_have_a_size_that_fits() {
    let canvas = |size| {
        let components = json!([of("cc.Canvas", json!({})), block()]);
        Project::with_top(node(json!({"_name": "Canvas", "_contentSize": size, "_components": components})))
    };
    assert_refused(&canvas(size(0, 100)), r#"node "Canvas": the grid should cover it, but it has no size"#);
    assert_refused(&canvas(size(1 << 30, 1 << 30)), "8192");
}

#[test]
fn too_many_long_sides() {
    let points: Value = (0..10_000).map(|index| xy(0, index % 2 * 80_000 - 40_000)).collect();
    let components = json!([of("cc.Canvas", json!({})), of("cc.PolygonCollider", json!({"points": points}))]);
    let canvas = node(json!({"_contentSize": size(10, 80_000), "_components": components}));
    assert_refused(&Project::with_top(canvas), "the shapes pass the limit");
}

#[test]
fn other_files_and_cut_files() {
    let error = |bytes: &[u8]| read_map("a", bytes, &Options::default()).err().unwrap().to_string();
    assert!(error(br#"[{"__type__": "cc.Prefab"}]"#).contains("this is a Cocos Creator prefab"));
    assert!(error(br#"[{"__type__": "cc.SceneAsset"}]"#).contains("it refers to no scene"));
    let whole = serde_json::to_vec(&Project::new(json!([at(0, json!([block()]))])).scene).unwrap();
    for end in 3..whole.len() {
        assert!(error(&whole[..end]).starts_with("a: line 1, column"), "{end}");
    }
}
