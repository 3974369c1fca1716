//! What blocks, and what ground costs.

use tileway_formats::Rulebook;

use super::*;

#[test]
fn options_decide() {
    let solid = tileset(&[("x", "1"), ("Solid", "True")]) + &layer("decor", "", "0,0,2,1");
    let way = solid + &layer("Way", "", "1,0,1,1");
    let walls = way + &layer(" COLLISION", "visible='0'", "1,0,0,0") + &layer("wall tops", "", "1,1,1,1");
    let told = |options| grid_with(tmx(4, 1, "", &walls), &options, &[]);
    assert_eq!(told(Options { blocked: names(&["DECOR"]), ..Options::default() }), "..##");
    assert_eq!(told(Options { walkable: names(&["decor", "collision"]), ..Options::default() }), ".#..");
    assert_eq!(told(Options { properties: names(&["X"]), layers: names(&["way"]), ..Options::default() }), "#.##");
    assert_eq!(
        told(Options { walkable: names(&["way"]), properties: names(&["solid"]), ..Options::default() }),
        ".##."
    );
    assert_eq!(told(Options { blocked: names(&["*lli*", "d*"]), ..Options::default() }), "#.##");
    let scoped = Options { blocked: names(&["way"]), layers: names(&["way"]), ..Options::default() };
    assert_says(&told(scoped), "--layer, with no property to look for, has no meaning");
    assert_says(
        &told(Options { blocked: names(&["x"]), ..Options::default() }),
        "no layer \"x\"; this file has \"decor\"",
    );
    assert_says(&told(Options { properties: names(&["y"]), ..Options::default() }), "no property \"y\"");
    assert_says(&told(Options { blocked: names(&["way"]), margin: Some(2.0), ..Options::default() }), "no shapes");
    assert_says(
        &told(Options { walkable: names(&["wall tops"]), ..Options::default() }),
        "--walkable 'wall tops' makes no wall",
    );
}

#[test]
fn tile_ids_may_say_what_blocks() {
    let map = tmx(5, 1, "", &(tileset(&[]) + &layer("land", "", "1,2,2,1,0") + &layer("over", "", "0,0,3,4,0")));
    let told = |blocked: &str, walkable: &str, top_tile| {
        let (blocked_ids, walkable_ids) = (blocked.parse().unwrap(), walkable.parse().unwrap());
        grid_with(&map, &Options { blocked_ids, walkable_ids, top_tile, ..Options::default() }, &[])
    };
    assert_eq!([told("2", "", false), told("2", "", true), told("0,4", "", false)], [".##..", ".#...", "...##"]);
    assert_eq!([told("", "1,3", false), told("", "1,3", true), told("2", "0-3", false)], [".####", ".#.##", ".###."]);
    assert_says(&told("7-9", "", false), "--blocked-ids 7-9 makes no wall, which only --open accepts");
    assert_says(&told("7-9", "", false), "Its tile ids: 1-4");
}

#[test]
fn a_bridge_opens_the_water_under_it() {
    let body = tileset(&[("collision", "true"), ("x", "")]) + &layer("sea", "", "1,1,2") + &layer("deck", "", "0,2,1");
    let told = |top_tile| grid_with(tmx(3, 1, "", &body), &Options { top_tile, ..Options::default() }, &[]);
    assert_eq!([told(false), told(true)], ["###", "#.#"]);
}

#[test]
fn objects_are_told_by_name_or_class() {
    let objects = ["name='Blocker'", "type='blocker'", "class='BLOCKER'", "name='blockers'"].iter().zip(0..);
    let objects =
        String::from_iter(objects.map(|(which, x)| format!("<object {which} x='{x}0' width='10' height='10'/>")));
    let map = tmx(4, 1, "", &format!("<objectgroup>{objects}</objectgroup>"));
    let told = |name| grid_with(&map, &Options { objects: names(&[name]), ..Options::default() }, &[]);
    assert_eq!(told("blocker"), "###.");
    assert_says(&told("rock"), r#"Its objects: "Blocker", "blocker""#);
    assert_says(&grid(&map), "Perhaps `--object Blocker");
}

#[test]
fn where_nothing_marks_walls_there_is_no_guess() {
    let map = tmx(1, 1, "", &(tileset(&[("solid", "false")]) + &layer("地面", "", "1")));
    assert_says(&grid(&map), "--open. Its layers: \"地面\". Its properties: \"solid=false\"");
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
    let tiles = tileset(&[("kind", "road"), ("kind", "Rock"), ("kind", ""), ("kind", "2.0"), ("kind", "lava")]);
    let map = tmx(5, 1, "", &(tiles + &layer("a", "", "1,2,3,4,0")));
    let told = |test| grid_with(&map, &Options { properties: names(&[test]), ..Options::default() }, &[]);
    assert_eq!([told("kind=rock"), told("kind="), told("kind=2")], [".#...", "..#..", "...#."]);
    for idle in ["kind", "kind=lava"] {
        assert_says(
            &told(idle),
            r#"makes no wall, which only --open accepts. The map has "kind=", "kind=2.0", "kind=Rock""#,
        );
    }
}

#[test]
fn a_rules_file_gives_tiles_their_terrains() {
    let rules = br#"{"terrains":{"river":{"cost":null,"character":"~"}},"tiles":{"1":"river"}}"#;
    let options = Options { rules: Rulebook::read("rules.json", rules).unwrap(), ..Options::default() };
    assert_eq!(grid_with(tmx(2, 1, "", &(tileset(&[("cost", "2")]) + &layer("a", "", "1,2"))), &options, &[]), "~.");
}

#[test]
fn tiles_whose_ids_are_far_apart_keep_their_own_meanings() {
    let second = tileset(&[("cost", "3")]).replace("firstgid='1'", "firstgid='4097'");
    assert_eq!(grid(tmx(3, 1, "", &(second + &tileset(&[("solid", "1")]) + &layer("a", "", "1,4097,1")))), "#3#");
}

#[test]
fn a_missing_tileset_matters_if_its_tiles_are_on_the_map() {
    let sets = r"<tileset firstgid='1' source='..\sets\a.tsx'/><tileset firstgid='5' source='b.tsj'/>";
    let a = tileset(&[("solid", "true")]);
    let b = r#"{"tilewidth":10,"tiles":[{"id":1,"properties":[{"name":"solid","type":"bool","value":true}]}]}"#;
    let (files, usual) = ([("../sets/a.tsx", &*a), ("b.tsj", b)], Options::default());
    let map = |name, csv| tmx(3, 1, "", &(sets.to_owned() + &layer(name, "", csv)));
    assert_eq!(grid_with(map("a", "1,5,6"), &usual, &files), "#.#");
    assert_eq!(grid_with(map("a", "1,2,0"), &usual, &files[..1]), "#..");
    assert_says(&grid_with(map("a", "1,5,6"), &usual, &files[..1]), "it needs the missing file \"b.tsj\"");
    assert_says(&grid(map("walls", "1,0,6")), "--without-tilesets");
    let without = Options { without_tilesets: true, ..Options::default() };
    assert_eq!(grid_with(map("walls", "1,0,6"), &without, &[]), "#.#");
    assert_says(&read(map("walls", "1,0,6"), &without, &[]).unwrap().rule.unwrap(), "without the missing \"a.tsx\"");
}
