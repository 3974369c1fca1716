//! The components that bear on walls.

use serde::Deserialize;
use serde_json::value::RawValue;
use tileway::{Point, Shape, Transform};

use super::document::{set_vector, value};

const MAX_POINTS: usize = 100_000;

/// The physics group of whatever was given none.
pub(super) const DEFAULT_GROUP: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    Box,
    Circle,
    Polygon,
    Chain,
    Body,
    Canvas,
    /// 3.x keeps a node's size and anchor in a `UITransform`.
    Frame,
    Skew,
    TiledMap,
    /// It was removed from a prefab instance, or belongs to 3D physics.
    #[default]
    Ignored,
}

/// The fields of every kind. Each kind uses a few.
#[derive(Default)]
pub(super) struct Component {
    pub kind: Kind,
    pub enabled: bool,
    /// Whether a collider needs its node's body to be enabled.
    pub physical: bool,
    /// A mask, in 3.x.
    pub group: Option<u32>,
    pub sensor: bool,
    pub dynamic: bool,
    pub offset: [f64; 2],
    pub size: [f64; 2],
    pub anchor: [f64; 2],
    pub radius: f64,
    pub points: Vec<[f64; 2]>,
    pub skew: [f64; 2],
    pub rotational: bool,
    closed: bool,
}

impl Component {
    /// One with its class's defaults, if the class matters.
    pub fn of_class(class: &str) -> Option<Self> {
        let kind = match class {
            "cc.BoxCollider" | "cc.PhysicsBoxCollider" | "cc.BoxCollider2D" => Kind::Box,
            "cc.CircleCollider" | "cc.PhysicsCircleCollider" | "cc.CircleCollider2D" => Kind::Circle,
            "cc.PolygonCollider" | "cc.PhysicsPolygonCollider" | "cc.PolygonCollider2D" => Kind::Polygon,
            "cc.PhysicsChainCollider" => Kind::Chain,
            "cc.RigidBody" | "cc.RigidBody2D" => Kind::Body,
            "cc.Canvas" | "cc.CanvasComponent" => Kind::Canvas,
            "cc.UITransform" | "cc.UITransformComponent" => Kind::Frame,
            "cc.TiledMap" => Kind::TiledMap,
            "cc.UISkew" => Kind::Skew,
            _ => return None,
        };
        let is_3x = class.ends_with("2D");
        let (side, radius) = if is_3x { (1.0, 1.0) } else { (100.0, 50.0) };
        let points = match kind {
            Kind::Polygon => vec![[-radius, -radius], [radius, -radius], [radius, radius], [-radius, radius]],
            Kind::Chain => vec![[-radius, 0.0], [radius, 0.0]],
            _ => Vec::new(),
        };
        let (physical, group) = (is_3x || class.starts_with("cc.Physics"), is_3x.then_some(DEFAULT_GROUP));
        let (size, anchor) = ([side; 2], [0.5; 2]);
        let plain = Self { enabled: true, dynamic: true, ..Self::default() };
        Some(Self { kind, physical, group, size, anchor, radius, points, ..plain })
    }

    /// Assigns a field of the file, or a property that a prefab instance overrides, perhaps by its public name.
    pub fn set(&mut self, field: &str, path: &[&str], raw: &RawValue) -> Result<(), String> {
        match field.strip_prefix('_').unwrap_or(field) {
            "enabled" => self.enabled = value(raw)?,
            "group" => self.group = Some(mask(raw)?),
            "sensor" => self.sensor = value(raw)?,
            "type" if self.kind == Kind::Body => self.dynamic = value::<i32>(raw)? == 2,
            "offset" => set_vector(&mut self.offset, path, raw)?,
            "size" | "contentSize" => set_vector(&mut self.size, path, raw)?,
            "width" | "height" => set_vector(&mut self.size, &[field], raw)?,
            "anchorPoint" => set_vector(&mut self.anchor, path, raw)?,
            "anchorX" => self.anchor[0] = value(raw)?,
            "anchorY" => self.anchor[1] = value(raw)?,
            "radius" => self.radius = value(raw)?,
            "points" => self.set_points(path, raw)?,
            "loop" => self.closed = value(raw)?,
            "skew" => set_vector(&mut self.skew, path, raw)?,
            "rotational" => self.rotational = value(raw)?,
            // In 3.x, `cc.BoxCollider` and `cc.RigidBody` are the classes of 3D physics.
            "center" | "isTrigger" | "mass" => self.kind = Kind::Ignored,
            _ => {}
        }
        Ok(())
    }

    fn set_points(&mut self, path: &[&str], raw: &RawValue) -> Result<(), String> {
        #[derive(Default, Deserialize)]
        #[serde(default, expecting = "a point")]
        struct Vec2 {
            x: f64,
            y: f64,
        }
        match path {
            [] => self.points = value::<Vec<Vec2>>(raw)?.into_iter().map(|Vec2 { x, y }| [x, y]).collect(),
            ["length"] => self.points.resize(value::<usize>(raw)?.min(MAX_POINTS + 1), [0.0; 2]),
            [index, path @ ..] => {
                if let Some(point) = index.parse().ok().and_then(|index: usize| self.points.get_mut(index)) {
                    set_vector(point, path, raw)?;
                }
            }
        }
        if self.points.len() > MAX_POINTS {
            Err(format!("there are more than the limit of {MAX_POINTS}"))
        } else {
            Ok(())
        }
    }

    pub fn is_collider(&self) -> bool {
        matches!(self.kind, Kind::Box | Kind::Circle | Kind::Polygon | Kind::Chain)
    }

    /// A collider's shape, on a node that `world` places.
    pub fn shape(&self, world: Transform) -> Shape {
        let place = Transform::translate(self.offset[0], self.offset[1]).then(world);
        let points = self.points.iter().map(|&[x, y]| place.apply((x, y)));
        match self.kind {
            Kind::Polygon => Shape::Polygon(points.collect()),
            Kind::Chain => Shape::Polyline(points.clone().chain(points.take(self.closed.into())).collect()),
            // Circles stay round, and follow the scale along x.
            Kind::Circle => {
                let Point { x, y } = world.x_axis;
                Shape::circle(place.origin, self.radius * (x * x + y * y).sqrt())
            }
            _ => Shape::rectangle(self.size[0], self.size[1], (0.5, 0.5)).transformed(place),
        }
    }
}

/// Thirty-two bits, of which JavaScript may have taken the highest for a sign.
pub(super) fn mask(raw: &RawValue) -> Result<u32, String> {
    value::<i64>(raw).map(|bits| bits as u32)
}
