//! Ranges, areas, danger zones, and walls that cut starts off.

use tileway::Start;

use super::{Report, count, goal, headline, list, start_blocked, targets};
use crate::{
    draw::{self, Mark, Scene, Tint},
    protocol::{AreaAnswer, CutOffAnswer, DangerAnswer, Number, RangeAnswer},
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
        scene.tints.extend(self.strike_from.iter().flatten().map(|reached| (reached.cell, Tint::Strike)));
        self.target.iter().for_each(|target| scene.mark_goal(target, Mark::Goal));
        scene.mark_targets(self.targets.iter().flatten());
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
        if let Some((target, stops)) = self.target.as_ref().zip(self.strike_from.as_ref()) {
            let stops = Vec::from_iter(stops.iter().map(|reached| reached.cell));
            let line =
                format!("it can strike {} from {} (×) {}", goal(target), count(stops.len(), "cell"), list(&stops));
            lines.push(line.trim_end().into());
        }
        lines.extend(self.targets.iter().map(|units| format!("it can reach {}", targets(units))));
        lines
    }
}

impl Report for AreaAnswer {
    fn found(&self) -> bool {
        true
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark([&self.from], Mark::Start);
        scene.tints.extend(self.reached.cells.iter().map(|&cell| (cell, Tint::Threat)));
        scene.mark_targets(&self.reached.units);
    }

    fn summary(&self) -> Vec<String> {
        let (cells, units) = (count(self.reached.cells.len(), "cell"), targets(&self.reached.units));
        vec![headline("ok", format!("{cells} (!) in reach from {}, with {units}", self.from))]
    }
}

impl Report for DangerAnswer {
    fn found(&self) -> bool {
        true
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        for (cell, enemies) in self.danger.cells() {
            scene.tints.push((cell, if enemies.len() > 1 { Tint::Crossfire } else { Tint::Threat }));
        }
        for enemy in &self.enemies {
            if let Start::Cell(cell) = &enemy.from {
                scene.mark([cell], Mark::Start);
            }
        }
    }

    fn summary(&self) -> Vec<String> {
        let (cells, attackers) = (count(self.danger.cells().count(), "cell"), count(self.enemies.len(), "attacker"));
        let shared = self.danger.cells().filter(|(_, enemies)| enemies.len() > 1).count();
        let shared =
            if shared > 0 { format!("; more than one can strike {shared} of them (‼)") } else { String::new() };
        vec![headline("ok", format!("{attackers} can strike {cells} (!){shared}"))]
    }
}

impl Report for CutOffAnswer {
    fn found(&self) -> bool {
        self.cut_off.is_empty()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark(&self.starts, Mark::Start);
        scene.mark(&self.cut_off, Mark::Lost);
        scene.mark_goal(&self.to, Mark::Goal);
        scene.mark(&self.walls, Mark::Wall);
    }

    fn summary(&self) -> Vec<String> {
        let lost = if self.found() { "no start".into() } else { list(&self.cut_off) };
        vec![headline("ok", format!("{} (X) would leave {lost} without a route", count(self.walls.len(), "new wall")))]
    }
}
