//! The optional section of obstacles. The cells and fences of a saved map are those beneath them.

use crate::base::{Reader, Writer};
use crate::world::{Outline, World};
use crate::{Error, ObstacleId, Point, Result, Shape, Space};

/// `None` if it has none, so that one which came and went leaves no trace.
pub fn write(world: &World) -> Option<Writer> {
    let (mut bits, placed) = (Writer::default(), &world.obstacles.placed);
    bits.bits(placed.last_id.into(), 32);
    bits.number(placed.list.len() as u32);
    for obstacle in placed.list.iter() {
        let Outline { shape, space, margin, floor } = &obstacle.outline;
        bits.bits(obstacle.id.0.into(), 32);
        bits.bits(*space as u64, 2);
        bits.float(*margin);
        bits.bits(*floor as u64, 8);
        let (kind, points) = match shape {
            Shape::Polygon(points) => (0, &points[..]),
            Shape::Polyline(points) => (1, &points[..]),
            &Shape::Ellipse { centre, radii: [across, down] } => (2, &[centre, across, down][..]),
        };
        bits.bits(kind, 2);
        bits.number(points.len() as u32);
        points.iter().flat_map(|point| [point.x, point.y]).for_each(|pixels| bits.float(pixels));
    }
    (!placed.list.is_empty()).then_some(bits)
}

pub fn read(bits: &mut Reader, world: &mut World) -> Result<()> {
    let last_id = bits.bits(32)?;
    for _ in 0..bits.number()? {
        let (id, space, margin) = (bits.bits(32)?, Space::ALL.get(bits.bits(2)? as usize), bits.float()?);
        if id <= world.obstacles.placed.last_id || id > last_id {
            return Err(Error::conflict("the ids of the obstacles are out of order"));
        }
        let space = *space.ok_or_else(|| Error::conflict("an obstacle is in no known space"))?;
        let floor = bits.bits(8)? as i32;
        world.put_obstacle(ObstacleId(id), Outline { shape: read_shape(bits)?, space, margin, floor })?;
    }
    world.obstacles.placed.last_id = last_id;
    Ok(())
}

fn read_shape(bits: &mut Reader) -> Result<Shape> {
    let kind = bits.bits(2)?;
    let points =
        (0..bits.number()?).map(|_| Ok(Point::new(bits.float()?, bits.float()?))).collect::<Result<Vec<_>>>()?;
    match (kind, &points[..]) {
        (0, _) => Ok(Shape::Polygon(points)),
        (1, _) => Ok(Shape::Polyline(points)),
        (2, &[centre, across, down]) => Ok(Shape::Ellipse { centre, radii: [across, down] }),
        _ => Err(Error::conflict("an obstacle has no known shape")),
    }
}
