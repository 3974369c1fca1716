//! LDtk projects.

use serde_json::{Value, json};
use tileway::{Cell, Space};
use tileway_formats::{Dialect, Loaded, Options, Rulebook, characters, read_map, read_map_with};

/// An IntGrid layer from rows of digits. Its definition is one of those in [`project`].
fn int_grid(name: &str, grid_size: u32, rows: &str) -> Value {
    let csv: Vec<_> = rows.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let uid = ["Ground", "Collisions", "Roads"].iter().position(|known| *known == name).unwrap_or(1);
    let mut layer = layer(name, "IntGrid", grid_size, [rows.split(' ').next().unwrap().len(), rows.split(' ').count()]);
    (layer["intGridCsv"], layer["layerDefUid"]) = (csv.into(), uid.into());
    layer
}

fn layer(name: &str, kind: &str, grid_size: u32, [columns, rows]: [usize; 2]) -> Value {
    json!({"__identifier": name, "__type": kind, "__gridSize": grid_size, "__cWid": columns, "__cHei": rows, "layerDefUid": 9})
}

fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "iid": format!("id-{name}"), "pxWid": 48, "pxHei": 20, "layerInstances": layers})
}

fn project(layers: &[Value]) -> Value {
    json!({
        "jsonVersion": "1.5.3",
        "defaultGridSize": 16,
        "defs": {
            "layers": [
                {"uid": 0, "intGridValuesGroups": [{"uid": 1, "identifier": "liquid"}], "intGridValues": [
                    {"value": 2, "identifier": "Water", "groupUid": 1},
                    {"value": 1, "identifier": "Walls", "groupUid": 0},
                    {"value": 3, "identifier": null},
                ]},
                {"uid": 1, "intGridValues": [{"value": 1, "identifier": null}, {"value": 2, "identifier": "ladder"}]},
                {"uid": 2, "intGridValues": [{"value": 1, "identifier": "bridge"}]},
            ],
            "entities": [
                {"uid": 5, "identifier": "Hero", "width": 16, "height": 16, "pivotX": 0.5, "pivotY": 1},
                {"uid": 6, "identifier": "Door", "width": 16, "height": 16, "pivotX": 0, "pivotY": 0, "tags": ["solid"],
                 "fieldDefs": [{"identifier": "locked", "__type": "Bool"}]},
            ],
        },
        "levels": [level("Start", layers)],
    })
}

fn entities() -> Value {
    let field = |name: &str, value: Value| json!({"__identifier": name, "__value": value});
    let instances = json!([
        {"__identifier": "Hero", "defUid": 5, "px": [8, 32], "fieldInstances": [field("Name", "阿明".into())]},
        {"__identifier": "Door", "defUid": 6, "px": [16, 0], "width": 32, "fieldInstances": [field("locked", true.into())]},
        {"__identifier": "Door", "defUid": 6, "px": [48, 16], "fieldInstances": [field("locked", false.into())]},
    ]);
    with(layer("Things", "Entities", 16, [4, 2]), json!({"entityInstances": instances}))
}

/// Options as the command line spells them.
fn options(flags: &str) -> Options {
    let (mut options, mut words) = (Options::default(), flags.split_whitespace());
    while let Some(flag) = words.next() {
        let mut value = || words.next().unwrap().to_owned();
        match flag {
            "--blocked" => options.blocked.push(value()),
            "--walkable" => options.walkable.push(value()),
            "--property" => options.properties.push(value()),
            "--layer" => options.layers.push(value()),
            "--level" => options.level = Some(value()),
            "--margin" => options.margin = value().parse().ok(),
            "--rules" => options.rules = Rulebook::read("rules.json", value().as_bytes()).unwrap(),
            "--costs" => {
                options.costs.extend(value().split_once('=').map(|(name, cost)| (name.into(), cost.parse().ok())))
            }
            "--object" => options.objects.push(value()),
            "--top-tile" => options.top_tile = true,
            "--link" => options.links.push(value()),
            "--ignore-property" => options.ignored_properties.push(value()),
            "--open" => options.open = true,
            _ => panic!("{flag}"),
        }
    }
    options
}

