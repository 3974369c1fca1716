// Flow fields and batches.

#include <limits>

#include "test.hpp"

TEST(a_field_points_the_way) {
    const Map map = Map::from_text(".2.#.");
    const Field field(map, {2, 0});
    const Signpost start = field.at({0, 0}), goal = field.at({2, 0});
    CHECK(start.cost == 3.0 && start.next == Cell(1, 0) && start.direction == Direction::right);
    CHECK(goal.cell == Cell(2, 0) && goal.cost == 0.0 && !goal.next && !goal.direction);
    CHECK(field.route({0, 0}).cells == map.route({0, 0}, {2, 0}).cells && !field.route({4, 0}));
    CHECK(field.cells().size() == 3 && field.cells()[1].cost == 1.0 && field.at_each({}).empty());

    const double none = std::numeric_limits<double>::infinity();
    CHECK(field.costs() == std::vector<double>{3, 1, 0, none, none});

    const Cells lost = {{3, 0}, {4, 0}, {-1, 9}};
    const std::vector<Signpost> posts = field.at_each(lost);
    CHECK(posts.size() == lost.size());
    for (std::size_t i = 0; i < lost.size(); ++i) {
        CHECK(posts[i].cell == lost[i] && !posts[i].cost && !posts[i].next && !posts[i].direction);
    }
}

TEST(a_field_has_goals_and_rules) {
    const Map map = Map::from_text(".2.#.");
    Rules flyer;
    flyer.costs = {{"#", 5}};
    CHECK(Field(map, {{0, 0}, {4, 0}}, flyer).at({3, 0}).next == Cell(4, 0));
    CHECK(Field(map, {3, 0}).cells().empty());
    CHECK_REFUSES(TILEWAY_OUTSIDE, "[5, 0]", (void)Field(map, {5, 0}));
    CHECK_REFUSES(TILEWAY_BAD_HANDLE, "field is null", Field().at({0, 0}));
}

TEST(a_field_takes_a_new_goal_and_keeps_its_rules) {
    Rules flyer;
    flyer.costs = {{"#", 5}};
    Field field(Map::from_text(".#..."), {4, 0}, flyer);
    field.set_goal({0, 0});
    CHECK(field.at({2, 0}).cost == 6.0);
    CHECK_REFUSES(TILEWAY_OUTSIDE, "[5, 0]", field.set_goal({5, 0}));
    CHECK(field.at({2, 0}).cost == 6.0);
    field.set_goal({{0, 0}, {3, 0}});
    CHECK(field.at({2, 0}).next == Cell(3, 0));
}

TEST(a_field_follows_edits_and_outlives_its_map) {
    Map map(3, 2);
    const Field field(map, {2, 0});
    map.set({1, 0}, "#");
    CHECK(field.at({0, 0}).next == Cell(0, 1) && field.at({0, 0}).cost == 4.0);
    map.resize(2, 2);
    CHECK_REFUSES(TILEWAY_OUTSIDE, "[2, 0]", field.at({0, 0}));
    map.resize(3, 2);
    map.link({0, 0}, {2, 0}, 1);
    map = Map();
    CHECK(field.at({0, 0}).direction == Direction::link);
}

TEST(a_batch_answers_as_single_queries_do) {
    const Map map = Map::from_text(".2.3.\n4.#.6\n.7.8.");
    Rules rules;
    rules.moves = 8;
    std::vector<Query> queries(60);
    for (int i = 0; i < 60; ++i) {
        Query& query = queries[static_cast<std::size_t>(i)];
        query.from = {i % 5, i % 3};
        query.to = {{i % 4, 2}, {4, 0}};
    }
    const std::vector<Answer> answers = map.plan_all(queries, rules);
    CHECK(answers.size() == queries.size() && map.plan_all({}).empty());
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const Route alone = map.plan(queries[i], rules);
        CHECK(answers[i].status == TILEWAY_OK && answers[i].error.empty());
        CHECK(answers[i].route.outcome == alone.outcome && answers[i].route.cells == alone.cells);
    }
}

TEST(a_bad_query_spoils_only_its_own_answer) {
    std::vector<Query> queries(3);
    queries[1].from = queries[2].from = {0, 0};
    queries[1].to = {9, 0};
    queries[2].to = {2, 0};
    const std::vector<Answer> answers = Map(3, 1).plan_all(queries);
    CHECK(answers[0].status == TILEWAY_BAD_ARGUMENT && answers[0].error == "from is missing" && !answers[0].route);
    CHECK(answers[1].status == TILEWAY_OUTSIDE && answers[2].route.cost == 2);
}
