//! `tileway route`, `range`, `dice` and the like: one question, answered for people or as JSON.

use std::process::ExitCode;

use anyhow::Result;

use crate::{
    draw::{self, PictureFile, Scene},
    import::Import,
    output,
    protocol::{Flags, Question},
    report::Report,
};

#[derive(clap::Args)]
pub struct Args<F: clap::Args> {
    #[command(flatten)]
    flags: F,

    /// Also draw the answer in an .svg or .png file
    #[arg(long, value_name = "FILE")]
    picture: Option<PictureFile>,

    /// Print the answer that `batch` would
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    import: Import,
}

pub fn run<F: Flags<Request: Question<Answer: Report>>>(args: Args<F>) -> Result<ExitCode> {
    let mut level = args.import.load()?;
    let answer = args.flags.request(&level)?.ask(&mut level)?;
    let mut scene = Scene::new(&level);
    answer.draw(&mut scene);
    if let Some(picture) = &args.picture {
        picture.save(&scene, &args.import)?;
    }
    if args.json {
        output::print_json(&answer)?;
    } else {
        output::print(&(draw::for_terminal(&scene) + &answer.summary().join("\n") + "\n"))?;
    }
    Ok(if answer.found() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
