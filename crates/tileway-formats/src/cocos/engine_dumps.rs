//! Holds the nodes against those that the real engine computed for other people's scenes.

use std::{env, fs, path::Path};

use serde_json::{Value, json};

use super::{Document, Project, component::Kind, node, tree};
use crate::beside::{self, Beside, Wanted};

const DUMP: &str = "engine_dump_3.8.4.json";

#[test]
#[ignore = "needs TILEWAY_CORPUS/scenes: projects, each with one scene and the engine's dump of it"]
fn nodes_equal_those_of_the_engine() {
    let corpus = env::var_os("TILEWAY_CORPUS").expect("TILEWAY_CORPUS is not set");
    let projects = fs::read_dir(Path::new(&corpus).join("scenes")).unwrap();
    let dumped: Vec<_> = projects.map(|entry| entry.unwrap().path()).filter(|path| path.join(DUMP).exists()).collect();
    assert!(!dumped.is_empty(), "no project has a {DUMP}");
    for project in dumped {
        let assets = project.join("assets");
        let files = beside::list_on_disk(&assets.join("any"), Wanted::Assets).unwrap();
        let ours = dump(&assets.join(files.iter().find(|file| file.ends_with(".scene")).unwrap()));
        let theirs: Vec<Value> = serde_json::from_slice(&fs::read(project.join(DUMP)).unwrap()).unwrap();
        assert_eq!(ours.len(), theirs.len(), "{}", project.display());
        for (ours, theirs) in ours.iter().zip(&theirs) {
            assert!(agree(ours, theirs), "{}\nours:   {ours}\ntheirs: {theirs}", project.display());
        }
        println!("{}: {} nodes agree", project.display(), ours.len());
    }
}

fn dump(scene: &Path) -> Vec<Value> {
    let fetch = &mut |relative: &str| beside::from_disk(scene, relative);
    let beside = &mut Beside { map: "", fetch, list: &|wanted| beside::list_on_disk(scene, wanted) };
    let document = Document::parse(String::new(), &fs::read_to_string(scene).unwrap()).unwrap();
    let nodes = tree::build(&document, &mut Project::new(beside).unwrap()).unwrap();
    let (mut paths, mut dump) = (Vec::<String>::new(), Vec::new());
    for node::Placed { node, parent, world, .. } in node::place(&nodes) {
        paths.push(parent.map_or(node.name.clone(), |parent| format!("{}/{}", paths[parent], node.name)));
        let colliders = node.colliders().map(|collider| {
            let (class, field, value) = match collider.kind {
                Kind::Box => ("cc.BoxCollider2D", "size", json!(collider.size)),
                Kind::Circle => ("cc.CircleCollider2D", "radius", json!(collider.radius)),
                _ => ("cc.PolygonCollider2D", "points", json!(collider.points)),
            };
            let (group, sensor, offset) = (collider.group, collider.sensor, collider.offset);
            json!({"type": class, "group": group, "sensor": sensor, "offset": offset, field: value})
        });
        let frame = node.component(Kind::Frame);
        dump.push(json!({
            "path": paths.last(),
            "active": node.active,
            "layer": node.layer.unwrap_or(1 << 30),
            "world": [world.x_axis.x, world.x_axis.y, world.y_axis.x, world.y_axis.y, world.origin.x, world.origin.y],
            "size": frame.map(|frame| frame.size),
            "anchor": frame.map(|frame| frame.anchor),
            "colliders": colliders.collect::<Vec<_>>(),
        }));
    }
    dump
}

fn agree(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-9,
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b)),
        (Value::Object(a), Value::Object(b)) => a.keys().eq(b.keys()) && a.iter().all(|(key, a)| agree(a, &b[key])),
        _ => a == b,
    }
}
