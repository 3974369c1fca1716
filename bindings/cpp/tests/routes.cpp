// Routes, ranges and searches.

#include "test.hpp"

TEST(a_route_has_cells_and_directions) {
    const Map map = Map::from_text(".#.\n.2.");
    const Route route = map.route({0, 0}, {2, 0});
    CHECK(route && route.outcome == Outcome::found && route.cost == 5 && route.affordable == 4);
    CHECK(route.cells == Cells{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}});
    CHECK(route.directions == Directions{Direction::down, Direction::right, Direction::right, Direction::up});
    CHECK(map.route({0, 0}, {{2, 0}, {1, 1}}).cells.back() == Cell(1, 1));

    const Route blocked = map.route({0, 0}, {1, 0});
    CHECK(!blocked && blocked.outcome == Outcome::goal_blocked && blocked.cells.empty());
    CHECK_REFUSES(TILEWAY_OUTSIDE, "[0, 2]", map.route({0, 0}, {0, 2}));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "to is missing", map.route({0, 0}, Goal()));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "from is missing", map.route(Start(), {0, 0}));
}

TEST(rules_reach_the_engine) {
    const Map map = Map::from_text(".#.\n.2.");
    Rules rules;
    rules.moves = 8;
    rules.diagonal_cost = 1.5;
    rules.corners = Corners::one_side;
    CHECK(map.route({0, 0}, {2, 0}, rules).cost == 4.5);
    rules.costs = {{"#", 7}, {"2", impassable}};
    CHECK(map.route({0, 0}, {2, 0}, rules).cost == 8);
    rules.size = 2;
    CHECK(map.route({0, 0}, {1, 0}, rules).outcome == Outcome::start_blocked);
    rules.moves = 5;
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "5", map.warm(rules));
}

TEST(a_query_has_options) {
    const Map map = Map::from_text("......#");
    Query query;
    query.from = {0, 0};
    query.to = {6, 0};
    query.nearest = true;
    query.budget = 2.5;
    query.smooth = true;
    const Route near = map.plan(query);
    CHECK(near.outcome == Outcome::partial && near.waypoints == Cells{{0, 0}, {5, 0}});
    CHECK(near.affordable == 2 && near.stamina_left == std::vector<double>{1.5, 0.5});
    query.budget = 0;
    CHECK(map.plan(query).affordable == 0);

    query = {};
    query.from = {0, 0};
    query.to = {6, 0};
    query.reach.within = 2;
    query.per_turn = 3;
    CHECK(map.plan(query).stops == Cells{{3, 0}, {4, 0}});
}

#if __cplusplus >= 202002L
TEST(options_take_designated_initialisers) {
    Map map(4, 4);
    map.place("a", {0, 0});
    const Route route = map.plan({.from = "a", .to = {3, 3}, .budget = 2}, {.moves = 8, .diagonal_cost = 1});
    CHECK(route.cost == 3 && route.affordable == 2);
    CHECK(Walker(map, "a").obey({.to = {1, 0}, .reach = {.within = 1}}) == Reply::already_there);
}
#endif

TEST(a_range_has_cells_routes_and_threats) {
    Map map = Map::from_text("......#");
    map.place("a", {0, 0}, "red");
    map.place("b", {1, 0}, "red");
    map.place("foe", {4, 0});
    Rules rules;
    rules.pass_allies = true;
    const Range range = map.range("a", 2, rules);
    CHECK(range.cells().size() == 2 && range.cells()[1].cell == Cell(2, 0) && range.cells()[1].cost == 2);
    CHECK(range.passes().size() == 1 && range.route_to({2, 0}).cost == 2 && !range.route_to({3, 0}));
    Reach bow;
    bow.within = 3;
    bow.at_least = 3;
    CHECK(range.threats(bow) == Cells{{3, 0}, {5, 0}});

    double total = 0;
    for (const Reached& reached : map.range("a", 9, rules).cells()) {
        total += reached.cost;
    }
    CHECK(total == 5);

    const Range walled = map.range({6, 0}, 2);
    CHECK(!walled && walled.cells().empty() && walled.threats(bow).empty() && !walled.route_to({6, 0}));
}

TEST(sight_and_towers) {
    const Map map = Map::from_text(".#.\n...");
    CHECK(!map.in_sight({0, 0}, {2, 0}) && map.in_sight({0, 1}, {2, 1}));
    CHECK(map.would_cut_off({{1, 1}}, {{0, 0}, {2, 1}}, {2, 0}) == Cells{{0, 0}});
    CHECK(map.would_cut_off({{1, 1}}, {{0, 0}}, {{2, 0}, {0, 1}}).empty());
}

TEST(a_search_is_spread_over_frames) {
    Map map = Map::from_text(".2.3.\n4.5.6\n.7.8.");
    map.warm();
    CHECK(map.index_bytes() > 0);
    Query query;
    query.from = {0, 0};
    query.to = {4, 2};
    Search search(map, query);
    CHECK(!search.advance(1));
    map.set({1, 0}, "#");
    const Optional<Route> route = search.advance(1000);
    CHECK(route && route->cells == map.plan(query).cells && search.restarts() == 1);
}

TEST(a_watch_shows_its_cells) {
    const Map map(3, 1);
    Watch watch(map, {0, 0}, {2, 0});
    CHECK(watch.step() == Cell(0, 0) && !watch.route() && watch.nodes().size() == 2 && !watch.node({2, 0}));
    const Node next = *watch.node({1, 0});
    CHECK(next.g == 1 && next.h == 1 && next.f == 2 && next.parent == Cell(0, 0) && !next.closed);
    while (watch.step()) {
    }
    CHECK(watch.route()->cost == 2 && watch.estimate() == Estimate::manhattan && watch.caveat().empty());

    Rules diagonal;
    diagonal.moves = 8;
    CHECK(!Watch(map, {0, 0}, {2, 0}, diagonal, Estimate::manhattan).caveat().empty());
}
