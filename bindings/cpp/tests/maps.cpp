// Making, editing and owning maps.

#include <thread>
#include <unordered_set>

#include "test.hpp"

TEST(a_map_is_made_from_text_or_cells) {
    const Map text = Map::from_text("\xEF\xBB\xBF.~\r\n#x\r\n", {{"~", 2.5}, {"x", 1, true}, {"lava", impassable}});
    CHECK(text.width() == 2 && text.height() == 2 && text.origin() == Cell(0, 0));
    CHECK(text.terrain({1, 0})->cost == 2.5 && text.terrain({1, 1})->trap && !text.terrain({0, 1})->cost);
    CHECK(text.terrains().back().name == "lava" && text.terrains()[text.cells()[1]].name == "~");
    CHECK(text.contains({1, 1}) && !text.contains({2, 1}));

    CHECK(Map::from_cells(3, 1, {0, 1, 0}).terrain({1, 0})->name == "#");
    CHECK(Map::from_cells(2, 1, {1, 0}, {{"mud", 4}, {"road", 0.5}}).route({0, 0}, {1, 0}).cost == 4);
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "[1, 0] is 7", Map::from_cells(2, 1, {0, 7}, {{"mud", 4}}));
    CHECK_REFUSES(TILEWAY_BAD_FILE, "?", Map::from_text(".?"));
}

TEST(the_ground_is_edited) {
    Map map(2, 1);
    map.define({"mud", 3});
    map.resize(3, 2);
    map.set_origin({-1, -1});
    map.set({0, -1}, "mud");
    map.set_default_moves(8);
    CHECK(map.width() == 3 && map.height() == 2 && map.origin() == Cell(-1, -1) && map.default_moves() == 8);
    CHECK(map.route({-1, -1}, {0, -1}).cost == 3);
    CHECK_REFUSES(TILEWAY_OUTSIDE, "[2, 0]", map.set({2, 0}, "#"));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "zero byte", map.set({0, 0}, std::string("#\0!", 3)));
    CHECK(map.terrain({0, 0})->name == ".");
}

TEST(units_come_and_go) {
    Map map(4, 3);
    map.place("ogre", {0, 0}, "red", 2);
    map.place("\xE9\xAA\x91\xE5\xA3\xAB", {3, 0});
    map.move_unit("ogre", {1, 1});
    const Unit ogre = *map.unit_at({2, 2});
    CHECK(ogre.name == "ogre" && ogre.at == Cell(1, 1) && ogre.team == "red" && ogre.size == 2);
    CHECK(map.units().size() == 2 && map.units()[1].team.empty() && map.locate(map.units()[1].name) == Cell(3, 0));
    CHECK_REFUSES(TILEWAY_OCCUPIED, "ogre", map.place("elf", {2, 1}));
    map.remove("ogre");
    CHECK(!map.unit("ogre") && !map.unit_at({2, 2}));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "ogre", map.locate("ogre"));
}

TEST(fences_and_links_come_and_go) {
    Map map(4, 1);
    map.fence({0, 0}, {1, 0});
    CHECK(map.fences().at(0).to == Cell(1, 0) && map.route({0, 0}, {3, 0}).outcome == Outcome::unreachable);
    map.link({0, 0}, {3, 0}, 0.5);
    CHECK(map.links().at(0).cost == 0.5 && map.route({0, 0}, {3, 0}).directions == Directions{Direction::link});
    map.unlink({0, 0}, {3, 0});
    map.unfence({0, 0}, {1, 0});
    CHECK(map.fences().empty() && map.links().empty() && map.route({0, 0}, {3, 0}).cost == 3);
}

TEST(a_map_is_saved_and_cloned) {
    Map map = Map::from_text(".3.");
    const auto bytes = map.to_bytes({{"exit", {2, 0}}});
    const Map copy = map.clone();
    map.set({1, 0}, "#");
    std::vector<Place> places;
    CHECK(Map::from_bytes(bytes, &places).route({0, 0}, {2, 0}).cost == 4 && copy.route({0, 0}, {2, 0}).cost == 4);
    CHECK(places.size() == 1 && places[0].name == "exit" && places[0].cell == Cell(2, 0));
    CHECK_REFUSES(TILEWAY_BAD_FILE, "", Map::from_bytes({bytes.data(), bytes.size() - 1}));
}

