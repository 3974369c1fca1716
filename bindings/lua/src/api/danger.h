// The danger zone.
#pragma once

#include "values.h"

static int map_danger(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayEnemies enemies;
    take(&call, "enemies", &ENEMIES, &enemies);
    TilewayThreats threats;
    return answer(L, tileway_map_danger(map, &enemies, &threats), &THREATS, &threats);
}

static int map_set_danger(lua_State *L) {
    Call call = begin(L, 4);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText layer = take_text(&call, "layer");
    TilewayEnemies enemies;
    take(&call, "enemies", &ENEMIES, &enemies);
    return check(L, tileway_map_set_danger(map, layer, &enemies, take_number(&call, "amount")));
}

static const Export DANGER_EXPORTS[] = {
    {MAP, "danger", map_danger},
    {MAP, "set_danger", map_set_danger},
    {0},
};
