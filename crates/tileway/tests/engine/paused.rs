//! A search in slices gives the answer of a search in one go.

use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use tileway::{Cell, Map, Moves, Outcome, Query, Rules, Search, Unit};

use crate::cases::{Edit, config, edit, rules, trip, world};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn slices_and_edits_between_them_change_nothing(
        mut world in world(),
        rules in rules(),
        trip in trip(),
        work in 1..20u32,
        edits in vec(edit(), 0..4),
    ) {
        let rules = world.fit(&rules);
        let mut map = world.map();
        let (query, start) = trip.on(&world);
        let mut search = Search::new(query.clone(), rules.clone());
        let mut edits = edits.iter().filter(|edit| !matches!(edit, Edit::Resize(..) | Edit::Floors(_) | Edit::Place(.., [2, _] | [_, 3])));
        let outcome = loop {
            if let Some(outcome) = search.advance(&map, work).unwrap() {
                break outcome;
            }
            let _other_query = map.route(start, (0, 0), &Rules::default()).unwrap();
            edits.next().into_iter().for_each(|edit| world.edit(&mut map, edit));
        };
        assert_eq!(Ok(outcome), world.map().plan(&query, &rules));
    }
}

/// Rooms of 7×7 cells. Each side has a door, unless it is one of those in 8 that are `shut`.
fn rooms(seed: u32, shut: u32) -> Map {
    let cell = |x: u32, y: u32| {
        let roll =
            (seed ^ (x / 8 * 977 + y / 8 * 7919 + u32::from(x.is_multiple_of(8)))).wrapping_mul(0x9e37_79b9) >> 20;
        let is_wall = x.is_multiple_of(8) || y.is_multiple_of(8);
        if is_wall && (roll % 8 < shut || x % 8 + y % 8 != 1 + roll / 8 % 7) { '#' } else { '.' }
    };
    String::from_iter((0..200).flat_map(|y| (0..200).map(move |x| cell(x, y)).chain(['\n']))).parse().unwrap()
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_jump_search_among_walking_units_gives_the_answer_of_the_map(
        (seed, shut, eight, prepared) in (any::<u32>(), 0..4u32, any::<bool>(), 0..5),
        ends in vec((0..25, 0..25), 2),
        places in vec((0..200, 0..200), 200),
        work in 1..40u32,
    ) {
        let (mut map, rules) = (rooms(seed, shut), Rules::from(if eight { Moves::Eight } else { Moves::Four }));
        let [from, to] = [ends[0], ends[1]].map(|(x, y)| Cell::new(8 * x + 4, 8 * y + 4));
        if prepared == 0 {
            map.prepare(&rules).unwrap();
        }
        let first = map.route(from, to, &rules).unwrap().into_route().map_or(Vec::new(), |route| route.cells);
        let mut search = Search::new(Query::new(from, to), rules.clone());
        let mut places = places.into_iter().enumerate();
        let outcome = loop {
            // Some stand in its way.
            if let Some((turn, (x, y))) = places.next() {
                let at = first.get((x * 200 + y) as usize % (1 + first.len())).filter(|_| turn % 3 == 0);
                let _may_be_refused = map.place(Unit::new(format!("{}", turn % 7), at.copied().unwrap_or(Cell::new(x, y))));
            }
            if let Some(outcome) = search.advance(&map, work).unwrap() {
                break outcome;
            }
        };
        assert_eq!(Ok(outcome), map.route(from, to, &rules));
    }
}

#[test]
fn a_unit_that_walks_elsewhere_does_not_restart_a_jump_search() {
    for moves in [Moves::Four, Moves::Eight] {
        let (mut map, mut search) = (rooms(1, 0), Search::new(Query::new((4, 4), (100, 100)), moves.into()));
        let frames = (0..).position(|frame| {
            map.place(Unit::new("passer-by", (177 + frame % 7, 180))).unwrap();
            search.advance(&map, 5).unwrap().is_some()
        });
        assert!(frames > Some(5) && search.restarts() == 0, "{frames:?}, {}", search.restarts());
    }
}

fn striped() -> Map {
    format!("{}\n", ".2".repeat(50)).repeat(100).parse().unwrap()
}

#[test]
fn a_map_that_changes_every_frame_does_not_starve_a_search() {
    let mut map = striped();
    let mut search = Search::new(Query::new((0, 0), (99, 99)), Rules::default());
    let frames = (0..100).position(|frame| {
        map.set((50, 50), ["#", "."][frame % 2]).unwrap();
        search.advance(&map, 10).unwrap().is_some()
    });
    assert!(frames.is_some_and(|frames| frames > 2 && frames as u32 == search.restarts()));
}

#[test]
fn another_map_counts_as_an_edit() {
    let mut search = Search::new(Query::new((0, 0), (9, 0)), Rules::default());
    assert_eq!(search.advance(&striped(), 1), Ok(None));
    assert_eq!(search.advance(&"....#.....".parse().unwrap(), 1), Ok(Some(Outcome::Unreachable)));
    assert!(search.advance(&"..".parse().unwrap(), 1).is_err());
}