TEST(objects_are_moved_and_outlive_their_map) {
    static_assert(!std::is_copy_constructible<Map>::value && std::is_nothrow_move_constructible<Map>::value, "");
    Map map;
    CHECK(!map);
    CHECK_REFUSES(TILEWAY_BAD_HANDLE, "the map is null", map.width());
    map = Map(1, 1);
    map = Map(3, 1);
    CHECK(map && tileway_live_handles() == 1);

    map.place("a", {0, 0});
    Walker walker(map, "a");
    map = Map();
    CHECK(walker.go({2, 0}) == Reply::accepted && walker.tick(9).back().kind == EventKind::arrived);
}

TEST(threads_search_while_the_map_is_edited) {
    Map map(9, 2);
    const auto search = [&map] {
        for (int i = 0; i < 200; ++i) {
            const Route route = map.route({0, 0}, {8, 0});
            CHECK(route.cells.size() == 9 || route.cells.size() == 11);
        }
    };
    std::thread first(search), second(search);
    for (int i = 0; i < 200; ++i) {
        map.set({4, 0}, i % 2 == 0 ? "#" : ".");
    }
    first.join();
    second.join();
}

TEST(cells_are_keys) {
    CHECK(std::unordered_set<Cell>{{1, 2}, {2, 1}, {1, 2}}.size() == 2);
    CHECK(Cell(5, 0) < Cell(0, 1) && Cell(0, 1) < Cell(1, 1));
    CHECK(version() == std::string(TILEWAY_VERSION));
}

/// Whether these are all of an enumeration's values, and are spelled as the engine spells them.
template <class Enum>
static bool are_all(const std::map<std::string, Enum>& values) {
    for (const auto& value : values) {
        CHECK(name(value.second) == value.first && parse<Enum>(value.first) == value.second);
    }
    return name(static_cast<Enum>(values.size())).empty();
}

#define V(value) std::make_pair(#value, E::value)
#define CHECK_NAMES(Enum, ...)            \
    {                                     \
        using E = Enum;                   \
        CHECK(are_all<E>({__VA_ARGS__})); \
    }

TEST(enumerations_match_the_engine) {
    CHECK_NAMES(Direction, V(right), V(down_right), V(down), V(down_left), V(left), V(up_left), V(up), V(up_right),
                V(link));
    CHECK_NAMES(Corners, V(never), V(one_side), V(always));
    CHECK_NAMES(Outcome, V(found), V(partial), V(unreachable), V(start_blocked), V(goal_blocked));
    CHECK_NAMES(Estimate, V(manhattan), V(octile), V(euclidean), V(none));
    CHECK_NAMES(Reply, V(accepted), V(busy), V(already_there), V(no_stamina), V(start_blocked), V(goal_blocked),
                V(unreachable), V(closed), V(trapped), V(in_zone), V(deadlock), V(removed), V(bad_rules));
    CHECK_NAMES(EventKind, V(stepped), V(entered_trap), V(replanned), V(arrived), V(out_of_stamina), V(blocked),
                V(stopped), V(stepping), V(waiting));
    CHECK_NAMES(Activity, V(resting), V(stepping), V(waiting));
    CHECK_NAMES(DiceRule, V(no_reverse), V(no_revisit));
    CHECK_NAMES(WalkOutcome, V(found), V(dead_end), V(start_blocked), V(fork));
    CHECK_NAMES(Space, V(tiled), V(creator), V(cocos2dx));
    CHECK_NAMES(Orientation, V(orthogonal), V(isometric), V(staggered), V(hexagonal));
    CHECK_NAMES(StaggerAxis, V(x), V(y));
    CHECK_NAMES(StaggerIndex, V(odd), V(even));
    CHECK_NAMES(ShapeKind, V(rectangle), V(ellipse), V(polygon), V(polyline));
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "never, one_side, always", parse<Corners>("often"));
}

TEST(placing_a_unit_again_keeps_what_is_left_out) {
    Map map(3, 2);
    map.place("a", {0, 0}, "red", 2);
    map.place("a", {1, 0});
    CHECK(map.unit("a")->at == Cell(1, 0) && map.unit("a")->team == "red" && map.unit("a")->size == 2);
    map.place("a", {1, 0}, {}, 1);
    CHECK(map.unit("a")->team == "red" && map.unit("a")->size == 1);
    map.place("a", {1, 0}, "");
    CHECK(map.unit("a")->team.empty());
}
