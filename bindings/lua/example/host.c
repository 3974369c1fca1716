// Runs a Lua script, as a game would: `host SCRIPT [ARGUMENT...]`.

#include <stdio.h>

#include "lauxlib.h"
#include "lua.h"
#include "lualib.h"
#ifndef LOAD_FROM_CPATH
#include "tileway_lua.h"
#endif

int main(int argc, char **argv) {
    if (argc < 2) {
        puts("Usage: host SCRIPT [ARGUMENT...]");
        return 2;
    }
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
#ifndef LOAD_FROM_CPATH
    tileway_lua_preload(L);
#endif
    int failed = luaL_loadfile(L, argv[1]);
    if (!failed) {
        luaL_checkstack(L, argc, NULL);
        for (int i = 2; i < argc; i++) lua_pushstring(L, argv[i]);
        failed = lua_pcall(L, argc - 2, 0, 0);
    }
    if (failed) {
        luaL_callmeta(L, -1, "__tostring"); // a refused map's error may be a table
        (void)fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    lua_close(L);
    return failed ? 2 : 0;
}
