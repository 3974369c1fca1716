//! The lines that `tileway batch` reads. An input is accepted if any of its lines is.

use std::sync::LazyLock;

use clap::Parser;
use serde_json::Value;
use tileway_cli::{Import, answer, each_line, refusal};

use crate::{Refusal, project, queries};

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    import: Import,
}

/// A map with units and kinds of mover.
static ARGUMENTS: LazyLock<Arguments> = LazyLock::new(|| {
    let [map, rules] = ["examples/tactics/MapData.json", "examples/tactics/rules.json"].map(project::path);
    Arguments::parse_from(["batch".into(), map, "--rules".into(), rules])
});

pub fn run(input: &[u8]) -> Result<(), Refusal> {
    let mut level = ARGUMENTS.import.load().expect("the example opens");
    let mut accepted = false;
    each_line(input, |_, line| {
        if queries::is_small(&level.map) {
            let answer = line.and_then(|line| answer(line, &mut level));
            accepted |= answer.is_ok();
            let text = answer.unwrap_or_else(|error| refusal(&error));
            assert!(!text.contains('\n') && serde_json::from_str::<Value>(&text).is_ok(), "no line of JSON: {text}");
        }
        Ok(())
    })?;
    queries::save(&level.map);
    if accepted { Ok(()) } else { Err("every line was refused".into()) }
}
