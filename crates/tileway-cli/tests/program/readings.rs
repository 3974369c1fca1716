use std::fs;

use serde_json::json;

use crate::Folder;

#[test]
fn the_options_of_a_refusal_can_be_pasted() {
    let properties = json!([{"name": "solid", "value": true}]);
    let layers = json!([{"name": "Walls", "data": [1, 0, 0]}, {"name": "way", "data": [1, 0, 0]}, {"name": "a", "data": [0, 0, 2]}]);
    let tilesets = json!([{"tiles": [{"id": 1, "properties": properties}]}]);
    let map = json!({"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": layers, "tilesets": tilesets});
    let folder = Folder::with_map(&map.to_string());
    let refusal = folder.run("grid map");
    refusal.assert_refused("different walls");
    let pasted = refusal
        .err
        .lines()
        .skip(1)
        .map(|line| folder.run(&format!("grid map {}", line.split_once(':').unwrap().1)).out);
    assert_eq!(Vec::from_iter(pasted), ["#..\n", ".##\n", "..#\n"]);
}

#[test]
fn lists_of_ids_add_up_and_may_be_negative() {
    let folder = Folder::with_map("-1,0,5,6,7");
    assert_eq!(folder.run("grid map --blocked-ids -1 --blocked-ids 6-7").out, "#..##\n");
    folder.run("grid map --blocked-ids 7-6").assert_refused("a rising range");
}

#[test]
fn every_command_says_which_of_several_levels_it_took() {
    let project = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/ldtk/keep.ldtk")).unwrap();
    let mut project: serde_json::Value = serde_json::from_str(&project).unwrap();
    let mut cellar = project["levels"][0].clone();
    cellar["identifier"] = "Cellar".into();
    project["levels"].as_array_mut().unwrap().push(cellar);
    let folder = Folder::with_map(&project.to_string());
    for command in ["route map --from 1,1 --to 2,1 --json", "bake map -o out.tway", "batch map", "grid map"] {
        let run = folder.run(command);
        assert!(run.status == 0 && run.err.starts_with("map: read the level \"Yard\", one of 2\n"), "{}", run.err);
    }
}
