// The error that offers options where a map's walls are not known.
#pragma once

#include "../generated/readers.h"
#include "values.h"

typedef struct {
    TilewayText message;
    TilewayRefusal refusal;
} ReadError;

static const Type READ_ERROR =
    RECORD(ReadError, FIELD(ReadError, message, STRING), RENAMED_FIELD(ReadError, readings, refusal.readings, READINGS),
        RENAMED_FIELD(ReadError, contents, refusal.contents, CONTENTS),
        RENAMED_FIELD(ReadError, missing, refusal.missing, STRINGS));

static int read_error_text(lua_State *L) {
    lua_getfield(L, 1, "message");
    return 1;
}

// So that a handler which takes every error for a string still shows the message.
static int read_error_concat(lua_State *L) {
    for (int i = 1; i <= 2; i++) {
        if (!luaL_callmeta(L, i, "__tostring")) lua_pushvalue(L, i);
    }
    lua_concat(L, 2);
    return 1;
}

// As `check`, for a call that reads a map. A refusal that leaves something to choose from is raised as a table.
static void check_read(lua_State *L, TilewayStatus status) {
    ReadError error = {.message = tileway_last_error()};
    if (status == TILEWAY_BAD_FILE) check(L, tileway_read_refusal(&error.refusal));
    if (!error.refusal.contents.layers.items && error.refusal.missing.count == 0) {
        check(L, status);
        return;
    }
    push_lent(L, &READ_ERROR, &error);
    if (luaL_newmetatable(L, "tileway.ReadError")) {
        lua_pushcfunction(L, read_error_text);
        lua_setfield(L, -2, "__tostring");
        lua_pushcfunction(L, read_error_concat);
        lua_setfield(L, -2, "__concat");
    }
    lua_setmetatable(L, -2);
    lua_error(L);
}
