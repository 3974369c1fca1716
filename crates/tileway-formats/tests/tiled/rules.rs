//! What blocks, and what ground costs.

use tileway_formats::Rulebook;

use super::*;

fn tileset(tiles: &[(&str, &str)]) -> String {
    let tile =
        |(id, (name, value)): (usize, &(&str, &str))| format!("<tile id='{id}'>{}</tile>", property(name, value));
    format!("<tileset firstgid='1' tilewidth='10'>{}</tileset>", tiles.iter().enumerate().map(tile).collect::<String>())
}

#[test]
fn the_rules_in_their_order() {
    let solid = tileset(&[("x", "1"), ("Solid", "True")]) + &layer("decor", "", "0,0,2,1");
    let way = solid.clone() + &layer("Way", "", "1,0,1,1");
    let walls = way.clone() + &layer(" COLLISION", "visible='0'", "1,0,0,0") + &layer("wall tops", "", "1,1,1,1");
    assert_eq!([&solid, &way, &walls].map(|body| grid(tmx(4, 1, "", body))), ["..#.", ".#..", "#..."]);

    let told = |options| grid_with(tmx(4, 1, "", &walls), &options, &[]);
    assert_eq!(told(Options { blocked: names(&["DECOR"]), ..Options::default() }), "..##");
    assert_eq!(told(Options { walkable: names(&["decor", "collision"]), ..Options::default() }), ".#..");
    assert_eq!(told(Options { properties: names(&["X"]), layers: names(&["way"]), ..Options::default() }), "#.##");
    assert_eq!(
        told(Options { walkable: names(&["way"]), properties: names(&["solid"]), ..Options::default() }),
        ".##."
    );
    assert_eq!(told(Options { open: true, ..Options::default() }), "#...");
    assert_says(&told(Options { layers: names(&["way"]), ..Options::default() }), "--layer without --property");
    assert_says(
        &told(Options { blocked: names(&["x"]), ..Options::default() }),
        "no layer \"x\"; this file has \"decor\"",
    );
    assert_says(&told(Options { properties: names(&["y"]), ..Options::default() }), "no property \"y\"");
    assert_says(&told(Options { margin: Some(2.0), ..Options::default() }), "no shapes");
    assert_eq!(load(tmx(4, 1, "", &way)).rule.unwrap(), "everything off the layer \"Way\"");
}

#[test]
fn where_nothing_marks_walls_there_is_no_guess() {
    let map = tmx(1, 1, "", &(tileset(&[("solid", "false")]) + &layer("地面", "", "1")));
    assert_says(&grid(&map), "--open. Its layers: \"地面\". Its properties: \"solid\"");
    assert_eq!(grid_with(&map, &Options { open: true, ..Options::default() }, &[]), ".");
}

#[test]
fn a_tile_has_the_last_word_over_its_layer_and_group() {
    let tiles = tileset(&[("collides", "false"), ("cost", "3")]);
    let body = format!("{tiles}<group>{}{}</group>", property("collides", "true"), layer("a", "", "1,2,0"));
    assert_eq!(grid(tmx(3, 1, "", &body)), ".#.");
}

#[test]
fn groups_have_names_and_offsets() {
    let cellar = format!("<group name='cellar' offsetx='14'>{}</group>", layer("walls", "offsetx='6'", "1,0,0,1"));
    let map =
        tmx(4, 1, "", &format!("<group name='house'>{cellar}</group>{}", layer("walls", "offsetx='5'", "1,0,0,0")));
    assert_eq!(grid(&map), "#.#.");
    for name in ["house", "Cellar/Walls", "house/cellar"] {
        assert_eq!(grid_with(&map, &Options { blocked: names(&[name]), ..Options::default() }, &[]), "..#.");
    }
}

