// Every call that takes a cell honours its floor.

#include <unordered_set>

#include "test.hpp"

namespace {

/// A corridor that is walled in the middle, with stairs at its left end to an open one above.
Map house() {
    Map map = Map::from_text(".#.");
    map.set_floors(2);
    for (int x = 0; x < 3; ++x) {
        map.set({x, 0, 1}, ".");
    }
    map.link({0, 0}, {0, 0, 1}, 2, "stairs");
    return map;
}

} // namespace

TEST(cells_of_different_floors_differ) {
    const Cell below(1, 2), above = below.on(1);
    CHECK(above == Cell(1, 2, 1) && above != below && below < above && Cell(9, 9) < above);
    CHECK(std::hash<Cell>()(above) != std::hash<Cell>()(below) && std::unordered_set<Cell>{below, above}.size() == 2);
#if __cplusplus >= 201703L
    Cell cell = above;
    const auto [x, y] = cell;
    auto [left, top] = cell.on(0);
    auto& [column, row] = cell;
    column = row = 7;
    CHECK(x == 1 && y == 2 && left == 1 && top == 2 && cell == Cell(7, 7, 1));
#endif
}

TEST(edits_keep_to_their_floor) {
    Map map = house();
    CHECK(map.floors() == 2 && map.cells().size() == 6 && map.terrain({1, 0})->name == "#" &&
          map.terrain({1, 0, 1})->name == ".");
    CHECK(!map.contains({0, 0, 2}) && map.neighbour({0, 0, 1}, Direction::right) == Cell(1, 0, 1));

    map.place("cat", {0, 0});
    map.move_unit("cat", {2, 0, 1});
    CHECK(map.locate("cat") == Cell(2, 0, 1) && map.unit_at({2, 0, 1}) && !map.unit_at({2, 0}));

    map.fence({0, 0, 1}, {1, 0, 1});
    CHECK(map.fences().at(0).to == Cell(1, 0, 1) && !map.can_step({0, 0, 1}, {1, 0, 1}));
    map.unfence({0, 0, 1}, {1, 0, 1});
    CHECK(map.can_step({0, 0, 1}, {1, 0, 1}) && map.links().at(0).kind == "stairs");
    map.unlink({0, 0}, {0, 0, 1});
    CHECK(map.links().empty());

    map.set_places({{"attic", {1, 0, 1}}});
    CHECK(Map::from_bytes(map.to_bytes()).places().at(0).cell == Cell(1, 0, 1));

    const Shape crate = Shape::rectangle(20, 20).at(map.centre({0, 0, 1}, Space::tiled));
    const ObstacleId id = map.add_obstacle_on(1, crate, Space::tiled);
    CHECK(map.terrain({0, 0})->cost && !map.terrain({0, 0, 1})->cost);
    map.remove_obstacle(id);
    CHECK(map.terrain({0, 0, 1})->cost);
    map.bake_on(1, {crate}, Space::tiled);
    CHECK(map.terrain({0, 0})->cost && !map.terrain({0, 0, 1})->cost);
}

TEST(questions_cross_floors_by_links) {
    const Map map = house();
    const Cell end(2, 0, 1);
    CHECK(map.route({0, 0}, {2, 0, 1}).cost == 4 && map.route({0, 0, 1}, end).cost == 2 && !map.route({0, 0}, {2, 0}));
    CHECK(map.range({0, 0}, 4).route_to(end).cost == 4 && map.mover().range({1, 0, 1}, 1).cells().size() == 3);
    CHECK(map.in_sight({0, 0, 1}, end) && !map.in_sight({0, 0}, {0, 0, 1}));
    CHECK(map.would_cut_off({{1, 0, 1}}, {{0, 0}}, end) == Cells{{0, 0}});

    Rules cart;
    cart.closed_links = {"stairs"};
    CHECK(!map.route({0, 0}, end, cart));

    const Field field(map, end);
    CHECK(field.at({0, 0}).next == Cell(0, 0, 1) && field.at({1, 0, 1}).cost == 1 && field.route({0, 0, 1}).cost == 2);
    CHECK(field.at_each({{1, 0, 1}}).at(0).next == end);

    Watch watch(map, {0, 0, 1}, end);
    while (watch.step()) {
    }
    CHECK(watch.route()->cost == 2 && watch.node({1, 0, 1}) && !watch.node({1, 0}));

    CHECK(map.landings({0, 0, 1}, 2) == Cells{end} && map.dice({0, 0, 1}, 2, 1).token.at == end);
}

TEST(a_dice_walk_tells_the_kind_of_its_link) {
    Map map = house();
    map.link({2, 0, 1}, {2, 0}, 1, "snake");
    const DiceWalk walk = map.dice({0, 0, 1}, 2, 1);
    CHECK(walk.link->kind == "snake" && walk.token_after_link.at == Cell(2, 0));
    CHECK(DiceMove(map, {0, 0, 1}, 2).resume().link->kind == "snake");
}

TEST(a_walker_takes_the_stairs) {
    Map map = house();
    map.place("cat", {0, 0});
    Walker cat(map, "cat");
    CHECK(cat.step_to({0, 0, 1}) == Reply::accepted);
    cat.tick(10);
    CHECK(cat.position().to == Cell(0, 0, 1) && cat.go({2, 0, 1}) == Reply::accepted);
    CHECK(cat.tick(10).front().cell == Cell(1, 0, 1) && map.locate("cat") == Cell(2, 0, 1));
}

TEST(an_unknown_floor_is_refused) {
    Map map = house();
    const std::uint64_t hash = map.hash();
    CHECK_REFUSES(TILEWAY_OUTSIDE, "floor", map.set({0, 0, 2}, "."));
    CHECK_REFUSES(TILEWAY_OUTSIDE, "floor", map.link({0, 0}, {0, 0, -1}, 1));
    CHECK_REFUSES(TILEWAY_OUTSIDE, "floor", map.route({0, 0}, {0, 0, 2}));
    CHECK_REFUSES(TILEWAY_OUTSIDE, "floor", map.bake_on(2, {Shape::circle(9)}, Space::tiled));
    CHECK_REFUSES(TILEWAY_OUTSIDE, "floor", map.add_obstacle_on(2, Shape::circle(9), Space::tiled));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "floor", map.set_origin({1, 1, 1}));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "floor", map.set_floors(0));
    CHECK(map.hash() == hash);
}
