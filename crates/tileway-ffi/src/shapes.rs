//! Scenes, shapes and obstacles.

use tileway::{CellSize, Map, ObstacleId, Point, Shape, Transform};

use crate::boundary::{
    Failure, List, Loan, Result, TilewayStatus, answer, attempt, issue, lend, read, required, write,
};
use crate::edits::edit;
use crate::map::TilewayMap;
use crate::names::{TilewayShapeKind, TilewaySpace, decode};
use crate::space::space_of;
use crate::values::{TilewayCell, TilewayPoint, optional_number, optional_whole};

/// A node's place in its scene, as Cocos has it: (x, y) goes to (a x + c y + tx, b x + d y + ty).
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayTransform {
    /// @required
    pub a: f64,
    /// @required
    pub b: f64,
    /// @required
    pub c: f64,
    /// @required
    pub d: f64,
    /// @required
    pub tx: f64,
    /// @required
    pub ty: f64,
}

impl From<TilewayTransform> for Transform {
    fn from(TilewayTransform { a, b, c, d, tx, ty }: TilewayTransform) -> Self {
        Self { x_axis: Point::new(a, b), y_axis: Point::new(c, d), origin: Point::new(tx, ty) }
    }
}

impl From<Transform> for TilewayTransform {
    fn from(Transform { x_axis, y_axis, origin }: Transform) -> Self {
        Self { a: x_axis.x, b: x_axis.y, c: y_axis.x, d: y_axis.y, tx: origin.x, ty: origin.y }
    }
}

/// A figure in pixels. It is moved by `offset`, and then by `transform`.
///
/// Start from `tileway_shape_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayShape {
    /// Of a rectangle, or of the box round an ellipse.
    pub width: f64,
    pub height: f64,
    /// The point of that box that lies at zero, as a share of each side: (0.5, 0.5) is the middle.
    pub anchor: TilewayPoint,
    pub offset: TilewayPoint,
    pub transform: TilewayTransform,
    /// Of a polygon, which may be concave, or of a polyline.
    pub points: List<TilewayPoint>,
    pub kind: TilewayShapeKind,
}

/// In the order of their names.
#[derive(Clone, Copy)]
enum Kind {
    Rectangle,
    Ellipse,
    Polygon,
    Polyline,
}

fn shape_of(shape: Option<&TilewayShape>) -> Result<Shape> {
    let TilewayShape { width, height, anchor, offset, transform, ref points, kind } = *required(shape, "shape")?;
    let points: Vec<Point> = points.get("points")?.iter().map(|&point| point.into()).collect();
    let shape = match decode(&[Kind::Rectangle, Kind::Ellipse, Kind::Polygon, Kind::Polyline], kind, "kind")? {
        Kind::Rectangle | Kind::Ellipse if !points.is_empty() => {
            return Err(Failure::argument("a rectangle or an ellipse has a width and a height, not points"));
        }
        Kind::Polygon | Kind::Polyline if width != 0.0 || height != 0.0 => {
            return Err(Failure::argument("a polygon or a polyline has points, not a width and a height"));
        }
        Kind::Rectangle => Shape::rectangle(width, height, anchor),
        Kind::Ellipse => {
            Shape::ellipse(((0.5 - anchor.x) * width, (0.5 - anchor.y) * height), width / 2.0, height / 2.0)
        }
        Kind::Polygon => Shape::Polygon(points),
        Kind::Polyline => Shape::Polyline(points),
    };
    Ok(shape.transformed(Transform::translate(offset.x, offset.y).then(transform.into())))
}

/// A shape that blocks, as a line to draw.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayObstacle {
    /// That of a closed shape ends where it starts.
    pub outline: List<TilewayPoint>,
    /// What adding it gave; 0 for a shape that has been baked.
    pub id: u32,
}

impl TilewayObstacle {
    pub fn lend((ObstacleId(id), shape): (ObstacleId, &Shape), loan: &mut Loan) -> Self {
        Self { outline: loan.list(shape.outline()), id }
    }
}

fn cell_size(cell: f64, min_cell: i32) -> Result<CellSize> {
    match (optional_number(cell), optional_whole(min_cell, "min_cell")?) {
        (Some(_), Some(_)) => Err(Failure::argument("give cell or min_cell, not both")),
        (Some(size), None) => Ok(CellSize::Exactly(size)),
        (None, least) => Ok(least.map_or_else(CellSize::default, CellSize::AtLeast)),
    }
}

/// Makes open ground over a scene of this many pixels, laid from its bottom left as in `TILEWAY_SPACE_CREATOR`. Its
/// cells have `cell` pixels a side. With none, they have the smallest whole size that divides both sides, from
/// `min_cell` (with none, 30) to twice that; failing that `min_cell`, and the top row and right column overhang.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_for_scene(
    width: f64,
    height: f64,
    cell: f64,
    min_cell: i32,
    out: Option<&mut *mut TilewayMap>,
) -> TilewayStatus {
    answer(out, || Ok(issue(TilewayMap(Map::for_scene(width, height, cell_size(cell, min_cell)?)?))))
}

