//! Text from a user never acts on the terminal.

use crate::{Folder, Run};

/// It would clear the screen, ring the bell, and turn what follows round.
const ESCAPES: &str = "\x1b[2J\u{9b}\x07\u{202e}";

#[track_caller]
fn assert_harmless(text: &str) {
    assert!(!text.contains("\x1b[2J") && !text.contains(['\u{9b}', '\x07', '\u{202e}']), "{text:?}");
}

#[test]
fn a_bad_argument_is_shown_as_text() {
    let folder = Folder::with_map("..");
    let flags = ["--moves ", "--corners ", "--budget ", "--costs ", "--picture ", "--rules ", "--mover ", "--to-any "];
    let others = ["--", "--json=", "--pass-allies=", ""];
    let routes = flags.iter().chain(&others).map(|start| format!("route map --from 0,0 --to-any 1,0 {start}"));
    for start in routes.chain(["", "grid ", "help "].map(String::from)) {
        // As in a terminal: a pipe would lose the escapes with the colours.
        let run: Run =
            folder.command(&format!("{start}'{ESCAPES}'")).env("CLICOLOR_FORCE", "1").output().unwrap().into();
        run.assert_refused(r"\u{1b}[2J\u{9b}\u{7}\u{202e}");
        assert_harmless(&run.err);
    }
}

#[test]
fn a_bad_request_is_shown_as_text() {
    let text = serde_json::to_string(ESCAPES).unwrap();
    for fields in
        ["\"to\":TEXT", "\"to\":[1,0],TEXT:1", "\"to\":[1,0],\"budget\":TEXT", "\"to\":[1,0],\"costs\":{TEXT:1}"]
    {
        let request = format!(r#"{{"op":"route","from":[0,0],{}}}"#, fields.replace("TEXT", &text));
        let answer = Folder::with_map("..").feed("batch map", &request).json();
        assert_eq!(answer["status"], "error");
        assert_harmless(answer["message"].as_str().unwrap());
    }
}
