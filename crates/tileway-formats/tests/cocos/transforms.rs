use serde_json::{Value, json};
use tileway::Shape;
use tileway_formats::Options;

use crate::writer::*;

/// Where the points (10, 0) and (0, 10) of the innermost of these nodes end up.
fn axes(chain: &[Value]) -> [[f64; 2]; 2] {
    let probe = of("cc.PhysicsChainCollider", json!({"points": [xy(10, 0), xy(0, 10)]}));
    let nested = chain.iter().rev().fold(node(json!({"_components": [probe]})), |child, fields| {
        let mut parent = node(fields.clone());
        parent["_children"] = json!([child]);
        parent
    });
    let shapes = Project::old(json!([nested])).read(Options::default()).unwrap().shapes;
    let [Shape::Polyline(points)] = &shapes[..] else { panic!("{shapes:?}") };
    [0, 1].map(|index| [points[index].x, points[index].y].map(|part| (part * 1000.0).round() / 1000.0))
}

fn quaternion(x: f64, y: f64, z: f64, w: f64) -> Value {
    json!({"x": x, "y": y, "z": z, "w": w})
}

const HALF: f64 = std::f64::consts::FRAC_1_SQRT_2;

#[test]
fn every_version_says_the_same_in_its_own_fields() {
    let (position, scale, turn) = (xy(5, 7), xy(2, 3), quaternion(0.0, 0.0, HALF, HALF));
    let stale = quaternion(0.0, 0.0, 0.0, 1.0);
    for fields in [
        json!({"_position": position, "_scaleX": 2, "_scaleY": 3, "_rotationX": -90, "_rotationY": -90}),
        json!({"_position": position, "_scale": scale, "_rotationX": -90, "_rotationY": -90, "_quat": stale}),
        json!({"_position": position, "_scale": scale, "_rotationX": 0, "_rotationY": 0, "_quat": turn}),
        json!({"_position": position, "_scale": scale, "_eulerAngles": {"z": 90}, "_quat": stale}),
        json!({"_trs": {"array": [5, 7, 0, 0, 0, 0, 1, 2, 3, 1]}, "_eulerAngles": {"x": 30, "z": 90}}),
        json!({"_trs": {"array": [99, 5, 7, null, 0, 0, HALF, HALF, 2, 3, 1]}}),
        json!({"_lpos": position, "_lscale": scale, "_lrot": turn, "_euler": {"z": 10}}),
    ] {
        assert_eq!(axes(std::slice::from_ref(&fields)), [[5.0, 27.0], [-25.0, 7.0]], "{fields}");
    }
}

#[test]
fn a_child_is_placed_in_its_parent() {
    let parent = json!({"_lpos": xy(100, 0), "_lscale": xy(-2, 1)});
    let child = json!({"_lpos": xy(5, 5), "_lrot": quaternion(0.0, 0.0, HALF, HALF)});
    assert_eq!(axes(&[parent, child]), [[90.0, 15.0], [110.0, 5.0]]);
}

#[test]
fn skews() {
    assert_eq!(axes(&[json!({"_skewX": 45, "_scaleX": 2})]), [[20.0, 0.0], [20.0, 10.0]]);
    assert_eq!(axes(&[json!({"_rotationX": 30})]), [[10.0, 0.0], [5.0, 8.66]]);
    let skewed = |fields| axes(&[json!({"_components": [of("cc.UISkew", fields)]})]);
    assert_eq!(skewed(json!({"_skew": xy(0, 45)})), [[10.0, 10.0], [0.0, 10.0]]);
    assert_eq!(skewed(json!({"_skew": xy(30, 0), "_rotational": true})), [[10.0, 0.0], [5.0, 8.66]]);
    assert_eq!(skewed(json!({"_skew": xy(0, 45), "_enabled": false})), [[10.0, 0.0], [0.0, 10.0]]);
}

#[test]
fn turns_out_of_the_screen_are_seen_from_the_front() {
    let round_y = |sign: f64| json!({"_lrot": quaternion(0.0, sign * 0.5, 0.0, 0.75f64.sqrt())});
    assert_eq!(axes(&[round_y(1.0)]), [[5.0, 0.0], [0.0, 10.0]]);
    assert_eq!(axes(&[round_y(1.0), round_y(-1.0)]), [[10.0, 0.0], [0.0, 10.0]]);
    // Round x, y goes to (0, 5, 8.66); round z it stays in depth; round y that depth becomes x.
    let euler = json!({"_is3DNode": true, "_eulerAngles": {"x": 60, "y": 90, "z": 90}});
    assert_eq!(axes(&[euler]), [[0.0, 10.0], [8.66, 0.0]]);
}

#[test]
fn a_circle_stays_round_and_a_box_ignores_the_anchor() {
    let circle = of("cc.CircleCollider", json!({"_offset": xy(1, 1), "_radius": 4}));
    let fields = json!({"_scaleX": -2, "_scaleY": 5, "_anchorPoint": xy(0, 1), "_contentSize": size(7, 7)});
    let mut both = node(fields);
    both["_components"] = json!([circle, of("cc.BoxCollider", json!({}))]);
    let shapes = Project::old(json!([both])).read(Options::default()).unwrap().shapes;
    assert_eq!(shapes, [Shape::circle((-2.0, 5.0), 8.0), Shape::rectangle(-200.0, 500.0, (0.5, 0.5))]);
}
