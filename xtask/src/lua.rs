//! The Lua module.

pub mod hosts;
mod interpreter;
mod lint;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::{add_manual, root, shell, target};
use crate::{install, libraries, replay};
use interpreter::{LUAJIT, LUAS, Lua};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PACKAGE: &str = concat!("tileway-lua-", env!("CARGO_PKG_VERSION"));
const JSON_LIBRARY: &str = "/usr/share/lua/5.1/dkjson.lua";
const STRICT_C: [&str; 6] = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"];
const SYSTEM_LIBRARIES: [&str; 3] = ["-lpthread", "-ldl", "-lm"];

/// What the package's example prints.
const EXAMPLE_PLAY: &str = "\
The knight can stop on 17 cells.
It meets the orc at (3, 2).
A roll of 7 lands on (4, 1).";

pub fn dist() -> Result<()> {
    install::debian("make --version", &["make"])?;
    install::debian(&format!("test -e {JSON_LIBRARY}"), &["lua-dkjson"])?;
    let sh = shell()?;
    cmd!(sh, "cargo build --release --locked -p tileway-ffi").run()?;
    LUAS.iter().try_for_each(|lua| lua.install(&sh))?;
    pack(&sh)?;
    write_replay(&sh, &LUAJIT, &replay::program("lua"))
}

pub fn test() -> Result<()> {
    dist()?;
    let sh = shell()?;
    let snippets = write_snippets(&sh)?;
    lint::all(&sh, &work(PACKAGE), &snippets)?;
    let tests = &files(&sh, "bindings/lua/tests", "_test.lua")?;
    let mut replays = Vec::new();
    for lua in &LUAS {
        let _path = sh.push_env("LUA_PATH", "bindings/lua/tests/?.lua");
        let linked = sanitised_host(&sh, lua)?;
        cmd!(sh, "{linked} bindings/lua/tests/run.lua {tests...}").run()?;
        for snippet in files(&sh, &snippets, ".lua")? {
            cmd!(sh, "{linked} {snippet}").run()?;
        }
        replays.push(work("replay").join(lua.name));
        write_replay(&sh, lua, &replays[replays.len() - 1])?;
    }
    replay::compare(&replays)?;
    play_example(&sh)
}

fn work(name: &str) -> PathBuf {
    target().join("lua").join(name)
}

fn archive() -> PathBuf {
    root().join(format!("dist/{PACKAGE}.tar.gz"))
}

fn files(sh: &Shell, folder: impl AsRef<Path>, ending: &str) -> Result<Vec<PathBuf>> {
    Ok(sh.read_dir(folder)?.into_iter().filter(|path| path.to_string_lossy().ends_with(ending)).collect())
}

/// The compiler's arguments for the module's source and the engine, as the package has them.
fn module_source() -> [String; 4] {
    let package = work(PACKAGE).display().to_string();
    let (include, src) = (format!("-I{package}/include"), format!("-I{package}/src"));
    [include, src, format!("{package}/src/tileway_lua.c"), format!("{package}/lib/libtileway_ffi.a")]
}

fn pack(sh: &Shell) -> Result<()> {
    let package = work(PACKAGE);
    sh.remove_path(&package)?;
    let (include, cmake) = (sh.create_dir(package.join("include"))?, sh.create_dir(package.join("cmake"))?);
    let rockspec = format!("tileway-{VERSION}-1.rockspec");
    for part in ["src", "annotations", "example", "CMakeLists.txt", &rockspec] {
        cmd!(sh, "cp -R bindings/lua/{part} {package}").quiet().run()?;
    }
    cmd!(sh, "cp LICENSE-APACHE LICENSE-MIT {package}").quiet().run()?;
    add_manual(sh, &package, "lua.md")?;
    sh.copy_file("crates/tileway-ffi/include/tileway.h", include)?;
    sh.copy_file("bindings/cpp/cmake/TilewayLibrary.cmake", cmake)?;
    libraries::add_to(sh, &package)?;

    // LuaJIT loads the module of Lua 5.1.
    for lua in LUAS.iter().filter(|lua| lua.name != LUAJIT.name) {
        let (headers, source, module) = (lua.headers(), module_source(), lua.module(&package));
        sh.create_dir(module.with_file_name(""))?;
        let small = ["-s", "-Wl,--gc-sections", "-Wl,--exclude-libs,ALL"];
        cmd!(sh, "cc -O2 -shared -fPIC {STRICT_C...} {small...} -isystem {headers} {source...} {SYSTEM_LIBRARIES...}")
            .arg("-Wl,-z,nodelete") // The engine's threads outlive `lua_close`, so their code must too.
            .arg("-o")
            .arg(module)
            .run()?;
    }
    sh.create_dir("dist")?;
    let archive = archive();
    Ok(cmd!(sh, "tar -czf {archive} -C {package}/.. {PACKAGE}").run()?)
}

