//! Obstacles that come, move and go, held against baking those that remain on a map that never had any.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof, proptest};
use proptest::sample::select;
use tileway::{Cell, CellSize, ErrorKind, Layout, Map, Outcome, Query, Rules, Search, Shape, Space, Transform};

use crate::cases::config;
use crate::saved::contents;
use crate::shapes::{cells, margin, shape, stage};

#[derive(Clone, Debug)]
enum Step {
    Add(Shape, f64),
    Move(usize, Shape),
    Remove(usize),
    Edit(Edit),
}

#[derive(Clone, Debug)]
enum Edit {
    Set(usize, &'static str),
    Fence(usize, usize, bool),
    Bake(Shape),
    Resize(u32, u32),
    Origin(i32, i32),
    Layout(Layout),
}

/// A line along the sides of square cells.
fn thin_wall() -> impl Strategy<Value = Shape> {
    (0..3, any::<bool>()).prop_map(|(place, upright)| {
        let ends = [-500.0, 500.0].map(|end| (end, 32.0 * f64::from(place)));
        Shape::Polyline(ends.map(|(x, y)| if upright { (2.0 * y, x) } else { (x, y) }.into()).into())
    })
}

fn step() -> impl Strategy<Value = Step> {
    let (figure, pick) = (|| prop_oneof![shape(), thin_wall()], any::<usize>);
    let edit = prop_oneof![
        5 => (pick(), select(vec![".", "#", "^", "5"])).prop_map(|(cell, terrain)| Edit::Set(cell, terrain)),
        9 => (pick(), pick(), any::<bool>()).prop_map(|(cell, side, fenced)| Edit::Fence(cell, side, fenced)),
        1 => figure().prop_map(Edit::Bake),
        1 => (1..7u32, 1..7u32).prop_map(|(width, height)| Edit::Resize(width, height)),
        1 => (-2..2, -2..2).prop_map(|(x, y)| Edit::Origin(x, y)),
        1 => prop_oneof![stage().prop_map(|(map, _)| map.layout()), select(vec![Layout::default()])].prop_map(Edit::Layout),
    ];
    prop_oneof![
        2 => (figure(), margin()).prop_map(|(shape, margin)| Step::Add(shape, margin)),
        2 => (pick(), figure()).prop_map(|(which, shape)| Step::Move(which, shape)),
        1 => pick().prop_map(Step::Remove),
        5 => edit.prop_map(Step::Edit),
    ]
}

fn apply(edit: &Edit, map: &mut Map, space: Space) -> tileway::Result<()> {
    let all: Vec<_> = cells(map).collect();
    match *edit {
        Edit::Set(cell, terrain) => map.set(all[cell % all.len()], terrain),
        Edit::Fence(cell, side, fenced) => {
            let (from, sides) = (all[cell % all.len()], map.sides().collect::<Vec<_>>());
            let to = map.neighbour(from, sides[side % sides.len()]).unwrap_or(from);
            if fenced { map.fence(from, to) } else { map.unfence(from, to) }
        }
        Edit::Bake(ref shape) => map.bake(std::slice::from_ref(shape), space, 0.0),
        Edit::Resize(width, height) => map.resize(width, height),
        Edit::Origin(x, y) => map.set_origin((x, y)),
        Edit::Layout(layout) => map.set_layout(layout),
    }
}

fn across(map: &Map) -> Outcome {
    map.route(map.origin(), cells(map).last().unwrap(), &Rules::default()).unwrap()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_map_shows_its_own_contents_beneath_its_present_obstacles(
        (mut map, space) in stage(),
        square in any::<bool>(),
        steps in vec(step(), 1..40),
    ) {
        if square {
            map.set_layout(Layout::default()).unwrap();
        }
        let (mut own, mut present) = (map.clone(), Vec::new());
        for step in steps {
            let count = present.len();
            match step {
                Step::Add(shape, margin) => present.push((map.add_obstacle(shape.clone(), space, margin).unwrap(), shape, margin)),
                Step::Move(which, shape) if count > 0 => {
                    map.move_obstacle(present[which % count].0, shape.clone()).unwrap();
                    present[which % count].1 = shape;
                }
                Step::Remove(which) if count > 0 => map.remove_obstacle(present.remove(which % count).0).unwrap(),
                Step::Edit(edit) => assert_eq!(apply(&edit, &mut map, space), apply(&edit, &mut own, space)),
                _ => map = map.clone(),
            }
            let mut expected = own.clone();
            for (_, shape, margin) in &present {
                expected.bake(std::slice::from_ref(shape), space, *margin).unwrap();
            }
            assert_eq!(contents(&map), contents(&expected));
            assert_eq!(across(&map), across(&expected));
        }
        let loaded = Map::from_bytes(&map.to_bytes()).unwrap();
        assert!(loaded.obstacles().eq(map.obstacles()));
        assert_eq!((contents(&loaded), loaded.hash()), (contents(&map), map.hash()));
        for mut map in [map, loaded] {
            present.iter().for_each(|&(id, ..)| map.remove_obstacle(id).unwrap());
            assert_eq!(map, own);
        }
    }

    #[test]
    fn a_restore_brings_back_obstacles_and_what_is_beneath_them(
        (mut map, space) in stage(),
        square in any::<bool>(),
        steps in vec((step(), any::<u8>()), 1..40),
    ) {
        if square {
            map.set_layout(Layout::default()).unwrap();
        }
        let mut kept = Vec::new();
        for (step, roll) in steps {
            let ids = Vec::from_iter(map.obstacles().map(|(id, _)| id));
            match step {
                Step::Add(shape, margin) => drop(map.add_obstacle(shape, space, margin)),
                Step::Move(which, shape) if !ids.is_empty() => map.move_obstacle(ids[which % ids.len()], shape).unwrap(),
                Step::Remove(which) if !ids.is_empty() => map.remove_obstacle(ids[which % ids.len()]).unwrap(),
                Step::Edit(edit) => drop(apply(&edit, &mut map, space)),
                _ => {}
            }
            if roll % 3 == 0 {
                kept.push((map.snapshot().unwrap(), map.clone()));
            } else if let Some((snapshot, then)) = kept.get(usize::from(roll) % (3 * kept.len() + 1)) {
                map.restore(snapshot).unwrap();
                assert_eq!((&map, contents(&map), map.hash(), across(&map)), (then, contents(then), then.hash(), across(then)));
            }
        }
    }
}

#[test]
fn a_move_within_the_same_cells_is_no_edit() {
    let (mut map, boulder) = (Map::new(64, 64).unwrap(), Shape::rectangle(1000.0, 1000.0, (-0.5, -0.5)));
    let id = map.add_obstacle(boulder.clone(), Space::Tiled, 0.0).unwrap();
    let mut search = Search::new(Query { fewest_bends: true, ..Query::new((0, 0), (63, 63)) }, Rules::default());
    assert_eq!(search.advance(&map, 1), Ok(None));
    map.move_obstacle(id, boulder.transformed(Transform::translate(1.0, 1.0))).unwrap();
    assert_eq!((search.advance(&map, 1), search.restarts()), (Ok(None), 0));
    map.remove_obstacle(id).unwrap();
    assert_eq!((search.advance(&map, 0).map(drop), search.restarts()), (Ok(()), 1));
    assert_eq!(map.remove_obstacle(id), Err(ErrorKind::UnknownObstacle { id: id.0 }.into()));
}

#[test]
fn a_saved_map_gives_the_ids_that_the_original_would() {
    let (mut map, rock) = (Map::new(4, 4).unwrap(), Shape::circle((16.0, 16.0), 4.0));
    let ids = [(); 3].map(|()| map.add_obstacle(rock.clone(), Space::Tiled, 0.0).unwrap());
    [ids[0], ids[2]].into_iter().for_each(|id| map.remove_obstacle(id).unwrap());
    let mut loaded = Map::from_bytes(&map.to_bytes()).unwrap();
    assert_eq!(loaded.add_obstacle(rock.clone(), Space::Tiled, 0.0), map.add_obstacle(rock, Space::Tiled, 0.0));
}

#[test]
fn an_obstacle_stays_at_its_pixels_when_the_scene_is_resized() {
    let mut map = Map::for_scene(960.0, 640.0, CellSize::default()).unwrap();
    map.add_obstacle(Shape::circle((45.0, 45.0), 5.0), Space::Creator, 0.0).unwrap();
    map.resize_scene(1334.0, 750.0, CellSize::default()).unwrap();
    let walls: Vec<_> = cells(&map).filter(|&cell| map.terrain(cell).unwrap().cost.is_none()).collect();
    assert_eq!(walls, [Cell::new(1, 23)]);
}

#[test]
fn a_scene_is_not_resized_from_under_its_baked_walls() {
    let mut map = Map::for_scene(960.0, 640.0, CellSize::default()).unwrap();
    map.bake(&[Shape::circle((45.0, 45.0), 5.0)], Space::Creator, 0.0).unwrap();
    for (height, cell) in [(960.0, 32.0), (320.0, 16.0)] {
        let refusal = map.resize_scene(960.0, height, CellSize::Exactly(cell)).unwrap_err();
        assert!(refusal.to_string().contains("add the shapes as obstacles"));
    }
    map.resize_scene(1920.0, 640.0, CellSize::default()).unwrap();
    assert_eq!((map.width(), map.terrain(map.cell_at((45.0, 45.0), Space::Creator)).unwrap().cost), (60, None));
}
