// Many units that walk at once.
#pragma once

#include "../convert/refill.h"
#include "walker.h"

static int map_join(lua_State *L) {
    Call call = begin(L, 4);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    TilewayJoining joining;
    take_optional(&call, "joining", &JOINING, &joining);
    TilewayRules rules = take_rules(&call);
    int32_t number;
    return answer(L, tileway_map_join(map, unit, &joining, &rules, &number), &ORDINAL, &number);
}

static int tell_member(lua_State *L, TilewayStatus (*tell)(TilewayMap *, TilewayText)) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tell(map, take_text(&call, "unit")));
}

static int map_leave(lua_State *L) {
    return tell_member(L, tileway_map_leave);
}

static int map_stop(lua_State *L) {
    return tell_member(L, tileway_map_stop);
}

// Returns true; or nil, and the reasons of those that refuse by their names.
static int answer_replies(lua_State *L, const TilewayTexts *units, TilewayReplies *replies) {
    size_t first = 0;
    while (first < replies->count && replies->items[first] == TILEWAY_REPLY_ACCEPTED) first++;
    if (first == replies->count) {
        lua_pushboolean(L, true);
        return 1;
    }
    const char *accepted = tileway_name(TILEWAY_ENUM_REPLY, TILEWAY_REPLY_ACCEPTED);
    push_lent(L, &REPLIES, replies);
    lua_pushnil(L);
    lua_newtable(L);
    for (size_t i = first; i < units->count; i++) {
        lua_rawgeti(L, -3, (int)i + 1);
        strcmp(lua_tostring(L, -1), accepted) == 0 ? lua_pop(L, 1) : lua_setfield(L, -2, units->items[i]);
    }
    return 2;
}

static int map_go_all(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayTexts units;
    take(&call, "units", &STRINGS, &units);
    TilewayTrafficOrder order;
    take(&call, "order", &TRAFFIC_ORDER, &order);
    TilewayReplies replies;
    check(L, tileway_map_go_all(map, &units, &order, &replies));
    return answer_replies(L, &units, &replies);
}

static int map_go(lua_State *L) {
    if (lua_istable(L, 2)) return map_go_all(L);
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    TilewayTrafficOrder order;
    take(&call, "order", &TRAFFIC_ORDER, &order);
    TilewayReply reply;
    return answer_reply(L, tileway_map_go(map, unit, &order, &reply), &reply);
}

static int map_set_speed(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    return check(L, tileway_map_set_speed(map, unit, take_number(&call, "speed")));
}

static int map_set_stamina(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    double stamina;
    take_optional(&call, "stamina", &NUMBER, &stamina);
    return check(L, tileway_map_set_stamina(map, unit, stamina));
}

static int map_set_facing(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    return check(L, tileway_map_set_facing(map, unit, take_direction(&call, "facing")));
}

static int map_tick(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    double seconds = take_number(&call, "seconds");
    push_table_to_refill(&call, "events");
    TilewayTrafficEvents events;
    check(L, tileway_map_tick(map, seconds, &events));
    give_lent(L, &TRAFFIC_EVENTS, &events, refill_list);
    return 1;
}

static int map_members(lua_State *L) {
    Call call = begin(L, 1);
    TilewayMembers members;
    return answer(L, tileway_map_members(take_object(&call, MAP), NULL, &members), &MEMBERS, &members);
}

static int map_member(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayMembers found;
    answer(L, tileway_map_members(map, take_text(&call, "unit"), &found), &MEMBERS, &found);
    lua_rawgeti(L, -1, 1);
    return 1;
}

typedef struct {
    double x, y;
    int32_t floor, facing, activity;
} MemberPose;

static const Type MEMBER_POSE = RECORD(MemberPose, FIELD(MemberPose, x, NUMBER), FIELD(MemberPose, y, NUMBER),
    FIELD(MemberPose, floor, WHOLE), FIELD(MemberPose, facing, DIRECTION), FIELD(MemberPose, activity, ACTIVITY));

// A number that is not in use has false, so that the array has no gap.
static void refill_poses(lua_State *L, const Type *type, const void *value) {
    (void)type;
    const TilewayNumbers *numbers = value;
    int count = (int)(numbers->count / TILEWAY_POSE_SIZE);
    const double *it = numbers->items;
    for (int i = 1; i <= count; i++, it += TILEWAY_POSE_SIZE) {
        MemberPose pose = {it[0], it[1], (int32_t)it[2], (int32_t)it[3], (int32_t)it[4]};
        pose.floor < 0 ? lua_pushboolean(L, false) : push_refilled_item(L, i, &MEMBER_POSE, &pose);
        lua_rawseti(L, -2, i);
    }
    shorten(L, count);
}

static int map_poses(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewaySpace space;
    take_optional(&call, "space", &SPACE, &space);
    push_table_to_refill(&call, "poses");
    TilewayNumbers numbers;
    check(L, tileway_map_poses(map, space, &numbers));
    give_lent(L, &NUMBERS, &numbers, refill_poses);
    return 1;
}

GETTER(map_walking, MAP, tileway_map_walking, int32_t, WHOLE)
GETTER(map_traffic_time, MAP, tileway_map_traffic_time, double, NUMBER)

static const Export TRAFFIC_EXPORTS[] = {
    {MAP, "join", map_join},
    {MAP, "leave", map_leave},
    {MAP, "go", map_go},
    {MAP, "stop", map_stop},
    {MAP, "set_speed", map_set_speed},
    {MAP, "set_stamina", map_set_stamina},
    {MAP, "set_facing", map_set_facing},
    {MAP, "tick", map_tick},
    {MAP, "walking", map_walking},
    {MAP, "traffic_time", map_traffic_time},
    {MAP, "members", map_members},
    {MAP, "member", map_member},
    {MAP, "poses", map_poses},
    {0},
};
