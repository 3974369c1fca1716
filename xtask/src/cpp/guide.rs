//! Runs the C and C++ snippets of the docs, in a project that uses the guide's own lines of CMake.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const PAGES: [&str; 3] = ["docs/c-cpp.md", "README.md", "README.zh-CN.md"];

const INCLUDE: &str = "#include <tileway.hpp>\n";

/// `project` has the package as its folder `tileway`.
pub fn test(sh: &Shell, project: &Path) -> Result<()> {
    let pages = PAGES.iter().map(|page| sh.read_file(page)).collect::<Result<String, _>>()?;
    let scopes: String =
        blocks(&pages, "cpp")?.iter().map(|it| format!("{{\n{}}}\n", it.replace(INCLUDE, ""))).collect();
    sh.write_file(project.join("guide.cpp"), format!("{INCLUDE}int main() {{\n{scopes}}}\n"))?;
    sh.write_file(project.join("guide.c"), blocks(&pages, "c")?.concat())?;

    let usage = blocks(&pages, "cmake")?.concat();
    let lists = format!(
        "cmake_minimum_required(VERSION 3.6...3.25)
project(guide C CXX)
set(CMAKE_CXX_STANDARD 11)
foreach(APP_NAME c cpp)
add_executable(${{APP_NAME}} guide.${{APP_NAME}})
{usage}endforeach()
"
    );
    sh.write_file(project.join("CMakeLists.txt"), lists)?;
    let build = super::build_project(sh, project)?;
    ["c", "cpp"].iter().try_for_each(|program| Ok(cmd!(sh, "{build}/{program}").ignore_stdout().run()?))
}

/// The fenced blocks in this language.
fn blocks<'a>(markdown: &'a str, language: &str) -> Result<Vec<&'a str>> {
    let fenced = markdown.split("```").skip(1).step_by(2);
    let blocks = Vec::from_iter(fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')));
    ensure!(!blocks.is_empty(), "the docs have no {language} snippet");
    Ok(blocks)
}
