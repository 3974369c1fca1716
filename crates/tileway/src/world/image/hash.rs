//! A hash of all that an image shows. It owes nothing to the order of edits, or to the ids that terrains happen to have.

use super::{Image, Page};
use crate::base::{Digest, Paged};
use crate::geometry::Placing;
use crate::world::obstacles::Obstacle;
use crate::{Cell, Orientation, Point, Shape};

impl Image {
    pub fn hash(&self) -> u64 {
        let names = Vec::from_iter(self.terrains.iter().map(|(_, terrain)| Digest::default().text(&terrain.name)));
        let terrains = self
            .terrains
            .iter()
            .map(|(id, it)| names[id.index()].word(self.terrains.price(id)).word(it.trap).word(it.is_opaque()).0);
        let frame = &self.placing.frame;
        placing(&self.placing)
            .word(self.default_moves.count())
            .word(terrains.fold(0, u64::wrapping_add))
            .list(&self.pages, |digest, page| digest.word(page.hash(&names)))
            .list(&self.links, |digest, &(ends @ (from, to), price)| {
                let kind = self.link_kinds.get(&ends).map_or("", String::as_str);
                cell(cell(digest, frame.cell(from)), frame.cell(to)).word(price).text(kind)
            })
            .word(self.heights.hash())
            .list(&self.penalties.0, layer)
            .list(&self.fogs.0, layer)
            .list(&self.units, |digest, unit| {
                cell(digest.text(&unit.name), unit.at)
                    .word(unit.size)
                    .word(unit.rows.unwrap_or(0))
                    .word(unit.solid)
                    .text(unit.team.as_deref().unwrap_or_default())
            })
            .list(&self.obstacles.list, |digest, one| obstacle(digest, one))
            .list(&self.places, |digest, (name, at)| cell(digest.text(name), *at))
            .0
    }
}

impl Page {
    /// A page is shared only by images in which its terrains have the same names.
    fn hash(&self, names: &[Digest]) -> u64 {
        let cell = |digest: Digest, cell: &u16| digest.word(names[usize::from(cell & 0xff)].0 ^ u64::from(cell >> 8));
        *self.hash.get_or_init(|| Digest::default().list(&self.cells, cell).0)
    }
}

fn placing(Placing { frame, layout, offsets }: &Placing) -> Digest {
    let (stagger, side) = match layout.orientation {
        Orientation::Staggered(stagger) => (Some(stagger), 0.0),
        Orientation::Hexagonal { stagger, side } => (Some(stagger), side),
        _ => (None, 0.0),
    };
    let size = cell(cell(Digest::default(), Cell::new(frame.width, frame.floor_height).on(frame.floors)), frame.origin);
    size.text(layout.orientation.name())
        .list(stagger.as_slice(), |digest, stagger| digest.word(stagger.axis as u8).word(stagger.even))
        .list(&[layout.tile_width, layout.tile_height, side], |digest, &pixels| digest.float(pixels))
        .list(offsets, point)
}

fn obstacle(digest: Digest, Obstacle { id, outline, .. }: &Obstacle) -> Digest {
    let (points, radii) = outline.shape.parts();
    let digest = digest.word(id.0).word(outline.space as u8).word(outline.floor as u32).float(outline.margin);
    digest.word(matches!(outline.shape, Shape::Polyline(_))).list(points, point).list(&radii, point)
}

fn cell(digest: Digest, cell: Cell) -> Digest {
    digest.word(cell.x as u32).word(cell.y as u32).word(cell.floor as u32)
}

fn point(digest: Digest, point: &Point) -> Digest {
    digest.float(point.x).float(point.y)
}

fn layer(digest: Digest, (name, values): &(String, Paged)) -> Digest {
    digest.text(name).word(values.hash())
}
