// The values that several parts share.
#pragma once

#include "../convert/object.h"

static const Type CELL = PAIR_OF(TilewayCell, WHOLE);
static const Type CELLS = LIST_OF(CELL);
static const Type PIXEL = PAIR_OF(TilewayPoint, NUMBER);
static const Type PIXELS = LIST_OF(PIXEL);
static const Type SPACE = NAME_OF(SPACE);
static const Type DIRECTION = NAME_OF(DIRECTION);
static const Type DIRECTIONS = LIST_OF(DIRECTION);

static const Type PLACE =
    RECORD(TilewayPlace, REQUIRED_FIELD(TilewayPlace, name, STRING), REQUIRED_FIELD(TilewayPlace, cell, CELL));
static const Type PLACES = LIST_OF(PLACE);

static const Type TERRAIN = RECORD(TilewayTerrain, REQUIRED_FIELD(TilewayTerrain, name, STRING),
    REQUIRED_FIELD(TilewayTerrain, cost, COST), FIELD(TilewayTerrain, trap, FLAG));
static const Type TERRAINS = LIST_OF(TERRAIN);

static const Type PRICE = RECORD(TilewayCost, FIELD(TilewayCost, terrain, STRING), FIELD(TilewayCost, cost, COST));
static const Type COSTS = DICTIONARY_OF(PRICE);
static const Type CORNERS = NAME_OF(CORNERS);

DEFAULTS(rules)
static const Type RULES =
    OPTIONS(TilewayRules, rules_defaults, FIELD(TilewayRules, moves, WHOLE), FIELD(TilewayRules, diagonal_cost, NUMBER),
        FIELD(TilewayRules, corners, CORNERS), FIELD(TilewayRules, costs, COSTS), FIELD(TilewayRules, size, WHOLE),
        FIELD(TilewayRules, pass_allies, FLAG), FIELD(TilewayRules, zone_of_control, FLAG));

// A weapon's fields stand among those of the query or order that has it.
#define REACH_FIELDS(T)                                                                               \
    RENAMED_FIELD(T, within, reach.within, WHOLE), RENAMED_FIELD(T, at_least, reach.at_least, WHOLE), \
        RENAMED_FIELD(T, in_sight, reach.in_sight, FLAG)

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
TAKER(take_space, TilewaySpace, SPACE)

static TilewayRules take_rules(Call *call) {
    TilewayRules rules;
    take_optional(call, "rules", &RULES, &rules);
    return rules;
}

// A cell, or the name of the unit that stands there.
static TilewayCell take_start(Call *call, const TilewayMap *map) {
    if (peek(call) != LUA_TSTRING) return take_cell(call, "from");
    TilewayCell cell;
    check(call->L, tileway_map_locate(map, take_text(call, "from"), &cell));
    return cell;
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
