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
supported_platforms = { "linux" }
-- The builtin type would have the module look for libraries in the current folder's lib/ when it runs.
build = {
    type = "command",
    build_command = "$(CC) $(CFLAGS) $(LIBFLAG) -I'$(LUA_INCDIR)' -Iinclude src/tileway_lua.c lib/libtileway_ffi.a"
        .. " -lpthread -ldl -lm -Wl,--gc-sections,--exclude-libs,ALL,-z,nodelete -o tileway.so",
    install = { lib = { "tileway.so" } },
    copy_directories = { "annotations" },
}
