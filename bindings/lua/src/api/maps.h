// Making, saving and reading back maps.
#pragma once

#include "values.h"

static int new_map(lua_State *L) {
    Call call = begin(L, 2);
    int32_t width = take_whole(&call, "width"), height = take_whole(&call, "height");
    return made(L, tileway_map_new(width, height, new_object(L, MAP)));
}

static int from_text(lua_State *L) {
    Call call = begin(L, 2);
    TilewayBytes text = take_bytes(&call, "text");
    TilewayTerrains terrains;
    take_optional(&call, "terrains", &TERRAINS, &terrains);
    return made(L, tileway_map_from_text((const char *)text.items, text.count, &terrains, new_object(L, MAP)));
}

static int from_bytes(lua_State *L) {
    Call call = begin(L, 1);
    TilewayBytes bytes = take_bytes(&call, "bytes");
    TilewayMap **map = new_object(L, MAP);
    TilewaySaved saved;
    check(L, tileway_map_from_bytes(bytes.items, bytes.count, &saved));
    *map = saved.map;
    weigh(L);
    push_lent(L, &PLACES, &saved.places);
    return 2;
}

static int map_to_bytes(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayPlaces places;
    take_optional(&call, "places", &PLACES, &places);
    TilewayBytes bytes;
    return answer(L, tileway_map_to_bytes(map, places.items ? &places : NULL, &bytes), &BYTES, &bytes);
}

static int map_clone(lua_State *L) {
    Call call = begin(L, 1);
    const TilewayMap *map = take_object(&call, MAP);
    return made(L, tileway_map_clone(map, new_object(L, MAP)));
}

static int map_terrain(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    TilewayTerrain terrain;
    return answer(L, tileway_map_terrain_on(map, at.x, at.y, at.floor, &terrain), &TERRAIN, &terrain);
}

GETTER(map_info, MAP, tileway_map_info, TilewayMapInfo, MAP_INFO)
GETTER(map_terrains, MAP, tileway_map_terrains, TilewayTerrains, TERRAINS)

static int live_objects(lua_State *L) {
    push_number(L, (double)tileway_live_handles());
    return 1;
}

static const Export MAP_EXPORTS[] = {
    {MODULE, "new_map", new_map},
    {MODULE, "from_text", from_text},
    {MODULE, "from_bytes", from_bytes},
    {MODULE, "live_objects", live_objects},
    {MAP, "to_bytes", map_to_bytes},
    {MAP, "clone", map_clone},
    {MAP, "info", map_info},
    {MAP, "terrain", map_terrain},
    {MAP, "terrains", map_terrains},
    {0},
};
