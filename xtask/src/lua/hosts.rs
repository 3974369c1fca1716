//! The Lua package as other games have it: loaded by LÖVE, and linked in by CMake 3.6.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::{EXAMPLE_PLAY, LUAJIT, PACKAGE, archive, dist, files, work};
use crate::install;
use crate::workspace::shell;

pub fn test() -> Result<()> {
    dist()?;
    let sh = shell()?;
    in_love(&sh)?;
    with_oldest_cmake(&sh)
}

fn in_love(sh: &Shell) -> Result<()> {
    install::debian("love --version", &["love"])?;
    let tests = files(sh, "bindings/lua/tests", "_test.lua")?;
    Ok(cmd!(sh, "love bindings/lua/tests/love bindings/lua/tests/run.lua {tests...}")
        .env("LUA_PATH", "bindings/lua/tests/?.lua")
        .env("LUA_CPATH", LUAJIT.module(&work(PACKAGE)).with_file_name("?.so"))
        .run()?)
}

/// The package's library is moved away, so the example links only if the game's own `TILEWAY_LIBRARY` is kept.
fn with_oldest_cmake(sh: &Shell) -> Result<()> {
    let (cmake, folder, archive) = (install::oldest_cmake()?, sh.create_temp_dir()?, archive());
    let _inside = sh.push_dir(folder.path());
    cmd!(sh, "tar -xzf {archive} --strip-components 1").run()?;
    cmd!(sh, "mv lib/libtileway_ffi.a own.a").run()?;
    let game = folder.path().join("game.cmake");
    sh.write_file(&game, "set(TILEWAY_LIBRARY ${CMAKE_CURRENT_LIST_DIR}/own.a)\n")?;

    let (headers, library) = (LUAJIT.headers(), LUAJIT.library());
    let build = sh.create_dir("build")?;
    let _building = sh.push_dir(&build);
    cmd!(
        sh,
        "{cmake} ../example -DCMAKE_PROJECT_host_INCLUDE={game} -DLUA_INCLUDE_DIR={headers} -DLUA_LIBRARY={library}"
    )
    .run()?;
    cmd!(sh, "{cmake} --build .").run()?;
    let play = cmd!(sh, "{build}/host ../example/game.lua").read()?;
    ensure!(play == EXAMPLE_PLAY, "the example has played otherwise:\n{play}");
    Ok(())
}
