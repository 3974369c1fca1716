//! The project's own commands. Run `cargo xtask` for the list.

use std::{
    env,
    path::Path,
    process::{Command, ExitCode},
};

const USAGE: &str = "\
Usage: cargo xtask TASK

  test      check the format, run Clippy with warnings denied, and run all tests
  pictures  draw the pictures of the README and docs again";

/// The arguments that draw each picture, one a line.
const PICTURES: &str = include_str!("../pictures.txt");

type Outcome = Result<(), String>;

fn main() -> ExitCode {
    let outcome = match env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "test" => test(),
        "pictures" => PICTURES.lines().try_for_each(|arguments| run(&format!("cargo run --quiet -- {arguments}"))),
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn test() -> Outcome {
    ensure_component("rustfmt", "fmt")?;
    ensure_component("clippy", "clippy")?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --workspace --all-targets --locked -- -D warnings")?;
    run("cargo test --workspace --locked")
}

fn ensure_component(component: &str, subcommand: &str) -> Outcome {
    let probe = Command::new("cargo").args([subcommand, "--version"]).output();
    if probe.is_ok_and(|output| output.status.success()) {
        return Ok(());
    }
    run(&format!("rustup component add {component}"))
}

/// Runs a command, whose words are separated by spaces, at the root of the workspace.
fn run(line: &str) -> Outcome {
    eprintln!("$ {line}");
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Command::new(program).args(arguments.split_whitespace()).current_dir(root).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed: {status}")),
        Err(error) => Err(format!("cannot run {program}: {error}")),
    }
}
