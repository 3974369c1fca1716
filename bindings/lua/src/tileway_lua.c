// The Lua module. It is one translation unit, so that a game adds one file to its build and gains only two symbols.
// `convert/` moves values between Lua and the C interface; `api/` has a file for each part of the engine.
// `generated/` describes the structs and names of that interface.

#include "tileway_lua.h"

#include "api/board.h"
#include "api/crowds.h"
#include "api/danger.h"
#include "api/edits.h"
#include "api/levels.h"
#include "api/maps.h"
#include "api/movers.h"
#include "api/prepare.h"
#include "api/routes.h"
#include "api/rows.h"
#include "api/shapes.h"
#include "api/sight.h"
#include "api/snapshots.h"
#include "api/space.h"
#include "api/tactics.h"
#include "api/traffic.h"
#include "api/walker.h"
#include "api/watch.h"
#ifndef TILEWAY_LUA_NO_READERS
#include "api/files.h"
#endif

static const Export *const PARTS[] = {
    MAP_EXPORTS,
    ROW_EXPORTS,
    EDIT_EXPORTS,
    ROUTE_EXPORTS,
    MOVER_EXPORTS,
    SNAPSHOT_EXPORTS,
    PREPARE_EXPORTS,
    CROWD_EXPORTS,
    WATCH_EXPORTS,
    TACTICS_EXPORTS,
    SIGHT_EXPORTS,
    DANGER_EXPORTS,
    LEVEL_EXPORTS,
    WALKER_EXPORTS,
    TRAFFIC_EXPORTS,
    BOARD_EXPORTS,
    SPACE_EXPORTS,
    SHAPE_EXPORTS,
#ifndef TILEWAY_LUA_NO_READERS
    FILE_EXPORTS,
#endif
    NULL,
};

int luaopen_tileway(lua_State *L) {
    push_copies(L);
    lua_newtable(L);
    int module = lua_gettop(L), copies = module - 1;
    for (const Export *const *part = PARTS; *part; part++) {
        for (const Export *entry = *part; entry->name; entry++) {
            entry->class_name ? push_methods(L, entry->class_name) : lua_pushvalue(L, module);
            lua_pushvalue(L, copies);
            lua_pushcclosure(L, entry->function, 1);
            lua_setfield(L, -2, entry->name);
            lua_pop(L, 1);
        }
    }
    push_methods(L, SNAPSHOT); // no export makes this class, whose only method is `dispose`
    lua_pop(L, 1);
    lua_pushstring(L, tileway_version());
    lua_setfield(L, module, "version");
    lua_remove(L, copies);
    return 1;
}

void tileway_lua_preload(lua_State *L) {
    lua_getglobal(L, "package");
    lua_getfield(L, -1, "preload");
    lua_pushcfunction(L, luaopen_tileway);
    lua_setfield(L, -2, "tileway");
    lua_pop(L, 2);
}
