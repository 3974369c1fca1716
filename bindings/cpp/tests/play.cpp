// The walker and dice.

#include "test.hpp"

TEST(a_walker_spends_stamina) {
    Map map = Map::from_text(".2...");
    map.place("a", {0, 0});
    Walker walker(map, "a");
    CHECK(!walker.stamina() && !walker.route());
    walker.set_speed(2);
    walker.set_stamina(3);
    CHECK(walker.go({4, 0}) == Reply::accepted && walker.route()->affordable == 2 && walker.speed() == 2);

    CHECK(walker.tick(0.25).empty() && walker.is_walking() && walker.facing() == Direction::right);
    const Position half = walker.position();
    CHECK(half.from == Cell(0, 0) && half.to == Cell(1, 0) && half.fraction == 0.5 && half.x == 0.5 && half.y == 0);

    const std::vector<Event> events = walker.tick(9);
    CHECK(events.size() == 3 && events[2].kind == EventKind::out_of_stamina && !events[2].cell);
    CHECK(events[0].cell == Cell(1, 0) && events[0].direction == Direction::right && events[0].cost == 2);
    CHECK(walker.stamina() == 0 && map.locate("a") == Cell(2, 0));
    walker.set_stamina({});
    CHECK(!walker.stamina());
}

TEST(a_walker_is_redirected_stopped_and_blocked) {
    Map map = Map::from_text("....#");
    map.place("a", {0, 0});
    Walker walker(map, "a");
    CHECK(walker.go({2, 0}) == Reply::accepted && walker.go({1, 0}) == Reply::busy);
    Order order;
    order.to = {4, 0};
    order.nearest = true;
    order.redirect = true;
    CHECK(walker.obey(order) == Reply::accepted && walker.tick(9).back().partial);

    CHECK(walker.go({0, 0}) == Reply::accepted);
    walker.stop();
    CHECK(walker.tick(9).back().kind == EventKind::stopped);

    CHECK(walker.go({0, 0}) == Reply::accepted);
    map.set({1, 0}, "#");
    CHECK(walker.tick(9).back().reason == Reply::unreachable);
}

TEST(a_walker_takes_single_steps) {
    Map map = Map::from_text(".3^");
    map.place("a", {0, 0});
    Walker walker(map, "a");
    const std::vector<Step> open = walker.open_steps();
    CHECK(open.size() == 1 && open[0].cell == Cell(1, 0) && open[0].direction == Direction::right && open[0].cost == 3);
    CHECK(walker.step(Direction::up) == Reply::closed && walker.step(Direction::right) == Reply::accepted);
    walker.tick(1);
    CHECK(walker.step_to({2, 0}) == Reply::accepted && walker.tick(1).at(1).kind == EventKind::entered_trap);
}

TEST(a_walker_is_steered_saved_and_given_a_path) {
    Map map = Map::from_text(".2..\n....");
    map.place("a", {0, 0});
    Walker first(map, "a");
    first.set_slowed(true);
    first.set_reports_stepping(true);
    first.steer(Direction::right);
    const Event begun = first.tick(1).at(0);
    CHECK(begun.kind == EventKind::stepping && begun.from == Cell(0, 0) && begun.seconds == 2.0);

    Walker walker = Walker::from_bytes(map, first.to_bytes());
    CHECK(walker.unit() == "a" && walker.is_slowed() && walker.reports_stepping() && walker.position().x == 0.5);
    walker.stop();
    walker.tick(9);
    walker.set_facing(Direction::up);
    CHECK(walker.facing() == Direction::up && walker.go_along({Cell(1, 1), Cell(2, 1)}) == Reply::accepted);
}

TEST(a_token_walks_and_climbs) {
    Map map = Map::from_text("....#.");
    map.link({2, 0}, {5, 0}, 1);
    const DiceWalk walk = map.dice({0, 0}, 2, 1);
    CHECK(walk.outcome == WalkOutcome::found && walk.cells.size() == 3 && walk.directions.size() == 2);
    CHECK(walk.token.at == Cell(2, 0) && walk.token.came_from == Cell(1, 0));
    CHECK(walk.link->to == Cell(5, 0) && walk.token_after_link.at == Cell(5, 0));

    Token token = walk.token;
    token.rule = DiceRule::no_revisit;
    const DiceWalk stuck = map.dice(token, 3, 1);
    CHECK(stuck.outcome == WalkOutcome::dead_end && !stuck.link && stuck.token.rule == DiceRule::no_revisit);
    CHECK(map.dice({4, 0}, 1, 1).outcome == WalkOutcome::start_blocked && map.odds({4, 0}, "d6").empty());
}

TEST(odds_and_landings) {
    const Map map(5, 1);
    const std::vector<Landing> odds = map.odds({2, 0}, "1d2");
    CHECK(odds.size() == 4 && odds[0].cell == Cell(0, 0) && odds[0].p == 0.25);
    CHECK(map.landings({2, 0}, 2) == Cells{{0, 0}, {4, 0}});
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "2x6", map.odds({2, 0}, "2x6"));
}

TEST(a_seed_has_64_bits) {
    std::int32_t expected = 0;
    CHECK(tileway_roll("20d100", 5, 9, &expected) == TILEWAY_OK);
    CHECK(roll("20d100", 9ULL << 32U | 5U) == expected && roll("20d100", 5) != expected);
}

TEST(a_player_chooses_at_forks) {
    const Map map = Map::from_text("...\n#.#");
    DiceMove move(map, {0, 0}, 2);
    const DiceWalk fork = move.resume();
    CHECK(fork.outcome == WalkOutcome::fork && fork.steps_left == 1);
    CHECK(fork.choices == Directions{Direction::right, Direction::down});
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "", move.choose(Direction::left));
    move.choose(Direction::down);
    CHECK(move.resume().token.at == Cell(1, 1));
}
