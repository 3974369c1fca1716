// Preparing a map.

#include <thread>

#include "test.hpp"

/// Rows of pillars, which leave many routes of equal cost.
static Map hall() {
    Map map(24, 24);
    for (int pillar = 0; pillar < 64; ++pillar) {
        map.set({pillar % 8 * 3 + 1, pillar / 8 * 3 + 1}, "#");
    }
    return map;
}

TEST(a_map_is_prepared_for_its_rules) {
    Map map = hall();
    Rules rules;
    rules.moves = 8;
    const double cost = map.route({0, 0}, {23, 20}, rules).cost;
    CHECK(!map.is_prepared(rules));
    map.prepare(rules);
    CHECK(map.is_prepared(rules) && map.route({0, 0}, {23, 20}, rules).cost == cost);
    map.unprepare();
    CHECK(!map.is_prepared(rules));
    rules.moves = 5;
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "5", map.prepare(rules));
}

TEST(slices_give_the_same_as_the_whole) {
    Map whole = hall(), sliced = hall();
    whole.prepare();
    Preparation preparation(sliced);
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "work", preparation.advance(-1));
    int slices = 0;
    for (double before = 0; !preparation.advance(100); ++slices) {
        CHECK(before <= preparation.progress() && preparation.progress() < 1);
        before = preparation.progress();
    }
    CHECK(slices > 1 && preparation.progress() == 1 && !sliced.is_prepared());
    sliced.adopt(std::move(preparation));
    CHECK(sliced.is_prepared() && sliced.route({0, 0}, {23, 20}).cells == whole.route({0, 0}, {23, 20}).cells);
    CHECK_REFUSES(TILEWAY_BAD_HANDLE, "preparation is null", sliced.adopt(Preparation()));
}

TEST(the_game_goes_on_while_another_thread_prepares) {
    Map map = hall();
    Preparation preparation(map);
    std::thread worker(&Preparation::finish, &preparation);
    map.set({1, 1}, ".");
    worker.join();
    CHECK(preparation.progress() == 1);
    map.adopt(std::move(preparation));
    CHECK(map.is_prepared() && map.route({0, 1}, {2, 1}).cost == 2);
}