fn read(file: &Value, flags: &str) -> Result<Loaded, String> {
    let beside = |path: &str| {
        let whole = level("Cave", &[int_grid("Ground", 16, "01")]).to_string();
        Ok([("game/Cave.ldtkl", &whole[..]), ("game/Cut.ldtkl", &whole[..40])]
            .iter()
            .find(|file| file.0 == path)
            .map(|file| file.1.into()))
    };
    read_map_with("game.ldtk", file.to_string().as_bytes(), &options(flags), beside)
        .map_err(|error| error.message(Dialect::CommandLine))
}

/// Each cell's cost, or `#`.
fn grid(file: &Value, flags: &str) -> String {
    let map = read(file, flags).unwrap().map;
    let cell = |&id| {
        map.terrains()[id].cost.map_or("#".into(), |cost| if cost == 1.0 { ".".into() } else { cost.to_string() })
    };
    map.rows().map(|row| row.iter().map(cell).collect::<String>()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn refused(file: &Value, flags: &str, words: &str) {
    let message = read(file, flags).err().expect("it was read");
    assert!(message.contains(words), "{message}");
}

#[test]
fn the_usual_marks_must_agree() {
    let tiles = |name, x: i32| with(layer(name, "Tiles", 16, [4, 1]), json!({"gridTiles": [{"px": [x, 0]}]}));
    let layers =
        [int_grid("Ground", 16, "1200"), int_grid("Collisions", 16, "0210"), tiles("WALLS", 48), tiles("Way", 48)];
    assert_eq!([0..1, 1..3, 3..4].map(|some| grid(&project(&layers[some]), "")), ["#...", ".###", "###."]);
    assert_eq!(grid(&project(&[layers[0].clone(), tiles("Walls", 0)]), ""), "#...");

    let (file, none) = (project(&layers).to_string(), Options::default());
    let fault = read_map("a", file.as_bytes(), &none).err().unwrap().fault;
    let found = Vec::from_iter(fault.readings().iter().map(|one| (one.walls, one.spelled(Dialect::CommandLine))));
    let expected = [(1, "--property Walls"), (3, "--blocked Collisions --blocked WALLS"), (3, "--walkable Way")];
    assert_eq!(found, expected.map(|(walls, flags)| (walls, flags.to_owned())));
    assert_eq!(expected.map(|(_, flags)| grid(&project(&layers), flags)), ["#...", ".###", "###."]);
}

#[test]
fn a_layer_that_has_a_wall_value_is_no_wall_layer() {
    let collisions = with(int_grid("Ground", 16, "1200"), json!({"__identifier": "Collisions"}));
    assert_eq!(grid(&project(&[collisions]), ""), "#...");
}

#[test]
fn an_enum_tag_is_a_property() {
    let tiles = |name, ids: &[u32]| {
        let tiles = Vec::from_iter(ids.iter().zip(0..).map(|(id, x)| json!({"px": [16 * x, 0], "t": id})));
        with(layer(name, "Tiles", 16, [4, 1]), json!({"gridTiles": tiles, "__tilesetDefUid": 2}))
    };
    let mut file = project(&[tiles("Bridge", &[0, 0]), tiles("Land", &[0, 7, 7, 8])]);
    let tags = json!([{"enumValueId": "Solid", "tileIds": [7]}, {"enumValueId": "Lava", "tileIds": [8]}]);
    file["defs"]["tilesets"] = json!([{"uid": 2, "enumTags": tags}]);
    let flags = ["", "--property lava", "--property solid --top-tile", "--blocked b*E"];
    assert_eq!(flags.map(|flags| grid(&file, flags)), [".##.", "...#", "..#.", "##.."]);
    refused(&file, "--property solid --layer Bridge", "makes no wall");
}

#[test]
fn a_level_with_no_mark_is_refused_unless_it_is_open() {
    let file = project(&[int_grid("Roads", 16, "01")]);
    refused(&file, "", r#"--open. Its layers: "Roads". Its properties: "bridge". Its levels"#);
    assert_eq!([grid(&file, "--open"), grid(&file, "--costs bridge=wall")], ["..", ".#"]);
    assert_eq!(grid(&project(&[]), "--open"), "... ...");
}

#[test]
fn options_replace_the_usual_marks() {
    let file = project(&[int_grid("Ground", 16, "1230"), int_grid("Collisions", 16, "0021")]);
    for (flags, expected) in [
        ("--blocked collisions", "..##"),
        ("--walkable Ground", "...#"),
        ("--walkable Ground --property walls", "#..#"),
        ("--property LIQUID --property ladder", ".##."),
        ("--property 1", "#..#"),
        ("--property 1 --layer Collisions", "...#"),
    ] {
        assert_eq!(grid(&file, flags), expected, "{flags}");
    }
    refused(&file, "--blocked Rocks", r#"there is no layer "Rocks"; this file has "Ground", "Collisions""#);
    refused(&file, "--property 7", "--property 7 makes no wall");
    refused(&file, "--blocked Ground --layer Ground", "--layer, with no property to look for, has no meaning");
    refused(&file, "--blocked Ground --margin 4", "--margin, with no entities as walls, has no meaning");
}

#[test]
fn values_are_priced_by_name_or_number() {
    let file = project(&[int_grid("Roads", 16, "00001"), int_grid("Ground", 16, "12302")]);
    for (flags, expected) in [
        ("--costs water=4", "#4..4"),
        ("--costs 2=4 --costs 3=5", "#45.4"),
        ("--costs water=wall --costs bridge=2", "##..2"),
        ("--costs walls=9", "9...."),
        ("--costs 1=2", "#...2"),
        ("--costs ground/1=2", "2...."),
        (r#"--rules {"terrains":{"water":{"cost":3}}}"#, "#3..3"),
        (r#"--rules {"terrains":{"water":{"cost":3}},"tiles":{"3":"7"}} --costs WATER=6"#, "#67.6"),
    ] {
        assert_eq!(grid(&file, flags), expected, "{flags}");
    }
    refused(&file, "--costs lava=2", r#"there is no terrain "lava""#);
    refused(&file, "--blocked Roads --blocked Ground --costs 1=2", "price one as LAYER/1");
    let map = read(&file, "").unwrap().map;
    let water = map.terrains().id("Water").unwrap();
    assert_eq!((map.rows().next().unwrap()[1], characters(map.terrains(), &options(""))[water.index()]), (water, 'W'));
}

#[test]
fn a_cost_opens_one_value_of_a_collision_layer() {
    let file = project(&[int_grid("Collisions", 16, "1208")]);
    assert_eq!(
        [grid(&file, ""), grid(&file, "--costs ladder=2"), grid(&file, "--costs 2=3")],
        ["##.#", "#2.#", "#3.#"]
    );
}

#[test]
fn layers_of_other_sizes_and_offsets_meet_on_the_finest_grid_of_walls() {
    let shifted = |layer, x: i32, y: i32| with(layer, json!({"__pxTotalOffsetX": x, "__pxTotalOffsetY": y}));
    let file = project(&[int_grid("Ground", 16, "10"), shifted(int_grid("Collisions", 8, "0000 0002"), 0, 0)]);
    assert_eq!([grid(&file, "--property walls"), grid(&file, "--property walls --costs ladder=3")], ["#.", "#3"]);
    assert_eq!(grid(&file, "--property walls --property ladder"), "##.. ##.#");

    let file = project(&[int_grid("Ground", 16, "0000"), shifted(int_grid("Roads", 16, "1000"), 24, 0)]);
    assert_eq!(grid(&file, "--open --costs bridge=2"), ".22.");

    let loaded =
        read(&project(&[entities(), shifted(int_grid("Ground", 16, "10 00"), -16, 20)]), "--property walls").unwrap();
    assert_eq!(loaded.map.terrain(loaded.map.cell_at((-8.0, 28.0), Space::Tiled)).unwrap().cost, None);
    assert_eq!((loaded.map.origin(), loaded.places[0].1), (Cell::new(-1, 1), Cell::new(0, 1)));
}

#[test]
fn entities_are_places_and_may_be_walls() {
    let file = project(&[entities(), int_grid("Ground", 16, "0000 0000")]);
    let places = [("Hero", (0, 1)), ("阿明", (0, 1)), ("Door", (1, 0)), ("Door", (3, 1))];
    assert_eq!(read(&file, "").unwrap().places, places.map(|(name, cell)| (name.to_owned(), cell.into())));
    for (flags, expected) in [
        ("", ".##. ...#"),
        ("--object 阿明", ".... #..."),
        ("--property locked=false", ".... ...#"),
        ("--blocked things", ".##. #..#"),
        ("--walkable things", "#..# .##."),
        ("--property door", ".##. ...#"),
        ("--property solid", ".##. ...#"),
        ("--property locked", ".##. ...."),
        ("--property hero --margin 4", "##.. ##.."),
    ] {
        assert_eq!(grid(&file, flags), expected, "{flags}");
    }
    assert_eq!(read(&file, "--property door").unwrap().shapes.len(), 2);
}

#[test]
fn levels_are_found_in_any_world_and_file() {
    let room = |name, cells| level(name, &[int_grid("Ground", 16, cells)]);
    let apart = |name: &str| {
        with(level(name, &[]), json!({"layerInstances": null, "externalRelPath": format!("game\\{name}.ldtkl")}))
    };
    let worlds = json!([
        {"identifier": "Day", "levels": [room("Hall", "100"), apart("Cave"), apart("Cut"), apart("Lost")]},
        {"identifier": "Night", "levels": [room("Hall", "010"), room("Roof", "001")]},
    ]);
    let file = with(project(&[]), json!({"levels": [], "worlds": worlds}));
    let grids =
        ["", "--level night/hall", "--level ROOF", "--level id-Roof", "--level Cave"].map(|flags| grid(&file, flags));
    assert_eq!(grids, ["#..", ".#.", "..#", "..#", ".#"]);
    assert_eq!(read(&file, "").unwrap().notes, [r#"read the level "Hall", one of 6"#]);
    refused(&file, "--level Hall", r#"it could be any of "Day/Hall", "Night/Hall""#);
    refused(&file, "--level Attic", r#"this file has "Day/Hall", "Cave", "Cut", "Lost", "Night/Hall", "Roof""#);
    refused(&file, "--level Lost", r#"game.ldtk: level "Lost": its file "game\\Lost.ldtkl" is missing"#);
    refused(&file, "--level Cut", "Cut.ldtkl: line 1, column 40");
    refused(&room("Hall", "1"), "", "open its .ldtk file");
    refused(&with(project(&[]), json!({"levels": []})), "", "it has no levels");
}

#[test]
fn old_versions_count_values_in_order_and_list_only_filled_cells() {
    let cells = json!({"layerDefUid": 0, "intGrid": [{"coordId": 0, "v": 0}, {"coordId": 3, "v": 1}]});
    let mut file = project(&[with(layer("Map", "IntGrid", 16, [2, 2]), cells)]);
    file["defs"]["layers"][0]["intGridValues"] = json!([{"identifier": "mud"}, {"identifier": "wall"}]);
    assert_eq!(grid(&file, "--costs mud=2"), "2. .#");
}

#[test]
fn bad_layers_are_refused_by_name() {
    for (fields, words) in [
        (json!({"__cHei": 2}), r#"layer "Ground": it is 2×2 cells, so it needs 4 values, but has 2"#),
        (json!({"__gridSize": 0}), "its grid size is 0"),
        (json!({"layerDefUid": 77}), "the project does not define it"),
        (json!({"intGridCsv": null}), r#"it has no "intGridCsv""#),
        (json!({"intGridCsv": null, "intGrid": [{"coordId": 2, "v": 0}]}), "it has no cell number 2"),
        (json!({"intGridCsv": null, "intGrid": [], "__cWid": 4_000_000_000u32}), "each side must be from 1 to 8192"),
        (json!({"intGridCsv": [], "__cWid": 0}), "each side must be from 1 to 8192"),
        (json!({"intGridCsv": [0, "1"]}), "line 1, column"),
        (json!({"__gridSize": 1, "__pxTotalOffsetX": i32::MIN}), "the origin must be within"),
        (json!({"__identifier": "x".repeat(300)}), "longer than the limit of 256 bytes"),
    ] {
        refused(&project(&[with(int_grid("Ground", 16, "10"), fields)]), "", words);
    }
}

#[test]
fn a_pile_of_huge_entities_is_refused() {
    let door = json!({"__identifier": "Door", "defUid": 6, "px": [0, 0], "width": 1, "height": 8192});
    let pile = with(layer("Walls", "Entities", 1, [1, 8192]), json!({"entityInstances": vec![door; 3000]}));
    refused(&project(&[pile]), "", r#"layer "Walls": the shapes pass the limit"#);
}

#[test]
fn too_many_levels_layers_or_values_are_refused() {
    let hall = json!({"identifier": "Hall", "pxWid": 16, "pxHei": 16});
    let worlds = json!({"worlds": [{"identifier": "Day", "levels": vec![hall; 65_536]}]});
    refused(&with(project(&[]), worlds), "", "more than the limit of 65536 levels");
    refused(&project(&vec![int_grid("Ground", 16, "1"); 1025]), "", "more than the limit of 1024 layers");
    let mut file = project(&vec![int_grid("Roads", 16, "1"); 1000]);
    file["defs"]["layers"][2]["intGridValues"] = vec![json!({"identifier": null}); 17].into();
    refused(&file, "", "more than the limit of 16384 IntGrid values");
}

#[test]
fn spellings_of_one_name_are_one_name() {
    let mut file = project(&[int_grid("Roads", 16, "1234")]);
    let values = ["Wall", "WALL", "Mud", "mud"].map(|name| json!({"identifier": name}));
    file["defs"]["layers"][2]["intGridValues"] = json!(values);
    let Loaded { map, rule, .. } = read(&file, "").unwrap();
    let names = [0, 1, 2, 3].map(|x| map.terrain((x, 0)).unwrap().name.as_str());
    assert_eq!(names, ["#", "#", "Mud", "Mud"]);
    assert_eq!(rule.unwrap(), r#"whatever is marked "Wall", in the level "Start""#);
}

/// Entities of the kind `Door`, each in a column of the top row and with these fields.
fn doors(doors: &[(i32, Value)]) -> Value {
    let door = |(column, fields): &(i32, Value)| {
        let fields =
            fields.as_object().unwrap().iter().map(|(name, value)| json!({"__identifier": name, "__value": value}));
        json!({"__identifier": "Door", "defUid": 6, "iid": format!("door-{column}"), "px": [column * 16, 0], "height": 16,
            "fieldInstances": Vec::from_iter(fields)})
    };
    with(layer("Things", "Entities", 16, [5, 1]), json!({"entityInstances": Vec::from_iter(doors.iter().map(door))}))
}

/// Each cell's height, and `*` if it hides.
fn relief(loaded: &Loaded) -> String {
    let map = &loaded.map;
    let cell = |x| {
        format!("{}{}", map.height_at((x, 0)).unwrap(), if map.terrain((x, 0)).unwrap().is_opaque() { "*" } else { "" })
    };
    Vec::from_iter((0..map.width() as i32).map(cell)).join(" ")
}

#[test]
fn tags_custom_data_and_fields_say_what_hides_and_how_high() {
    let tiles = Vec::from_iter((0..4).map(|id| json!({"px": [id * 16, 0], "t": id})));
    let art = with(layer("Art", "Tiles", 16, [5, 1]), json!({"__tilesetDefUid": 3, "gridTiles": tiles}));
    let file = |height: Value| {
        let things =
            doors(&[(3, json!({"Height": height, "opaque": null})), (4, json!({"opaque": false, "height": null}))]);
        let mut file = project(&[things, art.clone(), int_grid("Ground", 16, "00100")]);
        file["defs"]["entities"][1]["tags"] = json!(["Opaque"]);
        file["defs"]["tilesets"] = json!([{"uid": 3, "enumTags": [{"enumValueId": "Opaque", "tileIds": [0]}], "customData": [
            {"tileId": 1, "data": "a tall bush\r\n Height = 2, OPAQUE"},
            {"tileId": 2, "data": r#"{"opaque": false, "height": 1}"#},
            {"tileId": 3, "data": "height: 4"},
        ]}]);
        file
    };
    assert_eq!(relief(&read(&file(7.into()), "").unwrap()), "0* 2* 1 7* 0");
    assert_eq!(relief(&read(&file(7.into()), "--ignore-property opaque").unwrap()), "0 2 1* 7 0");
    refused(&file(7.into()), "--ignore-property Walls", "\"opaque\", \"height\"");
    let pixels = read(&file(300.into()), "").unwrap();
    assert_eq!(relief(&pixels), "0* 0* 0 0* 0");
    assert!(pixels.notes[0].contains(r#"layer "Things": entity "Door" at 48,0: "300" is not a whole number"#));
}

#[test]
fn a_value_hides_by_its_group_its_terrain_or_the_first_word_on_it() {
    let mut file = project(&[int_grid("Ground", 16, "123")]);
    let with_flags = |file: &Value, flags| relief(&read(file, flags).unwrap());
    assert_eq!(with_flags(&file, "--costs walls=5 --costs 3=wall"), "0* 0 0*");
    let water = r#"--rules {"terrains":{"water":{"cost":2,"height":1}}} --costs water=wall"#;
    assert_eq!(with_flags(&file, water), "0* 1 0");
    file["defs"]["layers"][0]["intGridValuesGroups"][0]["identifier"] = "Opaque".into();
    assert_eq!(with_flags(&file, ""), "0* 0* 0");
}

#[test]
fn entities_that_refer_to_each_other_are_linked_on_request() {
    let to = |column: i32| json!({"entityIid": format!("door-{column}"), "layerIid": "l", "levelIid": "id-Start"});
    let things = doors(&[
        (0, json!({"To": [to(3), to(4)], "cost": 2, "kind": "Ladder"})),
        (1, json!({"To": to(9)})),
        (3, json!({"To": to(0), "cost": null})),
        (4, json!({"To": to(0), "cost": 5})),
    ]);
    let mut file = project(&[things, int_grid("Ground", 16, "00100")]);
    file["defs"]["entities"][1]["fieldDefs"] = json!([{"identifier": "To"}, {"identifier": "locked"}]);
    file["defs"]["entities"][1]["tags"] = json!([]);
    let Loaded { map, notes, .. } = read(&file, "--link to").unwrap();
    let links = Vec::from_iter(map.links().map(|link| (link.from.x, link.to.x, link.cost)));
    assert_eq!(links, [(0, 3, 2.0), (0, 4, 2.0), (3, 0, 2.0), (4, 0, 5.0)]);
    assert_eq!(map.link_kind((4, 0), (0, 0)), Some("Ladder"));
    assert!(notes[0].contains(r#"entity "Door" at 16,0 names "door-9""#), "{notes:?}");
    assert_eq!(read(&file, "").unwrap().map.links().len(), 0);
    refused(&file, "--link locked", "no two objects name each other by \"locked\"");
}
