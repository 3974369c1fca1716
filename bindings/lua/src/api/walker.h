// Walking a unit, frame by frame.
#pragma once

#include "routes.h"

// Returns true, or nil and why the walker refuses.
static int answer_reply(lua_State *L, TilewayStatus status, const TilewayReply *reply) {
    check(L, status);
    if (*reply != TILEWAY_REPLY_ACCEPTED) return nothing(L, tileway_name(TILEWAY_ENUM_REPLY, *reply));
    lua_pushboolean(L, true);
    return 1;
}

static int map_walker(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    TilewayRules rules = take_rules(&call);
    return made(L, tileway_walker_new(map, unit, &rules, new_object(L, WALKER)));
}

static int map_walker_from_bytes(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayBytes bytes = take_bytes(&call, "bytes");
    return made(L, tileway_walker_from_bytes(map, bytes.items, bytes.count, new_object(L, WALKER)));
}

static int walker_set_facing(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    return check(L, tileway_walker_set_facing(walker, take_direction(&call, "facing")));
}

static int walker_set_slowed(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayBool slowed;
    take(&call, "slowed", &FLAG, &slowed);
    return check(L, tileway_walker_set_slowed(walker, slowed));
}

static int walker_set_reports_stepping(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayBool reports;
    take(&call, "reports", &FLAG, &reports);
    return check(L, tileway_walker_set_reports_stepping(walker, reports));
}

static int walker_set_speed(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    return check(L, tileway_walker_set_speed(walker, take_number(&call, "speed")));
}

static int walker_set_stamina(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    double stamina;
    take_optional(&call, "stamina", &NUMBER, &stamina);
    return check(L, tileway_walker_set_stamina(walker, stamina));
}

static int walker_go(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayOrder order;
    take(&call, "order", &ORDER, &order);
    TilewayReply reply;
    return answer_reply(L, tileway_walker_go(walker, &order, &reply), &reply);
}

static int walker_go_along(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayCells path = take_cells(&call, "path");
    TilewayReply reply;
    return answer_reply(L, tileway_walker_go_along(walker, &path, &reply), &reply);
}

static int walker_steer(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    return check(L, tileway_walker_steer(walker, take_direction(&call, "direction")));
}

static int walker_step(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayReply reply;
    return answer_reply(L, tileway_walker_step(walker, take_direction(&call, "direction"), &reply), &reply);
}

static int walker_step_to(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayCell to = take_cell(&call, "to");
    TilewayReply reply;
    return answer_reply(L, tileway_walker_step_to_on(walker, to.x, to.y, to.floor, &reply), &reply);
}

static int walker_stop(lua_State *L) {
    Call call = begin(L, 1);
    return check(L, tileway_walker_stop(take_object(&call, WALKER)));
}

static int walker_tick(lua_State *L) {
    Call call = begin(L, 2);
    TilewayWalker *walker = take_object(&call, WALKER);
    TilewayEvents events;
    return answer(L, tileway_walker_tick(walker, take_number(&call, "elapsed"), &events), &EVENTS, &events);
}

static int walker_route(lua_State *L) {
    Call call = begin(L, 1);
    TilewayRoute route;
    check(L, tileway_walker_route(take_object(&call, WALKER), &route));
    route.outcome == TILEWAY_NONE ? lua_pushnil(L) : push_lent(L, &ROUTE, &route);
    return 1;
}

GETTER(walker_state, WALKER, tileway_walker_state, TilewayWalkerState, WALKER_STATE)
GETTER(walker_unit, WALKER, tileway_walker_unit, TilewayText, STRING)
GETTER(walker_to_bytes, WALKER, tileway_walker_to_bytes, TilewayBytes, BYTES)
GETTER(walker_open_steps, WALKER, tileway_walker_open_steps, TilewaySteps, STEPS)

static const Export WALKER_EXPORTS[] = {
    {MAP, "walker", map_walker},
    {MAP, "walker_from_bytes", map_walker_from_bytes},
    {WALKER, "to_bytes", walker_to_bytes},
    {WALKER, "unit", walker_unit},
    {WALKER, "state", walker_state},
    {WALKER, "set_speed", walker_set_speed},
    {WALKER, "set_stamina", walker_set_stamina},
    {WALKER, "set_facing", walker_set_facing},
    {WALKER, "set_slowed", walker_set_slowed},
    {WALKER, "set_reports_stepping", walker_set_reports_stepping},
    {WALKER, "go", walker_go},
    {WALKER, "go_along", walker_go_along},
    {WALKER, "steer", walker_steer},
    {WALKER, "step", walker_step},
    {WALKER, "step_to", walker_step_to},
    {WALKER, "stop", walker_stop},
    {WALKER, "tick", walker_tick},
    {WALKER, "open_steps", walker_open_steps},
    {WALKER, "route", walker_route},
    {0},
};
