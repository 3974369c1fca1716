//! The formatters, linters and type checker of the module's C and Lua.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{LUAJIT, STRICT_C, work};
use crate::install;

pub fn all(sh: &Shell, package: &Path, snippets: &Path) -> Result<()> {
    install::debian("luacheck --version", &["lua-check"])?;
    let lua_tools = install::conda("lua-checks", &["lua-language-server=3.17", "stylua=2.4"])?;
    install::debian("clang-format-14 --version", &["clang-format-14"])?;
    install::debian("clang-tidy-14 --version", &["clang-tidy-14"])?;
    let _inside = sh.push_dir("bindings/lua");

    let c_files = cmd!(sh, "find src example -name *.[ch]").read()?;
    let (c_files, headers) = (c_files.lines(), LUAJIT.headers());
    cmd!(sh, "clang-format-14 --dry-run --Werror {c_files...}").run()?;
    let includes =
        [format!("-I{}/include", package.display()), "-Isrc".into(), format!("-isystem{}", headers.display())];
    let (includes, in_headers) = (&includes, ["-Xclang", "-analyzer-opt-analyze-headers"]);
    cmd!(sh, "clang-tidy-14 --quiet src/tileway_lua.c example/host.c -- -std=c99 {includes...} {in_headers...}")
        .run()?;
    cmd!(sh, "cc -fsyntax-only {STRICT_C...} -DTILEWAY_LUA_NO_READERS {includes...} src/tileway_lua.c").run()?;

    cmd!(sh, "{lua_tools}/stylua --check .").run()?;
    cmd!(sh, "luacheck --quiet .").run()?;

    // The guide's snippets are held to the annotations too.
    let checked = work("checked");
    sh.remove_path(&checked)?;
    sh.create_dir(&checked)?;
    cmd!(sh, "cp -R .luarc.json annotations example replay tests {snippets} {checked}").quiet().run()?;
    let (log, meta) = (work("checker/log"), work("checker/meta"));
    Ok(cmd!(sh, "{lua_tools}/lua-language-server --check={checked} --logpath={log} --metapath={meta}").run()?)
}
