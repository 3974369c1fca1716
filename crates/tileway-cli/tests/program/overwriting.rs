//! An output replaces only an earlier output, and never one that the command reads or the map refers to.

use std::fs;

use tiny_skia::{Color, Pixmap};

use crate::Folder;

const TILESET: &str = r#"name="sand" tilewidth="8" tileheight="8" tilecount="1" columns="1""#;

/// A drawing as version 0.1.0 writes it.
const EARLIER_SVG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="72" height="72" viewBox="0 0 72 72" stroke-linecap="round" stroke-linejoin="round">
<rect width="72" height="72" fill="#1e2536"/>
<path fill="#f6f2e6" shape-rendering="crispEdges" d="m12 12h48v48h-48z"/>
</svg>
"##;

fn tiled_map(tileset: &str) -> String {
    let layer = r#"<layer name="walls" width="2" height="1"><data encoding="csv">0,1</data></layer>"#;
    format!(r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">{tileset}{layer}</map>"#)
}

fn plain_png(red: u8, green: u8, blue: u8) -> Vec<u8> {
    let mut pixels = Pixmap::new(8, 8).unwrap();
    pixels.fill(Color::from_rgba8(red, green, blue, 255));
    pixels.encode_png().unwrap()
}

#[track_caller]
fn assert_kept(folder: &Folder, command: &str, name: &str, cause: &str) {
    let before = fs::read(folder.path(name)).unwrap();
    folder.run(&format!("{command} {name}")).assert_refused(cause);
    assert_eq!(fs::read(folder.path(name)).unwrap(), before);
}

#[test]
fn art_is_never_drawn_over() {
    let folder = Folder::with_map(&tiled_map(&format!(
        r#"<tileset firstgid="1" {TILESET}><image source="beach.png"/></tileset>"#
    )));
    for name in ["beach.png", "other.png"] {
        fs::write(folder.path(name), plain_png(250, 220, 150)).unwrap();
    }
    folder.write("logo.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>"#);
    folder.write("captioned.svg", &EARLIER_SVG.replace("</svg>", "<text>Mine</text>\n</svg>"));
    for name in ["beach.png", "other.png", "logo.svg", "captioned.svg"] {
        for command in ["grid map --picture", "route map --from 0,0 --to 0,0 --picture"] {
            assert_kept(&folder, command, name, "not a picture that Tileway drew");
        }
    }
}

#[test]
fn earlier_pictures_are_drawn_over() {
    let folder = Folder::with_map("..");
    folder.write("earlier.svg", EARLIER_SVG);
    folder.write("windows.svg", &EARLIER_SVG.replace('\n', "\r\n"));
    folder.write("empty.png", "");
    fs::write(folder.path("earlier.png"), plain_png(30, 37, 54)).unwrap();
    for name in ["earlier.svg", "windows.svg", "empty.png", "earlier.png"] {
        for command in ["grid map", "route map --from 0,0 --to 1,0"] {
            let before = fs::read(folder.path(name)).unwrap();
            assert_eq!(folder.run(&format!("{command} --picture {name}")).status, 0);
            assert_ne!(fs::read(folder.path(name)).unwrap(), before);
        }
    }
}

#[test]
fn an_earlier_picture_is_kept_once_the_map_refers_to_it() {
    let folder = Folder::with_map(&tiled_map(r#"<tileset firstgid="1" source="sets/sand.tsx"/>"#));
    fs::create_dir(folder.path("sets")).unwrap();
    folder.write("sets/sand.tsx", &format!(r#"<tileset {TILESET}><image source="../a&amp;b.png"/></tileset>"#));
    assert_eq!(folder.run("grid map --picture a&b.png").status, 0);
    assert_kept(&folder, "grid map --picture", "a&b.png", "the map refers to that file");

    folder.write("map", &tiled_map(r#"<tileset firstgid="1" source="sets/sand.tsj"/>"#));
    folder.write(
        "sets/sand.tsj",
        r#"{"name":"sand","tilewidth":8,"tileheight":8,"tilecount":1,"image":"..\/a\u0026b.png"}"#,
    );
    assert_kept(&folder, "grid map --picture", "a&b.png", "the map refers to that file");
}

#[test]
fn no_input_is_replaced_under_any_name() {
    let folder = Folder::with_map("..");
    folder.run("bake map -o k.tway");
    folder.write("edits.svg", "");
    fs::create_dir(folder.path("sub")).unwrap();
    for name in ["k.tway", "./k.tway", "sub/../k.tway"] {
        assert_kept(&folder, "bake k.tway --costs .=3 -o", name, "that is the input k.tway");
    }
    for command in ["bake map --edits edits.svg -o", "grid map --edits edits.svg --picture"] {
        assert_kept(&folder, command, "edits.svg", "that is the input edits.svg");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("k.tway", folder.path("link")).unwrap();
        assert_kept(&folder, "bake k.tway --costs .=3 -o", "link", "that is the input k.tway");
        assert_kept(&folder, "bake link --costs .=3 -o", "k.tway", "that is the input link");
    }
}

#[test]
fn the_files_beside_a_map_are_kept() {
    let folder = Folder::with_map(r#"{"map":"1,1"}"#);
    folder.write("HeroData.json", r#"{"data":[{"id":1,"r":1,"c":2}]}"#);
    assert_kept(&folder, "bake map -o", "HeroData.json", "not a saved map");
}
