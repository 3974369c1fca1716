//! `opaque` and `height`.

use tileway::Map;
use tileway_formats::Rulebook;

use super::*;

fn heights(map: &Map) -> Vec<u8> {
    (0..map.width() as i32).map(|x| map.height_at((x, 0)).unwrap()).collect()
}

/// Each cell's terrain, its cost, and whether it hides.
fn terrains(map: &Map) -> Vec<(&str, Option<f64>, bool)> {
    let cells = map.rows().flatten().map(|&id| &map.terrains()[id]);
    cells.map(|terrain| (terrain.name.as_str(), terrain.cost, terrain.is_opaque())).collect()
}

fn ruled(json: &str) -> Options {
    Options { rules: Rulebook::read("rules.json", json.as_bytes()).unwrap(), ..Options::default() }
}

#[test]
fn the_nearest_height_on_the_topmost_layer_counts() {
    let body = tileset(&[("x", ""), (" Height ", " 3.0 "), ("height", "0")])
        + &layer_with("hill", ("HEIGHT", "1"), "1,2,2,2,0")
        + &layer("walls", "", "0,1,3,0,0")
        + &objects(&[object(1, "", 3, &[("height", "255")]), object(2, "", 4, &[])]);
    assert_eq!(heights(&load(tmx(5, 1, "", &body)).map), [1, 3, 0, 255, 0]);
}

#[test]
fn a_cells_own_height_wins_over_its_terrains() {
    let map = tmx(3, 1, "", &(tileset(&[("height", "0"), ("height", "9")]) + &layer("walls", "", "1,2,3")));
    let options = ruled(r##"{"terrains":{"#":{"cost":null,"height":4}}}"##);
    assert_eq!(heights(&read(map, &options, &[]).unwrap().map), [0, 9, 4]);
}

#[test]
fn a_value_that_does_not_fit_leaves_its_property_out_with_a_note() {
    let map = |name, value| tmx(2, 1, "", &(tileset(&[(name, "1"), (name, value)]) + &layer("walls", "", "1,2")));
    for value in ["256", "-1", "1.5", "tall", "NaN"] {
        let Loaded { map, notes, .. } = load(map("height", value));
        assert_eq!(heights(&map), [0, 0]);
        let cause = format!("layer \"walls\": tile 2 at 1,0: \"{value}\" is not a whole number from 0 to 255");
        assert_eq!(notes, [format!("no \"height\" was read, because of {cause}")]);
    }
    assert_says(&load(map("opaque", "0.5")).notes[0], "\"0.5\" is not true or false");
    let ignoring = Options { ignored_properties: names(&["Height"]), ..Options::default() };
    let Loaded { map, notes, .. } = read(map("height", "32"), &ignoring, &[]).unwrap();
    assert_eq!((heights(&map), notes.len()), (vec![0, 0], 0));
}

#[test]
fn cells_that_hide_otherwise_than_their_terrain_get_a_twin_at_its_price() {
    let body = tileset(&[("Opaque", " TRUE "), ("opaque", "no")])
        + &layer("land", "", "1,3,3,3,3")
        + &layer("walls", "", "0,0,2,3,0")
        + &objects(&[object(1, "bush", 4, &[("opaque", "true")])]);
    let map = tmx(5, 1, "", &body);
    let options = Options { costs: vec![(".".into(), Some(2.0))], ..Options::default() };
    let (bush, ground) = (("opaque .", Some(2.0), true), (".", Some(2.0), false));
    let expected = [bush, ground, ("clear #", None, false), ("#", None, true), bush];
    assert_eq!(terrains(&read(&map, &options, &[]).unwrap().map), expected);

    let notes = read(&map, &ruled(r#"{"movers":{"rider":{"costs":{".":4}}}}"#), &[]).unwrap().notes;
    assert_eq!(notes, [r#"a mover's cost of "." does not cover its cells that are "opaque .""#]);
    let stated = read(&map, &ruled(r#"{"terrains":{"opaque .":{"cost":7}}}"#), &[]).unwrap();
    assert_eq!(terrains(&stated.map)[0], ("opaque .", Some(7.0), true));
}

#[test]
fn a_terrain_whose_cells_all_hide_keeps_its_name() {
    let body = tileset(&[("opaque", "1")]) + &layer_with("wood", ("cost", "2"), "1,0") + &layer("walls", "", "0,2");
    assert_eq!(terrains(&load(tmx(2, 1, "", &body)).map), [("2", Some(2.0), true), ("#", None, true)]);
}

#[test]
fn a_margin_does_not_make_a_clear_wall_hide() {
    let map = tmx(2, 1, "", &objects(&[object(1, "pond", 0, &[("opaque", "false")])]));
    let options = Options { objects: names(&["pond"]), margin: Some(0.0), ..Options::default() };
    assert_eq!(terrains(&read(map, &options, &[]).unwrap().map)[0], ("clear #", None, false));
}