/// Gives a map the size and layout that `tileway_map_for_scene` would. Obstacles stay at their pixels.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_resize_scene(
    map: *mut TilewayMap,
    width: f64,
    height: f64,
    cell: f64,
    min_cell: i32,
) -> TilewayStatus {
    edit(map, |map| Ok(map.resize_scene(width, height, cell_size(cell, min_cell)?)?))
}

/// The transform of a node: it scales, turns from x towards y, and then moves. Its bits are the same everywhere.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_transform_of(
    x: f64,
    y: f64,
    degrees: f64,
    scale_x: f64,
    scale_y: f64,
    out: Option<&mut TilewayTransform>,
) -> TilewayStatus {
    let turned = Transform::scale(scale_x, scale_y).then(Transform::rotate(degrees));
    answer(out, || Ok(turned.then(Transform::translate(x, y)).into()))
}

/// Changes `own` to do what it did, and after that what `parent`, another struct, does.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_transform_then(
    own: Option<&mut TilewayTransform>,
    parent: Option<&TilewayTransform>,
) -> TilewayStatus {
    attempt(|| {
        let (own, parent) = (required(own, "own")?, *required(parent, "parent")?);
        *own = Transform::from(*own).then(parent.into()).into();
        Ok(())
    })
}

/// Fills in a rectangle of no size, with its middle at zero and a transform that changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_shape_init(out: Option<&mut TilewayShape>) -> TilewayStatus {
    answer(out, || {
        Ok(TilewayShape {
            width: 0.0,
            height: 0.0,
            anchor: TilewayPoint { x: 0.5, y: 0.5 },
            offset: Point::default().into(),
            transform: Transform::default().into(),
            points: List::NONE,
            kind: Kind::Rectangle as TilewayShapeKind,
        })
    })
}

/// A line to draw a shape with. That of a closed shape ends where it starts.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_shape_outline(
    shape: Option<&TilewayShape>,
    out: Option<&mut List<TilewayPoint>>,
) -> TilewayStatus {
    lend(out, |loan| Ok(loan.list(shape_of(shape)?.outline())))
}

/// Makes walls, for good, of the cells whose inside the shapes overlap, and thin walls of lines along cells' sides.
/// Each shape first grows by `margin` pixels, the mover's radius.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_bake(
    map: *mut TilewayMap,
    shapes: Option<&List<TilewayShape>>,
    space: TilewaySpace,
    margin: f64,
) -> TilewayStatus {
    edit(map, |map| {
        let shapes = required(shapes, "shapes")?.get("shapes")?.iter().map(Some).map(shape_of);
        Ok(map.bake(&shapes.collect::<Result<Vec<_>>>()?, space_of(space)?, margin)?)
    })
}

/// The cells of the map whose inside a shape overlaps, once it has grown by `margin`. Nothing changes.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_cells_under(
    map: *const TilewayMap,
    shape: Option<&TilewayShape>,
    space: TilewaySpace,
    margin: f64,
    out: Option<&mut List<TilewayCell>>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.list(map.0.cells_under(&shape_of(shape)?, space_of(space)?, margin)?))))
}

/// Blocks what baking would, until the obstacle is moved or removed. Answers with its id, which clones, snapshots
/// and saved maps keep. It is not given again, unless the map is restored to a time before it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_add_obstacle(
    map: *mut TilewayMap,
    shape: Option<&TilewayShape>,
    space: TilewaySpace,
    margin: f64,
    out: Option<&mut u32>,
) -> TilewayStatus {
    answer(out, || write(map, |map| Ok(map.0.add_obstacle(shape_of(shape)?, space_of(space)?, margin)?.0)))
}

/// Gives an obstacle another shape or place. Only the cells that change are touched.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_move_obstacle(
    map: *mut TilewayMap,
    id: u32,
    shape: Option<&TilewayShape>,
) -> TilewayStatus {
    edit(map, |map| Ok(map.move_obstacle(ObstacleId(id), shape_of(shape)?)?))
}

/// Takes an obstacle away. What no other covers gets its own terrain and fences back.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_remove_obstacle(map: *mut TilewayMap, id: u32) -> TilewayStatus {
    edit(map, |map| Ok(map.remove_obstacle(ObstacleId(id))?))
}

/// Every obstacle, oldest first.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_obstacles(
    map: *const TilewayMap,
    out: Option<&mut List<TilewayObstacle>>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.nested(map.0.obstacles(), TilewayObstacle::lend))))
}
