use std::fs;

use tileway::{Map, Moves, Rules};

use crate::Folder;

#[test]
fn a_baked_map_answers_as_its_source_with_no_options() {
    let folder = Folder::with_map(".~..\n.#~.\n....");
    folder.write("edits", r#"{"op":"link","from":[0,1],"to":[3,0],"cost":0.5}"#);
    let options = "--costs ~=3 --edits edits --moves 8";
    assert_eq!(folder.run(&format!("bake map {options} -o map.tway")).status, 0);
    for question in ["route --from 0,0 --to 2,1", "range --from 0,0 --budget 3"] {
        let baked = folder.run(&format!("{question} map.tway"));
        assert_eq!((baked.status, baked.out), (0, folder.run(&format!("{question} map {options}")).out));
    }
}

#[test]
fn a_preparation_is_stored_for_every_mover() {
    let folder = Folder::with_map(".9..\n.#9.\n....");
    folder.write("rules", r#"{"movers":{"bird":{"moves":8,"costs":{"9":1}}}}"#);
    let bird = Rules { costs: vec![("9".into(), Some(1.0))], ..Moves::Eight.into() };
    let prepared = |options: &str| {
        assert_eq!(folder.run(&format!("bake map -o saved {options}")).status, 0);
        let map = Map::from_bytes(&fs::read(folder.path("saved")).unwrap()).unwrap();
        [&Rules::default(), &bird].map(|rules| map.is_prepared(rules).unwrap())
    };
    assert_eq!(["", "--prepare", "--prepare --rules rules"].map(prepared), [[false; 2], [true, false], [true; 2]]);
}

#[test]
fn costs_and_rules_reprice_a_saved_map() {
    let folder = Folder::with_map(".wb.");
    let terrains = r#""wood":{"cost":2,"character":"w"},".":{"cost":5},"bog":{"cost":3,"character":"b"}"#;
    folder.write("rules", &format!(r#"{{"terrains":{{{terrains}}}}}"#));
    folder.write("other", r#"{"terrains":{".":{"cost":1},"wood":{"cost":20,"character":"T"}}}"#);
    folder.run("bake map --rules rules -o saved");
    let cost =
        |options| folder.run(&format!("route saved --from 0,0 --to 3,0 --json {options}")).json()["cost"].clone();
    assert_eq!(["", "--costs bog=4", "--rules other", "--rules other --costs T=7"].map(cost), [10, 11, 24, 11]);
    assert_eq!(folder.run("grid saved --rules other").out, ".Tb.\n");
    folder.run("grid saved --open").assert_refused("--open has no meaning for this saved map");
}

#[test]
fn only_a_saved_map_is_ever_replaced() {
    let folder = Folder::with_map("..");
    folder.write("notes", "mine");
    for (name, content) in [("./map", ".."), ("notes", "mine")] {
        folder.run(&format!("bake map -o {name}")).assert_refused("would be lost");
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), content);
    }
    folder.run("bake map -o saved");
    assert_eq!(folder.run("bake map -o saved --moves 8").status, 0);
    folder.run("bake map -o saved --moves 6").assert_refused("moves must be");
    assert!(folder.run("grid saved").err.contains("saved map, 2×1 cells, 8 moves"));
}

#[test]
fn a_long_saved_map_opens_and_a_damaged_one_is_named() {
    let noise = |n: u32| char::from(b"123456789#"[(n.wrapping_mul(n) >> 7) as usize % 10]);
    let text: String = (0..500).map(|y| String::from_iter((0..500).map(|x| noise(y * 500 + x))) + "\n").collect();
    let folder = Folder::with_map(&text);
    folder.run("bake map -o saved");
    let bytes = fs::read(folder.path("saved")).unwrap();
    assert!(bytes.len() > 100_000 && folder.run("grid saved").out == text);
    fs::write(folder.path("saved"), &bytes[..99]).unwrap();
    folder.run("grid saved").assert_refused("saved: the saved map is damaged: it has 99 bytes");
}
