//! The engine's static libraries for the platforms that games run on. They need no SDK: a game's own build links them.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::install;
use crate::workspace::{shell, target};

const TARGETS: [&str; 11] = [
    "i686-pc-windows-msvc",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "x86_64-linux-android",
    "i686-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-ios-sim",
    "x86_64-apple-ios",
];

/// Packages carry only what the same run has built, so that none has a library older than its header.
static BUILT: OnceLock<PathBuf> = OnceLock::new();

/// Writes `dist/lib/<target>/`. One whose standard library is not to be had is skipped, unless `TILEWAY_EVERY_TARGET=1`.
pub fn dist() -> Result<()> {
    let (sh, mut skipped) = (shell()?, Vec::new());
    sh.remove_path("dist/lib")?;
    let lib = sh.create_dir("dist/lib")?;
    for triple in TARGETS {
        match install::rustc(triple) {
            Ok(rustc) => build(&sh, &rustc, triple, &lib)?,
            Err(error) if sh.var("TILEWAY_EVERY_TARGET").is_ok_and(|it| it == "1") => return Err(error),
            Err(_) => skipped.push(triple),
        }
    }
    if !skipped.is_empty() {
        eprintln!("Skipped, since their standard libraries cannot be installed: {}", skipped.join(", "));
    }
    BUILT.get_or_init(|| lib);
    Ok(())
}

/// Writes the library of one target to its folder in `lib`.
pub fn build(sh: &Shell, rustc: &Path, triple: &str, lib: &Path) -> Result<()> {
    cmd!(sh, "cargo rustc --locked --release -p tileway-ffi --crate-type staticlib --target {triple}")
        .env("RUSTC", rustc)
        .run()?;
    let name = if triple.ends_with("msvc") { "tileway_ffi.lib" } else { "libtileway_ffi.a" };
    Ok(sh.copy_file(target().join(triple).join("release").join(name), sh.create_dir(lib.join(triple))?)?)
}

/// Gives a package this machine's library, the name of its target for CMake, and the others that have just been built.
pub fn add_to(sh: &Shell, package: &Path) -> Result<()> {
    let (lib, own) = (sh.create_dir(package.join("lib"))?, target().join("release/libtileway_ffi.a"));
    // With its time, so that what has not changed is not linked again.
    cmd!(sh, "cp -p {own} {lib}").quiet().run()?;
    sh.write_file(lib.join("target.txt"), cmd!(sh, "rustc --print host-tuple").read()? + "\n")?;
    if let Some(others) = BUILT.get() {
        cmd!(sh, "cp -R {others} {package}").quiet().run()?;
    }
    Ok(())
}
