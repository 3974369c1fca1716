//! Changes of size, layout and origin. Each makes a new world and moves the contents into it, so a refusal changes nothing.

use super::World;
use crate::base::{BARE, Number, Paged};
use crate::geometry::{Frame, Placing, View};
use crate::{Cell, CellSize, Error, Layout, Moves, Point, Result, Space, TerrainId, Unit};

impl World {
    pub fn placing(&self) -> Placing {
        Placing { frame: self.frame, layout: self.layout, offsets: self.pixel_offsets }
    }

    pub fn view(&self, space: Space) -> View {
        View::new(&self.placing(), space)
    }

    pub fn resize(&mut self, size: Frame) -> Result<()> {
        self.replace(Placing { frame: self.fitted(size, self.layout)?, ..self.placing() })
    }

    pub fn set_floors(&mut self, count: u32) -> Result<()> {
        self.replace(Placing { frame: self.frame.with_floors(count)?, ..self.placing() })
    }

    pub fn resize_scene(&mut self, width: f64, height: f64, cell: CellSize) -> Result<()> {
        let (size, layout) = cell.fit(width, height)?;
        if self.obstacles.placed.has_baked && (layout, size.height) != (self.layout, self.frame.floor_height) {
            return Err(Error::conflict(
                "baked walls keep their cells, so this would move them off their shapes; add the shapes as obstacles",
            ));
        }
        self.replace(Placing { frame: self.fitted(size, layout)?, layout, ..self.placing() })
    }

    pub fn set_layout(&mut self, layout: Layout) -> Result<()> {
        layout.check()?;
        self.replace(Placing {
            frame: self.frame.placed(self.frame.origin, layout.orientation)?,
            layout,
            ..self.placing()
        })
    }

    pub fn set_origin(&mut self, origin: Cell) -> Result<()> {
        self.replace(Placing { frame: self.frame.placed(origin, self.layout.orientation)?, ..self.placing() })
    }

    pub fn set_pixel_offset(&mut self, space: Space, offset: Point) -> Result<()> {
        if let Some(bad) = [offset.x, offset.y].into_iter().find(|pixels| !(-1e16..=1e16).contains(pixels)) {
            return Err(Error::bad_value("a pixel offset", "within 1e16 of zero", Number(bad)));
        }
        let mut placing = self.placing();
        // Adding zero turns -0 into 0, so that equal maps give equal bytes.
        placing.offsets[space as usize] = offset + Point::default();
        self.replace(placing)
    }

    /// The terrain that it shows and nothing else, top left to top left.
    pub fn ground_in(&self, Placing { frame, layout, offsets }: Placing) -> Result<Self> {
        let ground = Self::new(frame, self.terrains.clone(), &mut |number, row| {
            let (floor, y) = (number as i32 / frame.floor_height, number % frame.floor_height as usize);
            if floor >= self.frame.floors {
                row.fill(TerrainId::WALL);
            } else if y < self.frame.floor_height as usize {
                let first = self.frame.index(self.frame.floor_area(floor).top_left()) + y * self.frame.stride();
                row.iter_mut()
                    .zip(&self.cells[first..][..self.frame.width as usize])
                    .for_each(|(new, old)| *new = *old);
            }
        })?;
        let moves = [self.default_moves, Moves::Six].into_iter().find(|&moves| frame.lattice.allows(moves));
        Ok(Self { default_moves: moves.unwrap_or(Moves::Four), layout, pixel_offsets: offsets, ..ground })
    }

    /// Another size, with its own origin and floors.
    fn fitted(&self, size: Frame, layout: Layout) -> Result<Frame> {
        size.with_floors(self.frame.floors as u32)?.placed(self.frame.origin, layout.orientation)
    }

    fn replace(&mut self, placing: Placing) -> Result<()> {
        if placing == self.placing() || placing.frame == self.frame && self.obstacles.placed.list.is_empty() {
            (self.layout, self.pixel_offsets) = (placing.layout, placing.offsets);
            return Ok(());
        }
        self.check_room()?;
        let (old, frame) = (self.without_obstacles(), placing.frame);
        if frame.lattice != old.frame.lattice
            && (old.fence_count > 0 || old.units.iter().any(|unit| unit.body().is_large()))
        {
            return Err(Error::conflict(
                "this changes which cells are neighbours, so it must come before fences and large units",
            ));
        }
        let mut new = old.ground_in(placing)?;
        let shift = Cell::new(frame.origin.x - old.frame.origin.x, frame.origin.y - old.frame.origin.y);
        let moved = |cell: Cell| cell.moved(shift);
        // Each of these fails only for what no longer fits.
        if !BARE {
            old.units.iter().for_each(|unit| drop(new.place(Unit { at: moved(unit.at), ..unit.clone() }.into())));
        }
        old.all_fences().for_each(|(from, to)| drop(new.set_fence(moved(from), moved(to), true)));
        for link in old.all_links() {
            drop(new.link(moved(link.from), moved(link.to), link.cost, old.link_kind(link.from, link.to)));
        }
        let carry = |from: &Paged, to: &mut Paged| {
            from.each_above(0, &mut |index, value| {
                if let Some(spot) = frame.find(moved(old.frame.cell(old.frame.spot_at(index)))) {
                    to.set(frame.index(spot), value);
                }
            });
        };
        carry(&old.heights, &mut new.heights);
        if !BARE {
            for (name, amounts) in old.penalties.0.iter() {
                let mut carried = Paged::default();
                carry(amounts, &mut carried);
                new.set_penalties(name, carried)?;
            }
            old.fogs.0.iter().try_for_each(|(name, fog)| new.fogs.open(name, &frame).map(|new| carry(fog, new)))?;
        }
        let places = old.places.iter().filter(|(_, cell)| !(frame.floors..old.frame.floors).contains(&cell.floor));
        new.places = places.map(|(name, cell)| (name.clone(), moved(*cell))).collect();
        let placed = &self.obstacles.placed;
        for obstacle in placed.list.iter().filter(|obstacle| !BARE && obstacle.outline.floor < frame.floors) {
            new.put_obstacle(obstacle.id, obstacle.outline.clone())?;
        }
        (new.obstacles.placed.last_id, new.obstacles.placed.has_baked) = (placed.last_id, placed.has_baked);
        drop(old);
        *self = new;
        Ok(())
    }
}
