// Floors, heights and penalties.
#pragma once

#include "values.h"

static int map_set_floors(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_set_floors(map, take_whole(&call, "count")));
}

static int map_set_height(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    return check(L, tileway_map_set_height(map, &at, take_whole(&call, "height")));
}

static int map_height_at(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    int32_t height;
    return answer(L, tileway_map_height_at(map, &at, &height), &WHOLE, &height);
}

static int map_set_penalty(lua_State *L) {
    Call call = begin(L, 4);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText layer = take_text(&call, "layer");
    TilewayCell at = take_cell(&call, "at");
    return check(L, tileway_map_set_penalty(map, layer, &at, take_number(&call, "amount")));
}

static int map_penalty(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayText layer = take_text(&call, "layer");
    TilewayCell at = take_cell(&call, "at");
    double amount;
    return answer(L, tileway_map_penalty(map, layer, &at, &amount), &NUMBER, &amount);
}

static int map_clear_penalties(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_clear_penalties(map, take_text(&call, "layer")));
}

GETTER(map_penalty_layers, MAP, tileway_map_penalty_layers, TilewayTexts, STRINGS)

static const Export LEVEL_EXPORTS[] = {
    {MAP, "set_floors", map_set_floors},
    {MAP, "set_height", map_set_height},
    {MAP, "height_at", map_height_at},
    {MAP, "set_penalty", map_set_penalty},
    {MAP, "penalty", map_penalty},
    {MAP, "clear_penalties", map_clear_penalties},
    {MAP, "penalty_layers", map_penalty_layers},
    {0},
};
