// Tileway's Lua module, for a game that links it in. It needs no header of Lua's or of the engine's.
#ifndef TILEWAY_LUA_H
#define TILEWAY_LUA_H

#ifdef __cplusplus
extern "C" {
#endif

struct lua_State;

// Makes `require "tileway"` work, through `package.preload`. Call it before the first script.
void tileway_lua_preload(struct lua_State *L);

// What `require` calls. It pushes the module, and sets no global.
#ifdef _WIN32
__declspec(dllexport)
#endif
    int luaopen_tileway(struct lua_State *L);

#ifdef __cplusplus
}
#endif

#endif
