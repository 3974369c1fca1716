//! Every way of saving a map gives the same grid.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use tileway::{Axis, Cell, Moves, Orientation, Stagger};

use super::*;

/// The last is a flip of no tile.
const GIDS: [u32; 6] = [1, 0, 0x8000_0002, 0, 0xf000_0001, 0x8000_0000];

pub fn packed(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "zlib" => write::ZlibEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => write::GzEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => out = compress_to_vec(&*bytes, CompressionLevel::Fastest),
        _ => out = bytes,
    }
    STANDARD.encode(out)
}

pub fn base64_layer(compression: &str, text: &str) -> String {
    format!("<layer name='walls'><data encoding='base64' compression='{compression}'>\n  {text}\n</data></layer>")
}

fn json(fields: &str) -> String {
    format!(r#"{{"width":3,"height":2,"tilewidth":10,"tileheight":10,"orientation":"orthogonal",{fields}}}"#)
}

#[test]
fn every_encoding_and_compression() {
    let csv = GIDS.map(|gid| gid.to_string()).join(",\n");
    let elements = GIDS.map(|gid| if gid == 0 { "<tile/>".into() } else { format!("<tile gid='{gid}'/>") }).concat();
    let mut maps = vec![
        tmx(3, 2, "", &layer("walls", "", &csv)),
        tmx(3, 2, "", &format!("<layer name='walls'><data>{elements}</data></layer>")),
        json(&format!(r#""layers":[{{"name":"walls","type":"tilelayer","data":[{csv}]}}]"#)),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let text = packed(&GIDS, compression);
        maps.push(tmx(3, 2, "", &base64_layer(compression, &text)));
        maps.push(json(&format!(r#""layers":[{{"name":"walls","compression":"{compression}","data":"{text}"}}]"#)));
    }
    for map in maps {
        assert_eq!(grid(&map), "#.#/.#.", "{map}");
    }
}

#[test]
fn a_layer_of_many_blocks() {
    let gids: Vec<u32> = (0..101 * 99).map(|index| u32::from(index % 7 == 0)).collect();
    let walls: String = gids.iter().map(|&gid| if gid == 0 { '.' } else { '#' }).collect();
    for compression in ["", "zlib", "gzip", "zstd"] {
        let map = tmx(101, 99, "", &base64_layer(compression, &packed(&gids, compression)));
        assert_eq!(grid(map).replace('/', ""), walls);
    }
}

#[test]
fn text_encodings_and_line_ends() {
    let map = tmx(2, 2, "", &layer("障碍", "", "\n1,0,\n0,1\n"));
    let declaring = |name: &str| map.replace("?>", &format!(" encoding=\"{name}\"?>"));
    let forms = [
        encoding_rs::GBK.encode(&declaring("GB2312")).0.into_owned(),
        format!("\u{feff}{}", declaring("UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        declaring("utf-16").into(),
        format!("\u{feff}\n{map}").replace('\n', "\r\n").into(),
        map.replace("障", "&#x969c;").replace("0,\n", "0,&#13;&#10;").into(),
        map.replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\"><!-- <layer> --><map").into(),
    ];
    for form in forms {
        assert_eq!(grid(form), "#./.#");
    }
}

#[test]
fn an_infinite_map_spans_its_chunks() {
    let chunks =
        "<chunk x='-2' y='-1' width='2' height='1'>1,2</chunk><chunk x='0' y='0' width='2' height='1'>2,1</chunk>";
    let spawn = "<objectgroup><object name='spawn' x='-5' y='-5'/></objectgroup>";
    let as_json = json(
        r#""infinite":true,"layers":[{"name":"walls","startx":-2,"starty":-1,"chunks":[
        {"x":-2,"y":-1,"width":2,"height":1,"data":[1,2]},{"x":0,"y":0,"width":2,"height":1,"data":[2,1]}]},
        {"type":"objectgroup","objects":[{"name":"spawn","x":-5,"y":-5,"point":true}]}]"#,
    );
    for map in [tmx(30, 20, "infinite='1'", &(layer("walls", "", chunks) + spawn)), as_json] {
        assert_eq!(
            grid_with(&map, &Options { blocked_ids: "1".parse().unwrap(), ..Options::default() }, &[]),
            "#.##/##.#"
        );
        assert_eq!(load(&map).map.origin(), Cell::new(-2, -1));
        assert_eq!(load(&map).places, [("spawn".into(), Cell::new(-1, -1))]);
    }
    assert_eq!(
        grid_with(
            tmx(2, 1, "infinite='1'", &layer("walls", "", "")),
            &Options { open: true, ..Options::default() },
            &[]
        ),
        ".."
    );
    let shifted = load(tmx(1, 1, "infinite='1'", &layer("walls", "offsetx='-20'", chunks))).map;
    assert_eq!((shifted.origin(), shifted.width()), (Cell::new(-4, -1), 4));
}

#[test]
fn layouts_and_what_old_files_leave_out() {
    let stagger = |axis, even| Stagger { axis, even };
    let cases = [
        ("", Orientation::Orthogonal),
        ("orientation='Isometric'", Orientation::Isometric),
        ("orientation='staggered'", Orientation::Staggered(stagger(Axis::Y, false))),
        ("orientation='staggered' staggeraxis='x' staggerindex='even'", Orientation::Staggered(stagger(Axis::X, true))),
        ("orientation='hexagonal'", Orientation::Hexagonal { stagger: stagger(Axis::X, false), side: 5.0 }),
        (
            "orientation='hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='4'",
            Orientation::Hexagonal { stagger: stagger(Axis::Y, true), side: 4.0 },
        ),
    ];
    for (attributes, orientation) in cases {
        let map = load(tmx(2, 1, attributes, &layer("walls", "", "0,1"))).map;
        assert_eq!(map.layout().orientation, orientation);
        assert_eq!(map.default_moves() == Moves::Six, attributes.contains("hex"));
    }
}

#[test]
fn json_from_before_tiled_1_2() {
    let map = json(
        r#""layers":[{"name":"a","data":[1,2,3,0,0,0],"properties":{"cost":"2"}}],"tilesets":[{"firstgid":1,
        "tiles":{"1":{"terrain":[0,0,0,0]}},"tileproperties":{"1":{"solid":"true"},"2":{"cost":4}},"properties":null}]"#,
    );
    assert_eq!(grid(map), "2#4/...");
}
