// The options of the readers, and the error that offers some where a map's walls are not known.
#pragma once

#include "values.h"

static const Type STRINGS = LIST_OF(STRING);
static const Type TILE_IDS = {.kind = KIND_TILE_IDS, .size = sizeof(List), .item = &STRING};

DEFAULTS(read_options)
static const Type READ_OPTIONS =
    OPTIONS(TilewayReadOptions, read_options_defaults, FIELD(TilewayReadOptions, blocked, STRINGS),
        FIELD(TilewayReadOptions, walkable, STRINGS), FIELD(TilewayReadOptions, properties, STRINGS),
        FIELD(TilewayReadOptions, layers, STRINGS), FIELD(TilewayReadOptions, groups, STRINGS),
        FIELD(TilewayReadOptions, level, STRING), FIELD(TilewayReadOptions, costs, COSTS),
        FIELD(TilewayReadOptions, rules, STRING), FIELD(TilewayReadOptions, cell, NUMBER),
        FIELD(TilewayReadOptions, min_cell, WHOLE), FIELD(TilewayReadOptions, margin, NUMBER),
        FIELD(TilewayReadOptions, tile_shapes, FLAG), FIELD(TilewayReadOptions, open, FLAG),
        FIELD(TilewayReadOptions, objects, STRINGS), FIELD(TilewayReadOptions, blocked_ids, TILE_IDS),
        FIELD(TilewayReadOptions, walkable_ids, TILE_IDS), FIELD(TilewayReadOptions, ignored_properties, STRINGS),
        FIELD(TilewayReadOptions, top_tile, FLAG), FIELD(TilewayReadOptions, without_tilesets, FLAG));

static const Type TILE_NUMBERS = LIST_OF(NUMBER);
#define CONTENTS_FIELDS(T)                                                                        \
    REQUIRED_FIELD(T, layers, STRINGS), FIELD(T, properties, STRINGS), FIELD(T, values, STRINGS), \
        FIELD(T, objects, STRINGS), FIELD(T, ids, TILE_NUMBERS), FIELD(T, levels, STRINGS), FIELD(T, groups, STRINGS)
static const Type CONTENTS = RECORD(TilewayContents, CONTENTS_FIELDS(TilewayContents));

static const Type READING = RECORD(TilewayReading, FIELD(TilewayReading, walls, WHOLE),
    FIELD(TilewayReading, rule, STRING), FIELD(TilewayReading, options, READ_OPTIONS));
static const Type READINGS = LIST_OF(READING);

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
