//! Everything that leaves the program: messages, JSON lines and files.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
    time::Duration,
};

use anstyle::{AnsiColor, Style};
use clap::error::ContextValue;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// Makes text from a user safe to show in a terminal.
pub fn escape(text: &str) -> String {
    // These break a line, or reorder the text that follows them.
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_control(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// An error with a list under it.
#[derive(Debug)]
pub struct Refusal {
    pub headline: String,
    pub lines: Vec<String>,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.headline)
    }
}

impl std::error::Error for Refusal {}

/// Does the same to the arguments that a usage error repeats.
pub fn escape_usage_error(mut error: clap::Error) -> clap::Error {
    let escaped = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => Some((kind, ContextValue::String(escape(text)))),
        // Tips mix the user's escapes with their own styles. As plain text they have neither.
        ContextValue::StyledStrs(tips) => {
            Some((kind, ContextValue::StyledStrs(tips.iter().map(|tip| escape(&tip.to_string()).into()).collect())))
        }
        _ => None,
    });
    for (kind, value) in Vec::from_iter(escaped) {
        error.insert(kind, value);
    }
    error
}

pub fn error(message: &str) {
    let style = AnsiColor::Red.on_default().bold();
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}error:{style:#} {}", escape(message));
}

pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", escape(message));
}

/// Shows a terminal that a long job is running.
pub fn while_busy<T>(doing: &'static str, job: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(doing).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    job()
}

/// Prints styled text. Its colour is dropped in a pipe or under `NO_COLOR`.
pub fn print(text: &str) -> io::Result<()> {
    anstream::stdout().write_all(text.as_bytes())
}

/// Prints one line of JSON, and flushes it.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// Prints one plain line, and flushes it.
pub fn print_line(line: String) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all((line + "\n").as_bytes())?;
    out.flush()
}

/// Writes a file so that a failure leaves the old one whole.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if path.metadata().is_ok_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
