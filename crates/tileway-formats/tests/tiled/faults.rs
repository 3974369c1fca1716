//! Faulty and hostile files get a message that names the place and the cause.

use super::{
    encodings::{base64_layer, packed},
    *,
};

#[test]
fn data_of_the_wrong_size_or_kind() {
    let cut = |compression| base64_layer(compression, &packed(&[1, 2, 3, 4], compression)[..20]);
    let cases = [
        (
            layer("decor", "", "1,2,3") + &layer("walls", "", "0,0,0,0"),
            "layer \"decor\": it has 3 tiles, but 2×2 cells need 4",
        ),
        (layer("walls", "", "1,2,3,4,5"), "it has 5 tiles"),
        (layer("walls", "", "1,2,x,4"), "line 3: a tile of <data> must be a whole number"),
        (layer("walls", "width='4' height='1'", "1,2,3,4"), "it has 4×1 cells, but the map has 2×2"),
        ("<layer name='walls'/>".into(), "it has no data"),
        (base64_layer("", &packed(&[1, 2, 3], "")), "it has 3 tiles"),
        (base64_layer("", "a*b"), "not base64"),
        (base64_layer("lzma", ""), "\"lzma\" is not one of none, zlib, gzip, zstd"),
        (base64_layer("zlib", &packed(&[0; 100_000], "zlib")), "expands past its 2×2 cells"),
        (base64_layer("zstd", &packed(&[0; 100_000], "zstd")), "expands past its 2×2 cells"),
        (base64_layer("zlib", &packed(&[1, 2, 3, 4], "gzip")), "damaged"),
        (cut("gzip"), "damaged"),
        (cut("zlib"), "damaged"),
        (cut("zstd"), "damaged"),
        ("<objectgroup name='walls'><object x='NaN'/></objectgroup>".into(), "line 3: x of <object> must be a number"),
        (
            "<objectgroup name='walls'><object id='3' width='1e300' height='1'/></objectgroup>".into(),
            "object 3 at 0,0: ",
        ),
    ];
    for (body, words) in cases {
        assert_says(&grid(tmx(2, 2, "", &body)), words);
    }
    assert_says(&grid(tmx(1, 1, "orientation='oblique'", "")), "\"oblique\" is not one of orthogonal");
}

#[test]
fn faulty_data_is_refused_before_memory_is_taken_for_its_map() {
    for body in [layer("walls", "", "1,2,3"), base64_layer("zlib", &packed(&[1, 2, 3], "zlib"))] {
        let memory = allocation_counter::measure(|| assert_says(&grid(tmx(8192, 8192, "", &body)), "it has 3 tiles"));
        assert!(memory.bytes_max < 1 << 20, "{memory:?}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let map = include_str!("../../../../examples/harbour.tmx").trim_end();
    assert!(read(map, &Options::default(), &[]).is_ok());
    for end in "<?xml".len()..map.len() {
        assert!(read(&map[..end], &Options::default(), &[]).is_err(), "{end}");
    }
}

#[test]
fn sizes_past_the_limits() {
    let chunk = |x: i32| format!("<chunk x='{x}' y='0' width='1' height='1'>1</chunk>");
    let infinite = |chunks: String| grid(tmx(1, 1, "infinite='1'", &layer("walls", "", &chunks)));
    assert_says(&infinite(chunk(-900_000_000) + &chunk(900_000_000)), "8192");
    assert_says(&infinite(chunk(i32::MAX)), "from zero");
    assert_says(&grid(tmx(100_000, 100_000, "", "")), "8192");
    assert_says(&grid(tmx(8192, 8192, "", &base64_layer("zlib", "AAAA").repeat(9))), "more than the limit");
    assert_says(&grid(tmx(1, 1, "", &"<group>".repeat(100_000))), "nested deeper");
    let json = |layers: String| grid(format!(r#"{{"orientation":"orthogonal","layers":{layers}"#));
    assert_says(&json(r#"[{"layers":"#.repeat(1000)), "recursion limit");
    assert_says(&json("[".repeat(3_000_000)), "more than the limit");
    let large = "<object width='1e6' height='1e6'/>".repeat(30_000);
    assert_says(&grid(tmx(2000, 1, "", &format!("<objectgroup name='walls'>{large}</objectgroup>"))), "pass the limit");
}

#[test]
fn entities_are_not_expanded() {
    let map = tmx(1, 1, "", &layer("&b;", "", "1")).replace("<map", r#"<!DOCTYPE map [<!ENTITY b "walls">]><map"#);
    assert_says(&grid(map), "entity");
}

#[test]
fn files_that_contain_themselves() {
    let refused = |body, file| grid_with(tmx(1, 1, "", body), &Options::default(), &[("me", file)]);
    let (instance, tileset) = ("<objectgroup><object template='me'/></objectgroup>", "<tileset source='me'/>");
    assert_says(
        &refused(instance, "<template><object template='me'/></template>"),
        "me: its object: a template cannot",
    );
    assert_says(&refused(tileset, tileset), "me: the tileset: it cannot refer to itself");
    assert_says(&refused(tileset, "<map/>"), "me: line 1: expected <tileset>");
    let circle = "<template><tileset><tile id='0'><objectgroup><object template='me'/></objectgroup></tile></tileset><object/></template>";
    assert_says(&refused(instance, circle), "nothing says what blocks");
}

#[test]
fn tileds_other_files_are_named() {
    assert_says(&grid("<?xml version='1.0'?><tileset/>"), "this is a Tiled tileset");
    assert_says(&grid("<template/>"), "this is a Tiled template");
    assert_says(&grid(r#"{"object":{},"type":"template"}"#), "this is a Tiled template");
    assert_says(&grid(r#"{"maps":[],"type":"world"}"#), "this is a Tiled world");
}
