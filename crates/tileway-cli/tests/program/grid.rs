use tileway::{Map, Terrain};

use crate::Folder;

fn saved(terrains: &[Terrain]) -> Folder {
    let mut map = Map::new(terrains.len() as u32 + 1, 1).unwrap();
    for (terrain, x) in terrains.iter().zip(1..) {
        map.define(terrain.clone()).unwrap();
        map.set((x, 0), &terrain.name).unwrap();
    }
    Folder::with_saved(&map.to_bytes())
}

#[test]
fn the_text_reads_back_with_the_option_that_grid_names() {
    let names = ["2.5", "mud", "moss", "'", ",", "=", " ", "水", "3", "#"];
    let terrains = names.iter().zip(1..).map(|(&name, n)| Terrain::ground(name, f64::from(n) / 4.0));
    let folder = saved(&Vec::from_iter(terrains.chain([Terrain::trap("^", 2.0), Terrain::wall("lava")])));
    let grid = folder.run("grid map");
    folder.write("text", &grid.out);
    let option = grid.err.lines().find_map(|line| line.strip_prefix("  to read this text back: ")).unwrap();
    let range = |map: &str| folder.run(&format!("range {map} --from 0,0 --budget 99 --json")).json();
    assert_eq!(range(&format!("text {option}")), range("map"));
}

#[test]
fn grid_says_when_costs_are_not_needed_or_not_enough() {
    assert!(!saved(&[Terrain::ground("7", 7.0)]).run("grid map").err.contains("to read"));
    assert!(
        saved(&[Terrain::trap("pit", 1.0)]).run("grid map").err.contains("a rules file must say whether p is a trap")
    );
}
