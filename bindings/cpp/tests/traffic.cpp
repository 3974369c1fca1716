// Many units at once, in a game's loop.

#include "test.hpp"

/// Ann and Bob at the ends of a corridor with one bay.
static Map alley() {
    Map map = Map::from_text("##.##\n.....");
    map.place("ann", {0, 1});
    map.place("bob", {4, 1});
    CHECK(map.join("ann") == 0 && map.join("bob") == 1);
    return map;
}

TEST(members_pass_in_a_corridor) {
    Map map = alley();
    CHECK(map.go("ann", {4, 1}) == Reply::accepted && map.go("bob", {0, 1}) == Reply::accepted);
    std::vector<TrafficEvent> events(16);
    std::vector<Pose> poses(2);
    const void *const events_memory = events.data(), *const poses_memory = poses.data();
    std::map<std::string, Cell> cells = {{"ann", {0, 1}}, {"bob", {4, 1}}};
    int arrivals = 0;
    while (map.walking() > 0 && map.traffic_time() < 60) {
        map.tick(0.125, events);
        for (const TrafficEvent& event : events) {
            if (event.kind == EventKind::stepping) {
                CHECK(event.from == cells.at(event.unit) && event.until == event.time + 1);
                cells[event.unit] = *event.to;
            }
            arrivals += event.kind == EventKind::arrived && !event.partial;
        }
        map.poses({}, poses);
        CHECK(cells["ann"] != cells["bob"] && poses[1].x == map.member("bob")->position.x);
    }
    CHECK(arrivals == 2 && poses[0].x == 4 && poses[1].x == 0 && poses[1].activity == Activity::resting);
    CHECK(events.data() == events_memory && poses.data() == poses_memory);
}

TEST(a_squad_gathers_and_a_dog_follows) {
    Map map(8, 3);
    const std::vector<std::string> squad = {"a", "b", "dog"};
    for (const std::string& unit : squad) {
        map.place(unit, {0, static_cast<int>(map.members().size())});
        map.join(unit);
    }
    TrafficOrder heel;
    heel.to = "a";
    heel.follow = true;
    CHECK(map.go_all({"a", "b"}, {7, 1}) == std::vector<Reply>(2, Reply::accepted));
    CHECK(map.obey("dog", heel) == Reply::accepted);
    map.tick(60);
    CHECK(map.walking() == 0 && map.unit_at({7, 1}) && map.unit("dog")->at.x >= 5 && !map.member("dog")->home);
}

TEST(a_member_has_settings_and_may_leave) {
    Map map = alley();
    map.set_speed("bob", 2);
    map.set_stamina("bob", 5);
    map.set_facing("bob", Direction::up);
    CHECK(map.poses()[1].facing == Direction::up);
    TrafficOrder rounds;
    rounds.patrol = {{2, 1}, {4, 1}};
    CHECK(map.obey("bob", rounds) == Reply::accepted && map.tick(0.25).at(0).number == 1);
    CHECK(map.poses(Space::cocos2dx)[1].x == 128 && map.member("bob")->stamina == 4.0);
    map.stop("bob");
    map.leave("ann");
    map.tick(1);
    CHECK(map.member("bob")->home == Cell(3, 1) && map.traffic_time() == 1.25);
    CHECK(!map.member("ann") && !map.poses()[0] && map.poses()[1] && map.members().size() == 1);
}

TEST(a_bad_order_moves_no_member) {
    Map map = alley();
    CHECK(map.go("ann", {0, 0}) == Reply::goal_blocked);
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "give one of", map.obey("ann", {}));
    CHECK_REFUSES(TILEWAY_OUTSIDE, "outside", map.go_all({"ann", "bob"}, {9, 9}));
    CHECK(map.tick(1).empty() && map.walking() == 0);
}
