//! The npm package, and the checks of all the TypeScript in the workspace.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::workspace::{root, shell, target};
use crate::{install, replay};

const WASM: &str = "wasm32-unknown-unknown";

/// In plain JavaScript, a struct that is copied word by word takes far more text than a call.
const COPY_BY_CALLS: &str = "-Cllvm-args=-max-store-memcpy=1 -max-store-memmove=1";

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

/// Builds the package into `bindings/js/dist`, where the rest of the npm workspace finds it. Once is enough for
/// all the parts of a task.
pub fn build() -> Result<()> {
    static BUILT: AtomicBool = AtomicBool::new(false);
    if BUILT.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let sh = shell()?;
    packages(&sh)?;
    let rustc = install::rustc(WASM)?;
    let compile = |profile: &str, features: &str, kind: &str, flags: &[&str]| -> Result<PathBuf> {
        let what = ["--package", "tileway-ffi", "--crate-type", kind, "--no-default-features", "--features", features];
        let command = cmd!(sh, "cargo rustc --locked {what...} --target {WASM} --profile {profile} -- {flags...}");
        command.env("RUSTC", &rustc).run()?;
        Ok(target().join(WASM).join(profile))
    };
    let libraries = [
        compile("wasm", "", "cdylib", &[])?.join("tileway_ffi.wasm"),
        compile("wasm-formats", "formats", "cdylib", &[])?.join("tileway_ffi.wasm"),
        compile("wasm-lean", "lean", "staticlib", &[])?.join("libtileway_ffi.a"),
        compile("wasm-tmx", "bare,tmx", "staticlib", &[COPY_BY_CALLS])?.join("libtileway_ffi.a"),
    ];
    let linker = Path::new(&cmd!(sh, "{rustc} --print target-libdir").read()?).with_file_name("bin").join("rust-lld");
    Ok(cmd!(sh, "npm run --silent --workspace tileway build -- {linker} {libraries...}").run()?)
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
