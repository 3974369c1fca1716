//! Making and editing maps, and what is refused.

use tileway::{Corners, ErrorKind, Map, Moves, Rules, Terrain, TerrainId, Terrains};

fn names(map: &Map) -> Vec<String> {
    map.rows().map(|row| row.iter().map(|&id| map.terrains()[id].name.as_str()).collect()).collect()
}

fn refusal(text: &str) -> String {
    text.parse::<Map>().unwrap_err().to_string()
}

#[test]
fn text_as_people_save_it_reads_as_clean_text() {
    for text in [".#\n2^", ".#\r\n2^\r\n", ".#\r2^\r", "\u{feff}.#\n2^\n", "\n  .# \n\n\t2^\u{a0}\n \n"] {
        assert_eq!(names(&text.parse().unwrap()), [".#", "2^"], "{text:?}");
    }
}

#[test]
fn any_character_can_be_a_terrain_even_a_space() {
    let mut terrains = Terrains::default();
    terrains.define(Terrain::ground("水", 3.0)).unwrap();
    terrains.define(Terrain::ground(" ", 1.0)).unwrap();
    assert_eq!(names(&Map::from_text(" 水 \n   ", terrains).unwrap()), [" 水 ", "   "]);
}

#[test]
fn bad_text_is_refused_with_its_place() {
    assert_eq!(refusal("..\n\n..."), "line 3: this row has 3 cells, but the first row has 2");
    assert_eq!(refusal("..\n  .x"), "line 2, column 4: 'x' is not a known terrain; it needs a cost");
    assert_eq!(refusal(" \n"), "the map has no rows");
    assert_eq!(".".repeat(8193).parse::<Map>().unwrap_err(), ErrorKind::BadSize { width: 8193, height: 1 }.into());
}

#[test]
fn a_cell_outside_the_map_hints_at_a_swap_only_where_that_fits() {
    let map = Map::new(5, 2).unwrap();
    let message = |to| map.route((0, 0), to, &Rules::default()).unwrap_err().to_string();
    assert!(message((1, 4)).contains("swapped"));
    assert!(!message((2, 4)).contains("swapped"));
    assert!(message((i32::MIN, i32::MAX)).contains("outside"));
}

#[test]
fn rules_without_a_meaning_are_refused() {
    let costs = |costs: &[(&str, f64)]| Rules {
        costs: costs.iter().map(|&(name, cost)| (name.into(), Some(cost))).collect(),
        ..Rules::default()
    };
    for (rules, cause) in [
        (Rules { corners: Some(Corners::Always), ..Rules::default() }, "corners needs moves to be 8"),
        (Rules { diagonal_cost: Some(1.5), ..Rules::default() }, "diagonal_cost needs moves to be 8"),
        (Rules { diagonal_cost: Some(f64::NAN), ..Moves::Eight.into() }, "from 1 to 2"),
        (costs(&[(".", 0.0)]), "from 0.01 to 10000"),
        (costs(&[("mud", 2.0)]), "no terrain \"mud\""),
        (costs(&[(".", 2.0), (".", 3.0)]), "twice"),
    ] {
        let message = Map::new(1, 1).unwrap().route((0, 0), (0, 0), &rules).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut map: Map = ".#".parse().unwrap();
    assert!(map.set((0, 0), "lava").is_err() && map.set((2, 0), "#").is_err());
    assert!(map.resize(0, 1).is_err() && map.resize(u32::MAX, u32::MAX).is_err());
    assert!(map.define(Terrain::ground(".", -1.0)).is_err());
    assert_eq!((names(&map), map.terrains()), (vec![".#".to_owned()], &Terrains::default()));
}

#[test]
fn redefining_a_terrain_changes_routes_at_once() {
    let mut map: Map = ".2.".parse().unwrap();
    for (terrain, outcome) in [
        (Terrain::wall("2"), "unreachable"),
        (Terrain::ground("2", 7.0), "found"),
        (Terrain::trap("2", 1.0), "unreachable"),
    ] {
        map.define(terrain).unwrap();
        assert_eq!(map.route((0, 0), (2, 0), &Rules::default()).unwrap().name(), outcome);
    }
}

#[test]
fn cells_must_fit_the_size_and_the_terrains() {
    let foreign = Terrains::default().define(Terrain::wall("rock")).unwrap();
    assert!(Map::from_cells(1, 1, Terrains::default(), &[foreign]).is_err());
    assert!(Map::from_cells(2, 1, Terrains::default(), &[TerrainId::WALL]).is_err());
    assert_eq!(
        names(&Map::from_cells(1, 2, Terrains::default(), &[TerrainId::WALL, TerrainId::TRAP]).unwrap()),
        ["#", "^"]
    );
}