/// Writes a program that acts as `tileway batch`, with this Lua and the package's loadable module.
fn write_replay(sh: &Shell, lua: &Lua, program: &Path) -> Result<()> {
    let folder = sh.create_dir(program.with_added_extension("files"))?;
    let (host, module) = (lua.loading_host(sh)?, lua.module(&work(PACKAGE)));
    let scripts = files(sh, "bindings/lua/replay", ".lua")?;
    cmd!(sh, "cp {host} {module} {JSON_LIBRARY} {scripts...} {folder}").quiet().run()?;
    let script =
        r#"LUA_PATH="$0.files/?.lua" LUA_CPATH="$0.files/?.so" exec "$0.files/host" "$0.files/batch.lua" "$@""#;
    replay::write_script(sh, program, script)
}

/// This Lua with the module linked in, checked for bad memory accesses, leaks and undefined behaviour.
fn sanitised_host(sh: &Shell, lua: &Lua) -> Result<PathBuf> {
    let (headers, library, source, host) = (lua.headers(), lua.library(), module_source(), work(lua.name));
    let checks = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
    cmd!(sh, "cc {STRICT_C...} {checks...} -isystem {headers} bindings/lua/example/host.c {source...} {library}")
        .args(SYSTEM_LIBRARIES)
        .arg("-o")
        .arg(&host)
        .run()?;
    Ok(host)
}

/// Makes a script of each page's Lua snippets, on their own lines, and answers with the folder of those.
fn write_snippets(sh: &Shell) -> Result<PathBuf> {
    let folder = work("snippets");
    sh.remove_path(&folder)?;
    for page in [files(sh, ".", ".md")?, files(sh, "docs", ".md")?].concat() {
        let (mut script, mut inside) = (String::new(), false);
        for line in sh.read_file(&page)?.lines() {
            inside &= line != "```";
            script.extend([if inside { line } else { "" }, "\n"]);
            inside |= line == "```lua";
        }
        if !script.trim().is_empty() {
            sh.write_file(folder.join(page.with_extension("lua").file_name().unwrap_or_default()), script)?;
        }
    }
    Ok(folder)
}

/// Plays the example as a user has it, unpacked far from the checkout: linked in by CMake, and then as a rock.
fn play_example(sh: &Shell) -> Result<()> {
    install::debian("cmake --version", &["cmake"])?;
    install::debian("luarocks --version", &["luarocks"])?;
    let (folder, archive, host) = (sh.create_temp_dir()?, archive(), LUAJIT.loading_host(sh)?);
    let _inside = sh.push_dir(folder.path());
    cmd!(sh, "tar -xzf {archive} --strip-components 1").run()?;

    let (headers, library) = (LUAJIT.headers(), LUAJIT.library());
    cmd!(sh, "cmake -S example -B build -DLUA_INCLUDE_DIR={headers} -DLUA_LIBRARY={library} --log-level=WARNING")
        .run()?;
    cmd!(sh, "cmake --build build").run()?;
    cmd!(sh, "luarocks --lua-version 5.1 --tree rocks make LUA_INCDIR={headers}").run()?;
    let _path = sh.push_env("LUA_CPATH", "rocks/lib/lua/5.1/?.so");
    for host in [folder.path().join("build/host"), host] {
        let play = cmd!(sh, "{host} example/game.lua").read()?;
        ensure!(play == EXAMPLE_PLAY, "the example has played otherwise:\n{play}");
    }
    Ok(())
}
