//! With no options, a file must speak with one voice.

use tileway_formats::{Reading, read_map};

use super::*;

const SHAPED: &str = "<tileset firstgid='9' tilewidth='10' tileheight='10'>
    <tile id='0'><objectgroup><object x='2' y='2' width='5' height='5'/></objectgroup></tile></tileset>";

fn map(layers: &[(&str, &str)]) -> String {
    let layers = String::from_iter(layers.iter().map(|(name, csv)| layer(name, "", csv)));
    tmx(4, 1, "", &(tileset(&[("x", "1"), ("Collides", "true"), ("solid", "1")]) + SHAPED + &layers))
}

fn readings(map: &str) -> Vec<Reading> {
    read_map("a.tmx", map.as_bytes(), &Options::default()).err().expect("it was read").fault.readings().to_vec()
}

#[test]
fn one_reading_or_several_that_agree_is_the_answer() {
    for (layers, expected) in [
        (&[("Walls", "1,0,0,0"), ("碰撞", "0,1,0,0")][..], "##.."),
        (&[("way", "1,0,1,1")], ".#.."),
        (&[("a", "1,2,3,1")], ".##."),
        (&[("a", "9,1,1,9")], "#..#"),
        (&[("way", "1,0,0,1"), ("walls", "0,2,3,0")], ".##."),
        // A mark that blocks nothing is no reading.
        (&[("walls", "0,0,0,0"), ("way", "1,1,1,1"), ("a", "0,0,2,0")], "..#."),
        // Nor are shapes on tiles that are walls anyway.
        (&[("walls", "9,1,0,0")], "##.."),
    ] {
        assert_eq!(grid(map(layers)), expected, "{layers:?}");
    }
    assert_says(&grid(map(&[("walls", "0,0,0,0"), ("a", "1,1,1,1")])), "nothing says what blocks");
}

#[test]
fn readings_that_differ_are_refused_with_the_options_that_select_each() {
    let map = map(&[("Walls", "1,0,0,0"), ("blocks", "0,0,0,0"), ("way", "1,0,0,1"), ("it's", "0,2,0,9")]);
    let found = Vec::from_iter(
        readings(&map)
            .into_iter()
            .map(|one| (one.walls, one.spelled(Dialect::CommandLine), grid_with(&map, &one.options, &[]))),
    );
    let expected = [
        (1, "--blocked Walls", "#..."),
        (2, "--walkable way", ".##."),
        (1, "--property Collides", ".#.."),
        (1, "--tile-shapes", "...#"),
    ];
    assert_eq!(found, expected.map(|(walls, flags, rows)| (walls, flags.to_owned(), rows.to_owned())));
    assert_says(&grid(&map), "\n      1 wall:  --blocked Walls\n      2 walls: --walkable way\n");
    assert_says(&grid_with(&map, &Options { open: true, ..Options::default() }, &[]), "different walls");

    let error = read_map("a.tmx", map.as_bytes(), &Options::default()).err().unwrap();
    assert_says(&error.to_string(), "tile_shapes: true");
    assert_says(&error.message(Dialect::JavaScript), "tileShapes: true");
    assert_eq!(error.fault.contents().unwrap().layers, ["Walls", "blocks", "way", "it's"]);
}

#[test]
fn a_reading_does_not_select_a_group_of_its_layers_name() {
    let group = format!("<group name='Walls'>{}{}</group>", layer("walls", "", "1,0"), layer("ivy", "", "0,1"));
    assert_eq!(grid(tmx(2, 1, "", &group)), "#.");
}

#[test]
fn a_thin_wall_is_a_reading() {
    let line = "<objectgroup name='walls'><object x='10'><polyline points='0,0 0,10'/></object></objectgroup>";
    assert_eq!(load(tmx(4, 1, "", line)).map.fences().count(), 2);
    assert_eq!(readings(&map(&[("a", "0,0,0,2")]).replace("</map>", &format!("{line}</map>"))).len(), 2);
}

#[test]
fn what_may_be_walls_too_is_told() {
    let shapes =
        |name, object| format!("<objectgroup name='{name}'><object {object} width='10' height='10'/></objectgroup>");
    let others = shapes("Water", "x='10'") + &shapes("Doors", "x='10' name='gate'") + &shapes("Moss", "x='0'");
    let others = others + &shapes("Mud", "x='10'").replace("<object ", &(property("cost", "2") + "<object "));
    let body = layer("walls", "", "1,0,0") + &layer("tree-colliders", "", "0,0,1") + &others;
    let told = r#"the layers "tree-colliders", "Water" may hold walls too, and did not count"#;
    assert_eq!(load(tmx(3, 1, "", &body)).notes, [told]);
    let decided = Options { blocked: names(&["walls"]), ..Options::default() };
    assert!(read(tmx(3, 1, "", &body), &decided, &[]).unwrap().notes.is_empty());
    let notes = load(map(&[("land", "2,1,1,1"), ("roof", "0,2,0,0")])).notes;
    assert_eq!(notes, [r#"marked tiles are walls on each of the layers "land", "roof""#]);
}
