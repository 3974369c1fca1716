// Maps as arrays of rows, in which `rows[1][1]` is the top left cell.
#pragma once

#include "values.h"

enum { ROWS_ARGUMENT = 1, LEGEND_ARGUMENT };

// Pushes a table from each value that rows may hold to its terrain's place in the palette.
static void push_meanings(Call *call, TilewayTerrains palette) {
    lua_State *L = call->L;
    lua_newtable(L);
    for (size_t i = 0; i < palette.count; i++) {
        push_number(L, (double)i);
        lua_setfield(L, -2, palette.items[i].name);
    }
    if (lua_isnil(L, LEGEND_ARGUMENT)) {
        for (int ground_or_wall = 0; ground_or_wall < 2; ground_or_wall++) {
            lua_pushinteger(L, ground_or_wall);
            lua_rawseti(L, -2, ground_or_wall);
        }
        return;
    }
    int names = lua_gettop(L), meanings = names + 1;
    const Path legend = {NULL, "legend", 0};
    call->argument = LEGEND_ARGUMENT;
    lua_newtable(L);
    lua_pushvalue(L, LEGEND_ARGUMENT);
    check_plain(call, &legend);
    for (lua_pushnil(L); lua_next(L, LEGEND_ARGUMENT); lua_pop(L, 1)) {
        lua_pushvalue(L, -2);
        lua_pushvalue(L, -2);
        lua_rawget(L, names);
        if (lua_isnil(L, -1)) {
            lua_pop(L, 2);
            expect(call, &legend, false, "the name of a terrain");
        }
        lua_rawset(L, meanings);
    }
    lua_settop(L, meanings);
}

// Reads the row on top of the stack, with the meanings below it.
static void read_row(const Call *call, const Path *path, int width, uint8_t *cells) {
    lua_State *L = call->L;
    for (int x = 0; x < width; x++) {
        lua_rawgeti(L, -1, x + 1);
        lua_rawget(L, -3);
        if (lua_isnil(L, -1)) {
            const char *known = lua_isnil(L, LEGEND_ARGUMENT) ? "0, 1 or a terrain's name" : "a key of the legend";
            lua_rawgeti(L, -2, x + 1);
            expect(call, &(Path){path, NULL, x + 1}, false, known);
        }
        cells[x] = (uint8_t)lua_tointeger(L, -1);
        lua_pop(L, 1);
    }
}

// The standard terrains and these, which is what a map that is made with these knows.
static TilewayTerrains palette_with(Call *call, const TilewayTerrains *terrains) {
    TilewayMap **sample = new_object(call->L, MAP);
    TilewayTerrains palette;
    check(call->L, tileway_map_from_text(".", 1, terrains, sample));
    answer(call->L, tileway_map_terrains(*sample, &palette), &TERRAINS, &palette);
    tileway_free(*sample);
    *sample = NULL;
    pop_value(call, &(Path){NULL, "terrains", 0}, &TERRAINS, &palette);
    return palette;
}

static int from_rows(lua_State *L) {
    Call call = begin(L, 3);
    TilewayTerrains terrains;
    call.argument = LEGEND_ARGUMENT;
    take_optional(&call, "terrains", &TERRAINS, &terrains);
    TilewayTerrains palette = palette_with(&call, &terrains);
    push_meanings(&call, palette);

    const Path rows = {NULL, "rows", 0};
    call.argument = ROWS_ARGUMENT;
    lua_pushvalue(L, ROWS_ARGUMENT);
    int width = 0, height = read_length(&call, &rows);
    lua_pop(L, 1);
    uint8_t *cells = NULL;
    for (int y = 0; y < height; y++) {
        const Path row = {&rows, NULL, y + 1};
        lua_rawgeti(L, ROWS_ARGUMENT, y + 1);
        int length = read_length(&call, &row);
        if (length == 0) refuse(&call, &row, "the row is empty");
        if (y == 0) {
            width = length;
            cells = (uint8_t *)reserve(&call, (size_t)height, (size_t)width);
        }
        if (length != width) refuse(&call, &row, lua_pushfstring(L, "expected %d cells, got %d", width, length));
        read_row(&call, &row, width, cells + (size_t)y * (size_t)width);
        lua_pop(L, 1);
    }
    size_t count = (size_t)width * (size_t)height;
    return made(L, tileway_map_from_cells(width, height, cells, count, &palette, new_object(L, MAP)));
}

static const Type TERRAIN_NAME = {.kind = KIND_TEXT, .size = sizeof(TilewayTerrain)}; // its first field
static const Type TERRAIN_NAMES = LIST_OF(TERRAIN_NAME);

typedef struct {
    TilewayTerrains names;
    TilewayBytes cells;
} Ground;

static const Type GROUND = RECORD(Ground, FIELD(Ground, names, TERRAIN_NAMES), FIELD(Ground, cells, BYTES));

static int map_rows(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    int32_t floor = take_floor(&call);
    TilewayMapInfo info;
    Ground ground;
    check(L, tileway_map_info(map, &info));
    luaL_argcheck(L, floor >= 0 && floor < info.floors, 2, "floor: the map has no such floor");
    check(L, tileway_map_terrains(map, &ground.names));
    answer(L, tileway_map_cells(map, &ground.cells), &GROUND, &ground);
    lua_getfield(L, -1, "cells");
    const uint8_t *cell = (const uint8_t *)lua_tostring(L, -1) + (ptrdiff_t)floor * info.width * info.height;
    lua_getfield(L, -2, "names");
    lua_createtable(L, info.height, 0);
    for (int y = 1; y <= info.height; y++) {
        lua_createtable(L, info.width, 0);
        for (int x = 1; x <= info.width; x++) {
            lua_rawgeti(L, -3, *cell++ + 1);
            lua_rawseti(L, -2, x);
        }
        lua_rawseti(L, -2, y);
    }
    return 1;
}

static const Export ROW_EXPORTS[] = {
    {MODULE, "from_rows", from_rows},
    {MAP, "rows", map_rows},
    {0},
};
