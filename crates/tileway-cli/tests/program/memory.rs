//! Under a cap on its memory, the program answers or refuses, and never aborts.

use std::{fs::File, process::Command};

use serde_json::{Value, json};

use crate::{Folder, Run};

fn capped(folder: &Folder, mebibytes: u32, arguments: &str, requests: &[Value]) -> Run {
    folder.write("input", &String::from_iter(requests.iter().map(|request| format!("{request}\n"))));
    let script = format!(r#"ulimit -v {} && exec "$0" {arguments}"#, mebibytes * 1024);
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_tileway")]).current_dir(folder.path(""));
    command.stdin(File::open(folder.path("input")).unwrap()).output().unwrap().into()
}

fn answers(run: &Run) -> Vec<Value> {
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn resize(side: u32) -> Value {
    json!({"op":"resize","width":side,"height":side})
}

#[test]
fn a_short_route_on_the_largest_map_fits_in_a_gigabyte() {
    let route = json!({"op":"route","from":[0,0],"to":[5,0]});
    let run = capped(&Folder::with_map("."), 1024, "batch map", &[resize(8192), route]);
    assert_eq!(answers(&run)[1]["cells"], json!([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]));
}

#[test]
fn with_little_memory_the_answers_are_the_same_or_refusals() {
    let folder = Folder::with_map("..3#....\n.#5#.2..\n.2...#..");
    let short = [
        resize(4096),
        json!({"op":"route","from":[0,0],"to":[900,700]}),
        json!({"op":"route","from":[0,0],"to":[30,9],"fewest_bends":true}),
        json!({"op":"route","from":[0,0],"to":[200,90],"within":100}),
        json!({"op":"range","from":[0,0],"budget":9,"within":2}),
    ];
    let long = [
        json!({"op":"range","from":[0,0],"budget":9000}),
        json!({"op":"field","to":[0,0]}),
        json!({"op":"prepare"}),
        resize(8192),
    ];
    // Room for the map and its index, but not for a cost on every cell.
    let got = answers(&capped(&folder, 240, "batch map", &[&short[..], &long, &short[1..]].concat()));
    let expected = answers(&capped(&folder, 4096, "batch map", &short));
    assert!(expected.iter().all(|answer| answer["status"] != "error"));
    assert_eq!((&got[..5], &got[9..]), (&expected[..], &expected[1..]));
    for refusal in &got[5..9] {
        assert!(refusal["message"].as_str().unwrap().starts_with("out of memory"), "{refusal}");
    }
}

#[test]
fn a_saved_map_that_does_not_fit_is_not_called_damaged() {
    let folder = Folder::with_map(".");
    folder.write("edits", &resize(4096).to_string());
    folder.run("bake map --edits edits -o saved");
    capped(&folder, 48, "route saved --from 0,0 --to 5,0", &[]).assert_refused("saved: out of memory");
}
