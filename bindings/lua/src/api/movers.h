// Rules that are read and checked once.
#pragma once

#include "routes.h"

static int map_mover(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayRules rules = take_rules(&call);
    return made(L, tileway_mover_new(map, &rules, new_object(L, MOVER)));
}

static int mover_route(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMover *mover = take_object(&call, MOVER);
    TilewayQuery trip = take_trip(&call);
    TilewayRoute route;
    return answer_route(L, tileway_mover_plan(mover, &trip, &route), &route);
}

static int mover_plan(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMover *mover = take_object(&call, MOVER);
    TilewayQuery query = take_query(&call, "query");
    TilewayRoute route;
    return answer_route(L, tileway_mover_plan(mover, &query, &route), &route);
}

static int mover_range(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMover *mover = take_object(&call, MOVER);
    TilewayStart start = take_start(&call);
    double budget = take_number(&call, "budget");
    TilewayRange **range = new_object(L, RANGE);
    check(L, tileway_mover_range_from(mover, &start, budget, range));
    weigh(L);
    return *range ? 1 : start_blocked(L);
}

static int mover_field(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMover *mover = take_object(&call, MOVER);
    TilewayCells goals = take_goals(&call);
    return made(L, tileway_mover_field(mover, &goals, new_object(L, FLOW_FIELD)));
}

static const Export MOVER_EXPORTS[] = {
    {MAP, "mover", map_mover},
    {MOVER, "route", mover_route},
    {MOVER, "plan", mover_plan},
    {MOVER, "range", mover_range},
    {MOVER, "field", mover_field},
    {0},
};
