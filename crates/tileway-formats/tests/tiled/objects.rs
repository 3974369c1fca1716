//! Objects, templates, places and the collision shapes of tiles.

use tileway::Cell;

use super::*;

const ISOMETRIC: &str = "orientation='isometric' tilewidth='50' tileheight='30'";

fn walls(objects: &str) -> String {
    format!("<objectgroup name='walls'>{objects}</objectgroup>")
}

#[test]
fn every_kind_of_object() {
    let cases = [
        ("<object x='10' y='0' width='20' height='10'/>", ".##./..../...."),
        ("<object x='10' y='0' width='20' height='10' rotation='90' visible='0'/>", "#.../#.../...."),
        ("<object x='9' y='9' width='12' height='12'><ellipse/></object>", ".#../###./.#.."),
        ("<object x='9' y='9' width='22' height='12'><capsule/></object>", ".##./####/.##."),
        ("<object x='10'><polygon points='0,0 30,0 30,30'/></object>", ".###/..##/...#"),
        ("<object x='5' y='5'><polyline points='0,0 20,0 20,20'/></object>", "###./..#./..#."),
        ("<object x='5' y='5' height='10'/>", "#.../#.../...."),
        (
            "<object x='5' y='5'><point/></object><object width='20' height='20'><text>a</text></object>",
            "..../..../....",
        ),
        ("<object gid='1' x='10' y='20' width='20' height='10'/>", "..../.##./...."),
        ("<object gid='2147483649' x='10' y='20' width='20' height='10' rotation='-90'/>", "#.../#.../...."),
        ("<object gid='1' x='0' y='30'/>", "..../..../#..."),
    ];
    for (object, expected) in cases {
        assert_eq!(
            grid_with(tmx(4, 3, "", &walls(object)), &Options { open: true, ..Options::default() }, &[]),
            expected,
            "{object}"
        );
    }
}

#[test]
fn offsets_margins_and_thin_walls() {
    let body = format!("<group offsetx='10' offsety='10'>{}</group>", walls("<object width='10' height='10'/>"));
    assert_eq!(grid(tmx(3, 3, "", &body)), ".../.#./...");
    assert_eq!(
        grid_with(tmx(4, 3, "", &body), &Options { margin: Some(1.0), ..Options::default() }, &[]),
        "###./###./###."
    );
    let thin = load(tmx(2, 1, "", &walls("<object x='10'><polyline points='0,0 0,10'/></object>")));
    assert_eq!((thin.map.fences().count(), thin.shapes.len()), (2, 1));
}

#[test]
fn isometric_objects_are_measured_in_tile_heights() {
    let rectangle = walls("<object name='a' x='30' y='0' width='60' height='30'/>");
    assert_eq!(grid(tmx(4, 2, ISOMETRIC, &rectangle)), ".##./....");
    let chunk = layer("ground", "", "<chunk x='-1' y='-1' width='4' height='2'>1,1,1,1,1,1,1,1</chunk>");
    assert_eq!(grid(tmx(9, 9, &format!("{ISOMETRIC} infinite='1'"), &(chunk + &rectangle))), "..../..##");
    // A tile object stands on the middle of its lower edge.
    let places = "<objectgroup name='walls'><object name='hero' gid='1' x='90' y='60' width='50' height='90'/>\
        <object name='chest' x='45' y='15'/></objectgroup>";
    let expected = [("hero".into(), Cell::new(2, 1)), ("chest".into(), Cell::new(1, 0))];
    assert_eq!(load(tmx(4, 2, ISOMETRIC, places)).places, expected);
}

#[test]
fn object_layers_can_be_walkable_or_have_a_cost() {
    let way = format!(
        "<objectgroup name='way'><object width='40' height='10'>{}</object></objectgroup>",
        property("cost", "50")
    );
    let deep = format!("<object x='20' width='10' height='10'>{}</object>", property("cost", "4"));
    let mud =
        format!("<objectgroup>{}<object x='10' width='10' height='10'/>{deep}</objectgroup>", property("cost", "2"));
    assert_eq!(grid(tmx(5, 1, "", &(way + &mud))), ".24.#");
}

