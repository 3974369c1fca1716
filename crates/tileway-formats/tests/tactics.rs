//! `MapData.json`, the files beside it, and the rules file.

use tileway::{Cell, Moves};
use tileway_formats::{Error, Loaded, Options, Rulebook, characters, open_map, read_map, read_map_with};

fn level(cells: &str, file: &str, content: &str) -> Result<Loaded, Error> {
    let beside = |path: &str| Ok((path == file).then(|| content.into()));
    read_map_with("a/MapData.json", format!(r#"{{"map":"{cells}"}}"#).as_bytes(), &Options::default(), beside)
}

fn names(loaded: &Loaded) -> String {
    let map = &loaded.map;
    map.rows().map(|row| row.iter().map(|&id| &*map.terrains()[id].name).collect()).collect::<Vec<String>>().join("/")
}

fn with_rules(text: &str) -> Options {
    Options { rules: Rulebook::read("rules.json", text.as_bytes()).unwrap(), ..Options::default() }
}

#[test]
fn tile_ids_become_terrains_and_empty_pieces_are_skipped() {
    for cells in ["1,2,3#4,5,60", "#1, 2,,3,#,#\\r\\n4,5,60#"] {
        assert_eq!(names(&level(cells, "", "").unwrap()), ".^#/##.");
    }
}

#[test]
fn heroes_count_from_one_and_may_be_written_as_strings() {
    let heroes =
        "\u{feff}{\"data\":[{\"id\":1.0,\"r\":1.0,\"c\":2,\"team\":\"\"},{\"id\":\"b\",\"r\":\"2\",\"c\":\"1\"}]}";
    let map = level("1,1#1,1", "HeroData.json", heroes).unwrap().map;
    let units: Vec<_> = map.units().map(|unit| (&*unit.name, unit.at)).collect();
    assert_eq!(units, [("1", Cell::new(1, 0)), ("b", Cell::new(0, 1))]);
    assert_eq!(map.unit("1").unwrap().team, None);
}

#[test]
fn images_come_from_a_table_or_from_records() {
    for images in [r#"{"7":"a.png"}"#, r#"{"data":[{"id":7,"about":"grass","img":"a.png"}]}"#] {
        assert_eq!(level("7", "TileData.json", images).unwrap().tiles[0].image.as_deref(), Some("a.png"));
    }
}

#[test]
fn a_faulty_level_is_refused_with_its_file_place_and_cause() {
    for (cells, heroes, expected) in [
        ("1,1#1", "", "MapData.json: row 2: it has 1 tiles, but the first row has 2"),
        ("1,x", "", "MapData.json: row 1, column 2: the tile id \"x\""),
        ("#", "", "MapData.json: the map has no rows"),
        ("1,3", r#"{"id":1,"r":1,"c":2}"#, "HeroData.json: hero \"1\" at row 1, column 2: that is a wall"),
        ("1,1", r#"{"id":1,"r":0,"c":1}"#, "off the map"),
        ("1,1", r#"{"id":1,"r":1,"c":1},{"id":1,"r":1,"c":2}"#, "the same id"),
        ("1,1", r#"{"id":1,"r":1,"c":1},{"id":2,"r":1,"c":1}"#, "held by the unit \"1\""),
        ("1,1", r#"{"id":1,"r":1,"c":1,"team":"a"},{"id":2,"r":1,"c":2,"team":"A"}"#, "only in letter case"),
        ("1,1", r#"{"id":1,"r":1}"#, "HeroData.json: line 1, column 23: missing field `c`"),
    ] {
        let message = level(cells, "HeroData.json", &format!(r#"{{"data":[{heroes}]}}"#)).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_example_has_three_heroes_who_pay_five_a_step() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/tactics");
    let options = Options { rules: Rulebook::open(format!("{folder}/rules.json")).unwrap(), ..Options::default() };
    let map = open_map(format!("{folder}/MapData.json"), &options).unwrap().map;
    assert_eq!(map.units().len(), 3);
    assert_eq!(map.route((0, 2), (0, 0), options.rules.common()).unwrap().route().unwrap().cost, 10.0);
    assert_eq!(map.terrain((4, 0)).unwrap().name, "forest");
}

#[test]
fn characters_stand_for_named_terrains_and_never_clash() {
    let options = with_rules(r#"{"terrains":{"sea":{"cost":3,"character":"."},"sand":{"cost":2},"snow":{"cost":2}}}"#);
    let loaded = read_map("a", b".#", &options).unwrap();
    assert_eq!(names(&loaded), "sea#");
    assert_eq!(String::from_iter(characters(loaded.map.terrains(), &options)), "a#^123456789s.b");
}

#[test]
fn a_mover_inherits_what_it_leaves_out() {
    let text = r#"{"moves":8,"diagonal_cost":1.5,"costs":{"2":1,"3":1},"movers":{"a":{"moves":4,"costs":{"3":null}}}}"#;
    let rules = with_rules(text).rules.mover("a").unwrap().clone();
    assert_eq!((rules.moves, rules.diagonal_cost), (Some(Moves::Four), None));
    assert_eq!(rules.costs, [("2".into(), Some(1.0)), ("3".into(), None)]);
}

#[test]
fn faulty_rules_are_refused_with_their_place_and_cause() {
    for (text, expected) in [
        (r#"{"move":4}"#, "line 1, column 7: unknown field `move`"),
        (r#"{"terrains":{"a":{"trap":true}}}"#, "missing field `cost`"),
        (r#"{"terrains":{"a":{"cost":1},"a":{"cost":2}}}"#, "\"a\" is given twice"),
        (r#"{"terrains":{"a":{"cost":1,"character":"x"},"b":{"cost":1,"character":"x"}}}"#, "the same character"),
        (r#"{"tiles":{"7":"lava"}}"#, "tile 7: there is no terrain \"lava\""),
        (r#"{"movers":{"a":{"costs":{".":-1}}}}"#, "mover \"a\": the cost of \".\" is -1"),
        (r#"{"movers":{"a":{"tiles":{"1":"."}}}}"#, "belong at the top"),
    ] {
        let message = Rulebook::read("rules.json", text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with("rules.json: ") && message.contains(expected), "{message}");
    }
}

#[test]
fn a_rules_file_may_spell_whole_numbers_with_decimals() {
    let read = |text: &str| Rulebook::read("rules.json", text.as_bytes());
    assert_eq!(read(r#"{"moves":8.0,"size":2.0}"#).unwrap(), read(r#"{"moves":8,"size":2}"#).unwrap());
    assert!(read(r#"{"size":1.5}"#).unwrap_err().to_string().contains("expected a whole number"));
}
