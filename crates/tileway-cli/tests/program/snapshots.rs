use serde_json::{Value, json};
use tileway::{Cell, Map, Shape, Space};

use crate::Folder;

fn answers(folder: &Folder, requests: &[Value]) -> Vec<Value> {
    let run = folder.feed("batch map", &requests.iter().map(|request| format!("{request}\n")).collect::<String>());
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn named(op: &str, name: &str) -> Value {
    json!({ "op": op, "name": name })
}

#[test]
fn a_restore_brings_back_cells_places_and_the_hash() {
    let mut map = Map::new(3, 2).unwrap();
    map.set_places(vec![("exit".into(), Cell::new(2, 0))]);
    map.add_obstacle(Shape::ellipse((48.0, 16.0), 8.0, 8.0), Space::Tiled, 0.0).unwrap();
    let route = json!({ "op": "route", "from": [0, 0], "to": "exit" });
    let got = answers(
        &Folder::with_saved(&map.to_bytes()),
        &[
            named("snapshot", "a"),
            json!({ "op": "resize", "width": 1, "height": 2 }),
            json!({ "op": "set_places", "places": [{ "name": "exit", "cell": [0, 1] }] }),
            route.clone(),
            named("restore", "a"),
            route,
            json!({ "op": "places" }),
            json!({ "op": "hash" }),
        ],
    );
    assert_eq!([&got[3]["cost"], &got[5]["cost"]], [1, 4]);
    assert_eq!(got[6]["places"], json!([{ "name": "exit", "cell": [2, 0] }]));
    assert_eq!(got[7]["hash"], format!("{:016x}", map.hash().unwrap()));
}

#[test]
fn an_unknown_snapshot_is_refused_and_changes_nothing() {
    let (hash, wall) = (json!({ "op": "hash" }), json!({ "op": "set", "at": [1, 0], "terrain": "#" }));
    let [keep, forget, restore] = ["snapshot", "forget", "restore"].map(|op| named(op, "a"));
    let got = answers(&Folder::with_map("..."), &[keep, forget.clone(), wall, hash.clone(), restore, forget, hash]);
    assert_eq!([&got[4]["message"], &got[5]["message"]], [r#"there is no snapshot "a""#; 2]);
    assert_eq!(got[3], got[6]);
}

#[test]
fn a_mover_is_checked_when_it_is_defined_and_other_fields_override_it() {
    let got = answers(
        &Folder::with_map(".#."),
        &[
            json!({ "op": "mover", "name": "ghost", "costs": { "#": 2 } }),
            json!({ "op": "mover", "name": "ghost", "costs": { "lava": 2 } }),
            json!({ "op": "route", "from": [0, 0], "to": [2, 0], "mover": "ghost" }),
            json!({ "op": "route", "from": [0, 0], "to": [2, 0], "mover": "ghost", "costs": { ".": 5 } }),
        ],
    );
    assert!(got[1]["message"].as_str().unwrap().contains("lava"));
    assert_eq!([&got[2]["cost"], &got[3]["cost"]], [3, 7]);
}
