//! Other people's files, which are no part of the project. `TILEWAY_CORPUS` names the folder that holds them.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use tileway::{Cell, Point, Space};
use tileway_formats::{Fault, Options, open_map};

fn corpus(folder: &str) -> PathBuf {
    Path::new(&env::var_os("TILEWAY_CORPUS").expect("TILEWAY_CORPUS is not set")).join(folder)
}

fn open() -> Options {
    Options { open: true, ..Options::default() }
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
#[ignore = "needs TILEWAY_CORPUS/layouts: a map in each layout, and centres.json, measured on Tiled's pictures of them"]
fn centres_are_where_tiled_draws_them() {
    #[derive(Deserialize)]
    struct Measured {
        centres: Vec<(f64, f64)>,
    }
    let folder = corpus("layouts");
    let layouts: BTreeMap<String, Measured> =
        serde_json::from_slice(&fs::read(folder.join("centres.json")).unwrap()).unwrap();
    assert_eq!(layouts.len(), 10);
    for (name, Measured { centres }) in layouts {
        let map = open_map(folder.join(format!("{name}.tmx")), &open()).unwrap().map;
        let cells = (0..map.height() as i32).flat_map(|y| (0..map.width() as i32).map(move |x| Cell::new(x, y)));
        assert_eq!(cells.clone().count(), centres.len(), "{name}");
        for (cell, centre) in cells.zip(centres.into_iter().map(Point::from)) {
            assert_eq!(map.centre(cell, Space::Tiled), centre, "{name} {cell}");
            let near_corners = map.outline(cell, Space::Tiled).map(|corner| corner * 0.99 + centre * 0.01);
            for point in near_corners.chain([centre]) {
                assert_eq!(map.cell_at(point, Space::Tiled), cell, "{name} {point:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs TILEWAY_CORPUS/maps, with paths in the first column of its sources.tsv, and TILEWAY_CORPUS/scenes"]
fn every_map_opens_or_its_refusal_leads_to_options_that_open_it() {
    let index = fs::read_to_string(corpus("maps/sources.tsv")).unwrap();
    let maps = Vec::from_iter(index.lines().skip(1).map(|row| corpus("maps").join(row.split('\t').next().unwrap())));
    let mut scenes = files_under(corpus("scenes"));
    scenes.retain(|path| path.extension().is_some_and(|kind| kind == "fire" || kind == "scene"));
    assert!(!maps.is_empty() && !scenes.is_empty());
    for path in maps.iter().chain(&scenes) {
        follow_advice(path, Options::default());
    }
}

fn follow_advice(path: &Path, options: Options) {
    let Err(error) = open_map(path, &options) else { return };
    match &error.fault {
        Fault::NoWalls { .. } if !options.open => follow_advice(path, Options { open: true, ..options }),
        Fault::MissingTilesets { .. } if !options.without_tilesets => {
            follow_advice(path, Options { without_tilesets: true, ..options })
        }
        Fault::Unclear { readings, .. } => {
            readings.iter().for_each(|reading| drop(open_map(path, &reading.options).unwrap()))
        }
        _ => assert!(error.to_string().contains("its prefab is missing"), "{error}"),
    }
}
