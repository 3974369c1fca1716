//! Grids of numbers.

use tileway_formats::{Dialect, Format, Options, Rulebook, characters, read_map};

/// The rows with `/` between them, or else the error.
fn grid_of(name: &str, text: &str, options: &Options) -> String {
    let map = match read_map(name, text.as_bytes(), options) {
        Ok(loaded) => loaded.map,
        Err(error) => return error.message(Dialect::CommandLine),
    };
    let characters = characters(map.terrains(), options);
    Vec::from_iter(map.rows().map(|row| String::from_iter(row.iter().map(|id| characters[id.index()])))).join("/")
}

fn grid(text: &str) -> String {
    grid_of("a", text, &Options::default())
}

fn listed(text: &str, blocked: &str, walkable: &str) -> String {
    let (blocked_ids, walkable_ids) = (blocked.parse().unwrap(), walkable.parse().unwrap());
    grid_of("a", text, &Options { blocked_ids, walkable_ids, ..Options::default() })
}

#[track_caller]
fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "{message:?} does not say {words:?}");
}

#[test]
fn one_is_a_wall_however_the_grid_was_saved() {
    for text in [
        "0,1,0\n1,0,0",
        "010\r100\r",
        "\u{feff}0;1;0\r\n1;0;0\r\n",
        "0\t1\t0\n1\t0\t0",
        "  0  1 0 \n\n1 0   0",
        "0, 1, 0,\n1, 0, 0",
        "\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\"",
        "sep=;\n0,00;1,00;0,00\n1,00;0,00;0,00",
        ",,,,\n,0,1,0,\n,,,,\n,1,0,0,\n,,,,",
        "\t0\t1\t0\n\t1\t0\t0",
        "0.000e+00 1.000e+00 0.000e+00\n1.000e+00 0.000e+00 0.000e+00",
        "[[0,1,0],[1,0,0]]",
        "[\n  [\n    0.0,\n    \"1\",\n    0\n  ],\n  [1, 0, 0]\n]\n",
    ] {
        assert_eq!(grid(text), ".#./#..", "{text:?}");
    }
    assert_eq!([grid("0,0"), grid("1,1"), grid("0\n1")], ["..", "##", "./#"]);
}

#[test]
fn digits_are_costs_unless_they_hold_a_zero_that_has_none() {
    assert_eq!(read_map("a", b"121\n313", &Options::default()).unwrap().format, Format::Text);
    let priced = |name: &str| Options { costs: vec![(name.into(), Some(2.0))], ..Options::default() };
    assert_eq!([grid_of("a", "010", &priced("0")), grid_of("a", "1,1", &priced(","))], ["010", "1,1"]);
    assert_eq!(listed("121\n313", "3", ""), ".../#.#");
}

#[test]
fn other_numbers_are_tile_ids_that_must_be_explained() {
    let text = "-1,3,17\n18,19,1";
    assert_says(&grid(text), "--blocked-ids, --walkable-ids or a rules file");
    assert_says(&grid(text), "Its tile ids: -1, 1, 3, 17-19");
    assert_eq!(
        [listed(text, "-1, 17-18", ""), listed(text, "", "1-17"), listed(text, "3", "-1-18")],
        ["#.#/#..", "#../##.", ".#./.#."]
    );
    assert_eq!([listed("0,1", "0", ""), listed("0,1", "", "1")], ["#.", "#."]);
    assert_says(&listed(text, "4", ""), "--blocked-ids 4 makes no wall");
    assert!("5-3".parse::<tileway_formats::Ids>().is_err());

    let ruled = |tiles: &str| {
        let rules = Rulebook::read("rules", format!(r#"{{"tiles":{{{tiles}}}}}"#).as_bytes()).unwrap();
        grid_of("a", "5,6,7", &Options { rules, ..Options::default() })
    };
    assert_eq!([ruled(r##""5":"#","6":"3""##), ruled(r#""5":".","6":"3","7":"4""#)], ["#3.", ".34"]);
    assert_says(&ruled(r#""6":"3""#), "nothing says what blocks");
}

#[test]
fn what_is_ambiguous_is_refused_with_its_place() {
    for (text, words) in [
        ("0,1,0\n\n0,1", "line 3: it has 2 tiles, but the first row has 3"),
        ("0,1,0\n0,,1", "line 2, column 2: it is empty"),
        ("0,1,0\n,0,1", "line 2, column 1: it is empty"),
        ("0;1\n0;0,5", "line 2, column 2: the tile id \"0,5\" is not a whole number"),
        ("0;1.000", "column 2: the tile id \"1.000\" is not a whole number"),
        ("x,y,z\n0,1,0", "line 1: it holds no numbers"),
        ("Level one\n0,1,0", "line 1: it holds no numbers"),
        ("[[0,1],[true,0]]", "row 2, column 1: the tile id \"true\""),
        ("[[0,1],5]", "row 2: it is not a list"),
        ("[[0,1],[1,0]", "line 1, column 12"),
        (&"0,".repeat(8193), "8192"),
        (&"0,1\n".repeat(8193), "8192"),
        (&format!("[{}[0]]", "[0],".repeat(8192)), "8192"),
    ] {
        assert_says(&grid_of("a.CSV", text, &Options::default()), words);
    }
}

#[test]
fn lists_of_ids_overrule_those_of_map_data() {
    assert_eq!(listed(r#"{"map":"1,2,3,9"}"#, "9", ""), ".^.#");
}
