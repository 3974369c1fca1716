//! A search in slices gives the answer of a search in one go.

use proptest::collection::vec;
use proptest::proptest;
use tileway::{Map, Outcome, Query, Rules, Search};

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
