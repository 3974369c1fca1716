//! Objects that name each other.

use super::*;

fn hall(things: &[String]) -> String {
    tmx(5, 1, "", &(layer("walls", "", "0,0,1,0,0") + &objects(things)))
}

fn linked(things: &[String], properties: &[&str]) -> Result<Loaded, String> {
    read(hall(things), &Options { links: names(properties), ..Options::default() }, &[])
}

/// Each link's columns, cost and kind.
fn links(loaded: &Loaded) -> Vec<(i32, i32, f64, Option<&str>)> {
    let map = &loaded.map;
    map.links().map(|link| (link.from.x, link.to.x, link.cost, map.link_kind(link.from, link.to))).collect()
}

#[test]
fn a_pair_is_linked_both_ways_only_on_request() {
    let pair =
        [object(1, "", 0, &[("To", "2"), ("cost", "2.5")]), object(2, "", 4, &[("to", "1"), ("Kind", " rope ")])];
    let loaded = linked(&pair, &[" TO "]).unwrap();
    assert_eq!(links(&loaded), [(0, 4, 2.5, Some("rope")), (4, 0, 2.5, Some("rope"))]);
    assert_eq!(links(&load(hall(&pair))), []);
}

#[test]
fn names_serve_as_ids_do_and_each_end_prices_the_way_out() {
    let pair = [
        object(1, "Foot", 0, &[("up", " head "), ("cost", "3")]),
        object(2, "Head", 4, &[("down", "FOOT"), ("cost", "1.1000000238418579")]),
    ];
    assert_eq!(links(&linked(&pair, &["up", "down"]).unwrap()), [(0, 4, 3.0, None), (4, 0, 1.1, None)]);
    let namesakes = [object(1, "pad", 1, &[("to", "pad")]), object(2, "pad", 3, &[("to", "pad")])];
    assert_eq!(links(&linked(&namesakes, &["to"]).unwrap()), [(1, 3, 1.0, None), (3, 1, 1.0, None)]);
}

#[test]
fn a_lone_end_and_one_on_a_wall_are_noted() {
    let things = [(1, 0, "2"), (2, 2, "1"), (3, 3, "cave.tmx"), (4, 4, "1"), (5, 1, "0")];
    let loaded = linked(&things.map(|(id, column, to)| object(id, "door", column, &[("to", to)])), &["to"]).unwrap();
    assert_eq!(links(&loaded).len(), 2);
    let notes = [
        r#"layer "things": object 3 at 30,0 names "cave.tmx", and nothing of that name names it back (and 1 more like it)"#,
        r#"layer "things": object 2 at 20,0 is the end of a link, but lies on a wall"#,
    ];
    assert_eq!(loaded.notes, notes);
}

#[test]
fn a_faulty_link_is_refused_with_its_place_and_cause() {
    let start = |cost| object(1, "a", 0, &[("to", "b"), ("cost", cost)]);
    let end = |id, column| object(id, "b", column, &[("to", "a")]);
    for (things, cause) in [
        (vec![start("dear"), end(2, 4)], "its link's cost \"dear\" is not a number"),
        (vec![start("-1"), end(2, 4)], "a link's cost"),
        (vec![start("1"), end(2, 0)], "a link must lead to another cell"),
        (vec![start("1"), end(2, 9)], "outside"),
        (vec![start("1"), end(2, 3), end(3, 4)], "several objects called \"b\" name it back"),
    ] {
        let error = linked(&things, &["to"]).err().unwrap();
        assert_says(&error, "a.tmx: layer \"things\": object 1 at 0,0: ");
        assert_says(&error, cause);
    }
    assert_says(&linked(&[start("1")], &["to"]).err().unwrap(), "no two objects name each other by \"to\": layer");
    assert_says(&linked(&[start("1")], &["target"]).err().unwrap(), "\"target\"");
}
