//! Marks that are not whole walls: one-way tiles, grid-engine's costs and floors, and cells with no tile.

use tileway::{Cell, Map, Space};

use super::*;

/// Three cells each way, with a tile of these properties in the middle.
fn around(attributes: &str, properties: &[(&str, &str)]) -> String {
    let properties = properties.iter().map(|(name, value)| format!("<property name='{name}' value='{value}'/>"));
    let tiles = format!(
        "<tileset firstgid='1'><tile id='1'><properties>{}</properties></tile></tileset>",
        String::from_iter(properties)
    );
    tmx(3, 3, attributes, &(tiles + &layer("land", "", "1,1,1,1,2,1,1,1,1")))
}

#[test]
fn a_one_way_tile_cannot_be_entered_from_that_side() {
    for (names, from) in [
        (["ge_collide_left", "collideLeft"], (0, 1)),
        (["ge_collide_right", "collideright"], (2, 1)),
        (["ge_collide_up", "collideUp"], (1, 0)),
        (["GE_COLLIDE_DOWN", "collideDown"], (1, 2)),
    ] {
        for name in names {
            let fences = Vec::from_iter(load(around("", &[(name, "true")])).map.fences());
            assert_eq!(fences, [(from.into(), Cell::new(1, 1))], "{name}");
        }
    }
    assert_says(&grid(around("", &[("collideLeft", "false")])), "nothing says what blocks");
    let all = ["collideLeft", "collideRight", "collideUp", "collideDown"].map(|name| (name, "true"));
    assert_eq!(grid(around("", &all)), ".../.#./...");
}

#[test]
fn what_cannot_be_honoured_is_refused_unless_it_is_ignored() {
    for (attributes, name, value) in [
        ("", "ge_collide_up-left", "true"),
        ("", "ge_cost_left", "3"),
        ("orientation='isometric'", "ge_collide_left", "true"),
    ] {
        let map = around(attributes, &[(name, value), ("ge_cost", "4")]);
        assert_says(&grid(&map), &format!("layer \"land\": tile 2 at 1,1: its property \"{name}\" cannot be honoured"));
        assert_says(&grid(&map), &format!("--ignore-property {name}"));
        assert_eq!(
            grid_with(&map, &Options { ignored_properties: names(&[name]), ..Options::default() }, &[]),
            ".../.4./..."
        );
        assert_eq!(grid(around(attributes, &[(name, value), ("ge_collide", "true")])), ".../.#./...");
    }
    let closed_anyway = ["ge_collide_up-left", "ge_collide_up", "ge_collide_left"].map(|name| (name, "true"));
    assert_eq!(load(around("", &closed_anyway)).map.fences().count(), 2);
    let ledge = format!("<objectgroup><object id='4'>{}</object></objectgroup>", property("collideUp", "true"));
    assert_says(
        &grid(tmx(1, 1, "", &(layer("walls", "", "1") + &ledge))),
        "object 4 at 0,0: its property \"collideUp\"",
    );
}

#[test]
fn a_cell_with_no_tile_is_a_wall_in_grid_engine_and_in_an_infinite_map() {
    let map = |name| tmx(3, 1, "", &(tileset(&[("x", ""), (name, "true")]) + &layer("a", "", "1,0,2")));
    assert_eq!([grid(map("ge_collide")), grid(map("ge_alwaysTop")), grid(map("collides"))], [".##", ".#.", "..#"]);
    let chunk = "<chunk x='-1' y='0' width='3' height='1'>1,0,1</chunk>";
    assert_eq!(grid(tmx(9, 9, "infinite='1'", &layer("a", "", chunk))), ".#.");
}

#[test]
fn grid_engines_properties_count_on_the_characters_floor() {
    let top = |name, csv| layer(name, "", csv).replace("<data", &(property("ge_charLayer", name) + "<data"));
    let ground =
        tileset(&[("x", ""), ("ge_collide", "true")]) + &layer("land", "", "1,1,1,0") + &top("yard", "2,0,0,0");
    assert_eq!(grid(tmx(4, 1, "", &(ground.clone() + &layer("roof", "", "0,2,0,1")))), "#..#");

    let both = tmx(4, 1, "", &(ground + &top("bridge", "1,2,1,0")));
    assert_says(
        &grid(&both),
        "2 walls: --property ge_collide --layer land --layer yard\n      2 walls: --property ge_collide --layer bridge",
    );
    let on = |layers| grid_with(&both, &Options { layers: names(layers), ..Options::default() }, &[]);
    assert_eq!([on(&["land", "yard"]), on(&["bridge"])], ["#..#", ".#.#"]);
}

#[test]
fn an_infinite_isometric_map_has_tileds_pixels() {
    let chunk = "<chunk x='-2' y='-2' width='4' height='4'>1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</chunk>";
    let wall = "<objectgroup name='walls'><object x='32' width='32' height='32'/></objectgroup>";
    let attributes = "infinite='1' orientation='isometric' tilewidth='64' tileheight='32'";
    let Loaded { map, shapes, .. } = load(tmx(30, 20, attributes, &(layer("a", "", chunk) + wall)));
    // The top corner of cell 0,0 is half a tile across for each row that the file states.
    for map in [&map, &Map::from_bytes(&map.to_bytes()).unwrap()] {
        assert_eq!(map.centre((0, 0), Space::Tiled), (20.0 * 32.0, 16.0).into());
        assert_eq!(map.cells_under(&shapes[0], Space::Tiled, 0.0).unwrap(), [Cell::new(1, 0)]);
        assert_eq!(map.terrain((1, 0)).unwrap().cost, None);
    }
}
