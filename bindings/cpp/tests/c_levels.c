// Floors, sight, fog, penalties and danger, as C uses them.

#include <string.h>
#include <tileway.h>

#include "check.h"

#define OK(call) CHECK((call) == TILEWAY_OK)
#define BAD(call) CHECK((call) == TILEWAY_BAD_ARGUMENT)
#define OUTSIDE(call) CHECK((call) == TILEWAY_OUTSIDE)

static const TilewayCell deck = {2, 0, 1}, no_floor = {0, 0, 2};
static const TilewayStart hero = {.from = {.x = TILEWAY_NONE}, .unit = "hero"};
static const TilewayStart nobody = {.from = {.x = TILEWAY_NONE}, .unit = "nobody"};
static const TilewayReach sword = {.within = 1};

/// A hero and an orc on the banks of a river, with a bridge of two cells from left to right.
static TilewayMap* river(void) {
    const char* text = "..~~..";
    const TilewayTerrain water = {.name = "~", .cost = TILEWAY_IMPASSABLE, .opaque = TILEWAY_NO};
    TilewayMap* map = NULL;
    OK(tileway_map_from_text(text, strlen(text), &(TilewayTerrains){&water, 1}, &map));
    OK(tileway_map_set_floors(map, 2));
    OK(tileway_map_set_on(map, 2, 0, 1, "."));
    OK(tileway_map_set_on(map, 3, 0, 1, "."));
    OK(tileway_map_add_link(map, &(TilewayLink){{1, 0, 0}, deck, 1, "ramp"}));
    OK(tileway_map_add_link(map, &(TilewayLink){{3, 0, 1}, {4, 0, 0}, 1, NULL}));
    OK(tileway_map_place(map, &(TilewayUnit){.name = "hero", .team = "blue", .size = 1}));
    OK(tileway_map_place(map, &(TilewayUnit){.name = "orc", .at = {.x = 5}, .size = 1}));
    return map;
}

static void an_edit_with_no_floor_means_floor_0(void) {
    TilewayMap* map = river();
    TilewayTerrain terrain;
    OK(tileway_map_set(map, 2, 0, "3"));
    OK(tileway_map_terrain(map, 2, 0, &terrain));
    CHECK(terrain.cost == 3);
    OK(tileway_map_terrain_on(map, 2, 0, 1, &terrain));
    CHECK(terrain.cost == 1);

    TilewayUnit unit;
    OK(tileway_map_move_unit(map, "hero", 2, 0));
    OK(tileway_map_move_unit_on(map, "orc", 2, 0, 1));
    OK(tileway_map_unit_at(map, 2, 0, &unit));
    CHECK(strcmp(unit.name, "hero") == 0);
    OK(tileway_map_unit_at_on(map, 2, 0, 1, &unit));
    CHECK(strcmp(unit.name, "orc") == 0 && unit.solid == TILEWAY_YES && unit.rows == 0);

    TilewayFences fences;
    OK(tileway_map_fence(map, 2, 0, 3, 0));
    OK(tileway_map_fence_on(map, 2, 0, 1, 3, 0, 1));
    OK(tileway_map_unfence(map, 2, 0, 3, 0));
    OK(tileway_map_fences(map, &fences));
    CHECK(fences.count == 1 && fences.items[0].from.floor == 1);
    OK(tileway_map_unfence_on(map, 2, 0, 1, 3, 0, 1));
    OK(tileway_map_fences(map, &fences));
    CHECK(fences.count == 0);

    TilewayLinks links;
    OK(tileway_map_link(map, 1, 0, 2, 0, 1));
    OK(tileway_map_unlink(map, 1, 0, 2, 0));
    OK(tileway_map_unlink_on(map, 3, 0, 1, 4, 0, 0));
    OK(tileway_map_links(map, &links));
    CHECK(links.count == 1 && links.items[0].to.floor == 1 && strcmp(links.items[0].kind, "ramp") == 0);

    TilewayShape crate;
    uint32_t id = 0;
    OK(tileway_shape_init(&crate));
    crate.kind = TILEWAY_SHAPE_KIND_RECTANGLE;
    crate.width = crate.height = 8;
    crate.offset = (TilewayPoint){112, 16};
    OK(tileway_map_add_obstacle_on(map, 1, &crate, TILEWAY_SPACE_TILED, 0, &id));
    OK(tileway_map_terrain_on(map, 3, 0, 1, &terrain));
    CHECK(terrain.cost == TILEWAY_IMPASSABLE);
    OK(tileway_map_remove_obstacle(map, id));
    OK(tileway_map_bake_on(map, 1, &(TilewayShapes){&crate, 1}, TILEWAY_SPACE_TILED, 0));
    OK(tileway_map_terrain_on(map, 3, 0, 1, &terrain));
    CHECK(terrain.cost == TILEWAY_IMPASSABLE);
    OK(tileway_free(map));
}

