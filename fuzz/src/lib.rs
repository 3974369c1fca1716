//! A fuzz target for each parser. Whatever the input, none may panic, hang or take memory out of proportion.

mod files;
mod project;
mod queries;
mod requests;
mod saved;
mod seeds;

use std::{env, sync::LazyLock};

pub use project::dictionary;

/// A parser, and what leads the fuzzer into it.
pub struct Target {
    /// What `cargo xtask fuzz` calls it.
    pub name: &'static str,
    /// Panics on a finding. An error only says why the input was refused.
    pub run: fn(&[u8]) -> Result<(), Refusal>,
    /// Inputs that it accepts.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// The files and folders, under `crates`, whose quoted words are its dictionary.
    pub sources: &'static [&'static str],
}

/// Why an input was refused.
pub type Refusal = Box<dyn std::error::Error>;

/// Every target.
pub const TARGETS: &[Target] = &[
    Target { name: "tway", run: saved::run, seeds: seeds::saved, sources: &["tileway/src/saved"] },
    Target {
        name: "grids",
        run: files::run,
        seeds: seeds::grids,
        sources: &["tileway-formats/src/moving_ai.rs", "tileway-formats/tests/tactics.rs"],
    },
    Target {
        name: "tiled",
        run: files::run,
        seeds: seeds::tiled,
        sources: &["tileway-formats/src/tiled", "tileway-formats/src/walls", "tileway-formats/tests/tiled"],
    },
    Target {
        name: "ldtk",
        run: files::run,
        seeds: seeds::ldtk,
        sources: &["tileway-formats/src/ldtk", "tileway-formats/tests/ldtk.rs"],
    },
    Target {
        name: "cocos",
        run: files::run,
        seeds: seeds::cocos,
        sources: &["tileway-formats/src/cocos", "tileway-formats/tests/cocos"],
    },
    Target { name: "rules", run: files::run, seeds: seeds::rules, sources: &["tileway-cli/tests/program/rules.rs"] },
    Target { name: "requests", run: requests::run, seeds: seeds::requests, sources: &["tileway-cli/src/protocol"] },
];

/// The target that `TILEWAY_FUZZ` names.
pub static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("TILEWAY_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("TILEWAY_FUZZ names no target")
});

/// A seed that is refused at the door would leave the fuzzer outside.
#[test]
fn every_target_accepts_its_seeds_and_refuses_nonsense() {
    for Target { name, run, seeds, sources } in TARGETS {
        let seeds = seeds();
        assert!(!seeds.is_empty() && !dictionary(sources).is_empty(), "{name}");
        for (number, seed) in seeds.iter().enumerate() {
            run(seed).unwrap_or_else(|refusal| panic!("seed {number} of {name}: {refusal}"));
        }
        assert!(run(b"nonsense").is_err(), "{name}");
    }
}
