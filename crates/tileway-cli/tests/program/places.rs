use serde_json::json;
use tileway::{Cell, Map};

use crate::Folder;

fn folder() -> Folder {
    let places = [
        ("Spawn", 0),
        ("chest", 4),
        ("chest", 2),
        ("ประตู", 3),
        ("ประตู", 3),
        ("A", 1),
        ("a", 5),
        ("\x1b[2J\u{202e}", 1),
    ];
    let places = places.map(|(name, x)| (name.to_owned(), Cell::new(x, 0)));
    Folder::with_saved(&Map::new(6, 1).unwrap().to_bytes_with_places(&places))
}

#[test]
fn a_name_stands_for_its_cell_and_survives_baking() {
    let folder = folder();
    folder.run("bake map -o again");
    let cost = |ends| folder.run(&format!("route again --json --from spawn {ends}")).json()["cost"].clone();
    assert_eq!(["--to ประตู", "--to A", "--to a", "--to-any chest"].map(cost), [3, 1, 5, 2]);
    assert_eq!(folder.run("odds map --from ประตู --came-from 2,0 --steps 1 --json").json()["landings"][0]["p"], 1.0);
}

#[test]
fn names_work_in_requests_and_edits() {
    let folder = folder();
    folder.write("edits", r##"{"op":"set","at":"ประตู","terrain":"#"}"##);
    let run =
        folder.feed("batch map --edits edits", r#"{"op":"cut_off","walls":[],"starts":["chest",[5,0]],"to":"Spawn"}"#);
    assert_eq!(run.json()["cut_off"], json!([[4, 0], [5, 0]]));
}

#[test]
fn an_ambiguous_or_unknown_name_is_refused() {
    let folder = folder();
    folder
        .run("route map --from chest --to 0,0")
        .assert_refused("2 cells have this name, so give one of them: [4, 0] [2, 0]");
    folder
        .run("route map --from exit --to 0,0")
        .assert_refused(r#"no place "exit"; this file has "Spawn", "chest", "ประตู""#);
    folder.run("route map --from --json --to 0,0").assert_refused("expected a column and a row");
}

#[test]
fn names_stay_text_in_a_terminal() {
    for command in ["grid map", "route map --from exit --to 0,0"] {
        let err = folder().run(command).err;
        assert!(err.contains(r"\u{1b}[2J\u{202e}") && err.contains("ประตู"), "{err}");
    }
}
