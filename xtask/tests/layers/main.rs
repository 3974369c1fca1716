//! Imports run one way. The TypeScript is held to the same by `import-x/no-cycle`.

mod imports;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use imports::{Import, imports};

/// The engine's top modules. Each may use only those before it.
const LAYERS: &str =
    "base geometry world movement sight index prepared search plan flow board walker traffic saved map";

#[test]
fn each_layer_of_the_engine_uses_only_those_before_it() {
    let faults = rules::against_layers(&sources(&root().join("crates/tileway/src")), LAYERS);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_crate_has_a_circle_among_its_top_modules() {
    let crates = entries(&root().join("crates")).chain(["bench", "fuzz", "xtask"].map(|name| root().join(name)));
    let circles = Vec::from_iter(crates.filter_map(|folder| {
        let imports = imports(&sources(&folder.join("src")));
        let circle = Vec::from_iter(rules::circle(&imports)?.into_iter().map(Import::to_string));
        Some(format!("{}:\n  {}", folder.display(), circle.join("\n  ")))
    }));
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The text of each Rust file, by its path from `top`.
fn sources(top: &Path) -> imports::Sources {
    let (mut sources, mut pending) = (imports::Sources::new(), vec![top.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(entries(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            sources.insert(path.strip_prefix(top).unwrap().into(), fs::read_to_string(&path).unwrap());
        }
    }
    sources
}
