// Lua's collector sees an object as a few bytes, so it is told what the engine holds for it.
#pragma once

#include "call.h"

// The registry's key for the bytes that the collector has not heard of yet.
#define UNTOLD "tileway.untold"

// Less than this is not worth a step.
#define LEAST_TOLD (256.0 * 1024)
// A step counts in 32 bits.
#define MOST_TOLD (1024.0 * 1024 * 1024)

// LuaJIT knows this request, though it loads a module built for Lua 5.1. That answers -1, which passes for running.
#ifndef LUA_GCISRUNNING
#define LUA_GCISRUNNING 9
#endif

static double weight_of(const void *handle) {
    size_t bytes = 0;
    return handle && tileway_weight(handle, &bytes) == TILEWAY_OK ? (double)bytes : 0;
}

// Answers with the new total.
static double add_untold(lua_State *L, double bytes) {
    lua_getfield(L, LUA_REGISTRYINDEX, UNTOLD);
    double total = (double)lua_tonumber(L, -1) + bytes;
    if (total < 0) total = 0;
    if (total > MOST_TOLD) total = MOST_TOLD;
    lua_pushnumber(L, (lua_Number)total);
    lua_setfield(L, LUA_REGISTRYINDEX, UNTOLD);
    lua_pop(L, 1);
    return total;
}

// Has the collector work as if Lua had allocated the untold bytes.
static void tell_collector(lua_State *L) {
    double bytes = add_untold(L, 0);
    if (bytes < LEAST_TOLD || !lua_gc(L, LUA_GCISRUNNING, 0)) return;
    add_untold(L, -bytes);
#if LUA_VERSION_NUM >= 505
    lua_gc(L, LUA_GCSTEP, (size_t)bytes);
#else
    lua_gc(L, LUA_GCSTEP, (int)(bytes / 1024));
#endif
}
