//! Pixels and cells, in all ten layouts and all three spaces.

use proptest::proptest;
use proptest::sample::select;
use tileway::{Axis, Cell, Direction, Layout, Map, Moves, Orientation, Point, Rules, Space, Stagger, Unit};

use crate::cases::config;
use crate::geometry::Geometry;

const SPACES: [Space; 3] = [Space::Tiled, Space::Creator, Space::Cocos2dx];

fn map(orientation: Orientation) -> Map {
    let mut map = Map::new(5, 3).unwrap();
    map.set_layout(Layout { orientation, tile_width: 64.0, tile_height: 32.0 }).unwrap();
    map
}

fn hexagons(axis: Axis, even: bool) -> Orientation {
    Orientation::Hexagonal { stagger: Stagger { axis, even }, side: 16.0 }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_click_just_inside_an_edge_picks_the_cell_and_just_outside_does_not(
        (orientation, space) in (select(Geometry::all()), select(&SPACES[..])),
        (tile_width, tile_height) in (select(vec![64.0, 33.0, 17.5]), select(vec![32.0, 45.0])),
        (origin, cell) in ((-9..9, -9..9), (-20..20, -20..20)),
        (edge, along) in (0..12usize, 0.001..0.999),
    ) {
        let (mut map, cell) = (map(orientation), Cell::from(cell));
        map.set_layout(Layout { orientation, tile_width, tile_height }).unwrap();
        map.set_origin(origin).unwrap();
        let (centre, corners) = (map.centre(cell, space), map.outline(cell, space).collect::<Vec<_>>());
        let blend = |a: Point, b: Point, share: f64| Point::new(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
        let on_edge = blend(corners[edge % corners.len()], corners[(edge + 1) % corners.len()], along);
        assert_eq!([0.0, 0.9999].map(|share| map.cell_at(blend(centre, on_edge, share), space)), [cell; 2]);
        assert_ne!(map.cell_at(blend(centre, on_edge, 1.0001), space), cell);
    }

    #[test]
    fn the_sides_lead_to_the_cells_that_share_two_corners(orientation in select(Geometry::all()), origin in (-3..3, -3..3)) {
        let mut map = map(orientation);
        map.set_origin(origin).unwrap();
        let cells: Vec<_> = (0..15).map(|n| Cell::new(origin.0 + n % 5, origin.1 + n / 5)).collect();
        let shared = |a, b| map.outline(a, Space::Tiled).filter(|&corner| map.outline(b, Space::Tiled).any(|other| other == corner)).count();
        for (&a, &b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
            assert_eq!(map.sides().any(|side| map.neighbour(a, side) == Some(b)), shared(a, b) == 2, "{a} and {b}");
        }
    }
}

/// The formulas of each engine's `getPositionAt`, plus half a tile.
#[test]
fn centres_are_where_cocos_draws_them() {
    type Corner = fn(i32, i32) -> (i32, i32);
    let odd_rows = Orientation::Staggered(Stagger { axis: Axis::Y, even: false });
    let cases: [(Orientation, Space, Corner); 8] = [
        (Orientation::Orthogonal, Space::Creator, |c, r| (c * 64, (2 - r) * 32)),
        (Orientation::Isometric, Space::Creator, |c, r| ((2 + c - r) * 32, (6 - c - r) * 16)),
        (Orientation::Isometric, Space::Cocos2dx, |c, r| ((4 + c - r) * 32, (4 - c - r) * 16)),
        (hexagons(Axis::Y, false), Space::Creator, |c, r| (c * 64 + r % 2 * 32, (2 - r) * 24)),
        (hexagons(Axis::Y, true), Space::Creator, |c, r| (c * 64 - r % 2 * 32, (2 - r) * 24)),
        (hexagons(Axis::X, false), Space::Creator, |c, r| (c * 40, (2 - r) * 32 - c % 2 * 16)),
        (hexagons(Axis::X, true), Space::Cocos2dx, |c, r| (c * 40, (2 - r) * 32 + c % 2 * 16)),
        (odd_rows, Space::Cocos2dx, |c, r| (c * 64 + r % 2 * 32, (2 - r) * 16)),
    ];
    for ((orientation, space, corner), n) in cases.into_iter().flat_map(|case| (0..15).map(move |n| (case, n))) {
        let (x, y) = corner(n % 5, n / 5);
        let centre = Point::new((x + 32).into(), (y + 16).into());
        assert_eq!(map(orientation).centre((n % 5, n / 5), space), centre, "{orientation:?} in {space:?}");
    }
}

#[test]
fn pixels_on_an_edge_round_down_in_their_own_space() {
    let map = map(Orientation::Orthogonal);
    assert_eq!(map.cell_at((0.0, 0.0), Space::Creator), Cell::new(0, 2));
    assert_eq!(map.cell_at((-0.1, -0.1), Space::Creator), Cell::new(-1, 3));
    assert_eq!(map.cell_at((64.0, 32.0), Space::Tiled), Cell::new(1, 1));
    assert!(SPACES.iter().all(|&space| map.terrain(map.cell_at((f64::NAN, 1.0), space)).is_none()));
}

#[test]
fn a_new_origin_takes_everything_with_it() {
    let mut map = map(Orientation::Orthogonal);
    map.place(Unit::new("scout", (0, 0))).unwrap();
    map.link((0, 0), (4, 2), 1.0).unwrap();
    map.set_origin((-16, -32)).unwrap();
    let route = map.route(map.unit("scout").unwrap().at, (-12, -30), &Rules::default()).unwrap().into_route().unwrap();
    assert_eq!((route.cells[0], route.directions), (Cell::new(-16, -32), vec![Direction::Link]));
}

#[test]
fn what_a_layout_cannot_have_is_refused() {
    let mut hexagonal = map(hexagons(Axis::Y, false));
    assert_eq!(hexagonal.default_moves(), Moves::Six);
    assert!(
        hexagonal.warm(&Moves::Four.into()).is_err() && map(Orientation::Isometric).warm(&Moves::Six.into()).is_err()
    );
    assert!(hexagonal.warm(&Rules { size: Some(2), ..Rules::default() }).is_err());
    assert!(hexagonal.set_layout(Layout::square(0.0)).is_err() && hexagonal.set_origin((i32::MIN, 0)).is_err());
    hexagonal.fence((0, 0), (0, 1)).unwrap();
    assert!(hexagonal.set_layout(Layout::default()).is_err() && hexagonal.fences().count() == 1);
}
