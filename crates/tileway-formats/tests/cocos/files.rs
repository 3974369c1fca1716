use std::{
    fs,
    path::{Path, PathBuf},
};

use tileway_formats::{Options, open_map};

use crate::writer::rows;

const YARD: &str = "....#........../....#........../....#........../....#......#.../....#.....###../\
                    .......##..#.../.......##......";

/// Copies the example's scene and prefab into these folders of a new one, and opens the scene.
fn open_moved(name: &str, scene: &str, prefab: &str, more: &[&str]) -> String {
    let top = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("cocos-{name}"));
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/cocos/assets");
    fs::remove_dir_all(&top).ok();
    for (folder, file) in [(scene, "yard.scene"), (prefab, "crate.prefab"), (prefab, "crate.prefab.meta")] {
        fs::create_dir_all(top.join(folder)).unwrap();
        fs::copy(example.join(file), top.join(folder).join(file)).unwrap();
    }
    more.iter().for_each(|file| fs::write(top.join(file), "{}").unwrap());
    let opened = open_map(top.join(scene).join("yard.scene"), &Options::default());
    opened.map_or_else(|error| error.to_string(), |loaded| rows(&loaded))
}

#[test]
fn prefabs_are_found_anywhere_in_the_project() {
    assert_eq!(open_moved("deep", "assets/levels/one", "assets/props/wood", &[]), YARD);
    assert_eq!(open_moved("plug-in", "assets", "extensions/kit/assets", &[]), YARD);
    assert_eq!(open_moved("twice", "assets/kit/assets", "assets/props", &["package.json"]), YARD);
}

#[test]
fn outside_a_project_only_the_scenes_own_folder_is_searched() {
    assert_eq!(open_moved("loose", "here", "here", &[]), YARD);
    assert!(open_moved("below", "here", "here/below", &[]).contains("its prefab is missing"));
    assert!(open_moved("beside", "assets", "library", &[]).contains("its prefab is missing"));
}
