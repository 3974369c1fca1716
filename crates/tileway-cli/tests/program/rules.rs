//! Tactics, boards and the rules file.

use serde_json::{Value, json};

use crate::Folder;

fn answers(folder: &Folder, arguments: &str, requests: &[Value]) -> Vec<Value> {
    let input: String = requests.iter().map(|request| format!("{request}\n")).collect();
    folder.feed(arguments, &input).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn fields_that_have_no_meaning_together_are_refused() {
    let folder = Folder::with_map("...\n...");
    folder.write("edits", r#"{"op":"place","unit":"a","at":[0,0]}"#);
    for (arguments, cause) in [
        ("route map --unit a --to 1,0", r#""from" or "unit""#),
        ("route map --to 1,0 --to-any 2,0", r#""to" or "to_any""#),
        ("route map --to 1,0 --at-least 1", "without \"within\""),
        ("range map --budget 1 --in-sight", "without \"within\""),
        ("route map --to 1,0 --explain --budget 1", "plain A*"),
        ("route map --to-any 1,0 --explain", "plain A*"),
        ("odds map --steps 1 --dice 1d6", r#""steps" or "dice""#),
        ("route map --to 1,0 --mover boat", "no mover \"boat\""),
    ] {
        folder.run(&format!("{arguments} --from 0,0 --edits edits")).assert_refused(cause);
    }
    let sight = json!({"op":"sight","from":[0,0],"to":[1,0],"size":2});
    assert_eq!(answers(&folder, "batch map", &[sight])[0]["status"], "error");
}

#[test]
fn a_request_overrides_its_mover_and_a_mover_the_common_rules() {
    let folder = Folder::with_map(".~");
    let movers = r#""movers":{"a":{"costs":{"sea":4}},"b":{"costs":{"sea":5}}}"#;
    folder.write(
        "rules",
        &format!(r#"{{"terrains":{{"sea":{{"cost":2,"character":"~"}}}},"costs":{{"sea":3}},{movers}}}"#),
    );
    let route = "route map --rules rules --from 0,0 --to 1,0 --json";
    let costs = ["", "--mover a", "--mover a --costs sea=6", "--mover a --costs ~=7"];
    assert_eq!(costs.map(|flags| folder.run(&format!("{route} {flags}")).json()["cost"].clone()), [3, 4, 6, 7]);

    let requests = [
        json!({"op":"route","from":[0,0],"to":[1,0]}),
        json!({"op":"route","from":[0,0],"to":[1,0],"mover":"b"}),
        json!({"op":"route","from":[0,0],"to":[1,0],"mover":"b","costs":{"sea":8}}),
    ];
    let answers = answers(&folder, "batch map --rules rules --mover a", &requests);
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer["cost"].clone())), [4, 5, 8]);
}

#[test]
fn a_moved_unit_keeps_its_size_and_a_refused_edit_changes_nothing() {
    let requests = [
        json!({"op":"place","unit":"a","at":[0,0],"size":2}),
        json!({"op":"move","unit":"a","to":[1,0]}),
        json!({"op":"remove","unit":"a","at":[1,0]}),
        json!({"op":"route","from":[0,0],"to":[2,1]}),
    ];
    let answers = answers(&Folder::with_map("...\n..."), "batch map", &requests);
    assert_eq!(
        Vec::from_iter(answers.iter().map(|answer| answer["status"].clone())),
        ["ok", "ok", "error", "goal_blocked"]
    );
}

#[test]
fn a_roll_without_a_seed_differs_each_time_and_can_be_repeated() {
    let (folder, roll) = (Folder::with_map("...\n...\n..."), "dice map --from 1,1 --dice 9d6 --json");
    let (first, second) = (folder.run(roll).json(), folder.run(roll).json());
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(folder.run(&format!("{roll} --seed {}", first["seed"])).json(), first);
}

#[test]
fn a_tiny_chance_keeps_its_digits() {
    let (folder, odds) = (Folder::with_map(&".".repeat(80)), "odds map --from 0,0 --dice 12d6");
    let chance = folder.run(&format!("{odds} --json")).json()["landings"][0]["p"].as_f64().unwrap();
    assert!((chance * 6f64.powi(12) - 1.0).abs() < 1e-9, "{chance}");
    assert!(folder.run("odds map --from 0,0 --dice 20d2").out.contains("9.53674e-5%"));
}

#[test]
fn heroes_are_found_in_any_letter_case_and_their_names_stay_text() {
    let folder = Folder::with_map(r#"{"map":"1,1"}"#);
    folder.write("herodata.JSON", r#"{"data":[{"id":"\u001b[2J","r":1,"c":2}]}"#);
    let run = folder.run("route map --from 0,0 --to 1,0");
    assert!(run.status == 1 && run.out.contains(r"units (@): \u{1b}[2J at [1, 0]"), "{}", run.out);
}

#[test]
fn the_grid_of_named_terrains_reads_back_as_a_text_map() {
    let folder = Folder::with_map(r#"{"map":"7,8,1"}"#);
    folder.write("rules", r#"{"terrains":{"sand":{"cost":2},"snow":{"cost":3}},"tiles":{"7":"sand","8":"snow"}}"#);
    let grid = folder.run("grid map --rules rules");
    assert!(grid.out == "sa.\n" && grid.err.contains("a  snow, cost 3; tile 8"), "{}{}", grid.out, grid.err);
    folder.write("text", &grid.out);
    assert_eq!(folder.run("route text --costs s=2,a=3 --from 2,0 --to 0,0 --json").json()["cost"], 5);
}

#[test]
fn fences_and_links_are_drawn_and_a_bad_edit_names_its_line() {
    let folder = Folder::with_map("..\n..");
    let edits = [
        json!({"op":"fence","from":[0,0],"to":[1,0]}),
        json!({"op":"fence","from":[1,1],"to":[1,0]}),
        json!({"op":"link","from":[0,1],"to":[1,0],"cost":1}),
    ];
    folder.write("edits", &edits.map(|edit| format!("{edit}\n")).concat());
    let drawn = folder.run("route map --edits edits --from 0,0 --to 1,0").out;
    assert!(drawn.starts_with("S‹G\n  ˅\n* .\nlinks (*): [0, 1] to [1, 0]\n"), "{drawn}");
    folder.write("edits", "\n{\"op\":\"route\"}");
    folder.run("grid map --edits edits").assert_refused("edits: line 2: \"route\" is not an edit");
}

#[test]
fn a_cost_for_walls_opens_neither_the_edge_nor_a_proposed_wall() {
    let folder = Folder::with_map("##\n..");
    let ask = |question: &str| folder.run(&format!("{question} map --costs '#=1' --json")).json();
    let odds = ask("odds --from 0,1 --dice d6");
    let twelfths = |landing: &Value| json!([landing["cell"], (landing["p"].as_f64().unwrap() * 12.0).round()]);
    let landings = Vec::from_iter(odds["landings"].as_array().unwrap().iter().map(twelfths));
    assert_eq!(json!(landings), json!([[[0, 0], 3.0], [[1, 0], 4.0], [[0, 1], 2.0], [[1, 1], 3.0]]));
    assert_eq!(ask("landings --from 0,1 --steps 1")["cells"], json!([[0, 0], [1, 1]]));
    assert_eq!(ask("cut-off --walls 0,0 --walls 1,1 --starts 0,1 --to 1,0")["cut_off"], json!([[0, 1]]));
}
