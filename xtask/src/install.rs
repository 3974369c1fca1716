//! Installing what a task needs, if it is missing.

use std::io::{IsTerminal, stderr, stdin};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::{shell, target};

/// Whether this command, whose words are separated by spaces, succeeds.
pub fn works(probe: &str) -> bool {
    let (program, arguments) = probe.split_once(' ').unwrap_or((probe, ""));
    let arguments = arguments.split_whitespace();
    shell().is_ok_and(|sh| cmd!(sh, "{program} {arguments...}").quiet().ignore_stdout().ignore_stderr().run().is_ok())
}

/// Installs Debian's `packages`, unless `probe` works. That takes root, or leave to use `sudo`.
pub fn debian(probe: &str, packages: &[&str]) -> Result<()> {
    if works(probe) {
        return Ok(());
    }
    let sh = shell()?;
    let advice = format!("`{probe}` does not work: please install {}", packages.join(", "));
    let sudo = &(!cmd!(sh, "id -u").quiet().read().is_ok_and(|user| user == "0")).then_some("sudo");
    ensure!(sudo.is_none() || may_use_sudo(packages), "{advice}, or set TILEWAY_SUDO=1 to have `sudo apt-get` do it");
    let apt = || {
        cmd!(sh, "env {sudo...} apt-get update -qq").run()?;
        cmd!(
            sh,
            "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends {packages...}"
        )
        .run()
    };
    apt().context(advice)
}

/// `TILEWAY_SUDO` decides if it is set. Otherwise whoever is at the terminal does, once for the whole run.
fn may_use_sudo(packages: &[&str]) -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    let ask = || {
        eprint!("Install {}, and whatever else is missing, with `sudo apt-get`? [y/N] ", packages.join(", "));
        stdin().lines().next().is_some_and(|line| line.is_ok_and(|line| line.trim().eq_ignore_ascii_case("y")))
    };
    *ANSWER.get_or_init(|| match std::env::var_os("TILEWAY_SUDO") {
        Some(setting) => setting == "1",
        None => stdin().is_terminal() && stderr().is_terminal() && ask(),
    })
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
