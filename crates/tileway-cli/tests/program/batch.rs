use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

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
