//! A node's place in its parent, in the fields of every version of Creator.

use serde::Deserialize;
use serde_json::value::RawValue;
use tileway::{Point, Transform};

use super::document::{set_vector, value};

pub(super) struct Pose {
    pub position: [f64; 3],
    pub turn: Turn,
    scale: [f64; 3],
    /// In degrees.
    skew: [f64; 2],
    /// A 2.x node stays in its parent's plane unless it is marked so.
    is_3d: bool,
}

/// A file may hold several of these, of which only one is up to date.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// From 2.1.2 to 2.4.
    euler: Option<[f64; 3]>,
    /// Up to 2.0: how far the y axis and the x axis turn clockwise.
    clockwise: [f64; 2],
    quaternion: [f64; 4],
}

impl Default for Pose {
    fn default() -> Self {
        let turn = Turn { euler: None, clockwise: [0.0; 2], quaternion: [0.0, 0.0, 0.0, 1.0] };
        Self { position: [0.0; 3], turn, scale: [1.0; 3], skew: [0.0; 2], is_3d: false }
    }
}

impl Pose {
    /// Assigns a field of the file, or a property that a prefab instance overrides by its public name.
    pub fn set(&mut self, field: &str, path: &[&str], raw: &RawValue) -> Result<(), String> {
        match field {
            "_lpos" | "_position" | "position" => set_vector(&mut self.position, path, raw)?,
            "_lscale" | "_scale" | "scale" => set_vector(&mut self.scale, path, raw)?,
            "_lrot" | "_quat" | "rotation" => set_vector(&mut self.turn.quaternion, path, raw)?,
            "_eulerAngles" => set_vector(self.turn.euler.get_or_insert_default(), path, raw)?,
            "eulerAngles" => {
                let mut angles = [0.0; 3];
                set_vector(&mut angles, path, raw)?;
                self.turn.quaternion = from_euler(angles);
            }
            "angle" => self.turn.quaternion = from_euler([0.0, 0.0, value(raw)?]),
            "_rotationX" => self.turn.clockwise[0] = value(raw)?,
            "_rotationY" => self.turn.clockwise[1] = value(raw)?,
            "_scaleX" => self.scale[0] = value(raw)?,
            "_scaleY" => self.scale[1] = value(raw)?,
            "_skewX" => self.skew[0] = value(raw)?,
            "_skewY" => self.skew[1] = value(raw)?,
            "_is3DNode" => self.is_3d = value(raw)?,
            "_trs" => self.set_trs(raw)?,
            _ => {}
        }
        self.is_3d |= matches!(field, "_lpos" | "_lrot" | "position" | "rotation" | "eulerAngles");
        Ok(())
    }

    fn set_trs(&mut self, raw: &RawValue) -> Result<(), String> {
        #[derive(Deserialize)]
        #[serde(expecting = "a typed array")]
        struct Trs {
            array: Vec<Option<f64>>,
        }
        let array: Vec<_> = value::<Trs>(raw)?.array.into_iter().map(Option::unwrap_or_default).collect();
        // Early files begin with one number more.
        let (Some(&[x, y, z, i, j, k, w, sx, sy, sz]), ..=11) = (array.last_chunk(), array.len()) else {
            return Err(format!("it has {} numbers, not 10", array.len()));
        };
        (self.position, self.turn.quaternion, self.scale) = ([x, y, z], [i, j, k, w], [sx, sy, sz]);
        Ok(())
    }

    /// `skew` is that of a 3.x node's `UISkew`, with whether it is rotational.
    pub fn matrix(&self, skew: Option<([f64; 2], bool)>) -> Matrix {
        let Turn { euler, clockwise, quaternion } = self.turn;
        let turn = match euler {
            Some(angles) if angles != [0.0; 3] && self.is_3d => Matrix::of_quaternion(from_euler(angles)),
            Some(angles) if angles != [0.0; 3] => Transform::rotate(angles[2]).into(),
            None if clockwise == [0.0; 2] => Matrix::of_quaternion(quaternion),
            _ => turned_axes(-clockwise[1], -clockwise[0]).into(),
        };
        let [x_axis, y_axis, z_axis] = [0, 1, 2].map(|axis| turn.0[axis].map(|part| part * self.scale[axis]));
        let mut local = Matrix([x_axis, y_axis, z_axis, self.position]);
        let flat = local.flat();
        let skewed = match skew.unwrap_or((self.skew, false)) {
            ([x, y], true) => flat.then(turned_axes(y, -x)),
            ([x, y], false) => sheared(x, y).then(flat),
        };
        for (column, axis) in local.0.iter_mut().zip([skewed.x_axis, skewed.y_axis]) {
            (column[0], column[1]) = (axis.x, axis.y);
        }
        if self.is_3d { local } else { local.flat().into() }
    }
}

/// Turns each axis anticlockwise by its own angle.
fn turned_axes(x: f64, y: f64) -> Transform {
    Transform { y_axis: Transform::rotate(y).y_axis, ..Transform::rotate(x) }
}

fn sheared(x: f64, y: f64) -> Transform {
    let [x, y] = [x, y].map(heading).map(|way| way.y / way.x);
    Transform { x_axis: Point::new(1.0, y), y_axis: Point::new(x, 1.0), ..Transform::IDENTITY }
}

/// The cosine and sine, with the same bits on every platform.
fn heading(degrees: f64) -> Point {
    Transform::rotate(degrees).x_axis
}

/// Creator turns round x, then z, then y.
fn from_euler(degrees: [f64; 3]) -> [f64; 4] {
    let [x, y, z] = degrees.map(|angle| heading(angle / 2.0));
    let product = |[a, b, c, d]: [f64; 4], [e, f, g, h]: [f64; 4]| {
        [
            d * e + a * h + b * g - c * f,
            d * f + b * h + c * e - a * g,
            d * g + c * h + a * f - b * e,
            d * h - a * e - b * f - c * g,
        ]
    };
    product(product([0.0, y.y, 0.0, y.x], [0.0, 0.0, z.y, z.x]), [x.y, 0.0, 0.0, x.x])
}

/// The three axes and the origin. Depth is kept down the tree, as a child may turn back into the screen's plane.
#[derive(Clone, Copy)]
pub(super) struct Matrix([[f64; 3]; 4]);

impl Matrix {
    fn of_quaternion([x, y, z, w]: [f64; 4]) -> Self {
        Self([
            [1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + w * z), 2.0 * (x * z - w * y)],
            [2.0 * (x * y - w * z), 1.0 - 2.0 * (x * x + z * z), 2.0 * (y * z + w * x)],
            [2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y)],
            [0.0; 3],
        ])
    }

    /// This, and after it `next`.
    pub fn then(self, Self([a, b, c, origin]): Self) -> Self {
        let mut columns = self.0.map(|[x, y, z]| [0, 1, 2].map(|row| a[row] * x + b[row] * y + c[row] * z));
        columns[3] = [0, 1, 2].map(|row| columns[3][row] + origin[row]);
        Self(columns)
    }

    /// As a 2D camera sees it.
    pub fn flat(self) -> Transform {
        let [x_axis, y_axis, _, origin] = self.0.map(|[x, y, _]| Point::new(x, y));
        Transform { x_axis, y_axis, origin }
    }
}

impl From<Transform> for Matrix {
    fn from(flat: Transform) -> Self {
        let [x_axis, y_axis, origin] = [flat.x_axis, flat.y_axis, flat.origin].map(|point| [point.x, point.y, 0.0]);
        Self([x_axis, y_axis, [0.0, 0.0, 1.0], origin])
    }
}
