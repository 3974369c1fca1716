//! The project's own commands. Run `cargo xtask` for the list.

mod cpp;
mod fuzz;
mod generate;
mod install;
mod js;
mod libraries;
mod lua;
mod playground;
mod replay;
mod rust;
mod workspace;

use std::{env, process::ExitCode};

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask TASK

  test [PART]              lint and test, after installing whatever that needs
  dist [PART]              write the packages to dist/
  generate                 write each language's copy of the C interface's plain data
  replay [BINDING]         after dist: check that the bindings give the native program's answers
  platforms [PART]         run the packages on ARM, on Windows, in LÖVE and with the oldest CMake
  fuzz [TARGET] [SECONDS]  fuzz one parser or each, for two minutes unless told
  playground               serve the playground on this computer
  pictures [PART]          draw the pictures of the README and docs again";

type Task = fn() -> Result<()>;

/// What `test` runs, in order.
const TESTS: &[(&str, Task)] = &[("rust", rust::test), ("js", js::test), ("cpp", cpp::test), ("lua", lua::test)];

/// What `platforms` runs. These are slow, and so no part of `test`.
const PLATFORMS: &[(&str, Task)] = &[
    ("arm64", || cpp::emulated::ARM64.replay()),
    ("arm32", || cpp::emulated::ARM32.replay()),
    ("windows", || cpp::emulated::WINDOWS.replay()),
    ("lua", lua::hosts::test),
];

/// What `dist` runs, in order.
const PACKAGES: &[(&str, Task)] = &[
    ("js", js::dist),
    ("libraries", libraries::dist),
    ("cpp", cpp::dist),
    ("lua", lua::dist),
    ("playground", playground::dist),
];

/// What `pictures` runs.
const PICTURES: &[(&str, Task)] = &[("rust", rust::pictures), ("playground", playground::picture)];

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    match run(&Vec::from_iter(arguments.iter().map(String::as_str))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["test", names @ ..] => run_parts(TESTS, names),
        ["dist", names @ ..] => run_parts(PACKAGES, names),
        ["generate"] => generate::write(),
        ["replay", bindings @ ..] => replay::check(bindings),
        ["platforms", names @ ..] => run_parts(PLATFORMS, names),
        ["playground"] => playground::serve(),
        ["fuzz", arguments @ ..] => fuzz::run(arguments),
        ["pictures", names @ ..] => run_parts(PICTURES, names),
        _ => bail!(USAGE),
    }
}

/// Runs the parts of these names, or all if there are none.
fn run_parts(parts: &[(&str, Task)], names: &[&str]) -> Result<()> {
    let known = Vec::from_iter(parts.iter().map(|(name, _)| *name));
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no part {name:?}; the parts are {}", known.join(", "));
    }
    parts.iter().filter(|(name, _)| names.is_empty() || names.contains(name)).try_for_each(|(_, task)| task())
}
