//! Floors, heights, and terrains that hide otherwise than they block.

use serde_json::json;
use tiny_skia::Pixmap;

use crate::Folder;

fn bridge() -> Folder {
    Folder::with_map(".#..").with_edits(&[
        json!({"op":"floors","count":2}),
        json!({"op":"set","at":[1,0,1],"terrain":"."}),
        json!({"op":"link","from":[0,0],"to":[1,0,1],"cost":1,"kind":"ladder"}),
        json!({"op":"link","from":[1,0,1],"to":[2,0],"cost":1}),
        json!({"op":"height","at":[3,0],"height":2}),
    ])
}

#[test]
fn a_terminal_shows_each_floor_under_its_number() {
    let drawn = bridge().run("route map --edits edits --from 0,0 --to 1,0,1").out;
    let floors = "floor 0\nS # . ²\nfloor 1\n# G # #\nlinks (*): [0, 0] to [1, 0, 1] (ladder), [1, 0, 1] to [2, 0]\n";
    assert!(drawn.starts_with(floors), "{drawn}");
}

#[test]
fn a_picture_shows_a_mark_on_its_own_floor() {
    let folder = Folder::with_map(".#..")
        .with_edits(&[json!({"op":"floors","count":2}), json!({"op":"set","at":[1,0,1],"terrain":"."})]);
    assert_eq!(folder.run("range map --edits edits --from 1,0,1 --budget 0 --picture floors.png").status, 0);
    let picture = Pixmap::load_png(folder.path("floors.png")).unwrap();
    let on = |floor: u32| picture.pixel(84, 66 + 102 * floor).map(|p| [p.red(), p.green(), p.blue()]);
    assert_eq!([on(0), on(1)], [[51, 62, 86], [240, 98, 30]].map(Some));
}

#[test]
fn of_many_floors_only_those_of_the_answer_are_drawn() {
    let folder = Folder::with_map("..").with_edits(&[
        json!({"op":"floors","count":256}),
        json!({"op":"set","at":[1,0,255],"terrain":"."}),
        json!({"op":"link","from":[0,0],"to":[1,0,255],"cost":1}),
    ]);
    let run = folder.run("route map --edits edits --from 0,0 --to 1,0,255 --picture tower.png");
    assert!(run.out.starts_with("floor 0\nS .\nfloor 255\n# G\n2 of 256 floors: 0, 255\n"), "{}", run.out);
    assert!(run.err.contains("tower.png shows 2 of 256 floors"), "{}", run.err);
}

#[test]
fn grid_says_what_its_text_leaves_out() {
    let folder = bridge();
    let grid = folder.run("grid map --edits edits --floor 1");
    assert_eq!(grid.out, "#.##\n");
    for note in ["4×1 cells on 2 floors", "this is floor 1", "raised cells, which a text map does not hold: 1"] {
        assert!(grid.err.contains(note), "{}", grid.err);
    }
    folder.run("grid map --floor 1").assert_refused("there is no floor 1");
}

#[test]
fn bake_keeps_floors_and_heights() {
    let folder = bridge();
    assert_eq!(folder.run("bake map --edits edits -o saved").status, 0);
    let status = |climb| folder.run(&format!("route saved --from 0,0 --to 3,0 --climb {climb}")).status;
    assert_eq!([status(2), status(1)], [0, 1]);
}

#[test]
fn a_terrain_that_an_edit_defines_has_a_character_and_says_whether_it_hides() {
    let folder = Folder::with_map("....").with_edits(&[
        json!({"op":"define","terrain":"water","cost":null,"opaque":false}),
        json!({"op":"define","terrain":"hedge","cost":2,"opaque":true}),
        json!({"op":"set","at":[1,0],"terrain":"water"}),
        json!({"op":"set","at":[2,0],"terrain":"hedge"}),
    ]);
    let drawn = folder.run("view map --edits edits --from 0,0 --radius 9").out;
    assert!(drawn.starts_with("S w h ░\nsee-through walls: w\nopaque ground: h\n"), "{drawn}");
    assert!(folder.run("grid map --edits edits").err.contains("w  water, wall, see-through"));
}

#[test]
fn a_refused_request_changes_nothing() {
    let (folder, hash) = (bridge(), r#"{"op":"hash"}"#);
    let before = folder.feed("batch map --edits edits", hash).out;
    for request in [
        json!({"op":"floors","count":257}),
        json!({"op":"height","at":[0,0],"height":256}),
        json!({"op":"height","at":[0,0,2],"height":1}),
        json!({"op":"penalty","layer":"fire","at":[0,0],"amount":-1}),
        json!({"op":"penalty","layer":"fire","at":[0,0],"amount":10_001}),
        json!({"op":"fog","name":"red","viewers":[{"from":[0,0],"radius":1},{"unit":"ghost","radius":1}]}),
        json!({"op":"danger","enemies":[{"from":[0,0],"budget":1,"within":1}],"layer":"foes","amount":-1}),
    ] {
        let out = folder.feed("batch map --edits edits", &format!("{request}\n{hash}")).out;
        assert!(out.starts_with(r#"{"status":"error""#) && out.ends_with(&before), "{request}: {out}");
    }
}
