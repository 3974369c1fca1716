//! The recorded requests on other platforms: the C++ package, built into a program by CMake 3.6, in an emulator.

use anyhow::Result;
use xshell::cmd;

use super::{JSON_LIBRARY, assemble, install_replay_tools, work};
use crate::workspace::{root, shell};
use crate::{install, libraries, replay};

pub struct Platform {
    triple: &'static str,
    /// CMake's names for its system and its processor.
    system: [&'static str; 2],
    /// The name of its GCC, with `%` for `gcc` or `g++`.
    compiler: &'static str,
    emulator: &'static str,
    /// Debian's, for both of those.
    packages: &'static [&'static str],
}

pub const ARM64: Platform = Platform {
    triple: "aarch64-unknown-linux-gnu",
    system: ["Linux", "aarch64"],
    compiler: "aarch64-linux-gnu-%",
    emulator: "qemu-aarch64",
    packages: &["g++-aarch64-linux-gnu", "qemu-user"],
};

pub const ARM32: Platform = Platform {
    triple: "armv7-unknown-linux-gnueabihf",
    system: ["Linux", "armv7l"],
    compiler: "arm-linux-gnueabihf-%",
    emulator: "qemu-arm",
    packages: &["g++-arm-linux-gnueabihf", "qemu-user"],
};

pub const WINDOWS: Platform = Platform {
    triple: "x86_64-pc-windows-gnu",
    system: ["Windows", "AMD64"],
    compiler: "x86_64-w64-mingw32-%-posix",
    emulator: "wine",
    packages: &["g++-mingw-w64-x86-64-posix", "wine", "wine64"],
};

impl Platform {
    pub fn replay(&self) -> Result<()> {
        let Self { triple, system: [system, processor], emulator, .. } = *self;
        let [c, cpp] = ["gcc", "g++"].map(|name| self.compiler.replace('%', name));
        for tool in [&cpp, emulator] {
            install::debian(&format!("{tool} --version"), self.packages)?;
        }
        install_replay_tools()?;
        let (sh, cmake, folder) = (shell()?, install::oldest_cmake()?, work(triple));
        assemble(&sh, &folder.join("tileway"))?;
        libraries::build(&sh, &install::rustc(triple)?, triple, &folder.join("tileway/lib"))?;

        let (_inside, tests) = (sh.push_dir(&folder), root().join("bindings/cpp/tests"));
        // Apart from the rest of this machine's headers.
        let json = sh.create_dir("json")?;
        cmd!(sh, "cp -Rp {JSON_LIBRARY} {json}").quiet().run()?;
        cmd!(sh, "{cmake} -P {tests}/targets.cmake").run()?;
        cmd!(sh, "{cmake} {tests}/emulated -DCMAKE_SYSTEM_NAME={system} -DCMAKE_SYSTEM_PROCESSOR={processor}")
            .args([format!("-DCMAKE_C_COMPILER={c}"), format!("-DCMAKE_CXX_COMPILER={cpp}")])
            .run()?;
        cmd!(sh, "{cmake} --build .").run()?;

        let (program, ending) = (folder.join("run"), if system == "Windows" { ".exe" } else { "" });
        let script = format!(r#"WINEDEBUG=-all WINEPREFIX="$0.wine" exec {emulator} "${{0%/*}}/replay{ending}" "$@""#);
        replay::write_script(&sh, &program, &script)?;
        replay::compare(&[program])
    }
}
