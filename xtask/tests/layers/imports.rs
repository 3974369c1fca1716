//! Which top modules of a crate name which. It reads tokens, so a path in code or in a macro counts as a `use` does,
//! and a comment does not.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A crate's files, by their paths from `src`.
pub type Sources = BTreeMap<PathBuf, String>;

/// Stands for the crate's root, where that defines a name itself.
pub const ROOT: &str = "crate";

pub struct Import {
    pub file: PathBuf,
    pub from: String,
    pub to: String,
    /// What follows `crate::`.
    pub name: String,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} uses {} (crate::{})", self.file.display(), self.to, self.name)
    }
}

pub fn top_modules(sources: &Sources) -> BTreeSet<String> {
    sources.keys().filter_map(|file| module_of(file).into_iter().next()).collect()
}

/// Every use of one top module by another.
pub fn imports(sources: &Sources) -> Vec<Import> {
    let (owners, mut imports) = (owners(sources), Vec::new());
    for (file, text) in sources {
        let module = module_of(file);
        let Some(from) = module.first() else { continue };
        for name in names_from_root(&tokens(text.parse().unwrap()), module.len()) {
            let used = match owners.get(&name) {
                Some(owner) => BTreeSet::from([owner.as_str()]),
                None if name == "*" => owners.values().map(String::as_str).collect(),
                None => BTreeSet::from([ROOT]),
            };
            let import =
                |to: &str| Import { file: file.clone(), from: from.clone(), to: to.into(), name: name.clone() };
            imports.extend(used.into_iter().filter(|to| to != from).map(import));
        }
    }
    imports
}

/// Empty for the root.
fn module_of(file: &Path) -> Vec<String> {
    let mut module = Vec::from_iter(file.with_extension("").iter().map(|name| name.display().to_string()));
    if module == ["lib"] || module == ["main"] || module.ends_with(&["mod".into()]) {
        module.pop();
    }
    module
}

/// The top module that each name at the root is, or comes from.
fn owners(sources: &Sources) -> BTreeMap<String, String> {
    let modules = top_modules(sources);
    let mut owners = BTreeMap::from_iter(modules.iter().map(|module| (module.clone(), module.clone())));
    for (_, text) in sources.iter().filter(|(file, _)| module_of(file).is_empty()) {
        let tokens = tokens(text.parse().unwrap());
        for start in (0..tokens.len()).filter(|&index| is(tokens.get(index), "use")) {
            for (path, name) in paths(&tokens[start + 1..]) {
                let first = path.iter().find(|&segment| segment != "crate" && segment != "self");
                if let Some(owner) = first.filter(|&first| modules.contains(first)) {
                    assert_ne!(name, "*", "the root must list what it takes from {owner}");
                    owners.entry(name).or_insert(owner.clone());
                }
            }
        }
    }
    owners
}

/// The names that code `depth` modules down takes from the root, through `crate` or `super`.
fn names_from_root(code: &[TokenTree], depth: usize) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (index, token) in code.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = is(index.checked_sub(2).map(|before| &code[before]), "mod");
            names.extend(names_from_root(&tokens(group.stream()), depth + usize::from(is_module)));
        } else if is(Some(token), "crate") || is(Some(token), "super") {
            for (path, _) in paths(&code[index..]) {
                let ups = path.iter().take_while(|&segment| segment == "super").count();
                let first = if path[0] == "crate" { path.get(1) } else { path.get(ups).filter(|_| ups == depth) };
                names.extend(first.cloned());
            }
        }
    }
    names
}

/// The paths that `code` begins with, as in `a::{b, c::d as e}`, each with the name that it would bind.
fn paths(code: &[TokenTree]) -> Vec<(Vec<String>, String)> {
    match code {
        [TokenTree::Group(list), ..] if list.delimiter() == Delimiter::Brace => {
            tokens(list.stream()).split(|token| is(Some(token), ",")).flat_map(paths).collect()
        }
        [TokenTree::Ident(first), one, two, rest @ ..] if is(Some(one), ":") && is(Some(two), ":") => {
            let mut tails = paths(rest);
            if tails.is_empty() {
                return paths(&code[..1]); // Generic arguments follow.
            }
            tails.iter_mut().for_each(|(path, _)| path.insert(0, first.to_string()));
            tails
        }
        [last, word, name, ..] if is(Some(word), "as") => vec![(vec![last.to_string()], name.to_string())],
        [last, ..] if matches!(last, TokenTree::Ident(_)) || is(Some(last), "*") => {
            vec![(vec![last.to_string()], last.to_string())]
        }
        _ => Vec::new(),
    }
}

fn tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}
