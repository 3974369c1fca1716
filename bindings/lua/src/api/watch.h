// The textbook A*, one cell at a time.
#pragma once

#include "routes.h"

static int map_watch(lua_State *L) {
    Call call = begin(L, 5);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayStart start = take_start(&call);
    TilewayCell to = take_cell(&call, "to");
    TilewayRules rules = take_rules(&call);
    TilewayEstimate estimate;
    take_optional(&call, "estimate", &ESTIMATE, &estimate);
    TilewayWatch **watch = new_object(L, WATCH);
    return made(L, tileway_watch_new_from(map, &start, &to, &rules, estimate, watch));
}

static int watch_route(lua_State *L) {
    Call call = begin(L, 1);
    TilewayRoute route;
    return answer_route(L, tileway_watch_route(take_object(&call, WATCH), &route), &route);
}

static int watch_node(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayWatch *watch = take_object(&call, WATCH);
    TilewayCell at = take_cell(&call, "at");
    TilewayNode node;
    return answer(L, tileway_watch_node_on(watch, at.x, at.y, at.floor, &node), &NODE, &node);
}

GETTER(watch_step, WATCH, tileway_watch_step, TilewayCell, CELL)
GETTER(watch_nodes, WATCH, tileway_watch_nodes, TilewayNodes, NODES)
GETTER(watch_info, WATCH, tileway_watch_info, TilewayWatchInfo, WATCH_INFO)

static const Export WATCH_EXPORTS[] = {
    {MAP, "watch", map_watch},
    {WATCH, "step", watch_step},
    {WATCH, "route", watch_route},
    {WATCH, "node", watch_node},
    {WATCH, "nodes", watch_nodes},
    {WATCH, "info", watch_info},
    {0},
};
