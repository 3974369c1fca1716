// Routes, at once or spread over frames.
#pragma once

#include "values.h"

// Returns the route; or nil and why there is none, which is "pending" while a search goes on.
static int answer_route(lua_State *L, TilewayStatus status, TilewayRoute *route) {
    check(L, status);
    switch (route->outcome) {
    case TILEWAY_OUTCOME_FOUND:
    case TILEWAY_OUTCOME_PARTIAL: return answer(L, status, &ROUTE, route);
    case TILEWAY_NONE: return nothing(L, "pending");
    default: return nothing(L, tileway_name(TILEWAY_ENUM_OUTCOME, route->outcome));
    }
}

TAKER(take_query, TilewayQuery, QUERY)

// A start and a goal, as a query.
static TilewayQuery take_trip(Call *call) {
    TilewayStart start = take_start(call);
    TilewayQuery trip;
    fill(&QUERY, &trip);
    trip.from = start.from;
    trip.unit = start.unit;
    trip.to = take_cell(call, "to");
    return trip;
}

static int map_route(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayQuery trip = take_trip(&call);
    TilewayRules rules = take_rules(&call);
    TilewayRoute route;
    return answer_route(L, tileway_map_plan(map, &trip, &rules, &route), &route);
}

static int map_plan(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayQuery query = take_query(&call, "query");
    TilewayRules rules = take_rules(&call);
    TilewayRoute route;
    return answer_route(L, tileway_map_plan(map, &query, &rules, &route), &route);
}

static int map_warm(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayRules rules = take_rules(&call);
    return check(L, tileway_map_warm(map, &rules));
}

static int map_search(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayQuery query = take_query(&call, "query");
    TilewayRules rules = take_rules(&call);
    return made(L, tileway_search_new(map, &query, &rules, new_object(L, SEARCH)));
}

static int search_advance(lua_State *L) {
    Call call = begin(L, 2);
    TilewaySearch *search = take_object(&call, SEARCH);
    TilewayRoute route;
    return answer_route(L, tileway_search_advance(search, take_whole(&call, "work"), &route), &route);
}

GETTER(search_restarts, SEARCH, tileway_search_restarts, int32_t, WHOLE)

static const Export ROUTE_EXPORTS[] = {
    {MAP, "route", map_route},
    {MAP, "plan", map_plan},
    {MAP, "warm", map_warm},
    {MAP, "search", map_search},
    {SEARCH, "advance", search_advance},
    {SEARCH, "restarts", search_restarts},
    {0},
};
