//! Routes, and the game's own paths.

use tileway::{Outcome, Route};

use super::{Report, count, goal, headline, list, start_blocked};
use crate::{
    draw::{self, Mark, Scene, Tint, Trail},
    protocol::{Number, PathAnswer, RouteAnswer},
};

impl Report for RouteAnswer {
    fn found(&self) -> bool {
        self.outcome.route().is_some()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        let goals = self.query.to.cells();
        if let Some(route) = self.outcome.route() {
            scene.trail = Trail { cells: &route.cells, directions: &route.directions, paid: route.affordable() };
            scene.legs = route.waypoints.as_deref().unwrap_or_default();
            let left = route.stamina_left.iter().flatten().map(|&left| draw::short(left));
            scene.beads.extend(route.cells[1..].iter().copied().zip(left));
            scene.mark(scene.legs, Mark::Waypoint);
            scene.mark(route.cells.last().filter(|end| !goals.contains(end)), Mark::Halt);
            scene.marks.extend(route.stops.iter().flatten().zip(1..).map(|(&stop, turn)| (stop, Mark::Turn(turn))));
        }
        scene.mark([&self.from], Mark::Start);
        scene.mark_goal(&self.query.to, Mark::Goal);
        scene.avoid = &self.avoid;
        for node in self.explanation.iter().flat_map(|search| search.closed.iter().chain(&search.open)) {
            scene.tints.push((node.cell, if node.closed { Tint::Closed } else { Tint::Open }));
            scene.numbers.push((node.cell, draw::short(node.f)));
        }
    }

    fn summary(&self) -> Vec<String> {
        let (status, from, to) = (self.outcome.name(), self.from, goal(&self.query.to));
        let mut lines = match &self.outcome {
            Outcome::Found(route) | Outcome::Partial(route) => describe(status, route, self.query.budget),
            Outcome::Unreachable => vec![headline(status, format!("no route leads from {from} to {to}"))],
            Outcome::StartBlocked => vec![start_blocked(from)],
            Outcome::GoalBlocked => vec![headline(status, format!("the goal {to} is impassable or held by a unit"))],
        };
        if let Some(search) = &self.explanation {
            let (estimate, closed, open) = (search.estimate.name(), search.closed.len(), search.open.len());
            lines.push(format!("A* with the estimate {estimate}: {closed} closed (x), {open} open (o)"));
            lines.extend(search.caveat.map(|caveat| headline("caveat", caveat)));
        }
        lines
    }
}

impl Report for PathAnswer {
    fn found(&self) -> bool {
        self.check.refused.is_none()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        let route = &self.check.route;
        scene.trail = Trail { cells: &route.cells, directions: &route.directions, paid: None };
        scene.avoid = &self.avoid;
        scene.mark(route.cells.last(), if self.found() { Mark::Goal } else { Mark::Halt });
        scene.mark(route.cells.first(), Mark::Start);
        scene.mark(self.check.refused.map(|step| &self.steps[step]), Mark::Lost);
    }

    fn summary(&self) -> Vec<String> {
        let mut lines = describe("ok", &self.check.route, None);
        let refusal = |step: usize| format!("step {} of {}, to {} (!)", step + 1, self.steps.len(), self.steps[step]);
        lines.extend(self.check.refused.map(|step| headline("refused", refusal(step))));
        lines
    }
}

fn describe(status: &str, route: &Route, budget: Option<f64>) -> Vec<String> {
    let (steps, cells) = (route.directions.len(), &route.cells);
    let trip = format!("{} from {} to {}, cost {}", count(steps, "step"), cells[0], cells[steps], Number(route.cost));
    let mut lines = vec![headline(status, trip)];
    if let Some((left, budget)) = route.stamina_left.as_ref().zip(budget) {
        let (paid, left) = (left.len(), Number(left.last().copied().unwrap_or(budget)));
        let unpaid = if paid < steps { format!("; {} unpaid (⇒)", steps - paid) } else { String::new() };
        let (budget, end) = (Number(budget), cells[paid]);
        lines.push(format!(
            "{budget} stamina pays for {} (→), to {end}, and leaves {left}{unpaid}",
            count(paid, "step")
        ));
    }
    lines.extend(route.penalty.map(|penalty| format!("penalty {}, which is not paid", Number(penalty))));
    lines.extend(route.stops.iter().map(|stops| format!("{} (■) {}", count(stops.len(), "turn"), list(stops))));
    lines.extend(route.waypoints.iter().map(|ends| format!("{} (◆) {}", count(ends.len(), "waypoint"), list(ends))));
    lines
}
