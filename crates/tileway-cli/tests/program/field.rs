use serde_json::json;
use tiny_skia::Pixmap;

use crate::{Folder, open_field};

#[test]
fn a_field_lists_the_cells_that_have_a_route() {
    let run = Folder::with_map(".3.#.").run("field map --to 0,0 --json");
    let cells = json!([
        {"cell": [0, 0], "cost": 0, "next": null},
        {"cell": [1, 0], "cost": 1, "next": [0, 0]},
        {"cell": [2, 0], "cost": 4, "next": [1, 0]},
    ]);
    assert_eq!((run.status, run.json()), (0, json!({"status": "ok", "cells": cells})));
}

#[test]
fn a_field_is_blocked_only_if_every_goal_is() {
    let folder = Folder::with_map(".#.");
    let blocked = folder.run("field map --to 1,0 --json");
    assert_eq!((blocked.status, blocked.json()), (1, json!({"status": "goal_blocked"})));
    assert_eq!(folder.run("field map --to-any 1,0 --to-any 2,0 --json").json()["cells"][0]["cell"], json!([2, 0]));
    folder.run("field map --to 3,0").assert_refused("outside the map");
}

#[test]
fn a_field_takes_no_start_and_no_manners() {
    let folder = Folder::with_map("..");
    for extra in [r#""from":[0,0]"#, r#""pass_allies":true"#] {
        let answer = folder.feed("batch map", &format!(r#"{{"op":"field","to":[1,0],{extra}}}"#)).json();
        assert!(answer["message"].as_str().unwrap().starts_with("unknown field"), "{answer}");
    }
}

#[test]
fn a_field_too_large_for_arrows_still_shows_its_slope() {
    let folder = Folder::with_map(&open_field(300, 300));
    let run = folder.run("field map --to 0,0 --picture field.png");
    assert!(run.out.contains("in blocks of") && run.out.contains('←'), "{}", run.out);
    let picture = Pixmap::load_png(folder.path("field.png")).unwrap();
    let [near, far] =
        [1, 7].map(|eighths| picture.pixel(picture.width() * eighths / 8, picture.height() * eighths / 8));
    assert_ne!(near, far);
}
