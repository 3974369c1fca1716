// Flow fields, and batches of routes.
#pragma once

#include "routes.h"

static int map_field(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCells goals = take_goals(&call);
    TilewayRules rules = take_rules(&call);
    return made(L, tileway_field_new(map, &goals, &rules, new_object(L, FLOW_FIELD)));
}

static int field_set_goal(lua_State *L) {
    Call call = begin(L, 2);
    TilewayField *field = take_object(&call, FLOW_FIELD);
    TilewayCells goals = take_goals(&call);
    return check(L, tileway_field_set_goal(field, &goals));
}

// Returns one member of a cell's signpost. A crowd asks every frame, and the rest would only be garbage.
static int look_up(lua_State *L, const Type *type, size_t offset) {
    Call call = begin(L, 2);
    TilewayField *field = take_object(&call, FLOW_FIELD);
    TilewayCell at = take_cell(&call, "at");
    TilewaySignpost signpost;
    return answer(L, tileway_field_at_on(field, at.x, at.y, at.floor, &signpost), type, (char *)&signpost + offset);
}

static int field_next(lua_State *L) {
    return look_up(L, &CELL, offsetof(TilewaySignpost, next));
}

static int field_direction(lua_State *L) {
    return look_up(L, &DIRECTION, offsetof(TilewaySignpost, direction));
}

static int field_cost(lua_State *L) {
    return look_up(L, &NUMBER, offsetof(TilewaySignpost, cost));
}

static int field_route(lua_State *L) {
    Call call = begin(L, 2);
    TilewayField *field = take_object(&call, FLOW_FIELD);
    TilewayCell from = take_cell(&call, "from");
    TilewayRoute route;
    return answer_route(L, tileway_field_route_on(field, from.x, from.y, from.floor, &route), &route);
}

GETTER(field_cells, FLOW_FIELD, tileway_field_cells, TilewaySignposts, SIGNPOSTS)
GETTER(field_costs, FLOW_FIELD, tileway_field_costs, TilewayNumbers, NUMBERS)

// Pops an answer into item `i` of the two tables below it: its route, or else false and the reason.
static void file_answer(lua_State *L, int i) {
    int item = lua_gettop(L), reasons = item - 1, routes = item - 2, route = item + 1;
    lua_getfield(L, item, "route");
    lua_getfield(L, route, "cells");
    bool found = !lua_isnil(L, -1);
    found ? lua_pushvalue(L, route) : lua_pushboolean(L, false);
    lua_rawseti(L, routes, i);
    if (!found) {
        lua_getfield(L, route, "status");
        if (lua_isnil(L, -1)) lua_getfield(L, item, "error");
        lua_rawseti(L, reasons, i);
    }
    lua_settop(L, reasons);
}

static int map_plan_all(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayQueries queries;
    take(&call, "queries", &QUERIES, &queries);
    TilewayRules rules = take_rules(&call);
    TilewayAnswers answers;
    answer(L, tileway_map_plan_all(map, &queries, &rules, &answers), &ANSWERS, &answers);
    lua_newtable(L);
    for (int i = 1; i <= (int)queries.count; i++) {
        lua_rawgeti(L, -2, i);
        file_answer(L, i);
    }
    return 2;
}

static const Export CROWD_EXPORTS[] = {
    {MAP, "field", map_field},
    {MAP, "plan_all", map_plan_all},
    {FLOW_FIELD, "set_goal", field_set_goal},
    {FLOW_FIELD, "next", field_next},
    {FLOW_FIELD, "direction", field_direction},
    {FLOW_FIELD, "cost", field_cost},
    {FLOW_FIELD, "route", field_route},
    {FLOW_FIELD, "cells", field_cells},
    {FLOW_FIELD, "costs", field_costs},
    {0},
};
