//! The Rust crates.

use anyhow::Result;
use xshell::cmd;

use crate::{install, workspace::shell};

/// The arguments that draw each picture, one a line.
const PICTURES: &str = include_str!("../pictures.txt");

pub fn test() -> Result<()> {
    install::component("cargo fmt --version", "rustfmt")?;
    install::component("cargo clippy --version", "clippy")?;
    let sh = shell()?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked --features tileway/mint,tileway/serde -- -D warnings")
        .run()?;
    Ok(cmd!(sh, "cargo test --workspace --locked --features tileway/mint,tileway/serde").run()?)
}

pub fn pictures() -> Result<()> {
    let sh = shell()?;
    for arguments in PICTURES.lines().map(str::split_whitespace) {
        cmd!(sh, "cargo run --quiet -- {arguments...}").run()?;
    }
    Ok(())
}
