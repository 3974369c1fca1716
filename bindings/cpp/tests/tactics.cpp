// Sight, bodies, heights, penalties, fog and danger.

#include "test.hpp"

namespace {

using Names = std::vector<std::string>;
using Texture = std::vector<std::uint8_t>;

Reach within(int steps) {
    Reach reach;
    reach.within = steps;
    return reach;
}

Terrain water() {
    Terrain terrain("~", impassable);
    terrain.opaque = false;
    return terrain;
}

} // namespace

TEST(what_hides_is_the_terrains_own) {
    Terrain wood("T", 2);
    wood.opaque = true;
    const Map map = Map::from_text(".~.T.", {water(), wood});
    CHECK(map.in_sight({0, 0}, {2, 0}) && !map.in_sight({2, 0}, {4, 0}));
    CHECK(map.terrain({1, 0})->opaque == false && map.terrain({3, 0})->opaque == true);
    const Visible visible = map.view({0, 0}, 9);
    CHECK(visible.cells == Cells{{0, 0}, {1, 0}, {2, 0}} && visible.walls == Cells{{3, 0}});

    Rules ghost;
    ghost.costs = {{"#", 1}};
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "opaque", map.in_sight({0, 0}, {2, 0}, ghost));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "radius", map.view({0, 0}, -1));
}

TEST(reach_is_measured_between_bodies) {
    Map map(6, 1);
    map.place("hero", {0, 0});
    map.place("ogre", {4, 0}, "red", {2, 1});
    CHECK(map.unit("ogre")->size == 2 && map.unit("ogre")->rows == 1 && !map.unit("hero")->rows);
    CHECK(map.route("hero", "ogre").cost == 3 && map.route("ogre", "hero").cost == 3);
    CHECK(map.area("ogre", within(4)).units == Names{"hero"} && map.area("ogre", within(3)).units.empty());

    const Range range = map.range("hero", 2);
    CHECK(range.targets(within(2)) == Names{"ogre"} && range.targets(within(1)).empty());
    CHECK(range.strike_from("ogre").empty() && range.strike_from("ogre", within(2)).at(0).cell == Cell(2, 0));
    CHECK(range.strike_from({3, 0}, within(2)).size() == 2);
    CHECK(Range().targets(within(1)).empty() && Range().strike_from("ogre").empty());

    Walker hero(map, "hero");
    CHECK(hero.go("ogre") == Reply::accepted);
    hero.tick(10);
    CHECK(map.locate("hero") == Cell(3, 0));

    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "within", range.strike_from({3, 0}));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "nobody", map.route("hero", "nobody"));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "not a unit", Field(map, "ogre"));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "row", map.place("worm", {0, 0}, {}, {2, 0}));
    CHECK_REFUSES(TILEWAY_OCCUPIED, "hero", map.place("worm", {2, 0}, {}, {2, 1}));
}

TEST(a_unit_that_is_not_solid_moves_by_its_name) {
    Map map(3, 1);
    map.place("hero", {0, 0});
    map.place("rat", {1, 0});
    map.place("wisp", {0, 0}, {}, {}, false);
    map.place("wisp", {0, 0}, "blue");
    CHECK(!map.unit("wisp")->solid && map.unit("hero")->solid);
    CHECK(map.range("wisp", 2).cells().size() == 3 && map.mover().range("wisp", 2).cells().size() == 3);
    CHECK(map.can_step("wisp", {1, 0}) && !map.can_step("hero", {1, 0}));

    Rules some, all;
    some.ignore = {"rat"};
    all.ignore_all = true;
    CHECK(!map.route("hero", {2, 0}) && map.route("hero", {2, 0}, some) && map.route("hero", {2, 0}, all));
}

