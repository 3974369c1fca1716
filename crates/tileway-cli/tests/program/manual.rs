//! The commands and pictures in the README and docs are true.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::Folder;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap().replace("\r\n", "\n")
}

fn folder_with_examples() -> Folder {
    let folder = Folder::with_map("");
    copy(&in_project("examples"), &folder.path("examples"));
    folder
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir(to).unwrap();
        fs::read_dir(from)
            .unwrap()
            .map(Result::unwrap)
            .for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    } else {
        fs::copy(from, to).unwrap();
    }
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// In a `console` block `$` begins a command, `>` a line of its input, and the rest is its output.
#[test]
fn transcripts_show_what_the_program_prints() {
    let names = ["docs", "docs/maps"].into_iter().flat_map(|folder| {
        let entries = fs::read_dir(in_project(folder)).unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
    });
    let page: String = names.filter(|name| name.ends_with(".md")).map(|name| read(&name)).collect();
    let folder = folder_with_examples();
    let transcripts: Vec<_> = blocks(&page, "console").flat_map(|block| block.split("\n$ tileway ").skip(1)).collect();
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let (arguments, rest) = transcript.split_once('\n').unwrap();
        let (input, shown): (Vec<_>, Vec<_>) = rest.lines().partition(|line| line.starts_with("> "));
        let run = folder.feed(arguments, &input.iter().map(|line| &line[2..]).collect::<Vec<_>>().join("\n"));
        assert_eq!((run.err + &run.out).lines().collect::<Vec<_>>(), shown, "{arguments}");
    }
}

#[test]
fn shell_examples_succeed() {
    let folder = folder_with_examples();
    for (page, program) in [("README.md", "cargo run --release -- "), ("docs/cli.md", "tileway ")] {
        let page = read(page);
        let commands: Vec<_> =
            blocks(&page, "sh").flat_map(str::lines).filter_map(|l| l.strip_prefix(program)).collect();
        assert!(!commands.is_empty());
        for arguments in commands {
            assert_eq!(folder.run(arguments).status, 0, "{arguments}");
        }
    }
}

#[test]
fn the_pictures_are_current() {
    let folder = folder_with_examples();
    fs::create_dir_all(folder.path("docs/maps")).unwrap();
    for arguments in read("xtask/pictures.txt").lines() {
        folder.run(arguments);
        let (_, name) = arguments.rsplit_once(' ').unwrap();
        let current = fs::read_to_string(folder.path(name)).unwrap() == read(name);
        assert!(current, "{name} is out of date: run `cargo xtask pictures`");
    }
}

#[test]
fn the_rules_file_in_the_manual_is_the_example() {
    let example = read("examples/tactics/rules.json");
    assert!(blocks(&read("docs/maps.md"), "json").any(|block| block.trim() == example.trim()));
}
