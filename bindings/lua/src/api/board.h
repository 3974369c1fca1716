// Dice boards.
#pragma once

#include "edits.h"

TAKER(take_token, TilewayToken, TOKEN)
TAKER(take_seed, uint64_t, SEED)

// Dice such as "2d6", or a number of steps.
static TilewayText take_dice(Call *call) {
    if (peek(call) != LUA_TNUMBER) return take_text(call, "dice");
    return lua_pushfstring(call->L, "%d", (int)take_whole(call, "dice"));
}

static int answer_walk(lua_State *L, TilewayStatus status, TilewayDiceWalk *walk) {
    check(L, status);
    return walk->outcome == TILEWAY_WALK_OUTCOME_START_BLOCKED ? start_blocked(L) : answer(L, status, &DICE_WALK, walk);
}

static int answer_landings(lua_State *L, TilewayStatus status, const Type *type, void *list) {
    check(L, status);
    return is_none(type, list) ? start_blocked(L) : answer(L, status, type, list);
}

static int roll(lua_State *L) {
    Call call = begin(L, 2);
    TilewayText dice = take_dice(&call);
    uint64_t seed = take_seed(&call, "seed");
    int32_t total;
    return answer(L, tileway_roll(dice, (uint32_t)seed, (uint32_t)(seed >> 32), &total), &WHOLE, &total);
}

static int map_dice(lua_State *L) {
    Call call = begin(L, 4);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayToken token = take_token(&call, "token");
    int32_t steps = take_whole(&call, "steps");
    uint64_t seed = take_seed(&call, "seed");
    TilewayDiceWalk walk;
    return answer_walk(L, tileway_map_dice(map, &token, steps, (uint32_t)seed, (uint32_t)(seed >> 32), &walk), &walk);
}

static int map_odds(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayToken token = take_token(&call, "token");
    TilewayLandings landings;
    return answer_landings(L, tileway_map_odds(map, &token, take_dice(&call), &landings), &LANDINGS, &landings);
}

static int map_landings(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayToken token = take_token(&call, "token");
    TilewayCells cells;
    return answer_landings(L, tileway_map_landings(map, &token, take_whole(&call, "steps"), &cells), &CELLS, &cells);
}

static int map_dice_move(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayToken token = take_token(&call, "token");
    int32_t steps = take_whole(&call, "steps");
    return made(L, tileway_dice_move_new(map, &token, steps, new_object(L, DICE_MOVE)));
}

static int dice_move_resume(lua_State *L) {
    Call call = begin(L, 1);
    TilewayDiceWalk walk;
    return answer_walk(L, tileway_dice_move_resume(take_object(&call, DICE_MOVE), &walk), &walk);
}

static int dice_move_choose(lua_State *L) {
    Call call = begin(L, 2);
    TilewayDiceMove *move = take_object(&call, DICE_MOVE);
    return check(L, tileway_dice_move_choose(move, take_direction(&call, "direction")));
}

static const Export BOARD_EXPORTS[] = {
    {MODULE, "roll", roll},
    {MAP, "dice", map_dice},
    {MAP, "odds", map_odds},
    {MAP, "landings", map_landings},
    {MAP, "dice_move", map_dice_move},
    {DICE_MOVE, "resume", dice_move_resume},
    {DICE_MOVE, "choose", dice_move_choose},
    {0},
};
