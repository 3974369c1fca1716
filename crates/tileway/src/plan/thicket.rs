//! Finding the nearest of thousands of goals: they are halved again and again, and each half has a box round it.

use crate::base::cost::Cost;
use crate::geometry::{Area, Spot};

const GOALS_A_LEAF: usize = 8;

/// The halves of box n are boxes 2n and 2n + 1, and box 1 is round all.
#[derive(Default)]
pub(super) struct Thicket(Vec<Area>);

/// How far a cell is from the goals.
pub(super) struct Measure<'a> {
    /// No goal in this box is nearer than the answer.
    pub to_box: &'a dyn Fn(Area) -> Cost,
    pub to_goal: &'a dyn Fn(Spot) -> Option<Cost>,
}

impl Thicket {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The distance to the nearest of the `goals`, if that is at most `limit`. They are in order, and have not changed since it
    /// was cleared.
    pub fn nearest(&mut self, goals: &[Spot], measure: &Measure, limit: Cost) -> Option<Cost> {
        if self.0.is_empty() {
            self.0.resize(2 * goals.len().div_ceil(GOALS_A_LEAF).next_power_of_two(), Area::square(goals[0], 1));
            self.enclose(1, goals);
        }
        self.search(1, goals, measure, limit)
    }

    fn enclose(&mut self, node: usize, goals: &[Spot]) {
        let (left, right) =
            goals.iter().fold((i32::MAX, 0), |(left, right), goal| (goal.x().min(left), right.max(goal.x() + 1)));
        self.0[node] = Area { left, right, top: goals[0].y(), bottom: goals[goals.len() - 1].y() + 1 };
        if goals.len() > GOALS_A_LEAF {
            let (first, second) = goals.split_at(goals.len() / 2);
            self.enclose(2 * node, first);
            self.enclose(2 * node + 1, second);
        }
    }

    fn search(&self, node: usize, goals: &[Spot], measure: &Measure, limit: Cost) -> Option<Cost> {
        if goals.len() <= GOALS_A_LEAF {
            return goals
                .iter()
                .filter_map(|&goal| (measure.to_goal)(goal))
                .min()
                .filter(|&distance| distance <= limit);
        }
        if (measure.to_box)(self.0[node]) > limit {
            return None;
        }
        let (first, second) = goals.split_at(goals.len() / 2);
        let found = self.search(2 * node, first, measure, limit);
        self.search(2 * node + 1, second, measure, found.unwrap_or(limit)).or(found)
    }
}
