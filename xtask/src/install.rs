//! Installing what a task needs, if it is missing.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::workspace::{shell, target};

/// Whether this command, whose words are separated by spaces, succeeds.
pub fn works(probe: &str) -> bool {
    let (program, arguments) = probe.split_once(' ').unwrap_or((probe, ""));
    let arguments = arguments.split_whitespace();
    shell().is_ok_and(|sh| cmd!(sh, "{program} {arguments...}").quiet().ignore_stdout().ignore_stderr().run().is_ok())
}

/// Installs Debian's `packages`, unless `probe` works.
pub fn debian(probe: &str, packages: &[&str]) -> Result<()> {
    if works(probe) {
        return Ok(());
    }
    let sh = shell()?;
    let sudo = &(!cmd!(sh, "id -u").read().is_ok_and(|user| user == "0")).then_some("sudo");
    let apt = || {
        cmd!(sh, "env {sudo...} apt-get update -qq").run()?;
        cmd!(
            sh,
            "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends {packages...}"
        )
        .run()
    };
    apt().with_context(|| format!("`{probe}` does not work: please install {}", packages.join(", ")))
}

/// Installs conda-forge's `packages` in a folder of this name, unless that has been done. Answers with its `bin`.
pub fn conda(name: &str, packages: &[&str]) -> Result<PathBuf> {
    let (sh, folder) = (shell()?, target().join("tools").join(name));
    // Written last, so that an installation which was cut short is done again.
    let receipt = folder.join("installed.txt");
    if sh.read_file(&receipt).ok() != Some(packages.join("\n")) {
        sh.remove_path(&folder)?;
        cmd!(sh, "micromamba create --yes --quiet --prefix {folder} --channel conda-forge {packages...}")
            .run()
            .with_context(|| format!("cannot install {} with micromamba", packages.join(", ")))?;
        sh.write_file(receipt, packages.join("\n"))?;
    }
    Ok(folder.join("bin"))
}

/// Installs a component of the Rust toolchain, unless `probe` works.
pub fn component(probe: &str, component: &str) -> Result<()> {
    if !works(probe) {
        let sh = shell()?;
        cmd!(sh, "rustup component add {component}").run()?;
    }
    Ok(())
}
