use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::Folder;

const ROUTE: &str = r#"{"op":"route","from":[0,0],"to":[2,0]}"#;
const FOUND: &str = r#"{"status":"found","cost":2,"cells":[[0,0],[1,0],[2,0]],"directions":["right","right"]}"#;

#[test]
fn each_answer_comes_before_the_next_request() {
    let folder = Folder::with_map("..");
    let mut child = folder.command("batch map").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (request, answer) in [(r#"{"op":"resize","width":3,"height":1}"#, r#"{"status":"ok"}"#), (ROUTE, FOUND)] {
        writeln!(child.stdin.as_ref().unwrap(), "{request}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let folder = Folder::with_map("...");
    for (line, cause) in [
        ("route", "not a JSON request"),
        (r#"{"op":"fly"}"#, "unknown op"),
        (r#"{"op":"route","from":[0,0]}"#, "is missing"),
        (r#"{"op":"route","from":[0,0],"to":"2,0"}"#, "expected a cell"),
        (r#"{"op":"route","from":[0,0],"to":[2,0],"estimate":"none"}"#, "no meaning"),
        (r##"{"op":"set","at":[1,0],"terrain":"#","why":1}"##, "unknown field"),
        (r##"{"op":"set","at":[1,0],"at":[2,0],"terrain":"#"}"##, "twice"),
        (r#"{"op":"resize","width":-1,"height":1}"#, "width"),
        (&format!("{{\"op\":{}", "[".repeat(9999)), "recursion limit"),
        (&"x".repeat(17 << 20), "16 MiB"),
    ] {
        let out = folder.feed("batch map", &format!("{line}\n{ROUTE}")).out;
        let (refusal, next) = out.split_once('\n').unwrap();
        assert!(refusal.starts_with(r#"{"status":"error","message":"#) && refusal.contains(cause), "{refusal}");
        assert_eq!(next.trim_end(), FOUND);
    }
}

#[test]
fn a_byte_order_mark_and_blank_lines_are_skipped() {
    let run = Folder::with_map("...").feed("batch map", &format!("\u{feff}{ROUTE}\r\n \r\n{ROUTE}\r\n"));
    assert_eq!(run.out, format!("{FOUND}\n{FOUND}\n"));
}

fn answers(folder: &Folder, requests: &[&str]) -> Vec<Value> {
    let run = folder.feed("batch map", &requests.join("\n"));
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn placing_a_unit_again_keeps_what_the_request_leaves_out() {
    let folder = Folder::with_map("....\n....");
    let after = |fields: &str| {
        let first = r#"{"op":"place","unit":"a","at":[0,0],"team":"red","size":2}"#;
        folder.write("edits", &format!("{first}\n{{\"op\":\"place\",\"unit\":\"a\",\"at\":[1,0]{fields}}}"));
        assert_eq!(folder.run("bake map --edits edits -o saved").status, 0);
        let map = tileway::Map::from_bytes(&std::fs::read(folder.path("saved")).unwrap()).unwrap();
        let unit = map.unit_at((1, 0)).unwrap();
        json!([unit.team, unit.size])
    };
    let changes = ["", r#","team":null"#, r#","team":"blue""#, r#","size":1"#, r#","size":null"#];
    assert_eq!(json!(changes.map(after)), json!([["red", 2], [null, 2], ["blue", 2], ["red", 1], ["red", 2]]));
}

#[test]
fn a_whole_number_may_have_a_point() {
    let folder = Folder::with_map("....\n....");
    let requests = [
        r#"{"op":"resize","width":5.0,"height":3.0}"#,
        r#"{"op":"place","unit":"a","at":[0.0,0.0],"size":2.0}"#,
        r#"{"op":"route","from":[0.0,0.0],"to_any":[[4.0,2.0]],"moves":8.0,"size":1.0,"within":2.0,"at_least":1.0}"#,
        r#"{"op":"dice","from":[1.0,0.0],"came_from":[0.0,0.0],"steps":3.0,"seed":9007199254740991.0}"#,
        r#"{"op":"landings","from":[0.0,0.0],"steps":1.0}"#,
    ];
    let (pointed, plain) = (answers(&folder, &requests), answers(&folder, &[&requests.join("\n").replace(".0", "")]));
    assert_eq!(pointed, plain);
    assert_eq!(Vec::from_iter(plain.iter().map(|answer| &answer["status"])), ["ok", "ok", "found", "found", "ok"]);
}

#[test]
fn a_number_that_does_not_fit_is_refused_with_the_reason() {
    for (fields, reason) in [
        (r#""from":[0.5,0],"steps":1"#, r#"field "from": 0.5 is not a whole number"#),
        (r#""from":[0,4294967296],"steps":1"#, r#"field "from": 4294967296 is too high"#),
        (r#""from":[0,0],"steps":0.5"#, r#"field "steps": 0.5 is not a whole number"#),
        (r#""from":[0,0],"steps":-1"#, r#"field "steps": -1 is too low"#),
        (r#""from":[0,0],"steps":"1""#, r#"field "steps": expected a whole number"#),
        (
            r#""from":[0,0],"steps":1,"seed":9007199254740992.0"#,
            r#"field "seed": 9007199254740992.0 is too large to be exact"#,
        ),
    ] {
        let request = format!(r#"{{"op":"dice",{fields}}}"#);
        assert_eq!(answers(&Folder::with_map(".."), &[&request])[0]["message"], reason);
    }
}
