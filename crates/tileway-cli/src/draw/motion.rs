//! The part of a picture that moves: where each member of a traffic is, and when.

use std::collections::BTreeMap;
use std::fmt::Write;

use tileway::{Direction, Event, TrafficEvent};
use tiny_skia::Point;

use super::picture::Painter;

/// The seconds for which the picture stands still before the run, and after it.
const PAUSE: f64 = 1.0;

/// What a traffic did.
#[derive(Default)]
pub struct Run<'a> {
    pub events: &'a [TrafficEvent],
    /// In the traffic's own time.
    pub began: f64,
    pub seconds: f64,
}

impl<'a> Painter<'a> {
    /// For each member that stepped, the SVG element that moves it to and from where it ends.
    pub(super) fn motions(&self) -> BTreeMap<&'a str, String> {
        let (run, mut tracks) = (&self.scene.run, BTreeMap::<_, Vec<(f64, Point)>>::new());
        for TrafficEvent { unit, time, event, .. } in run.events {
            let Event::Stepping(step) = event else { continue };
            let (track, time) = (tracks.entry(&**unit).or_default(), PAUSE + time - run.began);
            let [from, to] = [step.from, step.to].map(|cell| self.geometry.centre(cell));
            match track.last() {
                None => track.extend([(0.0, from), (time, from)]),
                // The game may have put it elsewhere since.
                Some(&(then, last)) if time - then > 1e-3 || last != from => track.extend([(time, last), (time, from)]),
                Some(_) => {}
            }
            if step.direction == Direction::Link {
                track.extend([from, to].map(|at| (time + step.seconds / 2.0, at)));
            }
            track.push((time + step.seconds, to));
        }
        let whole = tracks.values().flatten().fold(run.seconds + PAUSE, |last, &(time, _)| time.max(last)) + PAUSE;
        let element = |(name, track): (&'a str, Vec<(f64, Point)>)| {
            let (end, last) = (self.geometry.centre(self.scene.map.unit(name)?.at), track.last()?.1);
            let (mut times, mut values, mut latest) = (String::new(), String::new(), 0.0);
            for (time, at) in track.into_iter().chain([(whole, last)]) {
                latest = time.max(latest);
                write!(times, "{:.5};", latest / whole)
                    .and(write!(values, "{:.0} {:.0};", at.x - end.x, at.y - end.y))
                    .ok()?;
            }
            let (times, values) = (times.trim_end_matches(';'), values.trim_end_matches(';'));
            let what = r#"attributeName="transform" type="translate" repeatCount="indefinite""#;
            Some((
                name,
                format!(r#"<animateTransform {what} dur="{whole:.3}s" keyTimes="{times}" values="{values}"/>"#),
            ))
        };
        tracks.into_iter().filter_map(element).collect()
    }
}