static void a_question_with_no_floor_means_floor_0(void) {
    TilewayMap* map = river();
    TilewayCell cell;
    OK(tileway_map_neighbour(map, 2, 0, TILEWAY_DIRECTION_RIGHT, &cell));
    CHECK(cell.x == 3 && cell.floor == 0);
    OK(tileway_map_neighbour_on(map, 2, 0, 1, TILEWAY_DIRECTION_RIGHT, &cell));
    CHECK(cell.x == 3 && cell.floor == 1);

    TilewayBool seen = 0;
    OK(tileway_map_in_sight(map, 0, 0, 5, 0, NULL, &seen));
    CHECK(seen);
    OK(tileway_map_in_sight_from(map, &(TilewayStart){{0, 0, 1}, NULL}, &(TilewayCell){5, 0, 1}, NULL, &seen));
    CHECK(!seen);

    TilewayField* field = NULL;
    TilewaySignpost post;
    TilewayRoute route;
    OK(tileway_field_new(map, &(TilewayCells){&(TilewayCell){4, 0, 0}, 1}, NULL, &field));
    OK(tileway_field_at(field, 2, 0, &post));
    CHECK(post.cost == TILEWAY_NONE);
    OK(tileway_field_at_on(field, 2, 0, 1, &post));
    OK(tileway_field_route_on(field, 2, 0, 1, &route));
    CHECK(post.cost == 2 && route.cost == 2);
    OK(tileway_field_route(field, 2, 0, &route));
    CHECK(route.outcome == TILEWAY_OUTCOME_UNREACHABLE);
    OK(tileway_free(field));

    TilewayWatch* watch = NULL;
    TilewayNode node;
    OK(tileway_watch_new_from(map, &(TilewayStart){{2, 0, 1}, NULL}, &(TilewayCell){4, 0, 0}, NULL, TILEWAY_NONE,
                              &watch));
    OK(tileway_watch_step(watch, &cell));
    OK(tileway_watch_node_on(watch, 2, 0, 1, &node));
    CHECK(cell.floor == 1 && node.closed);
    OK(tileway_watch_node(watch, 2, 0, &node));
    CHECK(node.cell.x == TILEWAY_NONE);
    OK(tileway_free(watch));
    OK(tileway_free(map));
}

