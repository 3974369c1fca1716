// Walking a unit, frame by frame.
#pragma once

#include "routes.h"

DEFAULTS(order)
static const Type ORDER = OPTIONS(TilewayOrder, order_defaults, FIELD(TilewayOrder, to, CELL),
    FIELD(TilewayOrder, to_any, CELLS), FIELD(TilewayOrder, nearest, FLAG), REACH_FIELDS(TilewayOrder),
    FIELD(TilewayOrder, fewest_bends, FLAG), FIELD(TilewayOrder, redirect, FLAG));

static const Type POSITION =
    RECORD(TilewayPosition, FIELD(TilewayPosition, from, CELL), FIELD(TilewayPosition, to, CELL),
        FIELD(TilewayPosition, fraction, NUMBER), FIELD(TilewayPosition, x, NUMBER), FIELD(TilewayPosition, y, NUMBER));

static const Type WALKER_STATE = RECORD(TilewayWalkerState, FIELD(TilewayWalkerState, position, POSITION),
    FIELD(TilewayWalkerState, speed, NUMBER), FIELD(TilewayWalkerState, stamina, NUMBER),
    FIELD(TilewayWalkerState, facing, DIRECTION), FIELD(TilewayWalkerState, walking, FLAG));

static const Type REPLY = NAME_OF(REPLY);
static const Type EVENT_KIND = NAME_OF(EVENT_KIND);
static const Type EVENT = RECORD(TilewayEvent, FIELD(TilewayEvent, kind, EVENT_KIND), FIELD(TilewayEvent, cell, CELL),
    FIELD(TilewayEvent, direction, DIRECTION), FIELD(TilewayEvent, cost, NUMBER), FIELD(TilewayEvent, reason, REPLY),
    FIELD(TilewayEvent, partial, FLAG));
static const Type EVENTS = LIST_OF(EVENT);

static const Type STEP = RECORD(TilewayStep, FIELD(TilewayStep, cell, CELL), FIELD(TilewayStep, direction, DIRECTION),
    FIELD(TilewayStep, cost, NUMBER));
static const Type STEPS = LIST_OF(STEP);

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
    return answer_reply(L, tileway_walker_step_to(walker, to.x, to.y, &reply), &reply);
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
GETTER(walker_open_steps, WALKER, tileway_walker_open_steps, TilewaySteps, STEPS)

static const Export WALKER_EXPORTS[] = {
    {MAP, "walker", map_walker},
    {WALKER, "state", walker_state},
    {WALKER, "set_speed", walker_set_speed},
    {WALKER, "set_stamina", walker_set_stamina},
    {WALKER, "go", walker_go},
    {WALKER, "step", walker_step},
    {WALKER, "step_to", walker_step_to},
    {WALKER, "stop", walker_stop},
    {WALKER, "tick", walker_tick},
    {WALKER, "open_steps", walker_open_steps},
    {WALKER, "route", walker_route},
    {0},
};
