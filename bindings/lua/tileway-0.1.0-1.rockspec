-- Run `luarocks make` in the package that `cargo xtask dist lua` writes, which has the engine's library.
rockspec_format = "3.0"
package = "tileway"
version = "0.1.0-1"
source = { url = "file://." }
description = {
    summary = "A navigation engine for 2D tile games",
    detailed = "Cheapest routes, movement ranges, walkers and dice boards, with the same answers on every platform.",
    license = "MIT OR Apache-2.0",
    labels = { "game", "pathfinding" },
}
dependencies = { "lua >= 5.1, < 5.6" }
external_dependencies = {} -- or LuaRocks would search the system for the package's own library
build = {
    type = "builtin",
    modules = {
        tileway = {
            sources = { "src/tileway_lua.c" },
            incdirs = { "include" },
            libdirs = { "lib" },
            libraries = { "tileway_ffi" },
        },
    },
    platforms = {
        linux = { modules = { tileway = { libraries = { "tileway_ffi", "pthread", "dl", "m" } } } },
        win32 = {
            modules = { tileway = { libraries = { "tileway_ffi", "ws2_32", "userenv", "ntdll", "bcrypt" } } },
        },
    },
    copy_directories = { "annotations" },
}
