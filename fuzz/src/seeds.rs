//! Each target's first inputs: the project's examples, and in `seeds/` the parts of a format that they leave out.

use tileway::{Joining, Map, Moves, Point, Rules, Shape, Space, TrafficOrder, Unit};
use tileway_formats::{Options, open_map};

use crate::{files::SEPARATOR, project};

pub fn saved() -> Vec<Vec<u8>> {
    let open = |name: &str| open_map(project::path("examples").join(name), &Options::default()).expect(name).map;
    let mut maps = Vec::from(["keep.txt", "board.txt", "harbour.tmx", "isles.tmx", "tactics/MapData.json"].map(open));
    maps.push(furnished().expect("the pieces fit"));
    let mut files = Vec::new();
    for mut map in maps {
        files.push(map.to_bytes_with_places(&[("gate".into(), map.origin())]));
        map.prepare(&Rules::default()).expect("an example can be prepared");
        files.push(map.to_bytes());
    }
    files.push(project::read(&project::path("crates/tileway/tests/engine/version_1.tway")));
    files.push(project::read(&project::path("crates/tileway/tests/engine/version_1_prepared.tway")));
    files
}

/// A map with something for each section of the file.
fn furnished() -> tileway::Result<Map> {
    let mut map: Map = "......\n.##...\n...#..\n......".parse()?;
    map.set_default_moves(Moves::Eight)?;
    map.fence((0, 0), (1, 0))?;
    map.link((0, 3), (5, 0), 2.5)?;
    map.place(Unit { team: Some("red".into()), ..Unit::new("knight", (5, 3)) })?;
    let [a, b, c] = [(4, 0), (4, 1), (5, 1)].map(|cell| map.centre(cell, Space::Tiled));
    let radii = [Point::new(0.5, 0.0), Point::new(0.0, 0.25)];
    for shape in [Shape::Polygon(vec![a, b, c]), Shape::Polyline(vec![a, c]), Shape::Ellipse { centre: b, radii }] {
        map.add_obstacle(shape, Space::Tiled, 0.1)?;
    }
    let orders =
        [(5, 3).into(), TrafficOrder::follow("knight"), TrafficOrder::Patrol(vec![(0, 0).into(), (3, 3).into()])];
    for (row, order) in (0..).zip(orders) {
        let name = format!("squire {row}");
        map.place(Unit::new(&name, (0, row)))?;
        map.join(&name, &Joining::default())?;
        map.go(&name, order).map(drop)?;
    }
    map.tick(1.5)?;
    Ok(map)
}

pub fn grids() -> Vec<Vec<u8>> {
    vec![
        input("", "examples", "pond.txt"),
        input("cost=~", "examples", "board.txt"),
        input("blocked_ids=3,17-18", "examples", "farm.csv"),
        input("", "examples", "yard.map yard.map.scen"),
        input("", "examples/tactics", "MapData.json HeroData.json TileData.json"),
        input("walkable_ids=0", "fuzz/seeds", "rows.json"),
    ]
}

pub fn tiled() -> Vec<Vec<u8>> {
    let beside = "tiles.tsx crate.tx game.tiled-project";
    vec![
        input("", "examples", "harbour.tmx"),
        input("", "examples", "isles.tmx"),
        input("property=collides top_tile layer=*", "examples", "inn.tmx"),
        input("blocked=Walls walkable=Floor open", "examples", "inn.tmx"),
        input("blocked_ids=2-3 without_tilesets", "examples", "inn.tmx"),
        input("property=collides tile_shapes margin=2", "fuzz/seeds", &format!("cave.tmx {beside}")),
        input("object=rock property=collides", "fuzz/seeds", &format!("cave.tmj {beside}")),
    ]
}

pub fn ldtk() -> Vec<Vec<u8>> {
    vec![
        input("cost=water", "examples/ldtk", "keep.ldtk"),
        input("blocked=Ground level=Yard", "examples/ldtk", "keep.ldtk"),
        input("object=Crate property=walls margin=2", "fuzz/seeds", "cave.ldtk cave.ldtkl"),
    ]
}

pub fn cocos() -> Vec<Vec<u8>> {
    let files = "yard.scene crate.prefab crate.prefab.meta ../settings/v2/packages/project.json";
    vec![
        input("", "examples/cocos/assets", files),
        input("cell=20 margin=4", "examples/cocos/assets", files),
        input("", "fuzz/seeds", "cave.fire"),
    ]
}

pub fn rules() -> Vec<Vec<u8>> {
    vec![input("", "examples/tactics", "MapData.json rules.json"), input("", "fuzz/seeds", "marsh.txt rules.json")]
}

/// Requests that build on one another; then the bindings' recorded ones, a few at a time, after one that any map accepts.
pub fn requests() -> Vec<Vec<u8>> {
    let first: &[u8] = br#"{"op":"cell_at","point":[40,10],"space":"creator"}"#;
    let mut seeds =
        Vec::from(["fog.jsonl", "floors.jsonl"].map(|name| project::read(&project::path("fuzz/seeds").join(name))));
    seeds.push(project::read(&project::path("xtask/replay/traffic.jsonl")));
    for path in project::files(project::path("xtask/replay")) {
        if path.extension() == Some("jsonl".as_ref()) {
            let text = project::read(&path);
            let lines = Vec::from_iter(text.split(|&byte| byte == b'\n'));
            seeds.extend(lines.chunks(4).map(|few| [&[first], few].concat().join(&b'\n')));
        }
    }
    seeds
}

/// An input for [`crate::files::run`], from files of one folder whose names are separated by spaces.
fn input(options: &str, folder: &str, names: &str) -> Vec<u8> {
    let mut input = format!("{options}\n").into_bytes();
    for name in names.split(' ') {
        input.push(SEPARATOR);
        input.extend(format!("{name}\n").bytes().chain(project::read(&project::path(folder).join(name))));
    }
    input
}
