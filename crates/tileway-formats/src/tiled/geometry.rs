//! Where Tiled draws objects and the collision shapes of tiles.

use tileway::{Cell, Layout, Map, Orientation, Point, Shape, Transform};

use super::{
    SPACE,
    library::{Instance, Stamp},
    model::{Object, Pair, says},
};

/// By rows, from the top left.
const ALIGNMENTS: [&str; 9] =
    ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

/// Where the objects of one layer, or of one tile, lie.
#[derive(Clone, Copy)]
pub struct Plane {
    layout: Layout,
    /// Where their zero is drawn.
    zero: Point,
}

impl Plane {
    /// That of a layer.
    pub fn of(map: &Map, offset: Point) -> Self {
        let layout = map.layout();
        let top_corner = map.centre((0, 0), SPACE) - Point::new(0.0, layout.tile_height / 2.0);
        Self { layout, zero: if layout.orientation == Orientation::Isometric { top_corner + offset } else { offset } }
    }

    /// That of a tile's collision shapes, in the pixels of its image.
    pub fn within(&self, stamp: &Stamp) -> Self {
        match stamp.tileset.and_then(|tileset| tileset.grid.as_ref()).filter(|grid| grid.orientation == "isometric") {
            Some(grid) => Self {
                layout: Layout {
                    orientation: Orientation::Isometric,
                    tile_width: grid.width,
                    tile_height: grid.height,
                },
                zero: Point::new(grid.width / 2.0, self.image_size(stamp).y - grid.height),
            },
            None => Self { layout: Layout::default(), zero: Point::default() },
        }
    }

    /// What an object covers. A tile object covers its whole image; a point or a text, nothing.
    pub fn shapes(&self, object: &Instance) -> Vec<Shape> {
        let (shapes, placing) = match &object.stamp {
            Some(stamp) => {
                let Point { x: width, y: height } = self.image_size(stamp);
                (vec![Shape::rectangle(width, height, (0.0, 0.0))], self.tile_object(object, stamp))
            }
            None => (outline(object), self.projection().then(self.placing(object))),
        };
        shapes.iter().map(|shape| shape.transformed(placing)).collect()
    }

    /// The point that stands for an object: its middle, the start of a line, or the foot of an image.
    pub fn spot(&self, object: &Instance) -> Point {
        if let Some(stamp) = &object.stamp {
            let size = self.object_size(object, stamp);
            let foot = Point::new(size.x / 2.0, size.y - size.y.min(self.layout.tile_height) / 2.0);
            return self.aligning(stamp, size).then(self.placing(object)).apply(foot);
        }
        let form = form(object);
        let middle = match (&form.polygon, &form.polyline) {
            // Many objects may share a template, so only so many of its corners are looked at.
            (Some(corners), _) => middle(corners.iter().step_by(1 + corners.len() / 64).map(point)),
            (_, Some(line)) => line.first().map(point).unwrap_or_default(),
            _ => size(object) * 0.5,
        };
        self.projection().then(self.placing(object)).apply(middle)
    }

    /// From the pixels of a tile's image to the map's, for a tile object.
    pub fn tile_object(&self, object: &Instance, stamp: &Stamp) -> Transform {
        let size = self.object_size(object, stamp);
        self.fitting(stamp, size).then(self.aligning(stamp, size)).then(self.placing(object))
    }

    /// The same for a tile in a cell. An image stands on the bottom left of the box round its cell.
    pub fn tile_in_cell(&self, stamp: &Stamp, cell: Cell, map: &Map, offset: Point) -> Transform {
        let grid = Point::new(self.layout.tile_width, self.layout.tile_height);
        let fills_cell = stamp.tileset.is_some_and(|tileset| says(&tileset.render_size, "grid"));
        let size = if fills_cell { grid } else { self.image_size(stamp) };
        let corner = map.centre(cell, SPACE) + offset + Point::new(-grid.x / 2.0, grid.y / 2.0 - size.y);
        self.fitting(stamp, size).then(translate(corner))
    }

    /// On an isometric map, objects are measured along the diamonds' sides, in tile heights.
    fn projection(&self) -> Transform {
        if self.layout.orientation != Orientation::Isometric {
            return Transform::IDENTITY;
        }
        let across = self.layout.tile_width / self.layout.tile_height / 2.0;
        Transform { x_axis: Point::new(across, 0.5), y_axis: Point::new(-across, 0.5), ..Transform::IDENTITY }
    }

    /// An object turns on the screen, after it is projected.
    fn placing(&self, Instance { own, base, .. }: &Instance) -> Transform {
        let turn = Transform::rotate(own.rotation.or(base.rotation).unwrap_or(0.0));
        turn.then(translate(self.zero + self.projection().apply((own.x, own.y))))
    }

