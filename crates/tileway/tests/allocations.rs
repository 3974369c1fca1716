//! Once warm, a query allocates nothing but its answer. This file has its own allocator, so it is its own program.

use tileway::{Cell, Joining, Map, Moves, Rules, TrafficOrder, Unit};

fn allocations(job: impl Fn()) -> u64 {
    job();
    allocation_counter::measure(job).count_total
}

#[test]
fn a_warm_query_allocates_only_its_cells_and_directions() {
    for ground in [".", "5"] {
        let mut map = Map::new(100, 100).unwrap();
        (0..3000).for_each(|n| map.set((n * n % 97, n * 7 % 98 + 1), if n % 4 == 0 { "#" } else { ground }).unwrap());
        map.set((50, 50), "#").unwrap();
        for moves in [Moves::Four, Moves::Eight] {
            let rules = Rules { costs: vec![("2".into(), Some(0.5))], ..moves.into() };
            assert_eq!(allocations(|| assert_eq!(map.route((0, 0), (99, 99), &rules).unwrap().name(), "found")), 2);
            assert_eq!(
                allocations(|| assert_eq!(map.route((0, 0), (50, 50), &rules).unwrap().name(), "goal_blocked")),
                0
            );
        }
    }
}

#[test]
fn a_tick_of_a_warm_traffic_allocates_nothing() {
    let mut map = Map::new(20, 20).unwrap();
    for number in 0..20 {
        let (name, ends) = (number.to_string(), vec![Cell::new(number, 0), Cell::new(19 - number, 19)]);
        map.place(Unit::new(&name, ends[0])).unwrap();
        map.join(&name, &Joining { speed: 4.0, ..Joining::default() }).unwrap();
        let order = if number < 18 { TrafficOrder::Patrol(ends) } else { TrafficOrder::follow("0") };
        assert_eq!(map.go(&name, order).unwrap().name(), "accepted");
    }
    map.tick(3600.0).unwrap();
    let mut events = 0;
    let frames = allocation_counter::measure(|| (0..600).for_each(|_| events += map.tick(1.0 / 60.0).unwrap().len()));
    assert_eq!((frames.count_total, events > 1000), (0, true));
}
