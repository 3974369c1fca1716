//! How the names in an editor's file are matched, and listed in messages.

use tileway::Sorted;

use crate::quoting::quote;

/// The most names that a message lists.
const MAX_LISTED: usize = 60;

/// Names match whole, in any letter case, and whatever space is round them.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// A name as names are compared.
pub(crate) fn folded(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().flat_map(char::to_lowercase)
}

/// Whether a name fits a pattern, in which `*` stands for any text.
pub(crate) fn fits(name: &str, pattern: &str) -> bool {
    let Some((first, others)) = pattern.split_once('*') else { return same_name(name, pattern) };
    let (middle, last) = others.rsplit_once('*').unwrap_or(("", others));
    let lower = |text: &str| String::from_iter(text.chars().flat_map(char::to_lowercase));
    let name = lower(name.trim());
    let inside =
        name.strip_prefix(&lower(first.trim_start())).and_then(|rest| rest.strip_suffix(&lower(last.trim_end())));
    inside
        .and_then(|rest| middle.split('*').try_fold(rest, |rest, part| Some(rest.split_once(&lower(part))?.1)))
        .is_some()
}

/// Whether `name` is one of `names`.
pub(crate) fn among(name: &str, names: &[impl AsRef<str>]) -> bool {
    names.iter().any(|other| same_name(name, other.as_ref()))
}

/// The names without their repeats, in the order given.
pub(crate) fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut seen = Sorted::default();
    names.into_iter().filter(|name| seen.add(*name)).map(str::to_owned).collect()
}

/// Each name once, however it is spelled, so that a file cannot make a list of usual names long.
pub(crate) fn first_spellings<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut seen = Sorted::default();
    names.into_iter().filter(|name| seen.add(String::from_iter(folded(name)))).map(str::to_owned).collect()
}

/// Names as a message lists them: quoted, and not without end.
pub(crate) fn list(names: &[impl AsRef<str>]) -> String {
    abridged(names.iter().map(|name| quote(name.as_ref())))
}

/// A list that says how many items it leaves out.
pub(crate) fn abridged(items: impl ExactSizeIterator<Item = String>) -> String {
    let all = items.len();
    let shown = Vec::from_iter(items.take(MAX_LISTED)).join(", ");
    match all {
        0 => "none".into(),
        1..=MAX_LISTED => shown,
        _ => format!("{shown} and {} more", all - MAX_LISTED),
    }
}

/// Such as `the layers "a", "b"`.
pub(crate) fn the(noun: &str, names: &[impl AsRef<str>]) -> String {
    format!("the {noun}{} {}", if names.len() == 1 { "" } else { "s" }, list(names))
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn a_star_stands_for_any_text() {
        for pattern in ["*", "HOUSE*", "*-collisions", "*collisions*", "h*e*ll*s", " house-collisions "] {
            assert!(fits("House-Collisions", pattern), "{pattern}");
        }
        for pattern in ["house", "*house", "collisions*", "house-*-collisions", "*ll*ou*", "house *"] {
            assert!(!fits("House-Collisions", pattern), "{pattern}");
        }
    }
}
