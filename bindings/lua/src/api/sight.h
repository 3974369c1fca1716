// Sight, reach and fog of war.
#pragma once

#include "values.h"

static int map_in_sight(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    TilewayCell to = take_cell(&call, "to");
    TilewayRules rules = take_rules(&call);
    TilewayBool seen;
    return answer(L, tileway_map_in_sight_from(map, &start, &to, &rules, &seen), &FLAG, &seen);
}

static int map_view(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    TilewayVisible visible;
    return answer(L, tileway_map_view(map, &start, take_number(&call, "radius"), &visible), &VISIBLE, &visible);
}

static int map_area(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    TilewayReach reach = take_reach(&call, "reach");
    TilewayRules rules = take_rules(&call);
    TilewayInReach area;
    return answer(L, tileway_map_area(map, &start, &reach, &rules, &area), &IN_REACH, &area);
}

static int map_update_fog(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText name = take_text(&call, "name");
    TilewayViewers viewers;
    take(&call, "viewers", &VIEWERS, &viewers);
    TilewayFogChanges changes;
    return answer(L, tileway_map_update_fog(map, name, &viewers, &changes), &FOG_CHANGES, &changes);
}

static int map_fog(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayBytes texture;
    return answer(L, tileway_map_fog(map, take_text(&call, "name"), &texture), &BYTES, &texture);
}

static int map_seen(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayText name = take_text(&call, "name");
    TilewayCell at = take_cell(&call, "at");
    int32_t seen;
    return answer(L, tileway_map_seen(map, name, &at, &seen), &WHOLE, &seen);
}

static int map_remove_fog(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_remove_fog(map, take_text(&call, "name")));
}

GETTER(map_fogs, MAP, tileway_map_fogs, TilewayTexts, STRINGS)

static const Export SIGHT_EXPORTS[] = {
    {MAP, "in_sight", map_in_sight},
    {MAP, "view", map_view},
    {MAP, "area", map_area},
    {MAP, "update_fog", map_update_fog},
    {MAP, "fog", map_fog},
    {MAP, "seen", map_seen},
    {MAP, "remove_fog", map_remove_fog},
    {MAP, "fogs", map_fogs},
    {0},
};
