// Layouts, neighbours and pixels.
#pragma once

#include "values.h"

static int map_set_layout(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    TilewayLayout layout;
    take(&call, "layout", &LAYOUT, &layout);
    return check(L, tileway_map_set_layout(map, &layout));
}

static int map_neighbour(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at"), next;
    TilewayDirection direction = take_direction(&call, "direction");
    return answer(L, tileway_map_neighbour_on(map, at.x, at.y, at.floor, direction, &next), &CELL, &next);
}

static int map_cell_at(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayPoint point;
    take(&call, "point", &PIXEL, &point);
    TilewayCell cell;
    check(L, tileway_map_cell_at(map, point.x, point.y, take_space(&call, "space"), &cell));
    bool countable = cell.x > INT32_MIN && cell.y > INT32_MIN && cell.x < INT32_MAX && cell.y < INT32_MAX;
    luaL_argcheck(L, countable, 2, "point: it is too far away to have a cell");
    push(L, &CELL, &cell);
    return 1;
}

static int map_centre(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    TilewayPoint point;
    return answer(L, tileway_map_centre(map, at.x, at.y, take_space(&call, "space"), &point), &PIXEL, &point);
}

static int map_outline(lua_State *L) {
    Call call = begin(L, 3);
    const TilewayMap *map = take_object(&call, MAP);
    TilewayCell at = take_cell(&call, "at");
    TilewayPoints corners;
    return answer(L, tileway_map_outline(map, at.x, at.y, take_space(&call, "space"), &corners), &PIXELS, &corners);
}

GETTER(map_layout, MAP, tileway_map_layout, TilewayLayout, LAYOUT)
GETTER(map_sides, MAP, tileway_map_sides, TilewayDirections, DIRECTIONS)

static const Export SPACE_EXPORTS[] = {
    {MAP, "layout", map_layout},
    {MAP, "set_layout", map_set_layout},
    {MAP, "sides", map_sides},
    {MAP, "neighbour", map_neighbour},
    {MAP, "cell_at", map_cell_at},
    {MAP, "centre", map_centre},
    {MAP, "outline", map_outline},
    {0},
};
