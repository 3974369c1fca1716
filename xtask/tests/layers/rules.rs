//! What a crate's imports must not do.

use std::collections::{BTreeSet, VecDeque};

use crate::imports::{Import, Sources, imports, top_modules};

/// The modules that are none of `layers`, and the imports that are not of an earlier one.
pub fn against_layers(sources: &Sources, layers: &str) -> Vec<String> {
    let rank = |module: &str| layers.split(' ').position(|layer| layer == module);
    let strangers = top_modules(sources).into_iter().filter(|module| rank(module).is_none());
    let is_downward = |import: &Import| rank(&import.to).is_some_and(|to| Some(to) < rank(&import.from));
    let wrong = imports(sources).into_iter().filter(|import| !is_downward(import));
    strangers.map(|module| format!("{module} is no layer")).chain(wrong.map(|import| import.to_string())).collect()
}

/// The shortest circle, if there is any.
pub fn circle(imports: &[Import]) -> Option<Vec<&Import>> {
    let mut seen = BTreeSet::new();
    let mut trails = VecDeque::from_iter(imports.iter().map(|import| vec![import]));
    while let Some(trail) = trails.pop_front() {
        let (start, end) = (&trail[0].from, &trail[trail.len() - 1].to);
        if start == end {
            return Some(trail);
        } else if seen.insert((start, end)) {
            trails.extend(imports.iter().filter(|next| next.from == *end).map(|next| [&trail[..], &[next]].concat()));
        }
    }
    None
}

fn sources(files: &[(&str, &str)]) -> Sources {
    files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

#[test]
fn an_upward_import_is_found_however_it_is_spelt() {
    let root = "pub use high::{Top, inner::Peak as Summit}; pub use low::Bottom; pub struct Own;";
    let faults = |path, text| {
        against_layers(
            &sources(&[("lib.rs", root), ("high.rs", "use crate::Bottom;"), (path, text)]),
            "low absent high",
        )
    };
    assert_eq!(faults("low.rs", "use crate::{Bottom, Summit};"), ["low.rs uses high (crate::Summit)"]);
    assert!(faults("stranger.rs", "").contains(&"stranger is no layer".into()));
    for (path, text) in [
        ("low.rs", "use crate::high;"),
        ("low.rs", "use crate::{high::{self, Top}};"),
        ("low.rs", "use crate::*;"),
        ("low.rs", "use crate::Own;"),
        ("low.rs", "fn f() { assert!(crate::Top::<u8>::new()) }"),
        ("low.rs", "mod tests { use super::super::Top; }"),
        ("low/mod.rs", "use super::Top as Other;"),
        ("low/deep.rs", "use super::{super::high, Near};"),
    ] {
        assert_eq!(faults(path, text).len(), 1, "{path}: {text}");
    }
    for (path, text) in [
        ("low.rs", "/// [`crate::Top`]\npub(crate) const A: &str = \"crate::high\"; // crate::high"),
        ("low.rs", "mod tests { use super::*; }"),
        ("low/deep.rs", "use super::high;"),
    ] {
        assert_eq!(faults(path, text), [""; 0], "{path}: {text}");
    }
}

#[test]
fn a_circle_is_found_and_a_diamond_is_none() {
    let length = |last| {
        let files =
            [("a.rs", "use crate::{b, c};"), ("b.rs", "use crate::d;"), ("c.rs", "use crate::d;"), ("d.rs", last)];
        circle(&imports(&sources(&files))).map(|circle| circle.len())
    };
    assert_eq!([length(""), length("use crate::a;"), length("use crate::c;")], [None, Some(3), Some(2)]);
}
