//! `tileway route`: one route, for people or as JSON.

use std::{fmt::Write, process::ExitCode};

use anyhow::Result;
use tileway::{Map, Outcome};

use crate::{
    draw::{self, Mark, PictureFile, Scene, Tint},
    import::Import,
    output::{self, BOLD},
    protocol::{Number, RouteAnswer, RouteRequest},
};

const EXAMPLES: &str = "\
Examples:
  tileway route level.txt --from 0,0 --to 9,4
  tileway route level.txt --from 0,0 --to 9,4 --moves 8 --costs '~=3,x=wall' --json
  tileway route level.txt --from 0,0 --to 9,4 --explain --estimate none --picture search.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    request: RouteRequest,

    /// Also draw the route in an .svg or .png file
    #[arg(long, value_name = "FILE")]
    picture: Option<PictureFile>,

    /// Print the answer that `batch` would
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let map = args.import.load()?.map;
    let answer = args.request.run(&map)?;
    let scene = scene(&map, &args.request, &answer);
    if let Some(picture) = &args.picture {
        picture.save(&scene)?;
    }
    if args.json {
        output::print_json(&answer)?;
    } else {
        output::print(&(draw::for_terminal(&scene) + &summary(&args.request, &answer)?))?;
    }
    Ok(if answer.outcome.route().is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn scene<'a>(map: &'a Map, request: &RouteRequest, answer: &'a RouteAnswer) -> Scene<'a> {
    let mut scene = Scene::new(map);
    scene.route = answer.outcome.route();
    scene.marks = vec![(request.from, Mark::Start), (request.to, Mark::Goal)];
    if let Some(explanation) = &answer.explanation {
        for node in explanation.closed.iter().chain(&explanation.open) {
            scene.tints.push((node.cell, if node.closed { Tint::Closed } else { Tint::Open }));
            scene.numbers.push((node.cell, node.f));
        }
    }
    scene
}

fn summary(request: &RouteRequest, answer: &RouteAnswer) -> Result<String> {
    let RouteRequest { from, to, .. } = request;
    let detail = match &answer.outcome {
        Outcome::Found(route) | Outcome::Partial(route) => {
            let steps = route.directions.len();
            let plural = if steps == 1 { "" } else { "s" };
            format!("{steps} step{plural} from {from} to {to}, cost {}", Number(route.cost))
        }
        Outcome::Unreachable => format!("no route leads from {from} to {to}"),
        Outcome::StartBlocked => format!("the start {from} is impassable"),
        Outcome::GoalBlocked => format!("the goal {to} is impassable"),
    };
    let mut text = format!("{BOLD}{}{BOLD:#}: {detail}\n", answer.outcome.name());
    if let Some(explanation) = &answer.explanation {
        let (estimate, closed, open) = (explanation.estimate.name(), explanation.closed.len(), explanation.open.len());
        writeln!(text, "A* with the estimate {estimate}: {closed} closed (x), {open} open (o)")?;
        if let Some(caveat) = explanation.caveat {
            writeln!(text, "{BOLD}caveat{BOLD:#}: {caveat}")?;
        }
    }
    Ok(text)
}
