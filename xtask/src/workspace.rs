//! Where things are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// Cargo's build folder, which also holds the other languages' builds and the tools that were installed for them.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A shell at the top of the checkout.
pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

/// Copies all of the manual into a package, since its pages link to each other, with a README that leads to `guide`.
pub fn add_manual(sh: &Shell, package: &Path, guide: &str) -> Result<()> {
    cmd!(sh, "cp -R docs {package}").quiet().run()?;
    let readme =
        format!("# Tileway\n\nThe navigation engine for 2D tile games. Start with [the guide](docs/{guide}).\n");
    Ok(sh.write_file(package.join("README.md"), readme)?)
}
