// The values that several parts share.
#pragma once

#include "../convert/object.h"
#include "../generated/engine.h"

#define TAKER(function, T, type)                      \
    static T function(Call *call, const char *name) { \
        T value;                                      \
        take(call, name, &(type), &value);            \
        return value;                                 \
    }
TAKER(take_whole, int32_t, WHOLE)
TAKER(take_number, double, NUMBER)
TAKER(take_text, TilewayText, STRING)
TAKER(take_bytes, TilewayBytes, BYTES)
TAKER(take_cell, TilewayCell, CELL)
TAKER(take_cells, TilewayCells, CELLS)
TAKER(take_direction, TilewayDirection, DIRECTION)
TAKER(take_reach, TilewayReach, REACH)
TAKER(take_space, TilewaySpace, SPACE)

static TilewayRules take_rules(Call *call) {
    TilewayRules rules;
    take_optional(call, "rules", &RULES, &rules);
    return rules;
}

static int32_t take_floor(Call *call) {
    int32_t floor;
    take_optional(call, "floor", &WHOLE, &floor);
    return floor == TILEWAY_NONE ? 0 : floor;
}

// A cell, or the name of a unit.
static TilewayStart take_start(Call *call) {
    if (peek(call) != LUA_TSTRING) return (TilewayStart){.from = take_cell(call, "from")};
    return (TilewayStart){.from = {.x = TILEWAY_NONE}, .unit = take_text(call, "from")};
}

// A cell, or an array of cells.
static TilewayCells take_goals(Call *call) {
    if (peek(call) == LUA_TTABLE) {
        lua_rawgeti(call->L, call->argument + 1, 1);
        bool several = lua_istable(call->L, -1);
        lua_pop(call->L, 1);
        if (several) return take_cells(call, "to");
    }
    TilewayCell *goal = (TilewayCell *)reserve(call, 1, sizeof *goal);
    *goal = take_cell(call, "to");
    return (TilewayCells){goal, 1};
}

static int start_blocked(lua_State *L) {
    return nothing(L, tileway_name(TILEWAY_ENUM_OUTCOME, TILEWAY_OUTCOME_START_BLOCKED));
}

// Defines a method that takes no arguments, and returns the `T` that `function` answers with.
#define GETTER(name, class_name, function, T, type)                              \
    static int name(lua_State *L) {                                              \
        Call call = begin(L, 1);                                                 \
        T value;                                                                 \
        TilewayStatus status = function(take_object(&call, class_name), &value); \
        return answer(L, status, &(type), &value);                               \
    }
