//! The crate among others: threads, `serde` and `mint`.

use std::fmt::Debug;

use serde_json::json;
use tileway::{
    Cell, DiceMove, Error, Field, Map, Mover, Moves, Point, Preparation, Query, Range, Rules, Search, Snapshot, Space,
    Unit, Walker, Watch,
};

/// That this compiles is the test.
const _: () = {
    const fn is_shared<T: Send + Sync + Debug>() {}
    const fn is_value<T: Send + Sync + Debug + Clone>() {}
    is_shared::<Preparation>();
    is_value::<(Map, Snapshot, Mover, Field, Range, Search, Watch, Walker, DiceMove, Error)>();
};

#[test]
fn plain_data_goes_through_serde() {
    let rules: Rules = serde_json::from_value(json!({"moves": 8, "corners": "one_side"})).unwrap();
    assert_eq!(rules.moves, Some(Moves::Eight));
    assert!(serde_json::from_value::<Rules>(json!({"moves": 5})).is_err());
    assert!(serde_json::from_value::<Rules>(json!({"move": 8})).is_err());

    let outcome = Map::new(2, 2).unwrap().plan(&Query::new((0, 0), (1, 1)), &rules).unwrap();
    let written = serde_json::to_value(&outcome).unwrap();
    assert_eq!(
        (&written["found"]["cells"], &written["found"]["directions"]),
        (&json!([[0, 0], [1, 1]]), &json!(["down_right"]))
    );
    assert_eq!(serde_json::from_value::<tileway::Outcome>(written).unwrap(), outcome);
}

#[test]
fn a_map_goes_through_serde_as_its_saved_bytes() {
    let mut map: Map = ".#\n9.".parse().unwrap();
    map.place(Unit::new("hero", (0, 0))).unwrap();
    assert_eq!(serde_json::from_str::<Map>(&serde_json::to_string(&map).unwrap()).unwrap(), map);
    assert!(serde_json::from_str::<Map>("[1,2]").unwrap_err().to_string().contains("not a saved map"));
}

#[test]
fn cells_and_points_are_mints() {
    let map = Map::new(4, 4).unwrap();
    let cell = map.cell_at(mint::Point2 { x: 40.0_f32, y: 70.0 }, Space::Tiled);
    assert_eq!(mint::Vector2::<i32>::from(cell), mint::Vector2 { x: 1, y: 2 });
    assert_eq!(Cell::from(mint::Point2 { x: 1, y: 2 }), cell);
    assert_eq!(mint::Point2::<f64>::from(Point::new(0.5, 2.0)), mint::Point2 { x: 0.5, y: 2.0 });
}
