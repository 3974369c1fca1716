//! Installing what a task needs, if it is missing.

use std::io::{IsTerminal, stderr, stdin};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::{shell, target};

/// The version of Rust for a target that rustup cannot add.
const CONDA_RUST: &str = "1.96.0";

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

/// A compiler that has the standard library of this target: rustup's, or else conda-forge's.
pub fn rustc(triple: &str) -> Result<PathBuf> {
    let (sh, name) = (shell()?, format!("rust-{triple}"));
    let libraries = cmd!(sh, "rustc --print target-libdir --target {triple}").read()?;
    let from_conda = target().join("tools").join(&name).join("installed.txt").exists();
    if sh.path_exists(libraries) || (!from_conda && cmd!(sh, "rustup target add {triple}").run().is_ok()) {
        return Ok("rustc".into());
    }
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{triple}={CONDA_RUST}")];
    Ok(conda(&name, &[&packages[0], &packages[1]])?.join("rustc"))
}

/// CMake 3.6, which Cocos2d-x builds with on Android. Its wheel holds a plain program, which needs no Python to run.
pub fn oldest_cmake() -> Result<PathBuf> {
    let (sh, folder) = (shell()?, target().join("tools/cmake-3.6"));
    let cmake = folder.join("cmake/data/bin/cmake");
    if !cmake.exists() {
        debian("python3 -m pip --version", &["python3-pip"])?;
        let wheel = "--only-binary :all: --python-version 3.6 --abi cp36m --platform manylinux1_x86_64".split(' ');
        cmd!(sh, "python3 -m pip install --quiet --no-compile --target {folder} {wheel...} cmake==3.6.3.post1")
            .run()?;
    }
    Ok(cmake)
}
