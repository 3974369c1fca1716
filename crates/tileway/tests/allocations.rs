//! Once warm, a query allocates nothing but its answer. This file has its own allocator, so it is its own program.

use tileway::{Map, Moves, Rules};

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