    /// Moves a tile object's box so that its anchor is at zero.
    fn aligning(&self, stamp: &Stamp, size: Point) -> Transform {
        let usual = if self.layout.orientation == Orientation::Isometric { "bottom" } else { "bottomleft" };
        let chosen = stamp.tileset.and_then(|tileset| tileset.object_alignment.as_deref());
        let place = |word: &str| ALIGNMENTS.iter().position(|alignment| *alignment == word);
        let place = chosen.and_then(place).or(place(usual)).unwrap_or_default();
        Transform::translate(-size.x * (place % 3) as f64 / 2.0, -size.y * (place / 3) as f64 / 2.0)
    }

    /// Stretches, flips and turns an image into a box of `size` whose top left is at zero.
    fn fitting(&self, stamp: &Stamp, size: Point) -> Transform {
        let image = self.image_size(stamp);
        let (mut x, mut y) = (size.x / image.x, size.y / image.y);
        if stamp.tileset.is_some_and(|tileset| says(&tileset.fill_mode, "preserve-aspect-fit")) {
            (x, y) = (x.min(y), x.min(y));
        }
        let offset = stamp.tileset.map(|tileset| tileset.offset).unwrap_or_default();
        let mut centre = size * 0.5 + Point::new(offset.x * x, offset.y * y);
        let [mut across, mut down, diagonal, third] = stamp.gid.flips();
        let mut degrees = 0.0;
        if matches!(self.layout.orientation, Orientation::Hexagonal { .. }) {
            degrees = 60.0 * f64::from(u8::from(diagonal) + 2 * u8::from(third));
        } else if diagonal {
            (degrees, across, down) = (90.0, down, !across);
            centre = centre + Point::new(1.0, 1.0) * ((size.y - size.x) / 2.0);
        }
        let stretch = Transform::scale(if across { -x } else { x }, if down { -y } else { y });
        translate(image * -0.5).then(stretch).then(Transform::rotate(degrees)).then(translate(centre))
    }

    fn image_size(&self, &Stamp { tileset, tile, .. }: &Stamp) -> Point {
        let first = |sides: [Option<f64>; 2]| sides.into_iter().flatten().find(|&side| side > 0.0);
        let width = [tile.and_then(|tile| tile.width.or(tile.image_width)), tileset.and_then(|set| set.tile_width)];
        let height = [tile.and_then(|tile| tile.height.or(tile.image_height)), tileset.and_then(|set| set.tile_height)];
        Point::new(first(width).unwrap_or(self.layout.tile_width), first(height).unwrap_or(self.layout.tile_height))
    }

    /// Old files give a tile object no size.
    fn object_size(&self, object: &Instance, stamp: &Stamp) -> Point {
        let (given, image) = (size(object), self.image_size(stamp));
        Point::new(if given.x == 0.0 { image.x } else { given.x }, if given.y == 0.0 { image.y } else { given.y })
    }
}

/// An object's shapes round its own position.
fn outline(object: &Instance) -> Vec<Shape> {
    let (form, size) = (form(object), size(object));
    let (middle, radius) = (size * 0.5, size.x.abs().min(size.y.abs()) / 2.0);
    match form {
        Object { polygon: Some(corners), .. } => vec![Shape::Polygon(corners.iter().map(point).collect())],
        Object { polyline: Some(line), .. } => vec![Shape::Polyline(line.iter().map(point).collect())],
        _ if form.point || form.text.is_some() || size == Point::default() => Vec::new(),
        _ if radius == 0.0 => vec![Shape::Polyline(vec![Point::default(), size])],
        _ if form.ellipse || (form.capsule && size.x == size.y) => vec![Shape::ellipse(middle, middle.x, middle.y)],
        _ if form.capsule => {
            let reach = middle - Point::new(radius, radius);
            let body = if size.x > size.y { (2.0 * reach.x, size.y) } else { (size.x, 2.0 * reach.y) };
            let body = Shape::rectangle(body.0, body.1, (0.5, 0.5)).transformed(translate(middle));
            vec![body, Shape::circle(middle - reach, radius), Shape::circle(middle + reach, radius)]
        }
        _ => vec![Shape::rectangle(size.x, size.y, (0.0, 0.0))],
    }
}

/// Whichever of an object and its template says what kind of shape it is.
fn form<'a>(&Instance { own, base, .. }: &Instance<'a>) -> &'a Object {
    let has_points = own.polygon.is_some() || own.polyline.is_some();
    if has_points || own.ellipse || own.capsule || own.point || own.text.is_some() { own } else { base }
}

fn size(&Instance { own, base, .. }: &Instance) -> Point {
    let sized = if own.width > 0.0 && own.height > 0.0 { own } else { base };
    Point::new(sized.width, sized.height)
}

/// Of the box round some points.
fn middle(points: impl Iterator<Item = Point> + Clone) -> Point {
    let low = points.clone().reduce(|a, b| Point::new(a.x.min(b.x), a.y.min(b.y)));
    let high = points.reduce(|a, b| Point::new(a.x.max(b.x), a.y.max(b.y)));
    (low.unwrap_or_default() + high.unwrap_or_default()) * 0.5
}

fn point(&Pair { x, y }: &Pair) -> Point {
    Point::new(x, y)
}

fn translate(by: Point) -> Transform {
    Transform::translate(by.x, by.y)
}
