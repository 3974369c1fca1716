//! Flow fields.

use tileway::Outcome;

use super::{Report, count, goal, headline};
use crate::{
    draw::{Arrow, Mark, Scene, Tint},
    protocol::{FieldAnswer, Number},
};

impl FieldAnswer {
    fn dearest(&self) -> f64 {
        self.cells.iter().fold(0.0, |dearest, post| post.cost.max(dearest))
    }
}

impl Report for FieldAnswer {
    fn found(&self) -> bool {
        !self.cells.is_empty()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        let dearest = self.dearest();
        for post in &self.cells {
            if let Some((to, direction)) = post.step {
                scene.tints.push((post.cell, Tint::far(post.cost / dearest)));
                scene.arrows.push(Arrow { from: post.cell, to, direction });
            }
        }
        scene.avoid = &self.avoid;
        scene.mark_goal(&self.to, if self.found() { Mark::Goal } else { Mark::Lost });
    }

    fn summary(&self) -> Vec<String> {
        let goals = goal(&self.to);
        vec![if self.found() {
            let (cells, dearest) = (count(self.cells.len(), "cell"), Number(self.dearest()));
            headline("ok", format!("{cells} can reach {goals}, at a cost of up to {dearest}"))
        } else {
            headline(Outcome::GoalBlocked.name(), format!("the mover cannot stand on {goals}"))
        }]
    }
}
