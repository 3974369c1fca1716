//! Views, fog, areas, danger zones and the game's own paths.

use serde_json::json;

use crate::{Folder, open_field};

#[test]
fn each_command_prints_the_answer_of_its_request() {
    let folder = Folder::with_map("....\n.#..\n....").with_edits(&[
        json!({"op":"place","unit":"a","at":[0,0],"team":"red"}),
        json!({"op":"place","unit":"b","at":[3,2],"team":"red"}),
    ]);
    let enemy = |unit| json!({"unit":unit,"budget":1,"within":1,"moves":8});
    for (command, request) in [
        ("view --unit a --radius 2.5", json!({"op":"view","unit":"a","radius":2.5})),
        ("area --from 2,1 --within 2 --in-sight", json!({"op":"area","from":[2,1],"within":2,"in_sight":true})),
        ("fog --team red --radius 1", json!({"op":"fog","name":"fog","viewers":[{"team":"red","radius":1}]})),
        (
            "danger --unit b --team red --budget 1 --within 1 --moves 8",
            json!({"op":"danger","enemies":[enemy("a"), enemy("b")]}),
        ),
        ("check-path --unit a --steps 1,0 --steps 1,1", json!({"op":"check_path","unit":"a","steps":[[1,0],[1,1]]})),
    ] {
        let answer = folder.feed("batch map --edits edits", &request.to_string()).json();
        assert_eq!(answer["status"], "ok", "{answer}");
        assert_eq!(folder.run(&format!("{command} map --edits edits --json")).json(), answer);
    }
}

#[test]
fn a_fog_from_the_edits_remembers_ground_but_not_units() {
    let folder = Folder::with_map(".......").with_edits(&[
        json!({"op":"place","unit":"spy","at":[0,0]}),
        json!({"op":"fog","name":"fog","viewers":[{"from":[0,0],"radius":1}]}),
    ]);
    assert_eq!(
        folder.run("fog map --edits edits --from 4,0 --radius 1").out,
        ": : ░ . . . ░\nok: 3 cells seen now, 2 before (:) and 2 never (░); 5 changed\n"
    );
}

#[test]
fn a_danger_zone_from_the_edits_is_avoided_and_drawn() {
    let danger = json!({"op":"danger","enemies":[{"from":[2,0],"budget":0,"within":1}],"layer":"foes","amount":9});
    let folder = Folder::with_map(&open_field(5, 3)).with_edits(&[danger]);
    let drawn = folder.run("route map --edits edits --from 0,0 --to 4,0 --avoid foes").out;
    assert!(drawn.starts_with("S % % % G\n") && drawn.ends_with("cost 8\npenalty 0, which is not paid\n"), "{drawn}");
    assert!(!folder.run("route map --edits edits --from 0,0 --to 4,0 --avoid foes=0").out.contains('%'));
}

#[test]
fn cells_that_several_can_strike_stand_out() {
    let drawn = Folder::with_map("......").run("danger map --from 0,0 --from 4,0 --budget 1 --within 1").out;
    assert!(drawn.starts_with("S ! ‼ ! S !\nok: 2 attackers can strike 6 cells"), "{drawn}");
}

#[test]
fn a_question_from_a_unit_is_about_that_unit_though_it_shares_its_cell() {
    let folder = Folder::with_map(".#.\n...\n...").with_edits(&[
        json!({"op":"place","unit":"knight","at":[0,0]}),
        json!({"op":"place","unit":"mist","at":[0,0],"size":[1,3],"solid":false}),
    ]);
    for question in [
        "sight --to 2,2",
        "view --radius 1",
        "fog --radius 1",
        "area --within 1",
        "range --budget 1",
        "danger --budget 0 --within 1",
        "route --to 0,1",
        "route --to 0,1 --explain",
        "check-path --steps 0,1",
    ] {
        let ask = |unit| folder.run(&format!("{question} map --edits edits --unit {unit} --json")).json();
        assert_ne!(ask("knight"), ask("mist"), "{question}");
    }
}

#[test]
fn targets_are_drawn_whole_and_their_names_stay_text() {
    let ogre = json!({"op":"place","unit":"\u{1b}[2J","at":[4,0],"size":[2,1]});
    let folder = Folder::with_map("......").with_edits(&[ogre]);
    for (question, shown) in [
        ("route --to-unit '\u{1b}[2J'", "S → → ■ T T"),
        ("range --budget 3 --within 2 --to-unit '\u{1b}[2J' --targets", "S + × × T T"),
        ("area --within 4", "S ! ! ! T T"),
        ("route --to-unit '\u{1b}[2J' --within 9 --at-least 9", "S . . . T T"),
    ] {
        let drawn = folder.run(&format!("{question} map --edits edits --from 0,0")).out;
        assert_eq!(drawn.lines().next(), Some(shown));
        // A pipe would drop an escape that was sent as it is.
        assert!(drawn.contains(r"units (@): \u{1b}[2J at"), "{drawn}");
        assert!(shown.contains('■') || drawn.lines().last().unwrap().contains(r"\u{1b}[2J"), "{drawn}");
    }
}

#[test]
fn a_refused_step_is_named_and_fails_the_command() {
    let folder = Folder::with_map(".3#");
    let run = folder.run("check-path map --from 0,0 --steps 1,0 --steps 2,0");
    let shown = "S ■ !\nok: 1 step from [0, 0] to [1, 0], cost 3\nrefused: step 2 of 2, to [2, 0] (!)\n";
    assert_eq!((run.status, &*run.out), (1, shown));
    assert_eq!(folder.run("check-path map --from 0,0 --steps 1,0").status, 0);
}

#[test]
fn bad_input_is_refused() {
    let folder = Folder::with_map("...");
    for (question, cause) in [
        ("view --from 0,0 --radius -1", "radius"),
        ("view --from 0,0,1 --radius 1", "floor"),
        ("fog --radius 1", "--team"),
        ("fog --team green --radius 1", "no unit is in the team \"green\""),
        ("danger --unit ghost --budget 1 --within 1", "ghost"),
        ("danger --from 0,0 --budget 1", "\"within\" is missing"),
        ("danger --from 0,0 --budget 1 --within 101", "at most 100"),
        ("area --from 0,0 --within 101 --in-sight", "at most 100"),
        ("check-path --from 0,0 --steps 3,0", "outside the map"),
        ("route --from 0,0 --to 1,0 --avoid fire=10001", "10000"),
    ] {
        folder.run(&format!("{question} map")).assert_refused(cause);
    }
    for question in [json!({"op":"fog","name":"red"}), json!({"op":"danger","enemies":[]})] {
        Folder::with_map("...").with_edits(&[question]).run("grid map --edits edits").assert_refused("is not an edit");
    }
}