static void a_range_tells_what_it_strikes(void) {
    TilewayMap* map = river();
    TilewayMover* mover = NULL;
    TilewayRange* ranges[4];
    OK(tileway_mover_new(map, NULL, &mover));
    OK(tileway_map_range(map, 0, 0, 4, NULL, &ranges[0]));
    OK(tileway_map_range_from(map, &hero, 4, NULL, &ranges[1]));
    OK(tileway_mover_range(mover, 0, 0, 4, &ranges[2]));
    OK(tileway_mover_range_from(mover, &hero, 4, &ranges[3]));
    for (int i = 0; i < 4; ++i) {
        TilewayRoute below, above;
        OK(tileway_range_route_to(ranges[i], 2, 0, &below));
        OK(tileway_range_route_to_on(ranges[i], 2, 0, 1, &above));
        CHECK(below.outcome == TILEWAY_OUTCOME_UNREACHABLE && above.cost == 2);

        TilewayReachedList stands;
        TilewayTexts targets;
        OK(tileway_range_strike_from(ranges[i], NULL, "orc", &sword, &stands));
        OK(tileway_range_targets(ranges[i], &sword, &targets));
        CHECK(stands.count == 1 && stands.items[0].cost == 4 && targets.count == 1 &&
              strcmp(targets.items[0], "orc") == 0);
        BAD(tileway_range_strike_from(ranges[i], &(TilewayCells){&deck, 1}, "orc", &sword, &stands));
        BAD(tileway_range_strike_from(ranges[i], NULL, NULL, &sword, &stands));
        BAD(tileway_range_targets(ranges[i], NULL, &targets));
        OK(tileway_free(ranges[i]));
    }
    OK(tileway_free(mover));

    TilewayVisible visible;
    TilewayInReach area;
    OK(tileway_map_view(map, &hero, 3, &visible));
    OK(tileway_map_area(map, &hero, &(TilewayReach){.within = 5, .at_least = 5}, NULL, &area));
    CHECK(visible.cells.count == 4 && visible.walls.count == 0 && area.cells.count == 1 && area.units.count == 1);
    OK(tileway_free(map));
}

static void a_turn_is_played_saved_and_undone(void) {
    TilewayMap* map = river();
    TilewaySnapshot* start = NULL;
    OK(tileway_map_snapshot(map, &start));
    OK(tileway_map_set_height(map, &deck, 3));
    OK(tileway_map_set_penalty(map, "fire", &deck, 0.5));

    TilewayEnemy orc;
    TilewayThreats threats;
    OK(tileway_enemy_init(&orc));
    orc.unit = "orc";
    orc.budget = 1;
    orc.reach = sword;
    OK(tileway_map_danger(map, &(TilewayEnemies){&orc, 1}, &threats));
    CHECK(threats.count == 3 && threats.items[0].cell.x == 3 && threats.items[0].enemies.items[0] == 0);
    OK(tileway_map_set_danger(map, "danger", &(TilewayEnemies){&orc, 1}, 4));

    const TilewayWeight fears[] = {{1, "danger"}, {2, "fire"}};
    const TilewayCell steps[] = {{1, 0, 0}, {2, 0, 1}, {3, 0, 1}, {4, 0, 0}, {5, 0, 0}};
    TilewayRules wary;
    TilewayPathCheck check;
    OK(tileway_rules_init(&wary));
    wary.avoid = (TilewayWeights){fears, 2};
    OK(tileway_map_check_path(map, &hero, &(TilewayCells){steps, 5}, &wary, &check));
    CHECK(check.refused == 4 && check.route.cost == 4 && check.route.penalty == 5);

    TilewayWalker* walker = NULL;
    TilewayViewer team;
    OK(tileway_walker_new(map, "hero", &wary, &walker));
    OK(tileway_viewer_init(&team));
    team.team = "blue";
    team.radius = 0;
    for (int i = 0; i < check.refused; ++i) {
        TilewayBool allowed = 0;
        TilewayReply reply;
        TilewayEvents events;
        TilewayFogChanges changes;
        OK(tileway_map_can_step(map, &hero, &steps[i], &wary, &allowed));
        OK(tileway_walker_step_to_on(walker, steps[i].x, steps[i].y, steps[i].floor, &reply));
        OK(tileway_walker_tick(walker, 10, &events));
        OK(tileway_map_update_fog(map, "blue", &(TilewayViewers){&team, 1}, &changes));
        CHECK(allowed && reply == TILEWAY_REPLY_ACCEPTED && changes.cells.count == (i == 0 ? 1 : 2));
    }
    OK(tileway_free(walker));

    TilewayBytes bytes, fog;
    TilewaySaved saved;
    int32_t seen = 0, height = 0;
    double amount = 0;
    OK(tileway_map_to_bytes(map, NULL, &bytes));
    OK(tileway_map_from_bytes(bytes.items, bytes.count, &saved));
    OK(tileway_map_fog(saved.map, "blue", &fog));
    OK(tileway_map_seen(saved.map, "blue", &deck, &seen));
    OK(tileway_map_height_at(saved.map, &deck, &height));
    OK(tileway_map_penalty(saved.map, "fire", &deck, &amount));
    CHECK(fog.count == 12 && fog.items[4] == 2 && seen == 1 && height == 3 && amount == 0.5);

    TilewayTexts names;
    OK(tileway_map_clear_penalties(saved.map, "fire"));
    OK(tileway_map_penalty_layers(saved.map, &names));
    CHECK(names.count == 1 && strcmp(names.items[0], "danger") == 0);
    OK(tileway_map_remove_fog(saved.map, "blue"));
    BAD(tileway_map_fog(saved.map, "blue", &fog));
    OK(tileway_free(saved.map));

    OK(tileway_map_restore(map, start));
    OK(tileway_map_fogs(map, &names));
    OK(tileway_map_height_at(map, &deck, &height));
    CHECK(names.count == 0 && height == 0);
    OK(tileway_free(start));
    OK(tileway_free(map));
}

