//! The Luas that games have, built from their sources.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{STRICT_C, SYSTEM_LIBRARIES};
use crate::workspace::target;

pub struct Lua {
    pub name: &'static str,
    /// The version of Lua's C interface that it has.
    interface: &'static str,
}

pub const LUAJIT: Lua = Lua { name: "luajit", interface: "5.1" };

pub const LUAS: [Lua; 4] = [
    LUAJIT,
    Lua { name: "lua5.1", interface: "5.1" },
    Lua { name: "lua5.4", interface: "5.4" },
    Lua { name: "lua5.5", interface: "5.5" },
];

impl Lua {
    /// Builds it, unless that has been done from the same sources.
    pub fn install(&self, sh: &Shell) -> Result<()> {
        let (name, receipt) = (self.name, self.folder().join("installed.txt"));
        let sources = cmd!(sh, "cargo tree --locked -p lua-interpreters --depth 1 --prefix none").read()?;
        if sh.read_file(&receipt).is_ok_and(|built| built == sources) {
            return Ok(());
        }
        let (platform, bits) = (cmd!(sh, "rustc --print host-tuple").read()?, usize::BITS.to_string());
        cmd!(sh, "cargo build --locked -p lua-interpreters").run()?;
        let builder = target().join("debug/lua-interpreters");
        cmd!(sh, "{builder} {name}")
            .env("OUT_DIR", self.folder())
            .envs([("HOST", &platform), ("TARGET", &platform), ("CARGO_CFG_TARGET_POINTER_WIDTH", &bits)])
            .envs([("OPT_LEVEL", "1"), ("DEBUG", "false")])
            .ignore_stdout()
            .run()?;
        Ok(sh.write_file(receipt, sources)?)
    }

    fn folder(&self) -> PathBuf {
        target().join("tools").join(self.name)
    }

    pub fn headers(&self) -> PathBuf {
        self.folder().join("include")
    }

    pub fn library(&self) -> PathBuf {
        self.folder().join(format!("lib/lib{}.a", self.name))
    }

    /// The loadable module for it, in a package.
    pub fn module(&self, package: &Path) -> PathBuf {
        package.join("lib/lua").join(self.interface).join("tileway.so")
    }

    /// Builds a program that runs a script, and knows nothing of Tileway.
    pub fn loading_host(&self, sh: &Shell) -> Result<PathBuf> {
        let (headers, library, host) = (self.headers(), self.library(), self.folder().join("host"));
        cmd!(sh, "cc {STRICT_C...} -DLOAD_FROM_CPATH -isystem {headers} bindings/lua/example/host.c -o {host}")
            .arg("-rdynamic") // The module takes Lua's functions from it.
            .arg(library)
            .args(SYSTEM_LIBRARIES)
            .run()?;
        Ok(host)
    }
}
