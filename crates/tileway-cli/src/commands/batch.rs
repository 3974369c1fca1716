//! `tileway batch`: a request a line in, an answer a line out.

use std::{
    io::{self, BufRead, Read},
    process::ExitCode,
};

use anyhow::{Result, anyhow};

use crate::{
    import::Import,
    output,
    protocol::{Answer, Request},
};

const MAX_LINE_BYTES: usize = 16 << 20;

const EXAMPLES: &str = r##"Requests:
  {"op":"route","from":[0,0],"to":[9,4],"moves":8,"costs":{"2":0.5,"9":null}}
  {"op":"set","at":[3,1],"terrain":"#"}
  {"op":"resize","width":20,"height":10}

A bad line gets {"status":"error","message":…}, changes nothing, and the run goes on."##;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    import: Import,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut map = args.import.load()?.map;
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let request = if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(Err(anyhow!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)))
        } else {
            (!json.is_empty()).then(|| Request::from_json(json))
        };
        if let Some(request) = request {
            let answer = request.and_then(|request| request.run(&mut map));
            output::print_json(&answer.unwrap_or_else(|error| Answer::Error(format!("{error:#}"))))?;
        }
        line.clear();
    }
    Ok(ExitCode::SUCCESS)
}
