//! Baking, held against a brute force that measures from every edge of a shape to every edge of every cell.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof, proptest};
use proptest::sample::select;
use tileway::{Cell, CellSize, Layout, Map, Point, Shape, Space, Transform};

use crate::cases::config;
use crate::geometry::Geometry;

pub fn cells(map: &Map) -> impl Iterator<Item = Cell> + use<> {
    let (origin, width) = (map.origin(), map.width() as i32);
    (0..width * map.height() as i32).map(move |n| Cell::new(origin.x + n % width, origin.y + n / width))
}

fn is_wall(map: &Map, cell: Cell) -> bool {
    map.terrain(cell).unwrap().cost.is_none()
}

/// An open map in any layout, and a space.
pub fn stage() -> impl Strategy<Value = (Map, Space)> {
    let tile = (select(vec![64.0, 32.0, 33.0, 17.5]), select(vec![32.0, 45.0]));
    let space = select(vec![Space::Tiled, Space::Creator, Space::Cocos2dx]);
    (select(Geometry::all()), tile, (1..9u32, 1..9u32), (-3..3, -3..3), space).prop_map(
        |(orientation, (tile_width, tile_height), (width, height), origin, space)| {
            let mut map = Map::new(width, height).unwrap();
            map.set_layout(Layout { orientation, tile_width, tile_height }).unwrap();
            map.set_origin(origin).unwrap();
            (map, space)
        },
    )
}

/// Shapes near zero. Many have their corners on the grid, where the hard cases are.
pub fn shape() -> impl Strategy<Value = Shape> {
    let number = || prop_oneof![(-4..12).prop_map(|n| 16.0 * f64::from(n)), -100.0..300.0];
    let point = move || (number(), number()).prop_map(Point::from);
    let anchor = select(vec![(0.0, 0.0), (0.5, 0.5), (1.0, -0.25)]);
    let plain = prop_oneof![
        (number(), number(), anchor).prop_map(|(width, height, anchor)| Shape::rectangle(width, height, anchor)),
        (point(), 1.0..90.0).prop_map(|(centre, radius)| Shape::circle(centre, radius)),
        (point(), number(), 1.0..90.0).prop_map(|(centre, x, y)| Shape::ellipse(centre, x, y)),
        vec(point(), 3..9).prop_map(Shape::Polygon),
        vec(point(), 2..5).prop_map(Shape::Polyline),
    ];
    let angle = prop_oneof![select(vec![0.0, 90.0, 45.0, -180.0]), -400.0..400.0];
    let turned = (angle, -2.0..2.0, point()).prop_map(|(angle, scale, to)| {
        Transform::rotate(angle).then(Transform::scale(scale, 1.0)).then(Transform::translate(to.x, to.y))
    });
    (plain, prop_oneof![Just(Transform::IDENTITY), turned]).prop_map(|(shape, by)| shape.transformed(by))
}

pub fn margin() -> impl Strategy<Value = f64> {
    prop_oneof![2 => Just(0.0), 1 => Just(16.0), 1 => 0.0..50.0]
}

fn side_of(a: Point, b: Point, p: Point) -> f64 {
    (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)
}

