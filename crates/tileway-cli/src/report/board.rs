//! Dice walks and their odds.

use super::{MAX_LISTED, Report, count, headline, list, start_blocked};
use crate::{
    draw::{Mark, Scene, Tint, Trail},
    protocol::{DiceAnswer, LandingsAnswer, OddsAnswer},
};

impl Report for DiceAnswer {
    fn found(&self) -> bool {
        self.walk.is_some()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark([&self.from], Mark::Start);
        let Some(walk) = &self.walk else { return };
        scene.trail = Trail { cells: &walk.cells, directions: &walk.directions, paid: None };
        scene.beads.extend(walk.cells.iter().zip(0..).skip(1).map(|(&cell, step): (_, u32)| (cell, step.to_string())));
        scene.mark(walk.cells.last(), Mark::Goal);
    }

    fn summary(&self) -> Vec<String> {
        let Some(walk) = &self.walk else { return vec![start_blocked(self.from)] };
        let (Self { from, steps, seed, .. }, taken) = (self, walk.directions.len());
        let short = if walk.dead_end { format!(" of {steps}") } else { String::new() };
        let trip = format!("{}{short} from {from} to {}, seed {seed}", count(taken, "step"), walk.cells[taken]);
        let link = walk.link.map(|link| format!("a link leads on to {}", link.to));
        [headline(walk.status(), trip)].into_iter().chain(link).collect()
    }
}

impl Report for OddsAnswer {
    fn found(&self) -> bool {
        self.landings.is_some()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark([&self.from], Mark::Start);
        let best = self.landings.iter().flatten().map(|landing| landing.p).fold(0.0, f64::max);
        for landing in self.landings.iter().flatten() {
            scene.tints.push((landing.cell, Tint::chance(landing.p / best)));
            let percent = landing.p * 100.0;
            let label = if percent < 0.1 { "<0.1%".into() } else { format!("{percent:.1}%") };
            scene.numbers.push((landing.cell, label));
        }
    }

    fn summary(&self) -> Vec<String> {
        let Some(mut landings) = self.landings.clone() else { return vec![start_blocked(self.from)] };
        landings.sort_by(|a, b| b.p.total_cmp(&a.p));
        let cells = count(landings.len(), "landing");
        let mut lines = vec![headline("ok", format!("{cells} from {}; the taller the bar, the likelier", self.from))];
        lines.extend(
            landings.iter().take(MAX_LISTED).map(|at| format!("{:>10}  {}", at.cell.to_string(), percent(at.p))),
        );
        if landings.len() > MAX_LISTED {
            lines.push(format!("and {} more, which --json lists", landings.len() - MAX_LISTED));
        }
        lines
    }
}

/// At least six significant digits, however small the chance.
fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent < 0.1 => format!("{percent:10.5e}%"),
        percent => format!("{percent:10.6}%"),
    }
}

impl Report for LandingsAnswer {
    fn found(&self) -> bool {
        self.cells.is_some()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.mark([&self.from], Mark::Start);
        scene.tints.extend(self.cells.iter().flatten().map(|&cell| (cell, Tint::Reach)));
    }

    fn summary(&self) -> Vec<String> {
        let Some(cells) = &self.cells else { return vec![start_blocked(self.from)] };
        let steps = count(self.steps as usize, "step");
        vec![headline(
            "ok",
            format!("{steps} from {} can end on {} (+) {}", self.from, count(cells.len(), "cell"), list(cells)),
        )]
    }
}
