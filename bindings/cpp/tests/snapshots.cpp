// Snapshots, hashes, movers, and what a saved map keeps.

#include "test.hpp"

TEST(snapshots_are_restored_in_any_order_and_on_any_map) {
    Map map = Map::from_text("...");
    const Snapshot open = map.snapshot();
    const std::uint64_t hash = map.hash();
    map.set({1, 0}, "#");
    map.set_places({{"exit", {2, 0}}});
    const Snapshot shut = map.snapshot();
    map.restore(open);
    CHECK(map.hash() == hash && map.places().empty() && map.route({0, 0}, {2, 0}).cost == 2);

    map = Map(9, 9);
    map.restore(shut);
    CHECK_REFUSES(TILEWAY_BAD_HANDLE, "the snapshot is null", map.restore(Snapshot()));
    CHECK(map.hash() != hash && map.width() == 3 && map.places().size() == 1 && !map.route({0, 0}, {2, 0}));
}

TEST(a_saved_map_keeps_its_places_and_obstacles) {
    Map map(3, 1);
    map.set_places({{"exit", {2, 0}}});
    auto crate = Shape::rectangle(20, 20);
    map.remove_obstacle(map.add_obstacle(crate, Space::tiled));
    const ObstacleId id = map.add_obstacle(crate.at({48, 16}), Space::tiled);
    CHECK(Map::from_bytes(map.to_bytes({})).places().empty() && map.clone().places().size() == 1);

    Map loaded = Map::from_bytes(map.to_bytes());
    CHECK(loaded.hash() == map.hash() && loaded.places().at(0).name == "exit" && loaded.obstacles().at(0).id == id);
    loaded.move_obstacle(id, Shape::rectangle(20, 20).at({80, 16}));
    CHECK(loaded.route({0, 0}, {2, 0}).outcome == Outcome::goal_blocked);
    loaded.remove_obstacle(id);
    CHECK(loaded.route({0, 0}, {2, 0}).cost == 2);
}

TEST(a_mover_outlasts_edits_restores_and_its_map) {
    Map map = Map::from_text(".#.");
    map.place("ghost", {0, 0});
    Rules rules;
    rules.costs = {{"#", 2}};
    const Mover ghost = map.mover(rules);
    const Field field = ghost.field({2, 0});
    const Snapshot before = map.snapshot();
    map.set({2, 0}, "#");
    CHECK(ghost.route("ghost", {2, 0}).cost == 4 && ghost.range("ghost", 3).cells().size() == 2);
    map.restore(before);

    rules.costs = {{"lava", 2}};
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "lava", map.mover(rules));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "nobody", ghost.range("nobody", 1));
    map = Map();
    CHECK(ghost.route({0, 0}, {2, 0}).cost == 3 && field.route({0, 0}).cost == 3);
}
