// Preparing a map, at once or spread over frames.
#pragma once

#include "values.h"

static int map_prepare(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayRules rules = take_rules(&call);
    return check(L, tileway_map_prepare(map, &rules));
}

static int map_is_prepared(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayRules rules = take_rules(&call);
    TilewayBool prepared;
    return answer(L, tileway_map_is_prepared(map, &rules, &prepared), &FLAG, &prepared);
}

static int map_unprepare(lua_State *L) {
    Call call = begin(L, 1);
    return check(L, tileway_map_unprepare(take_object(&call, MAP)));
}

static int map_preparation(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayRules rules = take_rules(&call);
    return made(L, tileway_preparation_new(map, &rules, new_object(L, PREPARATION)));
}

static int map_adopt(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_adopt(map, take_object(&call, PREPARATION)));
}

static int preparation_advance(lua_State *L) {
    Call call = begin(L, 2);
    TilewayPreparation *preparation = take_object(&call, PREPARATION);
    TilewayBool done;
    return answer(L, tileway_preparation_advance(preparation, take_whole(&call, "work"), &done), &FLAG, &done);
}

GETTER(preparation_progress, PREPARATION, tileway_preparation_progress, double, NUMBER)

static const Export PREPARE_EXPORTS[] = {
    {MAP, "prepare", map_prepare},
    {MAP, "is_prepared", map_is_prepared},
    {MAP, "unprepare", map_unprepare},
    {MAP, "preparation", map_preparation},
    {MAP, "adopt", map_adopt},
    {PREPARATION, "advance", preparation_advance},
    {PREPARATION, "progress", preparation_progress},
    {0},
};
