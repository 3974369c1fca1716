// Ranges and what they strike, the game's own paths, and whether a tower would cut a route.
#pragma once

#include "routes.h"

static int map_range(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    double budget = take_number(&call, "budget");
    TilewayRules rules = take_rules(&call);
    TilewayRange **range = new_object(L, RANGE);
    check(L, tileway_map_range_from(map, &start, budget, &rules, range));
    weigh(L);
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
    return answer_route(L, tileway_range_route_to_on(range, to.x, to.y, to.floor, &route), &route);
}

static int range_threats(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayRange *range = take_object(&call, RANGE);
    TilewayReach reach = take_reach(&call, "reach");
    TilewayCells cells;
    return answer(L, tileway_range_threats(range, &reach, &cells), &CELLS, &cells);
}

static int range_strike_from(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayRange *range = take_object(&call, RANGE);
    TilewayText unit = peek(&call) == LUA_TSTRING ? take_text(&call, "to") : NULL;
    TilewayCells cells = unit ? (TilewayCells){NULL, 0} : take_goals(&call);
    bool has_reach = peek(&call) != LUA_TNIL;
    TilewayReach reach;
    take_optional(&call, "reach", &REACH, &reach);
    if (!has_reach) reach.within = TILEWAY_NONE;
    TilewayReachedList stops;
    return answer(L, tileway_range_strike_from(range, &cells, unit, &reach, &stops), &REACHED_LIST, &stops);
}

static int range_targets(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayRange *range = take_object(&call, RANGE);
    TilewayReach reach = take_reach(&call, "reach");
    TilewayTexts units;
    return answer(L, tileway_range_targets(range, &reach, &units), &STRINGS, &units);
}

static int map_can_step(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    TilewayCell to = take_cell(&call, "to");
    TilewayRules rules = take_rules(&call);
    TilewayBool allowed;
    return answer(L, tileway_map_can_step(map, &start, &to, &rules, &allowed), &FLAG, &allowed);
}

static int map_check_path(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    TilewayCells steps = take_cells(&call, "steps");
    TilewayRules rules = take_rules(&call);
    TilewayPathCheck verdict;
    return answer(L, tileway_map_check_path(map, &start, &steps, &rules, &verdict), &PATH_CHECK, &verdict);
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
    {MAP, "can_step", map_can_step},
    {MAP, "check_path", map_check_path},
    {MAP, "would_cut_off", map_would_cut_off},
    {RANGE, "cells", range_cells},
    {RANGE, "passes", range_passes},
    {RANGE, "route_to", range_route_to},
    {RANGE, "threats", range_threats},
    {RANGE, "strike_from", range_strike_from},
    {RANGE, "targets", range_targets},
    {0},
};
