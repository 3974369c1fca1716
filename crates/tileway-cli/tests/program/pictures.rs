use std::fs;

use tiny_skia::Pixmap;

use crate::Folder;

#[test]
fn a_png_shows_the_route_the_walls_and_the_ground() {
    let folder = Folder::with_map("...\n.#.");
    assert_eq!(folder.run("route map --from 0,0 --to 2,0 --picture route.PNG").status, 0);
    let picture = Pixmap::load_png(folder.path("route.PNG")).unwrap();
    let centre = |x: u32, y: u32| picture.pixel(36 + 48 * x, 36 + 48 * y).map(|p| [p.red(), p.green(), p.blue()]);
    assert_eq!([centre(1, 0), centre(1, 1), centre(0, 1)], [[240, 98, 30], [51, 62, 86], [246, 242, 230]].map(Some));
}

#[test]
fn a_picture_of_a_large_map_stays_small() {
    let folder = Folder::with_map(&(".#".repeat(4096) + "\n").repeat(200));
    assert!(folder.run("grid map --picture map.svg").err.contains("in blocks of"));
    assert!(fs::metadata(folder.path("map.svg")).unwrap().len() < 100_000);
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let folder = Folder::with_map("..");
    fs::create_dir(folder.path("taken.svg")).unwrap();
    folder.run("grid map --picture taken.svg").assert_refused("cannot write taken.svg");
    let mut names: Vec<_> = fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["input", "map", "taken.svg"]);
}
