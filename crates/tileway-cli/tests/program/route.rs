use std::{fs::File, process::Stdio};

use crate::{Folder, Run, open_field};

#[test]
fn no_route_has_a_name_and_status_one() {
    let folder = Folder::with_map(".#.");
    for (from, to, status) in [(0, 2, "unreachable"), (1, 2, "start_blocked"), (0, 1, "goal_blocked")] {
        let run = folder.run(&format!("route map --from {from},0 --to {to},0"));
        assert!(run.status == 1 && run.out.contains(status), "{}", run.out);
    }
}

#[test]
fn flags_give_the_answer_that_batch_would() {
    let folder = Folder::with_map(".#22\n#.9.\n2...");
    let flags = folder.run("route map --from 0,0 --to 3,0 --moves 8 --corners always --costs 2=0.5,9=wall --json");
    let line = r#"{"op":"route","from":[0,0],"to":[3,0],"moves":8,"corners":"always","costs":{"2":0.5,"9":null}}"#;
    assert_eq!(flags.json()["status"], "found");
    assert_eq!(flags.out, folder.feed("batch map", line).out);
}

#[test]
fn any_character_can_be_given_a_cost() {
    let run =
        Folder::with_map(".~ 水,=-").run("route map --from 0,0 --to 6,0 --costs '-=1, =1, ~=3,水=0.1,,=2,==4' --json");
    assert_eq!(run.json()["cost"], 11.1);
}

#[test]
fn explain_lists_the_search_and_warns_of_an_estimate_that_overshoots() {
    let folder = Folder::with_map(&open_field(5, 5));
    let explain =
        |flags| folder.run(&format!("route map --from 0,0 --to 4,4 --moves 8 --explain --json {flags}")).json();
    let (fitting, blind) = (explain(""), explain("--estimate none"));
    assert!(fitting["closed"].as_array().unwrap().len() < blind["closed"].as_array().unwrap().len());
    assert!(fitting["caveat"].is_null() && explain("--estimate manhattan")["caveat"].is_string());
}

#[test]
fn bad_input_gets_its_cause_and_status_two() {
    for (map, flags, cause) in [
        ("...\n..", "", "map: line 2"),
        (".~", "", "--costs '~=3'"),
        ("..", "--costs .=0", "cost"),
        ("..", "--costs .=cheap", "must be a number"),
        ("..", "--costs .=2 --costs .=3", "twice"),
        ("..", "--costs water=3", "water"),
        ("..", "--moves 5", "moves"),
        ("..", "--corners always", "corners"),
        ("..", "--estimate none", "--explain"),
        ("..", "--picture route.gif", ".svg or .png"),
        (".\n.", "", "swap"),
    ] {
        Folder::with_map(map).run(&format!("route map --from 0,0 --to 1,0 {flags}")).assert_refused(cause);
    }
}

#[test]
fn an_oversize_map_is_refused() {
    Folder::with_map(&open_field(8193, 9)).run("grid map").assert_refused("8192");
    let folder = Folder::with_map("type octile\nheight 90000\nwidth 90000\nmap\n");
    folder.run("grid map").assert_refused("8192");
    File::create(folder.path("map")).unwrap().set_len(tileway_formats::MAX_FILE_BYTES + 1).unwrap();
    folder.run("grid map").assert_refused("200 MiB");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::with_map(".\x07");
    for arguments in ["grid map", "grid 'no\x07map'"] {
        let run = folder.run(arguments);
        assert!(run.status == 2 && !run.err.contains('\x07'), "{:?}", run.err);
    }
}

#[test]
fn a_wide_map_is_cropped_or_shrunk_to_the_terminal() {
    let folder = Folder::with_map(&open_field(500, 200));
    for (to, caption) in [("260,105", "x 205 to 304"), ("499,199", "in blocks of 3×6")] {
        let out = folder.run(&format!("route map --from 249,100 --to {to}")).out;
        assert!(out.contains(caption) && out.contains('S') && out.contains('G'), "{out}");
        assert!(out.lines().all(|line| line.chars().count() <= 100), "{out}");
    }
}

#[test]
fn colour_respects_pipes_and_no_color() {
    let folder = Folder::with_map("...");
    let coloured = |variables: &[&str]| {
        let mut command = folder.command("route map --from 0,0 --to 2,0");
        command.envs(variables.iter().map(|name| (name, "1"))).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!coloured(&[]) && coloured(&["CLICOLOR_FORCE"]) && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::with_map(&open_field(1000, 1000));
    let mut child = folder.command("grid map").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, run.err.as_str()), (0, "map: text map, 1000×1000 cells, 4 moves\n"));
}
