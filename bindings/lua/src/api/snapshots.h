// A map as a value: snapshots, the hash, and the places that go with them.
#pragma once

#include "values.h"

static int map_snapshot(lua_State *L) {
    Call call = begin(L, 1);
    const TilewayMap *map = take_object(&call, MAP);
    return made(L, tileway_map_snapshot(map, new_object(L, SNAPSHOT)));
}

static int map_restore(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_restore(map, take_object(&call, SNAPSHOT)));
}

static int map_set_places(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayPlaces places;
    take(&call, "places", &PLACES, &places);
    return check(L, tileway_map_set_places(map, &places));
}

GETTER(map_hash, MAP, tileway_map_hash, TilewayText, STRING)
GETTER(map_places, MAP, tileway_map_places, TilewayPlaces, PLACES)

static const Export SNAPSHOT_EXPORTS[] = {
    {MAP, "snapshot", map_snapshot},
    {MAP, "restore", map_restore},
    {MAP, "hash", map_hash},
    {MAP, "places", map_places},
    {MAP, "set_places", map_set_places},
    {0},
};
