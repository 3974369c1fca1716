// Scenes, shapes and obstacles.
#pragma once

#include "values.h"

typedef struct {
    double width, height, cell;
    int32_t min_cell;
} Scene;

static void scene_defaults(void *out) {
    *(Scene *)out = (Scene){.cell = TILEWAY_NONE, .min_cell = TILEWAY_NONE};
}

static const Type SCENE = OPTIONS(Scene, scene_defaults, REQUIRED_FIELD(Scene, width, NUMBER),
    REQUIRED_FIELD(Scene, height, NUMBER), FIELD(Scene, cell, NUMBER), FIELD(Scene, min_cell, WHOLE));

typedef struct {
    double x, y, degrees, scale_x, scale_y;
} Pose;

static void pose_defaults(void *out) {
    *(Pose *)out = (Pose){.scale_x = 1, .scale_y = 1};
}

static const Type POSE = OPTIONS(Pose, pose_defaults, FIELD(Pose, x, NUMBER), FIELD(Pose, y, NUMBER),
    FIELD(Pose, degrees, NUMBER), FIELD(Pose, scale_x, NUMBER), FIELD(Pose, scale_y, NUMBER));

static bool is_path(const void *shape) {
    TilewayShapeKind kind = ((const TilewayShape *)shape)->kind;
    return kind == TILEWAY_SHAPE_KIND_POLYGON || kind == TILEWAY_SHAPE_KIND_POLYLINE;
}

static bool is_box(const void *shape) {
    return !is_path(shape);
}

DEFAULTS(shape)
static const Type SHAPE = OPTIONS(TilewayShape, shape_defaults, FIELD(TilewayShape, kind, SHAPE_KIND),
    FIELD_REQUIRED_IF(is_box, TilewayShape, width, NUMBER), FIELD_REQUIRED_IF(is_box, TilewayShape, height, NUMBER),
    FIELD(TilewayShape, anchor, PIXEL), FIELD_REQUIRED_IF(is_path, TilewayShape, points, PIXELS),
    FIELD(TilewayShape, offset, PIXEL), FIELD(TilewayShape, transform, TRANSFORM));
static const Type SHAPES = LIST_OF(SHAPE);

TAKER(take_scene, Scene, SCENE)
TAKER(take_transform, TilewayTransform, TRANSFORM)
TAKER(take_shape, TilewayShape, SHAPE)
TAKER(take_id, uint32_t, ID)

static double take_margin(Call *call) {
    double margin;
    take_optional(call, "margin", &NUMBER, &margin);
    return margin == TILEWAY_NONE ? 0 : margin;
}

static int for_scene(lua_State *L) {
    Call call = begin(L, 1);
    Scene scene = take_scene(&call, "scene");
    return made(L, tileway_map_for_scene(scene.width, scene.height, scene.cell, scene.min_cell, new_object(L, MAP)));
}

static int map_resize_scene(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    Scene scene = take_scene(&call, "scene");
    return check(L, tileway_map_resize_scene(map, scene.width, scene.height, scene.cell, scene.min_cell));
}

static int transform(lua_State *L) {
    Call call = begin(L, 1);
    Pose pose;
    take(&call, "pose", &POSE, &pose);
    TilewayTransform own;
    TilewayStatus status = tileway_transform_of(pose.x, pose.y, pose.degrees, pose.scale_x, pose.scale_y, &own);
    return answer(L, status, &TRANSFORM, &own);
}

static int compose(lua_State *L) {
    Call call = begin(L, 2);
    TilewayTransform own = take_transform(&call, "own"), parent = take_transform(&call, "parent");
    return answer(L, tileway_transform_then(&own, &parent), &TRANSFORM, &own);
}

static int shape_outline(lua_State *L) {
    Call call = begin(L, 1);
    TilewayShape shape = take_shape(&call, "shape");
    TilewayPoints points;
    return answer(L, tileway_shape_outline(&shape, &points), &PIXELS, &points);
}

static int map_bake(lua_State *L) {
    Call call = begin(L, 5);
    TilewayMap *map = take_object(&call, MAP);
    TilewayShapes shapes;
    take(&call, "shapes", &SHAPES, &shapes);
    TilewaySpace space = take_space(&call, "space");
    double margin = take_margin(&call);
    return check(L, tileway_map_bake_on(map, take_floor(&call), &shapes, space, margin));
}

// The arguments of the methods that lay one shape over a map.
typedef struct {
    TilewayMap *map;
    TilewayShape shape;
    TilewaySpace space;
    double margin;
} Overlay;

static Overlay take_overlay(Call *call) {
    Overlay overlay;
    overlay.map = take_object(call, MAP);
    overlay.shape = take_shape(call, "shape");
    overlay.space = take_space(call, "space");
    overlay.margin = take_margin(call);
    return overlay;
}

static int map_cells_under(lua_State *L) {
    Call call = begin(L, 4);
    Overlay over = take_overlay(&call);
    TilewayCells cells;
    return answer(L, tileway_map_cells_under(over.map, &over.shape, over.space, over.margin, &cells), &CELLS, &cells);
}

static int map_add_obstacle(lua_State *L) {
    Call call = begin(L, 5);
    Overlay over = take_overlay(&call);
    int32_t floor = take_floor(&call);
    uint32_t id;
    TilewayStatus status = tileway_map_add_obstacle_on(over.map, floor, &over.shape, over.space, over.margin, &id);
    return answer(L, status, &ID, &id);
}

static int map_move_obstacle(lua_State *L) {
    Call call = begin(L, 3);
    TilewayMap *map = take_object(&call, MAP);
    uint32_t id = take_id(&call, "id");
    TilewayShape shape = take_shape(&call, "shape");
    return check(L, tileway_map_move_obstacle(map, id, &shape));
}

static int map_remove_obstacle(lua_State *L) {
    Call call = begin(L, 2);
    TilewayMap *map = take_object(&call, MAP);
    return check(L, tileway_map_remove_obstacle(map, take_id(&call, "id")));
}

GETTER(map_obstacles, MAP, tileway_map_obstacles, TilewayObstacles, OBSTACLES)

static const Export SHAPE_EXPORTS[] = {
    {MODULE, "for_scene", for_scene},
    {MODULE, "transform", transform},
    {MODULE, "compose", compose},
    {MODULE, "shape_outline", shape_outline},
    {MAP, "resize_scene", map_resize_scene},
    {MAP, "bake", map_bake},
    {MAP, "cells_under", map_cells_under},
    {MAP, "add_obstacle", map_add_obstacle},
    {MAP, "move_obstacle", map_move_obstacle},
    {MAP, "remove_obstacle", map_remove_obstacle},
    {MAP, "obstacles", map_obstacles},
    {0},
};
