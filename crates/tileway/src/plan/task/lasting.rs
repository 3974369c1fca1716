//! Which edits a paused search may pass over.

use super::{Method, Stage, Task};
use crate::geometry::Area;
use crate::index::Graph;
use crate::movement::{Given, UnitRule};
use crate::plan::{Planner, Workspace};
use crate::search::BlockSearch;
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
        let Workspace { profile, plan, ends, heuristic, labels, blocks, jump, .. } = space;
        let Some(mut moves) = world.log.units_since(then).filter(|_| key == (profile.key.steps, profile.key.units))
        else {
            return Ok(false);
        };
        let graph = &Graph::new(world, &index, profile, start);
        if key.1 == UnitRule::Ignore {
            return Ok(true);
        }
        // On ground of one price, units may decide which search is used, and whether a preparation has the route.
        if profile.jumps && matches!(plan.method, Method::Jump | Method::Blocks) {
            let listed = ends.listed().unwrap_or_default();
            if BlockSearch::pays(graph, listed) != matches!(plan.method, Method::Blocks)
                || heuristic.aim(&planner.preparations, graph, ends.bounds(graph), listed, true).is_some()
            {
                return Ok(false);
            }
        }
        let has_come_to = |area: Area| match plan.method {
            Method::AStar => area.spots().any(|spot| labels.get(world.frame.index(spot)).is_some()),
            Method::Blocks => index.blocks.get(graph).map_or(true, |all| blocks.has_looked_at(&all, area)),
            Method::Jump => jump.has_looked_at(graph, area),
            _ => true,
        };
        let matters =
            |area: Area| ends.goals.iter().any(|&goal| area.contains(goal)) || has_come_to(world.frame.around(area, 2));
        Ok(!moves.any(matters))
    }
}
