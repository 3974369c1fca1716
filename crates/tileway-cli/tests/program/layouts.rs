//! Drawings, pictures and pixels in all ten layouts.

use serde_json::{Value, json};
use tileway::{Axis, Cell, Layout, Map, Orientation, Space, Stagger};
use tiny_skia::Pixmap;

use crate::{Folder, open_field};

const ROWS: Stagger = Stagger { axis: Axis::Y, even: false };
const COLUMNS: Stagger = Stagger { axis: Axis::X, even: false };

fn all() -> impl Iterator<Item = Orientation> {
    let staggers = [ROWS, COLUMNS].into_iter().flat_map(|odd| [odd, Stagger { even: true, ..odd }]);
    let shifted = staggers.flat_map(|stagger| [Orientation::Staggered(stagger), hexagons(stagger)]);
    [Orientation::Orthogonal, Orientation::Isometric].into_iter().chain(shifted)
}

fn hexagons(stagger: Stagger) -> Orientation {
    Orientation::Hexagonal { stagger, side: 16.0 }
}

fn map(text: &str, orientation: Orientation, origin: (i32, i32)) -> Map {
    let mut map: Map = text.parse().unwrap();
    map.set_layout(Layout { orientation, tile_width: 40.0, tile_height: 32.0 }).unwrap();
    map.set_origin(origin).unwrap();
    map
}

fn drawing(map: &Map, question: &str) -> String {
    let out = Folder::with_saved(&map.to_bytes()).run(&format!("{question} map")).out;
    out.trim_end().rsplit_once('\n').unwrap().0.replace('\n', "|")
}

#[test]
fn a_terminal_shifts_the_lines_that_the_layout_does() {
    let route = |orientation| drawing(&map("...\n.#.\n...", orientation, (0, 0)), "route --from 0,0 --to 1,2");
    assert_eq!(route(hexagons(ROWS)), "S . .| ↘ # .|. G .");
    assert_eq!(route(Orientation::Staggered(ROWS)), "S   .   .|  ↘   #   .|.   G   .");
    assert_eq!(route(hexagons(COLUMNS)), "S       .|    .|↓       .|    #|↘       .|    G");
    let above_zero = drawing(&map("..\n..", hexagons(ROWS), (-2, -1)), "route --from -2,-1 --to -1,0");
    assert_eq!(above_zero, " S .|. G|x -2 to -1 and y -1 to 0 of 2×2 cells");
}

#[test]
fn a_terminal_draws_slanted_fences_between_their_cells() {
    let mut map = map("..\n..", hexagons(ROWS), (0, 0));
    for (from, to) in [((0, 0), (0, 1)), ((0, 1), (0, 0)), ((1, 0), (1, 1)), ((0, 1), (1, 1))] {
        map.fence(from, to).unwrap();
    }
    assert_eq!(drawing(&map, "route --from 0,0 --to 1,0"), "S   G| ╱   ⌜|  . ‹ .");
}

/// The picture, within its margin, is the box round the cells. Each cell must have its colour out to its corners.
#[test]
fn a_picture_draws_each_cell_where_the_engine_has_it() {
    for orientation in all() {
        let map = map("#..#.\n.##..\n...#.\n#.#..", orientation, (-3, -1));
        let folder = Folder::with_saved(&map.to_bytes());
        folder.run("grid map --picture map.png");
        let picture = Pixmap::load_png(folder.path("map.png")).unwrap();
        let cells = Vec::from_iter((-1..3).flat_map(|y| (-3..2).map(move |x| Cell::new(x, y))));
        let corners = Vec::from_iter(cells.iter().flat_map(|&cell| map.outline(cell, Space::Tiled)));
        let along = |at: f64, all: Vec<f64>, size: u32| {
            let (low, high) = all.iter().fold((at, at), |(low, high), &next| (low.min(next), high.max(next)));
            12 + ((at - low) / (high - low) * f64::from(size - 24)) as u32
        };
        for (cell, corner) in cells.iter().flat_map(|&cell| map.outline(cell, Space::Tiled).map(move |at| (cell, at))) {
            let at = corner * 0.8 + map.centre(cell, Space::Tiled) * 0.2;
            let x = along(at.x, corners.iter().map(|at| at.x).collect(), picture.width());
            let y = along(at.y, corners.iter().map(|at| at.y).collect(), picture.height());
            let red = if map.terrain(cell).unwrap().cost.is_some() { 246 } else { 51 };
            assert_eq!(picture.pixel(x, y).unwrap().red(), red, "{cell} of {orientation:?}");
        }
    }
}

