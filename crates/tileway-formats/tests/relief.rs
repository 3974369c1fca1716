//! What the rules file and prices say of sight, heights and movers.

use tileway::Map;
use tileway_formats::{Options, Rulebook, read_map};

fn ruled(json: &str) -> Options {
    Options { rules: Rulebook::read("rules.json", json.as_bytes()).unwrap(), ..Options::default() }
}

fn hiding(map: &Map) -> Vec<bool> {
    map.rows().flatten().map(|&id| map.terrains()[id].is_opaque()).collect()
}

#[test]
fn a_price_leaves_alone_what_a_terrain_hides() {
    let priced = |file: &str, costs: &[(&str, Option<f64>)]| {
        let costs = costs.iter().map(|&(name, cost)| (name.into(), cost)).collect();
        let rules = ruled(r#"{"terrains":{"~":{"cost":null,"opaque":false},"f":{"cost":2,"opaque":true}}}"#);
        hiding(&read_map("a", file.as_bytes(), &Options { costs, ..rules }).unwrap().map)
    };
    let costs = [("#", Some(5.0)), ("2", None), ("~", Some(3.0)), ("f", None), ("x", None), ("y", Some(2.0))];
    assert_eq!(priced("#2~fxy", &costs), [true, false, false, true, true, false]);
    let benchmark = "type octile\nheight 1\nwidth 3\nmap\nTS@\n";
    assert_eq!(priced(benchmark, &[("T", Some(4.0)), ("S", None)]), [true, false, true]);
}

#[test]
fn a_terrains_height_goes_to_its_cells_in_every_format() {
    let options = ruled(r#"{"terrains":{"hill":{"cost":1,"height":3,"character":"h"}},"tiles":{"7":"hill"}}"#);
    let heights = |file: &[u8]| {
        let map = read_map("a", file, &Options { open: file.contains(&b','), ..options.clone() }).unwrap().map;
        [0, 1].map(|x| map.height_at((x, 0)).unwrap())
    };
    assert_eq!([heights(b".h"), heights(b"1,7"), heights(br#"{"map":"1,7"}"#)], [[0, 3]; 3]);

    let mut map = read_map("a", b"hh", &options).unwrap().map;
    map.set_height((0, 0), 9).unwrap();
    let saved = read_map("a.tway", &map.to_bytes(), &options).unwrap().map;
    assert_eq!([saved.height_at((0, 0)), saved.height_at((1, 0))], [Some(9), Some(3)]);
}

#[test]
fn a_mover_has_a_body_and_keeps_to_heights_penalties_and_links() {
    let options = ruled(
        r#"{"terrains":{"h":{"cost":1,"height":2}},"movers":{"cart":{"climb":1},"glass":{"drop":1},"wide":{"size":[2,1]},
        "tall":{"size":[1,2]},"shy":{"avoid":{"fire":2}},"ghost":{"ignore":"all"},"horse":{"closed_links":["ladder"]}}}"#,
    );
    let mut map = read_map("a", b".h.#...", &options).unwrap().map;
    map.link_as((2, 0), (4, 0), 1.0, "ladder").unwrap();
    map.set_penalty("fire", (1, 0), 3.0).unwrap();
    let route = |map: &Map, kind, from: i32, to: i32| {
        let outcome = map.route((from, 0), (to, 0), options.rules.mover(kind).unwrap());
        outcome.ok().and_then(|outcome| outcome.route().cloned())
    };
    for (kind, open, closed) in
        [("cart", (1, 2), (0, 1)), ("glass", (0, 1), (1, 2)), ("wide", (4, 5), (4, 6)), ("horse", (0, 2), (2, 4))]
    {
        assert!(route(&map, kind, open.0, open.1).is_some(), "{kind}");
        assert!(route(&map, kind, closed.0, closed.1).is_none(), "{kind}");
    }
    assert!(route(&map, "tall", 4, 5).is_none());
    assert_eq!(route(&map, "shy", 0, 2).unwrap().penalty, Some(6.0));
    map.place(tileway::Unit::new("guard", (5, 0))).unwrap();
    assert!(route(&map, "ghost", 4, 6).is_some() && route(&map, "cart", 4, 6).is_none());
}

#[test]
fn a_faulty_field_is_refused_with_its_place() {
    for (json, words) in [
        (
            r#"{"terrains":{"h":{"cost":1,"height":256}}}"#,
            r#"terrain "h": its height "256" is not a whole number from 0 to 255"#,
        ),
        (r#"{"terrains":{"h":{"cost":1,"height":1.5}}}"#, r#"terrain "h": its height "1.5""#),
        (r#"{"terrains":{"h":{"cost":1,"opaque":"yes"}}}"#, "line 1"),
        (r#"{"movers":{"m":{"climb":-1}}}"#, "-1"),
        (r#"{"movers":{"m":{"size":[0,2]}}}"#, "mover \"m\""),
        (r#"{"movers":{"m":{"avoid":{"fire":-1}}}}"#, "mover \"m\""),
    ] {
        let error = Rulebook::read("rules.json", json.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("rules.json: ") && error.contains(words), "{error}");
    }
}
