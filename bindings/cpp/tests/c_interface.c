// The C interface as C uses it. The C++ tests go through the rest of its functions.

#include <string.h>
#include <tileway.h>

#include "check.h"

#define OK(call) CHECK((call) == TILEWAY_OK)

static TilewayMap* map_of(const char* text) {
    TilewayMap* map = NULL;
    OK(tileway_map_from_text(text, strlen(text), NULL, &map));
    return map;
}

static void placing_a_unit_again_keeps_what_is_left_out(void) {
    TilewayMap* map = map_of("...\n...");
    TilewayUnit unit, found;
    OK(tileway_map_place(map, &(TilewayUnit){.name = "a", .team = "red", .size = 2}));
    OK(tileway_unit_init(&unit));
    unit.name = "a";
    unit.at = (TilewayCell){1, 0, 0};
    OK(tileway_map_place(map, &unit));
    OK(tileway_map_unit(map, "a", &found));
    CHECK(found.at.x == 1 && found.size == 2 && found.team != NULL && strcmp(found.team, "red") == 0);
    unit.team = "";
    OK(tileway_map_place(map, &unit));
    OK(tileway_map_unit(map, "a", &found));
    CHECK(found.size == 2 && found.team == NULL);
    OK(tileway_free(map));
}

static void options_start_from_their_defaults(void) {
    TilewayMap* map = map_of("...\n...\n..#");
    TilewayUnit unit;
    OK(tileway_unit_init(&unit));
    unit.name = "a";
    unit.at = (TilewayCell){0, 0, 0};
    OK(tileway_map_place(map, &unit));

    TilewayRules rules;
    OK(tileway_rules_init(&rules));
    rules.moves = 8;
    rules.diagonal_cost = 1;
    rules.costs = (TilewayCosts){&(TilewayCost){.terrain = "#", .cost = 4}, 1};
    TilewayQuery query;
    OK(tileway_query_init(&query));
    query.unit = "a";
    query.to = (TilewayCell){2, 2, 0};
    query.budget = 3;
    TilewayRoute route;
    OK(tileway_map_plan(map, &query, &rules, &route));
    CHECK(route.outcome == TILEWAY_OUTCOME_FOUND && route.cost == 5 && route.stamina_left.count == 1);
    CHECK(strcmp(tileway_name(TILEWAY_ENUM_DIRECTION, route.directions.items[0]), "down_right") == 0);

    TilewayWalker* walker = NULL;
    OK(tileway_walker_new(map, "a", NULL, &walker));
    TilewayOrder order;
    OK(tileway_order_init(&order));
    order.to = (TilewayCell){2, 0, 0};
    TilewayReply reply;
    OK(tileway_walker_go(walker, &order, &reply));
    OK(tileway_free(map));
    TilewayEvents events;
    OK(tileway_walker_tick(walker, 9, &events));
    CHECK(reply == TILEWAY_REPLY_ACCEPTED && events.count == 3 && events.items[2].kind == TILEWAY_EVENT_KIND_ARRIVED);
    OK(tileway_free(walker));
}

static void a_file_is_opened_and_a_shape_baked(void) {
    TilewayReadOptions options;
    OK(tileway_read_options_init(&options));
    TilewayLoaded level;
    OK(tileway_open_map("pond.txt", &options, &level));
    TilewayLayout layout;
    OK(tileway_layout_init(&layout));
    layout.tile_width = 10;
    OK(tileway_map_set_layout(level.map, &layout));
    TilewayShape shape;
    OK(tileway_shape_init(&shape));
    shape.width = shape.height = 2;
    shape.offset = (TilewayPoint){15, 5};
    OK(tileway_map_bake(level.map, &(TilewayShapes){&shape, 1}, TILEWAY_SPACE_TILED, 0));
    TilewayTerrain terrain;
    OK(tileway_map_terrain(level.map, 1, 0, &terrain));
    CHECK(terrain.cost == TILEWAY_IMPASSABLE);
    OK(tileway_free(level.map));
}

static void a_roll_starts_from_the_last_one(void) {
    TilewayMap* map = map_of(".....");
    TilewayDiceWalk walk;
    OK(tileway_token_init(&walk.token));
    walk.token.at = (TilewayCell){0, 0, 0};
    OK(tileway_map_dice(map, &walk.token, 2, 1, 0, &walk));
    OK(tileway_map_dice(map, &walk.token, 2, 2, 0, &walk));
    CHECK(walk.cells.items[0].x == 2 && walk.token.at.x == 4);
    OK(tileway_free(map));
}

