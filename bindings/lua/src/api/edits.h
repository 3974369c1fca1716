// Changing a map's ground, units, fences and links.
#pragma once

#include "values.h"

static int map_set(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    return check(L, tileway_map_set_on(map, at.x, at.y, at.floor, take_text(&call, "terrain")));
}

static int map_define(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayTerrain terrain;
    take(&call, "terrain", &TERRAIN, &terrain);
    return check(L, tileway_map_define(map, &terrain));
}

static int map_resize(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    int32_t width = take_whole(&call, "width"), height = take_whole(&call, "height");
    return check(L, tileway_map_resize(map, width, height));
}

static int map_set_origin(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayCell origin = take_cell(&call, "origin");
    luaL_argcheck(L, origin.floor == 0, 2, "origin: floors always count from 0");
    return check(L, tileway_map_set_origin(map, origin.x, origin.y));
}

static int map_set_default_moves(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_set_default_moves(map, take_whole(&call, "moves")));
}

static int map_place(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayUnit unit;
    take(&call, "unit", &UNIT, &unit);
    return check(L, tileway_map_place(map, &unit));
}

static int map_move_unit(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayText unit = take_text(&call, "unit");
    TilewayCell to = take_cell(&call, "to");
    return check(L, tileway_map_move_unit_on(map, unit, to.x, to.y, to.floor));
}

static int map_remove(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_remove(map, take_text(&call, "unit")));
}

static int map_unit(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayUnit unit;
    return answer(L, tileway_map_unit(map, take_text(&call, "unit"), &unit), &UNIT, &unit);
}

static int map_unit_at(lua_State *L) {
    Call call = begin(L, 2);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    TilewayUnit unit;
    return answer(L, tileway_map_unit_at_on(map, at.x, at.y, at.floor, &unit), &UNIT, &unit);
}

typedef TilewayStatus StepEdit(TilewayMap *, int32_t, int32_t, int32_t, int32_t, int32_t, int32_t);

static int edit_step(lua_State *L, StepEdit *edit) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    TilewayCell from = take_cell(&call, "from"), to = take_cell(&call, "to");
    return check(L, edit(map, from.x, from.y, from.floor, to.x, to.y, to.floor));
}

static int map_fence(lua_State *L) {
    return edit_step(L, tileway_map_fence_on);
}

static int map_unfence(lua_State *L) {
    return edit_step(L, tileway_map_unfence_on);
}

static int map_unlink(lua_State *L) {
    return edit_step(L, tileway_map_unlink_on);
}

static int map_link(lua_State *L) {
    Call call = begin(L, 5);
    TilewayMap *map = take_object(&call, MAP);
    TilewayLink link;
    link.from = take_cell(&call, "from");
    link.to = take_cell(&call, "to");
    link.cost = take_number(&call, "cost");
    take_optional(&call, "kind", &STRING, (void *)&link.kind);
    return check(L, tileway_map_add_link(map, &link));
}

GETTER(map_units, MAP, tileway_map_units, TilewayUnits, UNITS)
GETTER(map_fences, MAP, tileway_map_fences, TilewayFences, FENCES)
GETTER(map_links, MAP, tileway_map_links, TilewayLinks, LINKS)

static const Export EDIT_EXPORTS[] = {
    {MAP, "set", map_set},
    {MAP, "define", map_define},
    {MAP, "resize", map_resize},
    {MAP, "set_origin", map_set_origin},
    {MAP, "set_default_moves", map_set_default_moves},
    {MAP, "place", map_place},
    {MAP, "move_unit", map_move_unit},
    {MAP, "remove", map_remove},
    {MAP, "unit", map_unit},
    {MAP, "unit_at", map_unit_at},
    {MAP, "units", map_units},
    {MAP, "fence", map_fence},
    {MAP, "unfence", map_unfence},
    {MAP, "fences", map_fences},
    {MAP, "link", map_link},
    {MAP, "unlink", map_unlink},
    {MAP, "links", map_links},
    {0},
};
