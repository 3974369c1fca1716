//! Which edits a paused search may pass over.

use super::{Method, Stage, Task};
use crate::geometry::Area;
use crate::index::Graph;
use crate::movement::{Given, UnitRule};
use crate::plan::{Planner, Workspace};
use crate::world::Revision;
use crate::{Query, Result};

impl Task<'_> {
    /// Whether a fresh search would have got just as far as the one that was paused `then`. That is known if only units have
    /// moved, and they either do not count or are where it has not yet looked.
    pub fn outlasts_edits(
        planner: &Planner,
        space: &mut Workspace,
        query: &Query,
        given: Given,
        then: Revision,
    ) -> Result<bool> {
        let (world, key, start) =
            (&planner.world, (space.profile.key.steps, space.profile.key.units), query.from.spot(&planner.world)?);
        let is_simple = space.plan.stage == Stage::ToGoals
            && query.within.is_none()
            && space.ends.target.is_none()
            && !space.plan.weighs;
        if !is_simple || key.1.asks() || start != space.plan.start || !world.log.has_ground_of(then) {
            return Ok(false);
        }
        let index = space.load(planner, given, query.from.who(world, start)?)?;
        let Workspace { profile, plan, ends, labels, blocks, .. } = &*space;
        let Some(mut moves) = world.log.units_since(then).filter(|_| key == (profile.key.steps, profile.key.units))
        else {
            return Ok(false);
        };
        let graph = &Graph::new(world, &index, profile, start);
        let has_come_to = |area: Area| match plan.method {
            Method::AStar => area.spots().any(|spot| labels.get(world.frame.index(spot)).is_some()),
            // On ground of one price, units may decide which search is used.
            Method::Blocks if !profile.jumps => {
                index.blocks.get(graph).map_or(true, |all| blocks.has_reached(&all, area))
            }
            _ => true,
        };
        let matters =
            |area: Area| ends.goals.iter().any(|&goal| area.contains(goal)) || has_come_to(world.frame.around(area, 2));
        Ok(key.1 == UnitRule::Ignore || !moves.any(matters))
    }
}
