//! Builds one Lua into `OUT_DIR`, with the checks of its C interface turned on. The crates that hold the sources
//! expect a build script's environment, which `cargo xtask` gives to this program.

use lua_src::{Lua51, Lua54, Lua55};

fn main() -> Result<(), String> {
    let version = match std::env::args().nth(1).as_deref() {
        Some("luajit") => {
            return luajit_src::Build::new().debug(true).try_build().map(drop).map_err(|error| error.to_string());
        }
        Some("lua5.1") => Lua51,
        Some("lua5.4") => Lua54,
        Some("lua5.5") => Lua55,
        _ => return Err("name one of luajit, lua5.1, lua5.4 and lua5.5".into()),
    };
    lua_src::Build::new().debug(true).try_build(version).map(drop).map_err(|error| error.to_string())
}