fn distance_to(p: Point, a: Point, b: Point) -> f64 {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let share =
        if a == b { 0.0 } else { (((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0) };
    ((a.x + dx * share - p.x).powi(2) + (a.y + dy * share - p.y).powi(2)).sqrt()
}

fn cross(a: Point, b: Point, c: Point, d: Point) -> bool {
    side_of(a, b, c) * side_of(a, b, d) < -1e-9 && side_of(c, d, a) * side_of(c, d, b) < -1e-9
}

fn distance(one: &[Point], other: &[Point]) -> f64 {
    let between = |a, b, c, d| match cross(a, b, c, d) {
        true => 0.0,
        false => distance_to(a, c, d).min(distance_to(b, c, d)).min(distance_to(c, a, b)).min(distance_to(d, a, b)),
    };
    let pairs = one.windows(2).flat_map(|p| other.windows(2).map(move |q| between(p[0], p[1], q[0], q[1])));
    pairs.fold(f64::INFINITY, f64::min)
}

/// Whether a ring goes round a point an odd number of times.
fn encloses(ring: &[Point], p: Point) -> bool {
    let angle = |edge: &[Point]| {
        let (a, b) = (edge[0] - p, edge[1] - p);
        side_of(p, edge[0], edge[1]).atan2(a.x * b.x + a.y * b.y)
    };
    (ring.windows(2).map(angle).sum::<f64>() / std::f64::consts::TAU).round() % 2.0 != 0.0
}

fn path(shape: &Shape) -> Vec<Point> {
    let Shape::Ellipse { centre, radii: [a, b] } = *shape else { return shape.outline() };
    (0..=720).map(|n| (f64::from(n) / 2.0).to_radians()).map(|t| centre + a * t.cos() + b * t.sin()).collect()
}

/// Whether a shape comes within `margin` of a cell that is scaled about its centre.
fn overlaps(map: &Map, space: Space, cell: Cell, scale: f64, shape: &Shape, margin: f64) -> bool {
    let (centre, path) = (map.centre(cell, space), path(shape));
    let ring =
        Shape::Polygon(map.outline(cell, space).map(|corner| centre + (corner - centre) * scale).collect()).outline();
    let filled = !matches!(shape, Shape::Polyline(_));
    distance(&path, &ring) <= margin + 1e-9 || encloses(&ring, path[0]) || filled && encloses(&path, centre)
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_shape_blocks_the_cells_whose_inside_it_overlaps((mut map, space) in stage(), shape in shape(), margin in margin()) {
        let under = map.cells_under(&shape, space, margin).unwrap();
        map.bake(std::slice::from_ref(&shape), space, margin).unwrap();
        let is_point = shape.outline().windows(2).all(|pair| pair[0] == pair[1]);
        for cell in cells(&map) {
            let wall = is_wall(&map, cell);
            // Between these two lies the tolerance.
            let scale = if wall { 0.9995 } else { 0.996 };
            assert_eq!(wall, !is_point && overlaps(&map, space, cell, scale, &shape, margin), "{cell}");
            assert_eq!(wall, under.contains(&cell));
        }
    }

    #[test]
    fn a_line_along_sides_fences_them_and_nothing_else(
        (mut map, space) in stage(),
        sides in vec((any::<usize>(), 0..6usize), 1..6),
    ) {
        // Cocos2d-x draws some staggered maps with other neighbours than they have.
        let space = if space == Space::Cocos2dx { Space::Creator } else { space };
        let all: Vec<_> = cells(&map).collect();
        let mut expected = Vec::new();
        for (cell, side) in sides {
            let corners: Vec<_> = map.outline(all[cell % all.len()], space).collect();
            let ends = [corners[side % corners.len()], corners[(side + 1) % corners.len()]];
            let has = |cell: &&Cell| ends.iter().all(|end| map.outline(**cell, space).any(|corner| corner == *end));
            if let [&a, &b] = all.iter().filter(has).collect::<Vec<_>>()[..] {
                expected.extend([(a, b), (b, a)]);
            }
            let rounded = ends.map(|end| Point::new(f64::from(end.x as f32 + 0.001), f64::from(end.y as f32)));
            map.bake(&[Shape::Polyline(rounded.into())], space, 0.0).unwrap();
        }
        let mut fences: Vec<_> = map.fences().collect();
        fences.sort();
        expected.sort();
        expected.dedup();
        assert_eq!(fences, expected);
        assert!(!cells(&map).any(|cell| is_wall(&map, cell)));
    }

    #[test]
    fn no_step_crosses_an_outline((mut map, space) in stage(), shape in shape()) {
        let space = if space == Space::Cocos2dx { Space::Creator } else { space };
        map.bake(std::slice::from_ref(&shape), space, 0.0).unwrap();
        let (fences, outline): (Vec<_>, _) = (map.fences().collect(), shape.outline());
        for from in cells(&map).filter(|&cell| !is_wall(&map, cell)) {
            for to in map.sides().filter_map(|side| map.neighbour(from, side)).filter(|&to| !is_wall(&map, to)) {
                let (a, b) = (map.centre(from, space), map.centre(to, space));
                assert!(fences.contains(&(from, to)) || !outline.windows(2).any(|edge| cross(a, b, edge[0], edge[1])));
            }
        }
    }

    #[test]
    fn a_turn_is_within_rounding_of_the_platforms(degrees in -1000.0..1000.0f64) {
        let (turned, (sin, cos)) = (Transform::rotate(degrees).apply((1.0, 0.0)), degrees.to_radians().sin_cos());
        assert!((turned.x - cos).abs() < 1e-14 && (turned.y - sin).abs() < 1e-14);
    }
}

fn baked(width: u32, height: u32, shape: Shape) -> Map {
    let mut map = Map::new(width, height).unwrap();
    map.bake(&[shape], Space::Tiled, 0.0).unwrap();
    map
}

fn walls(map: &Map) -> Vec<(i32, i32)> {
    cells(map).filter(|&cell| is_wall(map, cell)).map(|cell| (cell.x, cell.y)).collect()
}

#[test]
fn a_box_turned_in_32_bit_floats_does_not_spill() {
    let (sin, cos) = std::f32::consts::FRAC_PI_2.sin_cos();
    let x_axis = Point::new(cos.into(), sin.into());
    let origin = Point::new((262_112.0f32).next_up().into(), 32.0);
    let turn = Transform { x_axis, y_axis: Point::new(-x_axis.y, x_axis.x), origin };
    let map = baked(8192, 4, Shape::rectangle(64.0, 32.0, (0.0, 0.0)).transformed(turn));
    assert_eq!((walls(&map), map.fences().count()), (vec![(8190, 1), (8190, 2)], 0));
}

#[test]
fn a_diagonal_blocks_no_cell_whose_corner_it_touches() {
    let map = baked(3, 3, Shape::Polyline(vec![(0.0, 0.0).into(), (96.0, 96.0).into()]));
    assert_eq!((walls(&map), map.fences().count()), (vec![(0, 0), (1, 1), (2, 2)], 0));
}

#[test]
fn a_shape_scaled_to_nothing_blocks_nothing() {
    let gone = Transform::scale(0.0, 0.0).then(Transform::translate(16.0, 16.0));
    for shape in [Shape::circle((0.0, 0.0), 9.0), Shape::rectangle(9.0, 9.0, (0.5, 0.5)), Shape::Polygon(Vec::new())] {
        assert_eq!(walls(&baked(1, 1, shape.transformed(gone))), []);
    }
}

#[test]
fn shapes_far_larger_than_the_map_are_exact() {
    assert_eq!(walls(&baked(2, 2, Shape::rectangle(1e12, 1e12, (0.5, 0.5)))).len(), 4);
    assert_eq!(walls(&baked(2, 2, Shape::circle((-1e9, 0.0), 1e9 + 32.0))), [(0, 0), (0, 1)]);
    assert_eq!(walls(&baked(2, 2, Shape::circle((0.0, 1e9 + 32.0), 1e9))), [(0, 1), (1, 1)]);
}

#[test]
fn a_bad_shape_or_margin_changes_nothing() {
    let (mut map, good) = (Map::new(2, 2).unwrap(), Shape::circle((0.0, 0.0), 99.0));
    for bad in [f64::NAN, f64::INFINITY, -1e13] {
        assert!(map.bake(&[good.clone(), Shape::circle((0.0, 0.0), bad)], Space::Tiled, 0.0).is_err());
        assert!(map.add_obstacle(good.transformed(Transform::rotate(bad * f64::MAX)), Space::Tiled, 0.0).is_err());
        assert!(map.add_obstacle(good.clone(), Space::Tiled, bad).is_err());
    }
    assert_eq!((walls(&map), map.obstacles().len()), (vec![], 0));
}

#[test]
fn a_scenes_cells_divide_it_where_they_can() {
    let grid = |width, height, cell| {
        Map::for_scene(width, height, cell).map(|map| (map.layout().tile_width, map.width(), map.height())).ok()
    };
    assert_eq!(grid(960.0, 640.0, CellSize::default()), Some((32.0, 30, 20)));
    assert_eq!(grid(960f32.next_up().into(), 640f32.next_down().into(), CellSize::default()), Some((32.0, 30, 20)));
    assert_eq!(grid(1334.0, 750.0, CellSize::default()), Some((30.0, 45, 25)));
    assert_eq!(grid(59.0, 118.0, CellSize::default()), Some((59.0, 1, 2)));
    assert_eq!(grid(61.0, 122.0, CellSize::default()), Some((30.0, 3, 5)));
    assert_eq!(grid(2.1, 0.7, CellSize::Exactly(0.3)), Some((0.3, 7, 3)));
    for cell in
        [CellSize::AtLeast(0), CellSize::AtLeast(u32::MAX), CellSize::Exactly(f64::NAN), CellSize::Exactly(0.01)]
    {
        assert_eq!(grid(960.0, 640.0, cell), None);
    }
    assert_eq!(grid(0.0, f64::NAN, CellSize::default()), None);
}
