//! The tower-defence question: may a wall go here?

use crate::movement::Who;
use crate::plan::{Planner, Task};
use crate::world::World;
use crate::{Cell, Field, Goal, Query, Result, Rules};

/// For more starts than this, one field is cheaper than a search from each.
const MOST_SEARCHES: usize = 8;

impl Planner {
    pub fn would_cut_off(&mut self, walls: &[Cell], starts: &[Cell], to: Goal, rules: &Rules) -> Result<Vec<Cell>> {
        let walls = walls.iter().map(|&wall| self.world.frame.spot(wall)).collect::<Result<Vec<_>>>()?;
        let (before, world) = (self.world.log.now(), &mut self.world);
        let make_solid = |world: &mut World, spot, solid| world.show_terrain(spot, world.terrain(spot), solid);
        let mut built = Vec::new();
        for spot in walls {
            built.extend((!world.is_solid(spot)).then_some(spot));
            make_solid(world, spot, true);
        }
        let cut_off = self.cut_off(starts, to, rules);
        built.into_iter().for_each(|spot| _ = make_solid(&mut self.world, spot, false));
        self.world.log.note_return(before);
        cut_off
    }

    fn cut_off(&self, starts: &[Cell], to: Goal, rules: &Rules) -> Result<Vec<Cell>> {
        let world = &self.world;
        to.check_cells()?;
        // Regions see through traps and one-way steps. With none of those, they have the last word.
        let traps = world.present().any(|(id, _)| world.terrains[id].trap);
        let regions_decide = !traps && world.fence_count == 0 && world.links.is_empty() && world.heights.is_empty();
        if !regions_decide && starts.len() > MOST_SEARCHES {
            let mut field = Field::new(to, rules.clone());
            let flow = field.flow_on(self)?;
            starts.iter().try_for_each(|&start| world.frame.spot(start).map(drop))?;
            return Ok(starts.iter().copied().filter(|&start| flow.cost(start).is_none()).collect());
        }
        let mut query = Query::new(world.frame.origin, to);
        self.workspaces.lend(|workspace| {
            // A bad goal or rule is an error even with no starts.
            Task::begin(self, workspace, &query, rules.into(), Some(Who::Crowd))?;
            let mut cut_off = Vec::new();
            for &start in starts {
                query.from = start.into();
                let mut task = Task::begin(self, workspace, &query, rules.into(), Some(Who::Crowd))?;
                let verdict = if regions_decide { task.run(0)? } else { Some(task.finish()?) };
                cut_off.extend(verdict.filter(|outcome| outcome.route().is_none()).map(|_| start));
            }
            Ok(cut_off)
        })
    }
}
