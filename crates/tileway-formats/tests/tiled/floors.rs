//! Character layers and groups as floors.

use tileway::{Cell, Map, Rules};

use super::*;

fn floors() -> Options {
    Options { floors: true, ..Options::default() }
}

/// The top row of each floor, with `a` for air.
fn plan(map: &Map) -> Vec<String> {
    let characters = characters(map.terrains(), &Options::default());
    let row = |floor| map.rows_on(floor).next().unwrap().iter().map(|id| characters[id.index()]).collect();
    (0..map.floors() as i32).map(row).collect()
}

fn group(name: &str, body: &str) -> String {
    format!("<group name='{name}'>{body}</group>")
}

fn town(more: &str) -> String {
    let body = tileset(&[("x", ""), ("ge_collide", "true"), ("ge_cost", "3"), ("ge_collide_left", "true")])
        + &layer("land", "", "1,1,1,1,0")
        + &layer_with("yard", ("ge_charLayer", "ground"), "2,0,0,0,0")
        + &layer("planks", "", "1,0,3,4,0")
        + &layer_with("rails", ("GE_CHARLAYER", "bridge"), "0,0,0,0,2")
        + &layer("clouds", "", "0,2,0,0,1");
    tmx(5, 1, "", &(body + more))
}

#[test]
fn each_character_layer_tops_a_floor() {
    let map = read(town(""), &floors(), &[]).unwrap().map;
    assert_eq!(plan(&map), ["#...#", ".a3.#"]);
    assert_eq!(Vec::from_iter(map.fences()), [(Cell::new(2, 0).on(1), Cell::new(3, 0).on(1))]);
    assert!(map.in_sight((0, 0, 1), (2, 0, 1), &Rules::default()).unwrap());
    assert_eq!(map.route((0, 0, 1), (2, 0, 1), &Rules::default()).unwrap().name(), "unreachable");
}

#[test]
fn an_object_layer_above_all_floors_is_on_the_lowest_unless_it_names_one() {
    let people = objects(&[object(1, "guard", 2, &[])]);
    let on = |floor| town(&people.replace("<object ", &(property("ge_charLayer", floor) + "<object ")));
    let floor = |map| read(map, &floors(), &[]).map(|loaded| loaded.places[0].1.floor);
    assert_eq!([floor(town(&people)), floor(on(" Bridge "))], [Ok(0), Ok(1)]);
    let error = r#"a.tmx: layer "things": its ge_charLayer "roof" is not one of "ground", "bridge""#;
    assert_eq!(floor(on("roof")).unwrap_err(), error);
}

#[test]
fn outermost_groups_of_tiles_are_floors_on_request() {
    let upstairs = layer_with("boards", ("height", "2"), "0,1,1,1") + &group("inner", &layer("Walls", "", "0,0,1,0"));
    let body = group("hall", &layer("tiles", "", "1,1,1,0"))
        + &group("notes", &objects(&[object(1, "door", 1, &[])]))
        + &group("attic", &(upstairs + &objects(&[object(2, "chest", 3, &[])])))
        + &layer("walls", "", "1,0,0,0");
    let file = tmx(4, 1, "", &body);
    let Loaded { map, places, .. } = read(&file, &floors(), &[]).unwrap();
    assert_eq!(plan(&map), ["#...", "a.#."]);
    assert_eq!(places, [("door".into(), Cell::new(1, 0)), ("chest".into(), Cell::new(3, 0).on(1))]);
    assert_eq!([map.height_at((1, 0)), map.height_at((1, 0, 1))], [Some(0), Some(2)]);
    assert_eq!(plan(&load(&file).map), ["#.#."]);

    let only_upstairs = Options { blocked: names(&["inner"]), ..floors() };
    assert_eq!(plan(&read(&file, &only_upstairs, &[]).unwrap().map), ["....", "a.#."]);
}

#[test]
fn shapes_are_baked_on_their_own_floor_of_an_infinite_map() {
    let land = layer("land", "", "<chunk x='-1' y='0' width='4' height='1'>1,1,1,1</chunk>");
    let body = group("low", &land) + &group("high", &(land.clone() + &objects(&[object(1, "rock", 2, &[])])));
    let options = Options { objects: names(&["rock"]), margin: Some(2.0), ..floors() };
    let Loaded { map, shapes, .. } = read(tmx(9, 9, "infinite='1'", &body), &options, &[]).unwrap();
    assert_eq!((plan(&map), shapes.len()), (names(&["....", "..##"]), 0));
}

#[test]
fn readings_are_compared_on_every_floor() {
    let body = tileset(&[("collides", "true")])
        + &group("low", &layer("walls", "", "1,0"))
        + &group("high", &layer("boards", "", "2,1"));
    assert_says(&grid_with(tmx(2, 1, "", &body), &floors(), &[]), "2 walls: --property collides");
}

#[test]
fn floors_that_are_missing_unmarked_or_too_many_are_refused() {
    let refusal = |body: &str| grid_with(tmx(2, 1, "", body), &floors(), &[]);
    assert_says(&refusal(&layer("walls", "", "1,0")), "--floors, with no ge_charLayer and no group of tile layers,");
    assert_says(&refusal(&group("a", &layer("land", "", "1,0")).repeat(2)), "nothing says what blocks");
    assert_says(&refusal(&group("a", &layer("walls", "", "1,0")).repeat(257)), "from 1 to 256");
    assert_says(&grid_with("..", &floors(), &[]), "--floors");
}

/// The reader for Cocos Creator hands its map over as bytes.
#[test]
fn all_that_was_read_is_kept_in_a_saved_map() {
    let options = Options { links: names(&["to"]), ..floors() };
    let map = read(include_str!("../../../../examples/bridge.tmx"), &options, &[]).unwrap().map;
    let map = Map::from_bytes(&map.to_bytes()).unwrap();
    assert_eq!((map.floors(), map.height_at((2, 1, 1))), (2, Some(2)));
    assert_eq!(map.link_kind((0, 1), (1, 1, 1)), Some("ramp"));
    let hides = |floor| map.terrain((2, 0, floor)).map(|terrain| (terrain.name.as_str(), terrain.is_opaque()));
    assert_eq!([hides(0), hides(1)], [Some(("clear #", false)), Some(("air", false))]);
}