static void bad_input_changes_nothing(void) {
    TilewayMap* map = river();
    TilewayText hash = NULL;
    char before[17];
    OK(tileway_map_hash(map, &hash));
    memcpy(before, hash, sizeof before);

    BAD(tileway_map_set_floors(map, -1));
    BAD(tileway_map_set_height(map, NULL, 1));
    BAD(tileway_map_set_height(map, &deck, -1));
    BAD(tileway_map_set_penalty(map, NULL, &deck, 1));
    BAD(tileway_map_add_link(map, NULL));
    BAD(tileway_map_define(map, &(TilewayTerrain){.name = "~", .cost = 1, .opaque = 2}));
    BAD(tileway_map_place(map, &(TilewayUnit){.name = "hero", .size = TILEWAY_NONE, .rows = 1}));
    OUTSIDE(tileway_map_set_height(map, &no_floor, 1));
    OUTSIDE(tileway_map_set_penalty(map, "fire", &no_floor, 1));
    OUTSIDE(tileway_map_move_unit_on(map, "hero", 0, 0, 2));
    OUTSIDE(tileway_map_fence_on(map, 0, 0, 2, 1, 0, 2));

    TilewayVisible visible;
    TilewayBool allowed;
    TilewayPathCheck check;
    BAD(tileway_map_view(map, &nobody, 1, &visible));
    BAD(tileway_map_view(map, &(TilewayStart){deck, "hero"}, 1, &visible));
    BAD(tileway_map_can_step(map, &hero, NULL, NULL, &allowed));
    BAD(tileway_map_check_path(map, &hero, NULL, NULL, &check));

    TilewayViewer viewer;
    TilewayFogChanges changes;
    OK(tileway_viewer_init(&viewer));
    viewer.unit = "hero";
    BAD(tileway_map_update_fog(map, "blue", &(TilewayViewers){&viewer, 1}, &changes));
    CHECK(strstr(tileway_last_error(), "radius") != NULL);
    viewer.radius = 1;
    viewer.team = "blue";
    BAD(tileway_map_update_fog(map, "blue", &(TilewayViewers){&viewer, 1}, &changes));

    TilewayEnemy enemy;
    OK(tileway_enemy_init(&enemy));
    enemy.unit = "orc";
    enemy.reach = sword;
    BAD(tileway_map_set_danger(map, "danger", &(TilewayEnemies){&enemy, 1}, 1));
    CHECK(strstr(tileway_last_error(), "budget") != NULL);
    enemy.budget = 1;
    BAD(tileway_map_set_danger(map, "danger", &(TilewayEnemies){&enemy, 1}, -1));

    OK(tileway_map_hash(map, &hash));
    CHECK(strcmp(hash, before) == 0);
    OK(tileway_free(map));
}

int main(void) {
    an_edit_with_no_floor_means_floor_0();
    a_question_with_no_floor_means_floor_0();
    a_range_tells_what_it_strikes();
    a_turn_is_played_saved_and_undone();
    bad_input_changes_nothing();
    CHECK(tileway_live_handles() == 0);
    return 0;
}
