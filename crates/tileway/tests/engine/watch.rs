//! The A* that can be watched.

use proptest::proptest;
use proptest::sample::select;
use tileway::{Cell, Estimate, Map, Moves, Outcome, Query, Rules, Watch};

use crate::cases::{config, pick, rules, small_world};
use crate::reference::Mover;

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn with_no_caveat_the_route_is_the_cheapest(
        world in small_world(),
        rules in rules(),
        (from, to) in (pick(), pick()),
        estimate in select(vec![None, Some(Estimate::Manhattan), Some(Estimate::Octile), Some(Estimate::Euclidean), Some(Estimate::None)]),
    ) {
        let rules = world.fit(&rules);
        let (map, start, goal) = (world.map(), from.start(&world), to.on(&world));
        let mut watch = Watch::new(&map, start, goal, &rules, estimate).unwrap();
        while let Some(cell) = watch.step(&map).unwrap() {
            let node = watch.node(cell).unwrap();
            assert!(node.closed && node.parent.is_none_or(|parent| watch.node(parent).unwrap().g < node.g));
        }
        let (mover, outcome) = (Mover { world: &world, rules: &rules, start }, watch.outcome().unwrap());
        match (watch.caveat(), outcome.route()) {
            (Some(_), Some(route)) => drop(mover.follow(route)),
            _ => mover.judge(&Query::new(start, goal), outcome),
        }
    }
}

#[test]
fn manhattan_with_diagonals_warns_and_can_miss_the_cheapest_route() {
    let map: Map = "......\n.#..#.\n..#...\n.#..#.\n...#..".parse().unwrap();
    let rules = Rules::from(Moves::Eight);
    let cost = |from, to| {
        let mut watch = Watch::new(&map, from, to, &rules, Some(Estimate::Manhattan)).unwrap();
        assert!(watch.caveat().is_some());
        while watch.step(&map).unwrap().is_some() {}
        [watch.outcome().unwrap(), &map.route(from, to, &rules).unwrap()].map(|outcome| outcome.route().unwrap().cost)
    };
    let trips = (0..5).flat_map(|a| (0..5).map(move |b| (Cell::new(0, a), Cell::new(5, b))));
    assert!(trips.map(|(from, to)| cost(from, to)).any(|[watched, cheapest]| watched > cheapest));
}

#[test]
fn an_edit_starts_it_again() {
    let mut map = Map::new(4, 1).unwrap();
    let mut watch = Watch::new(&map, (0, 0), (3, 0), &Rules::default(), None).unwrap();
    (0..2).for_each(|x| assert_eq!(watch.step(&map), Ok(Some(Cell::new(x, 0)))));
    map.set((1, 0), "#").unwrap();
    while watch.step(&map).unwrap().is_some() {}
    assert_eq!((watch.outcome(), watch.nodes().count()), (Some(&Outcome::Unreachable), 1));
}