#[test]
fn the_topmost_cost_counts() {
    let tiles = tileset(&[("cost", "5"), ("Cost", "1"), ("cost", "1.1000000238418579"), ("other", "1")]);
    let mud = layer("mud", "", "0,0,4,4,1,0").replace("<data", &(property("cost", "2") + "<data"));
    let body =
        [tiles, layer("walls", "", "0,0,0,0,0,4"), layer("a", "", "1,3,1,1,4,1"), mud, layer("b", "", "4,0,2,0,0,0")];
    let map = tmx(6, 1, "", &body.concat());
    let costs = |options| {
        let map = read(&map, &options, &[]).unwrap().map;
        [0, 1, 2, 3, 4, 5].map(|x| map.terrain((x, 0)).unwrap().cost.unwrap_or(-1.0))
    };
    assert_eq!(costs(Options::default()), [5.0, 1.1, 1.0, 2.0, 5.0, -1.0]);
    let repriced = Options { costs: vec![("1.1".into(), Some(7.0)), ("5".into(), None)], ..Options::default() };
    assert_eq!(costs(repriced), [-1.0, 7.0, 1.0, 2.0, -1.0, -1.0]);
}

#[test]
fn a_cost_without_meaning_matters_except_on_a_wall() {
    for bad in ["dear", "0", "-1", "NaN", "1e99"] {
        let map = |ground| [tileset(&[("cost", bad)]), layer("walls", "", "1,0"), layer("a", "", ground)].concat();
        assert_says(&grid(tmx(2, 1, "", &map("0,1"))), "layer \"a\": tile 1 at 1,0: ");
        assert_eq!(grid(tmx(2, 1, "", &map("0,2"))), "#.");
    }
}

#[test]
fn a_property_may_be_given_with_its_value() {
    let map = tmx(2, 1, "", &(tileset(&[("kind", "road"), ("kind", "Rock")]) + &layer("a", "", "1,2")));
    let told = |test| grid_with(&map, &Options { properties: names(&[test]), ..Options::default() }, &[]);
    assert_eq!(told("kind=rock"), ".#");
    assert_says(&told("kind"), "true of nothing");
    assert_says(&told("kind=lava"), "true of nothing");
}

#[test]
fn a_rules_file_gives_tiles_their_terrains() {
    let rules = br#"{"terrains":{"river":{"cost":null,"character":"~"}},"tiles":{"1":"river"}}"#;
    let options = Options { rules: Rulebook::read("rules.json", rules).unwrap(), open: true, ..Options::default() };
    assert_eq!(grid_with(tmx(2, 1, "", &(tileset(&[("cost", "2")]) + &layer("a", "", "1,2"))), &options, &[]), "~.");
}

#[test]
fn tiles_whose_ids_are_far_apart_keep_their_own_meanings() {
    let second = tileset(&[("cost", "3")]).replace("firstgid='1'", "firstgid='4097'");
    assert_eq!(grid(tmx(3, 1, "", &(second + &tileset(&[("solid", "1")]) + &layer("a", "", "1,4097,1")))), "#3#");
}

#[test]
fn a_missing_tileset_matters_only_if_the_rule_needs_it() {
    let sets = r"<tileset firstgid='1' source='..\sets\a.tsx'/><tileset firstgid='5' source='b.tsj'/>";
    let a = tileset(&[("solid", "true")]);
    let b = r#"{"tilewidth":10,"tiles":[{"id":1,"properties":[{"name":"solid","type":"bool","value":true}]}]}"#;
    let (files, usual) = ([("../sets/a.tsx", &*a), ("b.tsj", b)], Options::default());
    let map = |name, csv| tmx(3, 1, "", &(sets.to_owned() + &layer(name, "", csv)));
    assert_eq!(grid_with(map("a", "1,5,6"), &usual, &files), "#.#");
    assert_eq!(grid_with(map("a", "1,2,0"), &usual, &files[..1]), "#..");
    assert_says(&grid_with(map("a", "1,5,6"), &usual, &files[..1]), "tile 5 at 1,0: its tileset \"b.tsj\" is missing");
    assert_says(&grid(map("a", "1,5,6")), "without the missing \"a.tsx\", \"b.tsj\": nothing says what blocks");
    assert_eq!(grid(map("walls", "1,0,6")), "#.#");
    assert_says(&load(map("walls", "1,0,6")).rule.unwrap(), "without the missing \"a.tsx\"");
}
