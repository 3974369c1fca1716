use crate::Folder;

fn folder(queries: &[&str]) -> Folder {
    let folder = Folder::with_map("type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
    folder.write("scen", &queries.iter().fold("version 1\n".into(), |text, query| format!("{text}0 m 4 2 {query}\n")));
    folder
}

#[test]
fn wrong_lengths_are_counted_on_any_number_of_threads() {
    let folder = folder(&["0 0 1 1 1.41", "0 0 3 0 0", "0 0 1 0 1.5", "0 0 3 1 4", "0 0 0 1 0"]);
    for threads in [1, 3] {
        let report = folder.run(&format!("bench map scen --threads {threads} --json")).json();
        assert_eq!((&report["queries"], &report["wrong"]), (&5.into(), &3.into()));
        assert!((report["total_cost"].as_f64().unwrap() - 3.4142).abs() < 1e-3);
    }
}

#[test]
fn lengths_are_not_checked_under_other_rules() {
    for flags in ["--moves 4", "--moves 8 --costs .=2"] {
        let report = folder(&["0 0 1 0 9"]).run(&format!("bench map scen {flags} --json")).json();
        assert!(report["queries"] == 1 && report.get("wrong").is_none(), "{report}");
    }
}

#[test]
fn a_faulty_scenario_is_refused() {
    folder(&["0 0 1 1 1.41", "0 0 9 9 3"]).run("bench map scen").assert_refused("scen: line 3");
    folder(&[]).run("bench map scen").assert_refused("no queries");
}
