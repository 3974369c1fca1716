//! `tileway batch`: a request a line in, an answer a line out.

use std::{io, process::ExitCode};

use anyhow::Result;

use crate::{import::Import, output, protocol};

const EXAMPLES: &str = r##"Requests:
  {"op":"route","from":[0,0],"to":[9,4],"moves":8,"costs":{"2":0.5,"9":null}}
  {"op":"place","unit":"a","at":[3,1],"team":"red"}
  {"op":"route","from":"spawn","to":"exit"}
  {"op":"cell_at","point":[40,10],"space":"creator"}
  {"op":"range","unit":"a","budget":6}
  {"op":"set","at":[3,2],"terrain":"#"}

Questions: route, range, field, sight, view, area, check_path, cut_off, dice, odds and landings, whose fields are the
  flags of those commands; can_step (from or unit, to), fog (name, viewers) and danger (enemies, layer, amount).
Pixels: cell_at (point, space) and centre (at, space), where space is tiled, creator or cocos2dx.
Edits: set, define, height, penalty, clear_penalties, remove_fog, floors, resize, place, move, remove, fence, unfence,
  link, unlink, set_places and prepare.
Traffic: join, leave, adjust, go, stop, tick and members.
Snapshots: snapshot, restore and forget, each with a name. hash and places tell what the map holds.
Movers: mover (name, and any movement fields) defines a kind, which later requests give as their mover.
A bad line gets {"status":"error","message":…}, changes nothing, and the run goes on."##;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A kind of mover from the rules file, for requests that name none
    #[arg(long, value_name = "KIND")]
    mover: Option<String>,

    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut level = args.import.load()?;
    level.rules(args.mover.as_deref())?;
    level.mover = args.mover;
    protocol::each_line(io::stdin().lock(), |_, line| {
        let answer = line.and_then(|line| protocol::answer(line, &mut level));
        Ok(output::print_line(answer.unwrap_or_else(|error| protocol::refusal(&error)))?)
    })?;
    Ok(ExitCode::SUCCESS)
}
