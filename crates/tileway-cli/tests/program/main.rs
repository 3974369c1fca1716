//! Runs the `tileway` program as a user would.

mod bake;
mod batch;
mod bench;
mod escapes;
mod field;
mod floors;
mod grid;
mod layouts;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod overwriting;
mod pictures;
mod places;
mod readings;
mod route;
mod rules;
mod sight;
mod snapshots;
mod traffic;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder in which the program runs.
struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    /// A folder with one file, named `map`.
    fn with_map(content: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("map", content);
        folder
    }

    /// A folder with one saved map, named `map`.
    fn with_saved(bytes: &[u8]) -> Self {
        let folder = Self::with_map("");
        fs::write(folder.path("map"), bytes).unwrap();
        folder
    }

    /// The same, with a file of edits named `edits`.
    fn with_edits(self, edits: &[Value]) -> Self {
        self.write("edits", &edits.iter().map(|edit| format!("{edit}\n")).collect::<String>());
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: &str) {
        fs::write(self.path(name), content).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tileway"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command.env("COLUMNS", "100").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    fn feed(&self, arguments: &str, input: &str) -> Run {
        self.write("input", input);
        self.command(arguments).stdin(fs::File::open(self.path("input")).unwrap()).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.err.contains(cause), "{}{}", self.out, self.err);
    }
}

fn open_field(width: usize, height: usize) -> String {
    (".".repeat(width) + "\n").repeat(height)
}
