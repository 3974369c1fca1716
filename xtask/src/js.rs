//! The npm package, and the checks of all the TypeScript in the workspace.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::workspace::{root, shell, target};
use crate::{install, replay};

const WASM: &str = "wasm32-unknown-unknown";

/// For a machine whose rustup cannot add the target.
const CONDA_RUST: &[&str] = &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

pub fn test() -> Result<()> {
    build()?;
    browser()?;
    let sh = shell()?;
    for script in ["lint", "check", "test"] {
        cmd!(sh, "npm run --silent {script}").run()?;
    }
    write_replay()?;
    replay::check(&["js", "js-plain"])
}

/// Writes the tarball, and the programs `js` and `js-plain` of `target/replay`.
pub fn dist() -> Result<()> {
    build()?;
    let sh = shell()?;
    let dist = sh.create_dir("dist")?;
    cmd!(sh, "npm pack --silent --workspace tileway --pack-destination {dist}").run()?;
    write_replay()
}

/// Writes the programs `js` and `js-plain` of `target/replay`, over the package as it was last built.
fn write_replay() -> Result<()> {
    let (sh, folder) = (shell()?, target().join("replay"));
    Ok(cmd!(sh, "npm run --silent --workspace tileway replay -- {folder}").run()?)
}

/// Builds the package into `bindings/js/dist`, where the rest of the npm workspace finds it.
pub fn build() -> Result<()> {
    let sh = shell()?;
    packages(&sh)?;
    let rustc = wasm_rustc(&sh)?;
    let mut libraries = Vec::new();
    for (profile, features) in [("wasm", ""), ("wasm-formats", "formats")] {
        let what =
            ["--package", "tileway-ffi", "--crate-type", "cdylib", "--no-default-features", "--features", features];
        cmd!(sh, "cargo rustc --locked {what...} --target {WASM} --profile {profile}").env("RUSTC", &rustc).run()?;
        libraries.push(target().join(WASM).join(profile).join("tileway_ffi.wasm"));
    }
    Ok(cmd!(sh, "npm run --silent --workspace tileway build -- {libraries...}").run()?)
}

/// Installs Chromium, unless `CHROMIUM` names a browser.
pub fn browser() -> Result<()> {
    if std::env::var_os("CHROMIUM").is_some() { Ok(()) } else { install::debian("chromium --version", &["chromium"]) }
}

/// Installs what the lock file lists, unless that has been done since it last changed.
fn packages(sh: &Shell) -> Result<()> {
    let (wanted, receipt) = (sh.read_file("package-lock.json")?, root().join("node_modules/.installed.json"));
    if sh.read_file(&receipt).ok().as_ref() != Some(&wanted) {
        cmd!(sh, "npm ci --no-audit --no-fund").run().context("the npm package needs Node.js 20.19 or later")?;
        sh.write_file(receipt, wanted)?;
    }
    Ok(())
}

/// A compiler that has WebAssembly's standard library.
fn wasm_rustc(sh: &Shell) -> Result<PathBuf> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    let from_conda = target().join("tools/wasm-rust").exists();
    if sh.path_exists(libraries) || (!from_conda && cmd!(sh, "rustup target add {WASM}").run().is_ok()) {
        return Ok("rustc".into());
    }
    Ok(install::conda("wasm-rust", CONDA_RUST)?.join("rustc"))
}
