// Ranges, threats, sight, and whether a tower would cut a route.
#pragma once

#include "routes.h"

static int map_range(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell from = take_start(&call, map);
    double budget = take_number(&call, "budget");
    TilewayRules rules = take_rules(&call);
    TilewayRange **range = new_object(L, RANGE);
    check(L, tileway_map_range(map, from.x, from.y, budget, &rules, range));
    return *range ? 1 : start_blocked(L);
}

static int range_cells(lua_State *L) {
    Call call = begin(L, 1);
    TilewayRangeCells all;
    return answer(L, tileway_range_cells(take_object(&call, RANGE), &all), &REACHED_LIST, &all.cells);
}

static int range_passes(lua_State *L) {
    Call call = begin(L, 1);
    TilewayRangeCells all;
    return answer(L, tileway_range_cells(take_object(&call, RANGE), &all), &REACHED_LIST, &all.passes);
}

static int range_route_to(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayRange *range = take_object(&call, RANGE);
    TilewayCell to = take_cell(&call, "to");
    TilewayRoute route;
    return answer_route(L, tileway_range_route_to(range, to.x, to.y, &route), &route);
}

static int range_threats(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayRange *range = take_object(&call, RANGE);
    TilewayReach reach;
    take(&call, "reach", &REACH, &reach);
    TilewayCells cells;
    return answer(L, tileway_range_threats(range, &reach, &cells), &CELLS, &cells);
}

static int map_in_sight(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell from = take_start(&call, map), to = take_cell(&call, "to");
    TilewayRules rules = take_rules(&call);
    TilewayBool seen;
    return answer(L, tileway_map_in_sight(map, from.x, from.y, to.x, to.y, &rules, &seen), &FLAG, &seen);
}

static int map_would_cut_off(lua_State *L) {
    Call call = begin(L, 5);
    TilewayMap *map = take_object(&call, MAP);
    TilewayCells walls = take_cells(&call, "walls"), starts = take_cells(&call, "starts");
    TilewayCells goals = take_goals(&call), cut_off;
    TilewayRules rules = take_rules(&call);
    return answer(L, tileway_map_would_cut_off(map, &walls, &starts, &goals, &rules, &cut_off), &CELLS, &cut_off);
}

static const Export TACTICS_EXPORTS[] = {
    {MAP, "range", map_range},
    {MAP, "in_sight", map_in_sight},
    {MAP, "would_cut_off", map_would_cut_off},
    {RANGE, "cells", range_cells},
    {RANGE, "passes", range_passes},
    {RANGE, "route_to", range_route_to},
    {RANGE, "threats", range_threats},
    {0},
};