TEST(heights_and_penalties_steer_a_route) {
    Map map(3, 2);
    map.set_height({1, 0}, 2);
    map.set_penalty("fire", {1, 1}, 1.5);
    CHECK(map.height_at({1, 0}) == 2 && !map.height_at({3, 0}) && !map.in_sight({0, 0}, {2, 0}));
    CHECK(map.penalty("fire", {1, 1}) == 1.5 && !map.penalty("fire", {3, 0}) && map.penalty_layers() == Names{"fire"});

    Rules rules;
    rules.climb = 1;
    rules.avoid = {{"fire", 2}};
    const Route route = map.route({0, 0}, {2, 0}, rules);
    CHECK(route.cost == 4 && route.penalty == 3 && !map.route({0, 0}, {2, 0}).penalty);
    const PathCheck check = map.check_path({0, 1}, {{1, 1}, {1, 0}}, rules);
    CHECK(check.refused == 1 && check.route.cost == 1 && !map.check_path({0, 1}, {{1, 1}, {1, 0}}).refused);

    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "255", map.set_height({0, 0}, 256));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "-1", map.set_penalty("fire", {0, 0}, -1));
    map.clear_penalties("fire");
    CHECK(map.penalty_layers().empty());
}

TEST(a_rules_file_gives_bodies_and_weights) {
    const Rules rules = read_rules(R"({"movers": {"cart": {"size": [2, 1], "avoid": {"mud": 3}}}})", "cart");
    CHECK(rules.size == 2 && rules.rows == 1 && rules.avoid == Weights{{"mud", 3}});
}

TEST(a_fog_remembers_until_it_is_removed) {
    Map map(4, 1);
    CHECK(map.update_fog("red", {{{0, 0}, 1}}).cells == std::vector<std::uint32_t>{0, 1});
    const FogChanges changes = map.update_fog("red", {Viewer({2, 0}, 1)});
    CHECK(changes.cells == std::vector<std::uint32_t>{0, 2, 3} && changes.values == Texture{1, 2, 2});
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "nobody", map.update_fog("red", {{"nobody", 1}}));
    CHECK(map.fog("red") == Texture{1, 2, 2, 2} && map.seen("red", {0, 0}) == Seen::before &&
          map.fogs() == Names{"red"});
    map.remove_fog("red");
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "red", map.fog("red"));
}

TEST(a_scout_crosses_the_safer_bridge_through_the_fog) {
    Map map = Map::from_text("..~...\n..~...\n..~...\n..~...\n..~...", {water()});
    map.set_floors(2);
    for (const int row : {0, 4}) {
        map.set({2, row, 1}, ".");
        map.link({1, row}, {2, row, 1}, 1);
        map.link({2, row, 1}, {3, row}, 1);
    }
    map.place("scout", {0, 1}, "blue");
    map.place("orc", {4, 0}, "red");
    const Snapshot start = map.snapshot();
    const std::vector<Enemy> enemies = {{"orc", 1, within(1)}};
    CHECK(map.danger(enemies).front().cell == Cell(2, 0) && map.danger(enemies).front().enemies.size() == 1);

    Rules wary;
    wary.avoid = {{"danger", 1}};
    Walker scout(map, "scout", wary);
    const Cell camp(4, 3);
    int turns = 0;
    for (; map.locate("scout") != camp && turns < 9; ++turns) {
        map.set_danger("danger", enemies, 10);
        scout.set_stamina(3);
        scout.go(camp);
        while (scout.is_walking()) {
            scout.tick(0.25);
            map.update_fog("blue", {Viewer::of_team("blue", 1)});
        }
    }
    CHECK(turns == 3 && map.seen("blue", camp) == Seen::now && map.seen("blue", {4, 0}) == Seen::never);
    CHECK(map.seen("blue", {2, 4, 1}) == Seen::before && map.seen("blue", {2, 0, 1}) == Seen::never);

    const Map loaded = Map::from_bytes(map.to_bytes());
    CHECK(loaded.hash() == map.hash() && loaded.fog("blue") == map.fog("blue") &&
          loaded.penalty("danger", {3, 0}) == 10);
    map.restore(start);
    CHECK(map.fogs().empty() && map.penalty_layers().empty() && map.floors() == 2);
}
