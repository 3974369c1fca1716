//! Fuzzing the parsers, whose targets are in `fuzz/`.

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::install;
use crate::workspace::{shell, target};

/// What libFuzzer needs of the compiler. The parsers have no `unsafe`, so they need no sanitizer, and no nightly Rust.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Room for the largest map, which a small input may rightly ask for.
const LIMITS: [&str; 3] = ["-max_len=8192", "-timeout=60", "-rss_limit_mb=2048"];

const SECONDS: u32 = 120;

/// Takes `[TARGET] [SECONDS]`. Each target goes on from the inputs that its last run kept.
pub fn run(arguments: &[&str]) -> Result<()> {
    let (names, seconds) = match arguments {
        [names @ .., last] if let Ok(seconds) = last.parse() => (names, seconds),
        names => (names, SECONDS),
    };
    let (sh, top) = (shell()?, target().join("fuzzing"));
    cmd!(sh, "cargo run --quiet --locked -p tileway-fuzz --bin seed -- {top}").run()?;
    let known = Vec::from_iter(sh.read_dir(&top)?.iter().flat_map(|path| path.file_name()?.to_str().map(String::from)));
    for name in names {
        ensure!(known.contains(&name.to_string()), "there is no target {name:?}; the targets are {}", known.join(", "));
    }

    install::debian("c++ --version", &["g++"])?;
    // Naming the platform keeps the flags from build scripts, which cannot link with them.
    let platform = cmd!(sh, "rustc --print host-tuple").read()?;
    cmd!(
        sh,
        "cargo build --locked -p tileway-fuzz --bin fuzzer --features libfuzzer --profile fuzz --target {platform}"
    )
    .env("RUSTFLAGS", COVERAGE)
    .run()?;
    let (fuzzer, seconds) = (target().join(platform).join("fuzz/fuzzer"), seconds.to_string());
    for name in known.iter().filter(|name| names.is_empty() || names.contains(&name.as_str())) {
        let _inside = sh.push_dir(top.join(name));
        let repeat = format!("TILEWAY_FUZZ={name} {} FILE", fuzzer.display());
        cmd!(sh, "{fuzzer} inputs -dict=dictionary -max_total_time={seconds} {LIMITS...}")
            .env("TILEWAY_FUZZ", name)
            .run()
            .with_context(|| format!("the input is in {}; `{repeat}` runs it again", sh.current_dir().display()))?;
    }
    Ok(())
}