#[test]
fn templates_give_what_an_object_leaves_out() {
    let tree = "<template><tileset firstgid='7' source='../sets/t.tsx'/><object name='tree' gid='7' width='20' height='20'/></template>";
    let set = format!(
        "<tileset tilewidth='5' tileheight='5' objectalignment='center'><tile id='0'>{}</tile></tileset>",
        property("solid", "true")
    );
    let rock = r#"{"type":"template","object":{"width":20,"height":10,"rotation":90,"properties":[{"name":"solid","value":true}]}}"#;
    let files = [("kit/tree.tx", tree), ("sets/t.tsx", &set), ("rock.tj", rock)];
    let objects = format!(
        "<objectgroup><object template='kit/tree.tx' x='10' y='10'/><object template='rock.tj' x='40'/>\
        <object template='./rock.tj' y='20' width='10' height='10' rotation='0'/>\
        <object template='rock.tj' x='30'>{}</object></objectgroup>",
        property("solid", "false")
    );
    let (map, usual) = (tmx(4, 3, "", &objects), Options::default());
    assert_eq!(grid_with(&map, &usual, &files), "##.#/##.#/#...");
    assert_eq!(read(&map, &usual, &files).unwrap().places, [("tree".into(), Cell::new(1, 1))]);
    assert_says(&grid_with(&map, &usual, &files[..2]), "it needs the missing file \"rock.tj\"");
    let by_layer = Options { blocked: names(&["walls"]), ..Options::default() };
    assert_eq!(grid_with(tmx(1, 1, "", &(objects + &layer("walls", "", "1"))), &by_layer, &[]), "#");
    let without = Options { without_tilesets: true, ..Options::default() };
    let unknown = tmx(1, 1, "", &walls("<object template='rock.tj'/>"));
    assert_says(&grid_with(unknown, &without, &[]), "at 0,0: its template \"rock.tj\" is missing");
}

#[test]
fn tile_shapes_turn_with_their_tiles() {
    // An image two cells wide and three high, with a shape in the right cell of its top row.
    let set = "<tileset firstgid='1' tilewidth='20' tileheight='30'><tile id='0'><objectgroup>\
        <object x='11' y='1' width='8' height='8'/></objectgroup></tile></tileset>";
    let options = Options { tile_shapes: true, ..Options::default() };
    let shown = |body: String| grid_with(tmx(3, 3, "", &(set.to_owned() + &body)), &options, &[]);
    let flips = [
        (0u32, ".#./.../..."),
        (4, "#../.../..."),
        (2, ".../.../.#."),
        (6, ".../.../#.."),
        (1, ".../.../#.."),
        (5, ".../.../..#"),
        (3, ".../#../..."),
        (7, ".../..#/..."),
    ];
    for (bits, expected) in flips {
        assert_eq!(shown(layer("a", "", &format!("0,0,0,0,0,0,{},0,0", 1u32 + (bits << 29)))), expected, "{bits}");
    }
    assert_eq!(
        shown("<objectgroup><object gid='1' x='-20' y='60' width='40' height='60'/></objectgroup>".into()),
        "##./##./..."
    );
    assert_says(&grid(tmx(1, 1, "", &(set.to_owned() + &layer("a", "", "1")))), "nothing says what blocks");
}

#[test]
fn tile_shapes_on_an_isometric_grid() {
    let set = "<tileset firstgid='1' tilewidth='50' tileheight='80'><grid orientation='isometric' width='50' height='30'/>\
        <tile id='0'><objectgroup><object width='30' height='30'/></objectgroup></tile></tileset>";
    let map = tmx(3, 2, ISOMETRIC, &(set.to_owned() + &layer("a", "", "0,0,0,0,1,0")));
    assert_eq!(grid_with(map, &Options { tile_shapes: true, ..Options::default() }, &[]), ".../.#.");
}
