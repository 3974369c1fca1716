//! Lines of sight, views and fog.

use tileway::Seen;

use super::{Report, count, headline};
use crate::{
    draw::{Mark, Scene, Tint},
    level,
    protocol::{FogAnswer, SightAnswer, ViewAnswer},
};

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

impl Report for ViewAnswer {
    fn found(&self) -> bool {
        true
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.veiled = true;
        scene.tints.extend(self.visible.cells.iter().chain(&self.visible.walls).map(|&cell| (cell, Tint::Seen)));
        scene.mark([&self.from], Mark::Start);
    }

    fn summary(&self) -> Vec<String> {
        let (cells, walls) = (count(self.visible.cells.len(), "cell"), count(self.visible.walls.len(), "wall"));
        vec![headline("ok", format!("{cells} and {walls} can be seen from {}; the rest (░) cannot", self.from))]
    }
}

impl Report for FogAnswer {
    fn found(&self) -> bool {
        true
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.veiled = true;
        for (cell, &seen) in level::cells(scene.map).zip(&self.fog).filter(|&(_, &seen)| seen != Seen::Never as u8) {
            scene.tints.push((cell, if seen == Seen::Now as u8 { Tint::Seen } else { Tint::Remembered }));
        }
    }

    fn summary(&self) -> Vec<String> {
        let [now, before, never] =
            [Seen::Now, Seen::Before, Seen::Never].map(|seen| self.fog.iter().filter(|&&at| at == seen as u8).count());
        let (now, changed) = (count(now, "cell"), self.changed.len());
        vec![headline("ok", format!("{now} seen now, {before} before (:) and {never} never (░); {changed} changed"))]
    }
}
