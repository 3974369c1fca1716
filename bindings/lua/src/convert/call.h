// One call from Lua: its arguments, its errors, and the memory that it borrows.
//
// A Lua error jumps out of the C function. So all that a call holds belongs to Lua's collector, and Lua is never
// entered from inside the engine: the arguments are read first, and the answer is built once the engine has returned.
#pragma once

#include <stdlib.h>

#include "lauxlib.h"
#include "lua.h"
#include "type.h"

#if LUA_VERSION_NUM == 501 && !defined(lua_rawlen)
#define lua_rawlen lua_objlen
#endif

typedef struct {
    lua_State *L;
    int arguments; // how many the function takes; the slot after them is for `keep`
    int argument;  // the one that is being read
    int surplus;   // the first that it does not take, or 0
    int kept;
} Call;

// Where a value lies in its argument: under a name, or else at an index.
typedef struct Path {
    const struct Path *parent;
    const char *name;
    int index;
} Path;

static Call begin(lua_State *L, int arguments) {
    Call call = {.L = L, .arguments = arguments};
    for (int i = lua_gettop(L); i > arguments; i--) {
        if (!lua_isnil(L, i)) call.surplus = i;
    }
    lua_settop(L, arguments);
    lua_pushnil(L);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL); // for the most deeply nested type, and a message about it
    return call;
}

// A surplus is reported last, as it tends to follow from a better reason, such as two numbers in place of a cell.
static void end_argument(const Call *call) {
    if (call->surplus && call->argument == call->arguments) luaL_argerror(call->L, call->surplus, "too many arguments");
}

// Pops a value, and keeps it from the collector until the call returns.
static void keep(Call *call) {
    int slot = call->arguments + 1;
    if (call->kept == 0) {
        lua_createtable(call->L, 4, 0);
        lua_replace(call->L, slot);
    }
    lua_rawseti(call->L, slot, ++call->kept);
}

// Room for `count` items, until the call returns.
static char *reserve(Call *call, size_t count, size_t size) {
    if (count > INT32_MAX / size) luaL_argerror(call->L, call->argument, "too many items");
    char *room = lua_newuserdata(call->L, count * size);
    keep(call);
    return room;
}

static void push_path(lua_State *L, const Path *path) {
    if (path->parent) push_path(L, path->parent);
    if (!path->name) {
        lua_pushfstring(L, "[%d]", path->index);
    } else {
        lua_pushfstring(L, path->parent ? ".%s" : "%s", path->name);
    }
    if (path->parent) lua_concat(L, 2);
}

// Raises "bad argument #3 to 'route' (rules.moves: PROBLEM)".
static void refuse(const Call *call, const Path *path, const char *problem) {
    push_path(call->L, path);
    luaL_argerror(call->L, call->argument, lua_pushfstring(call->L, "%s: %s", lua_tostring(call->L, -1), problem));
    abort(); // Lua does not declare that its errors never return
}

// The value on top of the stack, in words. It may push.
static const char *describe(lua_State *L) {
    switch (lua_type(L, -1)) {
    case LUA_TNUMBER: lua_pushvalue(L, -1); return lua_tostring(L, -1);
    case LUA_TSTRING: return lua_rawlen(L, -1) > 40 ? "string" : lua_pushfstring(L, "\"%s\"", lua_tostring(L, -1));
    case LUA_TBOOLEAN: return lua_toboolean(L, -1) ? "true" : "false";
    default: return luaL_typename(L, -1);
    }
}

// Refuses the value on top of the stack, unless `ok`.
static void expect(const Call *call, const Path *path, bool ok, const char *expected) {
    if (!ok) refuse(call, path, lua_pushfstring(call->L, "expected %s, got %s", expected, describe(call->L)));
}
