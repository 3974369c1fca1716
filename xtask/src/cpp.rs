//! The package for C and C++.

pub mod emulated;
mod guide;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::{add_manual, root, shell, target};
use crate::{install, libraries, replay};

const PACKAGE: &str = concat!("tileway-cpp-", env!("CARGO_PKG_VERSION"));
const JSON_LIBRARY: &str = "/usr/include/nlohmann";

/// What the package's example prints.
const EXAMPLE_PLAY: &str = "\
the knight can reach 12 cells
the order is accepted
out_of_stamina at [4, 0]
rolled 4 and landed on [4, 0]";

pub fn dist() -> Result<()> {
    install::debian("cmake --version", &["cmake"])?;
    install::debian("c++ --version", &["g++"])?;
    install_replay_tools()?;
    let sh = shell()?;
    assemble(&sh, &work(PACKAGE))?;
    sh.create_dir("dist")?;
    let (archive, folder) = (archive(), work(""));
    cmd!(sh, "tar -czf {archive} -C {folder} {PACKAGE}").run()?;

    let (build, package) = (work("build"), work(PACKAGE).join("lib/cmake/Tileway"));
    cmd!(sh, "cmake -S bindings/cpp -B {build} -D Tileway_DIR={package} --log-level=WARNING").run()?;
    cmd!(sh, "cmake --build {build} --target replay").run()?;
    sh.create_dir(target().join("replay"))?;
    Ok(sh.copy_file(build.join("replay"), replay::program("cpp"))?)
}

pub fn test() -> Result<()> {
    install::debian("valgrind --version", &["valgrind"])?;
    dist()?;
    let (sh, build) = (shell()?, work("build"));
    lint(&sh)?;
    cmd!(sh, "cmake --build {build} --parallel 2").run()?;
    cmd!(sh, "ctest --test-dir {build} --parallel 2 --output-on-failure").run()?;
    replay::check(&["cpp"])?;

    // As a user has it: unpacked into a project, far from the checkout.
    let project = sh.create_temp_dir()?;
    let (package, archive) = (sh.create_dir(project.path().join("tileway"))?, archive());
    cmd!(sh, "tar -xzf {archive} -C {package} --strip-components 1").run()?;
    let skirmish = build_project(&sh, &package.join("example"))?.join("skirmish");
    let play = cmd!(sh, "{skirmish}").read()?;
    ensure!(play == EXAMPLE_PLAY, "the example has played otherwise:\n{play}");
    guide::test(&sh, project.path())
}

fn work(folder: &str) -> PathBuf {
    target().join("cpp").join(folder)
}

fn archive() -> PathBuf {
    root().join(format!("dist/{PACKAGE}.tar.gz"))
}

fn install_replay_tools() -> Result<()> {
    install::debian("make --version", &["make"])?;
    install::debian(&format!("test -e {JSON_LIBRARY}"), &["nlohmann-json3-dev"])
}

fn assemble(sh: &Shell, package: &Path) -> Result<()> {
    cmd!(sh, "cargo build --release --locked -p tileway-ffi").run()?;
    let release = target().join("release");
    let contents = [
        ("bindings/cpp/include".into(), "include"),
        ("crates/tileway-ffi/include/tileway.h".into(), "include/"),
        ("bindings/cpp/example".into(), "example"),
        ("bindings/cpp/cmake".into(), "lib/cmake/Tileway"),
        (release.join(format!("{DLL_PREFIX}tileway_ffi{DLL_SUFFIX}")), "lib/"),
        ("LICENSE-APACHE".into(), "."),
        ("LICENSE-MIT".into(), "."),
    ];
    sh.remove_path(package)?;
    sh.create_dir(package.join("lib/cmake"))?;
    for (source, place) in contents {
        // With their times, so that what has not changed is not built again.
        cmd!(sh, "cp -Rp {source} {package}/{place}").quiet().run()?;
    }
    libraries::add_to(sh, package)?;
    add_manual(sh, package, "c-cpp.md")
}

fn lint(sh: &Shell) -> Result<()> {
    // One version for everybody: each formats and warns a little differently.
    install::debian("clang-format-14 --version", &["clang-format-14"])?;
    install::debian("clang-tidy-14 --version", &["clang-tidy-14"])?;
    let files = cmd!(sh, "find bindings/cpp -name *.[ch] -o -name *.[ch]pp").read()?;
    let files = &Vec::from_iter(files.lines());
    cmd!(sh, "clang-format-14 --dry-run --Werror {files...}").run()?;
    for (ending, standard) in [(".c", "c99"), (".cpp", "c++11")] {
        let sources = files.iter().filter(|file| file.ends_with(ending));
        let includes = ["-Ibindings/cpp/include", "-Icrates/tileway-ffi/include"];
        cmd!(sh, "clang-tidy-14 --quiet {sources...} -- -std={standard} {includes...}").run()?;
    }
    Ok(())
}

/// Builds a CMake project, and answers with the folder of its programs.
fn build_project(sh: &Shell, project: &Path) -> Result<PathBuf> {
    let build = project.join("build");
    cmd!(sh, "cmake -S {project} -B {build} --log-level=WARNING").run()?;
    cmd!(sh, "cmake --build {build} --parallel 2").run()?;
    Ok(build)
}
