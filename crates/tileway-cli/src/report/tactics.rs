//! Ranges, lines of sight, and walls that cut starts off.

use super::{Report, count, headline, list, start_blocked};
use crate::{
    draw::{self, Mark, Scene, Tint},
    protocol::{CutOffAnswer, Number, RangeAnswer, SightAnswer},
};

impl Report for RangeAnswer {
    fn found(&self) -> bool {
        self.range.is_some()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark([&self.from], Mark::Start);
        let Some(range) = &self.range else { return };
        scene.tints.extend(self.threats.iter().flatten().map(|&cell| (cell, Tint::Threat)));
        scene.tints.extend(range.cells().chain(range.passes()).map(|reached| (reached.cell, Tint::Reach)));
        scene.numbers.extend(range.cells().skip(1).map(|reached| (reached.cell, draw::short(reached.cost))));
    }

    fn summary(&self) -> Vec<String> {
        let Some(range) = &self.range else { return vec![start_blocked(self.from)] };
        let (stops, budget) = (count(range.cells().count(), "cell"), Number(self.budget));
        let mut lines = vec![headline("ok", format!("{budget} stamina reaches {stops} (+) from {}", self.from))];
        let passes: Vec<_> = range.passes().map(|reached| reached.cell).collect();
        if !passes.is_empty() {
            lines.push(format!("it can cross, but not stop on, {}", list(&passes)));
        }
        let threats = self.threats.iter().map(|threats| count(threats.len(), "cell"));
        lines.extend(threats.map(|threats| format!("it threatens {threats} (! where it cannot go)")));
        lines
    }
}

impl Report for SightAnswer {
    fn found(&self) -> bool {
        self.in_sight
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.legs = &self.ends;
        scene
            .marks
            .extend(self.ends.into_iter().zip([Mark::Start, if self.in_sight { Mark::Goal } else { Mark::Lost }]));
    }

    fn summary(&self) -> Vec<String> {
        let ([from, to], verdict) = (self.ends, if self.in_sight { "in sight of" } else { "hidden from" });
        vec![headline("ok", format!("{to} is {verdict} {from}"))]
    }
}

impl Report for CutOffAnswer {
    fn found(&self) -> bool {
        self.cut_off.is_empty()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark(&self.starts, Mark::Start);
        scene.mark(&self.cut_off, Mark::Lost);
        scene.mark(self.to.cells(), Mark::Goal);
        scene.mark(&self.walls, Mark::Wall);
    }

    fn summary(&self) -> Vec<String> {
        let lost = if self.found() { "no start".into() } else { list(&self.cut_off) };
        vec![headline("ok", format!("{} (X) would leave {lost} without a route", count(self.walls.len(), "new wall")))]
    }
}
