//! `tileway traffic`: runs some orders until all are at rest, and draws that.

use std::{fs::File, io::BufReader, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use tileway::Event;

use crate::{
    draw::{self, PictureFile, Scene},
    import::Import,
    output,
    protocol::{self, Number},
};

const EXAMPLES: &str = r#"Example: tileway traffic level.txt --orders squad.jsonl --picture run.svg

Orders are requests of `batch`: edits, and join, leave, adjust, go, stop and tick.
  {"op":"place","unit":"a","at":[0,0]}
  {"op":"join","unit":"a","speed":4}
  {"op":"go","unit":"a","to":[9,4]}
Exit status: 0 if all have come to rest, 1 if some are still walking, 2 for bad input."#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file with a JSON request on each line
    #[arg(long, value_name = "FILE")]
    orders: PathBuf,

    /// The longest that it runs on after the last order
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = clap::value_parser!(u16).range(..=3600))]
    seconds: u16,

    /// Also draw the run in an animated .svg file
    #[arg(long, value_name = "FILE")]
    picture: Option<PictureFile>,

    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(args.picture.as_ref().is_none_or(PictureFile::can_move), "only an .svg picture can be animated");
    let (mut level, name) = (args.import.load()?, args.orders.display());
    let (orders, began) =
        (File::open(&args.orders).with_context(|| format!("cannot read {name}"))?, level.map.traffic_time());
    let mut events = Vec::new();
    protocol::each_line(BufReader::new(orders), |number, line| {
        line.and_then(|line| protocol::order(line, &mut level, &mut events))
            .with_context(|| format!("{name}, line {number}"))
    })?;
    for _ in 0..args.seconds {
        if level.map.walking() > 0 {
            events.extend_from_slice(level.map.tick(1.0)?);
        }
    }
    let mut scene = Scene::new(&level);
    let seconds = events.last().map_or(0.0, |last| last.time - began);
    scene.run = draw::Run { events: &events, began, seconds };
    if let Some(picture) = &args.picture {
        picture.save(&scene, &args.import)?;
    }
    let count = |wanted: fn(&Event) -> bool| events.iter().filter(|it| wanted(&it.event)).count();
    let (steps, arrivals) =
        (count(|it| matches!(it, Event::Stepped(_))), count(|it| matches!(it, Event::Arrived { .. })));
    let walking = level.map.walking();
    let summary = format!("{} s: steps {steps}, arrivals {arrivals}, still walking {walking}\n", Number(seconds));
    output::print(&(draw::for_terminal(&scene) + &summary))?;
    Ok(if walking == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
