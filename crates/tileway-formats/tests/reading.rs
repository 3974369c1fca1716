//! Files as people save them give the same map, and faulty ones a message that says where and why.

use tileway::{Cell, Moves};
use tileway_formats::{Format, Options, Rulebook, read_map, read_scenario};

const YARD: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

fn grid(bytes: &[u8], options: &Options) -> String {
    let map = read_map("a", bytes, options).unwrap().map;
    let rows: Vec<String> = map.rows().map(|row| row.iter().map(|&id| &*map.terrains()[id].name).collect()).collect();
    rows.join("/")
}

fn refusal(text: &str) -> String {
    read_map("a.map", text.as_bytes(), &Options::default()).err().expect("a refusal").to_string()
}

#[test]
fn a_moving_ai_map_has_eight_moves() {
    let yard = read_map("a", YARD.as_bytes(), &Options::default()).unwrap();
    assert_eq!((yard.format, yard.map.default_moves()), (Format::MovingAi, Moves::Eight));
}

#[test]
fn line_ends_marks_spaces_and_letter_case_change_nothing() {
    for clean in [YARD, "...#\n###.\n"] {
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut forms = ["\n", "\r\n", "\r", " \n\n\t"].map(|end| clean.replace('\n', end).into_bytes()).to_vec();
        forms.extend([format!("\u{feff}\n{clean}").into(), clean.to_uppercase().into(), clean.trim().into(), utf16]);
        for form in forms {
            assert_eq!(grid(&form, &Options::default()), "...#/###.", "{form:?}");
        }
    }
}

#[test]
fn a_priced_letter_stays_a_terrain_of_its_own() {
    assert_eq!(
        grid(YARD.as_bytes(), &Options { costs: vec![("W".into(), Some(4.0))], ..Options::default() }),
        "...#/##W."
    );
}

#[test]
fn a_repriced_trap_is_still_a_trap() {
    let map =
        read_map("a", b".^", &Options { costs: vec![("^".into(), Some(4.0))], ..Options::default() }).unwrap().map;
    assert_eq!(map.terrain((1, 0)).map(|terrain| (terrain.cost, terrain.trap)), Some((Some(4.0), true)));
}

#[test]
fn a_faulty_map_is_refused_with_its_place_and_cause() {
    for (old, new, expected) in [
        ("height 2", "height 3", "line 6: the map ends after 2 rows, but its height is 3"),
        ("height 2", "height 1", "line 6: the map has more rows than its height of 1"),
        ("width 4", "width 5", "line 5: the row has 4 cells, but the map's width is 5"),
        ("width 4", "width four", "line 3: the width \"four\" is not a whole number"),
        ("width 4", "height 2", "line 3: the height is given twice"),
        ("width 4\n", "", "line 3: the header needs both"),
        ("octile", "hex", "line 1: the type is \"hex\""),
        ("map\n", "", "line 4: expected type, height, width or map"),
        ("OTW", "  O水W", "line 6, column 4: unknown character '水'"),
        ("height 2", "height 4000000000", "8192"),
    ] {
        let message = refusal(&YARD.replace(old, new));
        assert!(message.starts_with("a.map: ") && message.contains(expected), "{message}");
    }
}

#[test]
fn every_truncated_moving_ai_map_is_refused() {
    for end in 0..YARD.len() - 1 {
        assert!(refusal(&YARD[..end]).starts_with("a.map: "));
    }
}

#[test]
fn a_file_that_is_no_text_map_is_not_asked_for_costs() {
    for (name, text, expected) in [
        ("a.TMJ", "\n// mine\n{}", "a.TMJ: line 2: a .TMJ file does not begin with \"// mine\""),
        ("a.ldtk", "", "a.ldtk: line 1: the file is empty"),
        ("a.tmx", "version https://git-lfs.github.com/spec/v1\n", "a.tmx: this is a Git LFS pointer"),
        ("a.scen", "version 1\n", "a.scen: this is a Moving AI scenario"),
    ] {
        let message = read_map(name, text.as_bytes(), &Options::default()).err().unwrap().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
    assert_eq!(read_map("a.json", b".#", &Options::default()).unwrap().format, Format::Text);
}

#[test]
fn a_message_about_json_is_short_and_plain() {
    let with_width = |width: &str| refusal(&format!(r#"{{"orientation":"orthogonal","width":{width}}}"#));
    assert!(with_width("2.5").ends_with("`2.5`, expected a whole number from 0 to 4294967295"));
    assert!(with_width(&format!("{:?}", "x".repeat(10_000))).len() < 400);
    let unknown = Rulebook::read("a", br#"{"\u001b[2J":1}"#).unwrap_err().to_string();
    assert!(unknown.contains("unknown field ` [2J`"), "{unknown}");
}

#[test]
fn a_scenario_takes_tabs_or_spaces_and_marks_unreachable_goals() {
    let text = "Version 1.0\r\n0\tmy map.map\t8\t8\t1\t2\t3\t4\t2.83\r\n\r\n0 m 8 8 1 1 2 2 0\n0 m 8 8 1 1 1 1 0\n";
    let trips = read_scenario("a", text.as_bytes()).unwrap();
    assert_eq!((trips[0].from, trips[0].to), (Cell::new(1, 2), Cell::new(3, 4)));
    let lengths: Vec<_> = trips.iter().map(|trip| (trip.line, trip.length)).collect();
    assert_eq!(lengths, [(2, Some(2.83)), (4, None), (5, Some(0.0))]);
}

#[test]
fn a_faulty_scenario_is_refused_with_its_place_and_cause() {
    for (text, expected) in [
        ("version 2", "a.scen: line 1: the version is \"2\""),
        ("version 1\n0 m 8 8 1 2 3 4", "a.scen: line 2: expected 9 fields"),
        ("0 m 8 8 1 b 3 4 5", "a.scen: line 1: \"b\" is not a valid start y"),
        ("0 m 8 8 1 2 3 4 NaN", "a.scen: line 1: NaN is not a valid length"),
    ] {
        let message = read_scenario("a.scen", text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}