#[test]
fn every_question_is_drawn_in_every_layout() {
    for orientation in all() {
        let folder = Folder::with_saved(&map(&open_field(6, 6), orientation, (-4, -5)).to_bytes());
        for (question, sign) in [
            ("route --to 1,0 --per-turn 2", '■'),
            ("route --to 1,0 --explain", 'o'),
            ("range --budget 2", '+'),
            ("dice --steps 2 --seed 1", 'G'),
            ("odds --steps 2", '█'),
        ] {
            let run = folder.run(&format!("{question} map --from -3,-4 --picture answer.svg"));
            let drawn = run.out.split("\nx -4 to 1").next().unwrap();
            let cells = drawn.chars().filter(|symbol| !symbol.is_whitespace()).count();
            assert_eq!((run.status, cells, drawn.contains(sign)), (0, 36, true), "{question}: {}{}", run.out, run.err);
        }
    }
}

#[test]
fn maps_of_any_size_and_proportions_fit_a_terminal_and_a_picture() {
    let sizes = [(1, 1, 1e-6, 1e6), (60, 3, 1e6, 16.0), (1500, 9, 64.0, 32.0), (2, 1500, 17.0, 17.0)];
    for (orientation, (width, height, tile_width, tile_height)) in all().flat_map(|one| sizes.map(|size| (one, size))) {
        let mut map = Map::new(width, height).unwrap();
        map.set_origin((-1_000_000_000, 999_999_999)).unwrap();
        if map.set_layout(Layout { orientation, tile_width, tile_height }).is_err() {
            continue;
        }
        let (Cell { x, y, .. }, folder) = (map.origin(), Folder::with_saved(&map.to_bytes()));
        let far = (x + width as i32 - 1, y + height as i32 - 1);
        let run = folder.run(&format!("route map --from {x},{y} --to {},{} --picture map.svg", far.0, far.1));
        let drawn = run.out.split("\nx -1").next().unwrap();
        assert!(drawn.contains('G') && drawn.lines().all(|line| line.chars().count() <= 100), "{}{}", run.out, run.err);
        let svg = std::fs::read_to_string(folder.path("map.svg")).unwrap();
        let size = [3, 5].map(|part| svg.split('"').nth(part).unwrap().parse::<u32>().unwrap());
        assert!(size.iter().all(|side| (25..2100).contains(side)), "{size:?} for {orientation:?}");
    }
}

#[test]
fn moves_follow_the_layout() {
    let folder = Folder::with_saved(&map("..\n..", hexagons(ROWS), (0, 0)).to_bytes());
    assert_eq!(folder.run("route map --from 1,0 --to 0,1 --moves 6 --json").json()["directions"], json!(["down_left"]));
    folder.run("route map --from 1,0 --to 0,1 --moves 4").assert_refused("6 on a hexagonal map");
    folder.write("rules", r#"{"moves":8,"corners":"always","movers":{"bee":{"moves":6}}}"#);
    assert_eq!(folder.run("route map --from 1,0 --to 0,1 --rules rules --mover bee").status, 0);
}

#[test]
fn pixels_and_cells_go_both_ways() {
    for (orientation, space) in all().flat_map(|one| [Space::Tiled, Space::Creator, Space::Cocos2dx].map(|s| (one, s)))
    {
        let map = map("...\n...", orientation, (-2, -1));
        let (folder, centre) = (Folder::with_saved(&map.to_bytes()), map.centre((-1, -1), space));
        let requests = [
            json!({"op": "centre", "at": [-1, -1], "space": space.name()}),
            json!({"op": "cell_at", "point": [centre.x, centre.y], "space": space.name()}),
        ];
        let out = folder.feed("batch map", &format!("{}\n{}", requests[0], requests[1])).out;
        let answers = Vec::from_iter(out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        assert_eq!([0, 1].map(|part| answers[0]["point"][part].as_f64().unwrap()), [centre.x, centre.y]);
        assert_eq!(answers[1], json!({"status": "ok", "cell": [-1, -1], "on_map": true}));
    }
}

#[test]
fn a_point_needs_a_space_and_may_lie_off_the_map() {
    let ask = |fields| Folder::with_map("..").feed("batch map", &format!(r#"{{"op":"cell_at",{fields}}}"#)).out;
    assert!(ask(r#""point":[-0.5,3],"space":"tiled""#).contains(r#""cell":[-1,0],"on_map":false"#));
    assert!(ask(r#""point":[0,3]"#).contains("is missing"));
    assert!(ask(r#""point":[1e30,3],"space":"tiled""#).contains("too far"));
}
