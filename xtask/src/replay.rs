//! Holds the bindings to the native program's answers.
//!
//! `xtask/replay/` has text maps, each with a file of requests. A binding's replay program acts as `tileway batch`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::workspace::{shell, target};

const BINDINGS: [&str; 4] = ["js", "js-plain", "cpp", "lua"];

/// Every request of this recording is to be refused, but for the last; and none of any other.
const MISTAKES: &str = "mistakes.jsonl";

/// Where `dist` leaves a binding's replay program.
pub fn program(binding: &str) -> PathBuf {
    target().join("replay").join(binding)
}

/// Writes a replay program that is a line of shell.
pub fn write_script(sh: &Shell, program: &Path, script: &str) -> Result<()> {
    sh.write_file(program, format!("#!/bin/sh\n{script}\n"))?;
    Ok(cmd!(sh, "chmod +x {program}").quiet().run()?)
}

/// Checks the programs of these bindings, or of all if none is named.
pub fn check(bindings: &[&str]) -> Result<()> {
    let programs = Vec::from_iter(if bindings.is_empty() { &BINDINGS } else { bindings }.iter().copied().map(program));
    for program in &programs {
        ensure!(program.exists(), "there is no {}; `cargo xtask dist` writes it", program.display());
    }
    compare(&programs)
}

pub fn compare(programs: &[PathBuf]) -> Result<()> {
    let sh = shell()?;
    cmd!(sh, "cargo build --locked -p tileway-cli").run()?;
    let mut compared = 0;
    for recording in sh.read_dir("xtask/replay")?.iter().filter(|path| path.extension() == Some("jsonl".as_ref())) {
        let expected = answers(&sh, &target().join("debug/tileway"), recording)?;
        let place = |line: usize| format!("{}:{}", recording.display(), line + 1);
        for (line, answer) in expected.iter().enumerate() {
            let mistake = recording.ends_with(MISTAKES) && line + 1 < expected.len();
            ensure!((answer["status"] == "error") == mistake, "{}: the native program answers {answer}", place(line));
        }
        for program in programs {
            for (line, (got, expected)) in answers(&sh, program, recording)?.iter().zip(&expected).enumerate() {
                let program = program.display();
                ensure!(agree(got, expected), "{}: {program} answers\n{got}\ninstead of\n{expected}", place(line));
            }
        }
        compared += expected.len();
    }
    ensure!(compared > 0, "there are no recorded requests");
    println!("{} programs give the native program's answers to {compared} requests", programs.len());
    Ok(())
}

/// One answer for each request.
fn answers(sh: &Shell, program: &Path, recording: &Path) -> Result<Vec<Value>> {
    let (requests, map) = (sh.read_file(recording)?, recording.with_extension("txt"));
    let _elsewhere = sh.push_dir(std::env::temp_dir());
    let output = cmd!(sh, "{program} batch {map}").stdin(&requests).read()?;
    let what = || format!("the answers of {} to {}", program.display(), recording.display());
    let answers: Vec<Value> = output.lines().map(serde_json::from_str).collect::<Result<_, _>>().with_context(what)?;
    ensure!(answers.len() == requests.lines().count(), "{} are {} in number", what(), answers.len());
    Ok(answers)
}

/// Each language words its own errors.
fn agree(got: &Value, expected: &Value) -> bool {
    if expected["status"] == "error" {
        got["status"] == "error" && got["message"].as_str().is_some_and(|message| !message.is_empty())
    } else {
        same(got, expected)
    }
}

/// Exactly the same, but that 1 may be written as 1.0, and a null field left out.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64().zip(b.as_f64()).is_some_and(same_number),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(one), Value::Object(other)) => one.keys().chain(other.keys()).all(|key| same(&a[key], &b[key])),
        _ => a == b,
    }
}

/// The JSON reader may get the last bit of a long fraction wrong.
fn same_number((a, b): (f64, f64)) -> bool {
    a == b || a.fract() != 0.0 && (a - b).abs() <= 2.0 * f64::EPSILON * a.abs()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::agree;

    #[test]
    fn only_spelling_may_differ() {
        let route = json!({ "status": "found", "cost": 1, "cells": [[0, 0], [1, 0]], "link": null });
        assert!(agree(&json!({ "cells": [[0, 0], [1, 0]], "cost": 1.0, "status": "found" }), &route));
        for (field, other) in [
            ("cells", json!([[0, 0], [0, 1]])),
            ("cells", json!([[0, 0]])),
            ("cost", json!(1.000001)),
            ("cost", json!(null)),
            ("turns", json!(1)),
        ] {
            let mut changed = route.clone();
            changed[field] = other;
            assert!(!agree(&changed, &route), "{changed}");
        }
        let refusal = json!({ "status": "error", "message": "no" });
        assert!(agree(&json!({ "status": "error", "message": "never" }), &refusal));
        assert!(!agree(&route, &refusal));
    }
}