static void an_answer_outlasts_other_calls_and_can_be_passed_back(void) {
    TilewayMap* map = map_of("....");
    TilewayRoute route;
    OK(tileway_map_route(map, 2, 0, 3, 0, NULL, &route));
    TilewayQuery query;
    OK(tileway_query_init(&query));
    query.from = (TilewayCell){0, 0, 0};
    query.to_any = route.cells;
    OK(tileway_map_plan(map, &query, NULL, &route));
    CHECK(tileway_map_route(map, 0, 0, 9, 9, NULL, &route) == TILEWAY_OUTSIDE);
    OK(tileway_free(map));
    CHECK(route.cells.count == 3 && route.cells.items[2].x == 2);
}

static void a_refusal_lasts_until_the_next_read(void) {
    TilewayLoaded level;
    TilewayRefusal refusal;
    CHECK(tileway_read_map("ids.csv", "2,3", 3, NULL, NULL, &level) == TILEWAY_BAD_FILE);
    OK(tileway_read_refusal(&refusal));
    CHECK(refusal.readings.count == 0 && refusal.contents.ids.count == 2 && refusal.contents.ids.items[1] == 3);

    TilewayReadOptions options;
    OK(tileway_read_options_init(&options));
    options.blocked_ids = (TilewayTexts){&(TilewayText){"3"}, 1};
    OK(tileway_read_map("ids.csv", "2,3", 3, NULL, &options, &level));
    OK(tileway_free(level.map));
    OK(tileway_read_refusal(&refusal));
    CHECK(refusal.contents.ids.items == NULL);
}

static void a_preparation_is_adopted_once(void) {
    TilewayMap* map = map_of("...");
    TilewayPreparation* preparation = NULL;
    OK(tileway_preparation_new(map, NULL, &preparation));
    CHECK(tileway_map_adopt(NULL, preparation) == TILEWAY_BAD_HANDLE);
    OK(tileway_map_adopt(map, preparation));
    CHECK(tileway_map_adopt(map, preparation) == TILEWAY_BAD_ARGUMENT);
    OK(tileway_free(preparation));
    TilewayBool prepared = 0;
    OK(tileway_map_is_prepared(map, NULL, &prepared));
    CHECK(prepared);
    OK(tileway_free(map));
}

static void bad_handles_are_errors(void) {
    TilewayMap* map = map_of(".");
    TilewayRoute route;
    CHECK(tileway_map_route(NULL, 0, 0, 0, 0, NULL, &route) == TILEWAY_BAD_HANDLE);
    CHECK(tileway_map_route(map, 0, 0, 0, 0, NULL, NULL) == TILEWAY_BAD_ARGUMENT);
    CHECK(tileway_walker_stop((TilewayWalker*)map) == TILEWAY_BAD_HANDLE);
    OK(tileway_free(map));
    CHECK(tileway_map_route(map, 0, 0, 0, 0, NULL, &route) == TILEWAY_BAD_HANDLE);
    CHECK(tileway_free(map) == TILEWAY_BAD_HANDLE && strstr(tileway_last_error(), "has been freed") != NULL);
}

static void a_snapshot_is_restored_until_it_is_freed(void) {
    TilewayMap* map = map_of("...");
    TilewaySnapshot* open = NULL;
    TilewayMover* mover = NULL;
    TilewayRoute route;
    TilewayText hash = NULL;
    OK(tileway_map_snapshot(map, &open));
    OK(tileway_mover_new(map, NULL, &mover));
    OK(tileway_map_set(map, 1, 0, "9"));
    OK(tileway_map_restore(map, open));
    OK(tileway_map_set(map, 2, 0, "2"));
    OK(tileway_free(open));
    CHECK(tileway_map_restore(map, open) == TILEWAY_BAD_HANDLE);
    CHECK(tileway_map_restore(map, (TilewaySnapshot*)map) == TILEWAY_BAD_HANDLE);
    CHECK(tileway_map_set_places(map, NULL) == TILEWAY_BAD_ARGUMENT);
    OK(tileway_map_hash(map, &hash));
    CHECK(strspn(hash, "0123456789abcdef") == 16 && hash[16] == 0);
    OK(tileway_free(map));
    OK(tileway_mover_route(mover, 0, 0, 2, 0, &route));
    CHECK(route.cost == 3);
    OK(tileway_free(mover));
}

int main(void) {
    placing_a_unit_again_keeps_what_is_left_out();
    options_start_from_their_defaults();
    a_file_is_opened_and_a_shape_baked();
    a_roll_starts_from_the_last_one();
    an_answer_outlasts_other_calls_and_can_be_passed_back();
    a_refusal_lasts_until_the_next_read();
    a_preparation_is_adopted_once();
    a_snapshot_is_restored_until_it_is_freed();
    bad_handles_are_errors();
    CHECK(tileway_live_handles() == 0);
    return 0;
}
