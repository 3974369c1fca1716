// Layouts, shapes and editors' files.

#include <fstream>
#include <sstream>

#include "test.hpp"

static std::string content_of(const char* path) {
    std::ostringstream content;
    CHECK(content << std::ifstream(path, std::ios::binary).rdbuf());
    return content.str();
}

TEST(pixels_and_cells) {
    const Map map(3, 2);
    CHECK(map.layout().tile_width == Layout().tile_width && map.layout().tile_height == Layout().tile_height);
    CHECK(map.cell_at({40, 10}, Space::cocos2dx) == Cell(1, 1) && map.cell_at({40, 10}, Space::tiled) == Cell(1, 0));
    CHECK(map.centre({1, 1}, Space::cocos2dx) == Point(48, 16) && map.outline({0, 0}, Space::tiled).size() == 4);
    CHECK(map.neighbour({0, 0}, Direction::down) == Cell(0, 1) && !map.neighbour({0, 0}, Direction::up));
}

TEST(hexagons_have_six_sides) {
    Map map(3, 3);
    Layout layout;
    layout.orientation = Orientation::hexagonal;
    layout.tile_height = 28;
    layout.stagger_axis = StaggerAxis::x;
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "hex_side", map.set_layout(layout));
    layout.hex_side = 16;
    map.set_layout(layout);
    layout = map.layout();
    CHECK(layout.orientation == Orientation::hexagonal && layout.tile_height == 28 && layout.hex_side == 16);
    CHECK(layout.stagger_axis == StaggerAxis::x && layout.stagger_index == StaggerIndex::odd);
    CHECK(map.sides().size() == 6 && map.default_moves() == 6);
}

TEST(shapes_are_baked) {
    CHECK(Map::for_scene(960, 640).width() == 30 && Map::for_scene(960, 640, CellSize::at_least(50)).width() == 15);
    Map map = Map::for_scene(40, 10, CellSize::exactly(10));
    const Shape post = Shape::circle(4).at({15, 5});
    CHECK(map.cells_under(post, Space::creator) == Cells{{1, 0}} &&
          map.cells_under(post, Space::creator, 2).size() == 3);
    map.bake({Shape::polygon({{1, 1}, {9, 1}, {5, 9}}), Shape::polyline({{30, 0}, {30, 10}})}, Space::creator);
    CHECK(map.terrain({0, 0})->name == "#" && map.terrain({1, 0})->name == "." && map.fences().size() == 2);
}

TEST(transforms_apply_in_order) {
    struct {
        float a, b, c, d, tx, ty;
    } const cocos = {2, 0, 0, 2, 100, 0};
    const Shape line = Shape::polyline({{0, 0}, {1, 0}});
    CHECK(line.at({0, 1}).transformed(cocos).outline() == std::vector<Point>{{100, 2}, {102, 2}});
    CHECK(line.transformed(Transform::of({5, 0}, 90, 3).then(cocos)).outline().back() == Point(110, 6));
}

TEST(obstacles_move) {
    Map map(3, 1);
    const Shape crate = Shape::rectangle(32, 32, {0, 0});
    const ObstacleId id = map.add_obstacle(crate, Space::creator);
    map.move_obstacle(id, crate.at({32, 0}));
    map.resize_scene(96, 32, CellSize::exactly(16));
    CHECK(map.route({0, 0}, {5, 0}).outcome == Outcome::unreachable);
    CHECK(map.obstacles().at(0).id == id && map.obstacles()[0].outline.size() == 5);
    map.remove_obstacle(id);
    CHECK(map.route({0, 0}, {5, 0}).cost == 5);
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "obstacle", map.remove_obstacle(id));
}

TEST(a_tiled_map_is_opened) {
    const Loaded level = open_map("harbour.tmx");
    CHECK(level.map.terrain({3, 0})->name == "#" && level.place("Spawn") == Cell(0, 0) && !level.rule.empty());
    CHECK(level.shapes.size() == 1 && level.space == Space::tiled && level.layers.front() == "Ground");
    CHECK_REFUSES(TILEWAY_BAD_ARGUMENT, "spawn", level.place("exit"));

    ReadOptions options;
    options.blocked = {"obstacles"};
    CHECK(open_map("harbour.tmx", options).map.terrain({3, 0})->name != "#");
    options.blocked = {"roofs"};
    CHECK_REFUSES(TILEWAY_BAD_FILE, "roofs", open_map("harbour.tmx", options));
    CHECK_REFUSES(TILEWAY_BAD_FILE, "nowhere.tmx", open_map("nowhere.tmx"));
}

TEST(a_map_is_read_from_memory_with_its_rules) {
    ReadOptions options;
    options.rules = content_of("tactics/rules.json");
    options.costs = {{".", 2}};
    const Files beside = {{"HeroData.json", content_of("tactics/HeroData.json")}};
    const Loaded level = read_map("MapData.json", content_of("tactics/MapData.json"), options, beside);
    CHECK(level.map.units().size() == 3 && level.map.terrains()[0].cost == 2);
    CHECK(level.tiles.at(0).id == 1 && level.tiles[0].terrain == ".");

    const Rules rider = read_rules(options.rules, "rider");
    CHECK(rider.pass_allies && rider.zone_of_control && rider.costs == Costs{{".", 4}, {"forest", impassable}});
    CHECK(read_rules(options.rules, "flyer").moves == 8 && !read_rules(options.rules).moves);
}

static std::string harbour_with(const std::string& old, const std::string& fresh) {
    std::string map = content_of("harbour.tmx");
    return map.replace(map.find(old), old.size(), fresh);
}

static ReadError refusal_of(const std::string& map, const ReadOptions& options = {}) {
    try {
        read_map("map", map, options);
    } catch (const ReadError& error) {
        return error;
    }
    throw std::logic_error("it was not refused");
}

TEST(tile_ids_and_objects_say_what_blocks) {
    const std::string numbers = "2,3,17,18";
    CHECK(refusal_of(numbers).contents().ids == std::vector<std::int64_t>{2, 3, 17, 18});
    CHECK_REFUSES(TILEWAY_BAD_FILE, "blocked_ids", read_map("ids.csv", numbers));
    ReadOptions options;
    options.walkable_ids = {"3,17-18"};
    const Loaded level = read_map("ids.csv", numbers, options);
    CHECK(!level.map.terrain({0, 0})->cost && level.map.terrain({3, 0})->cost && level.ids.size() == 4);

    options = {};
    options.objects = {"crane"};
    options.blocked_ids = {"1"};
    options.top_tile = true;
    options.ignored_properties = {"cost"};
    const Map map = open_map("harbour.tmx", options).map;
    CHECK(!map.terrain({0, 0})->cost && map.terrain({3, 0})->cost && map.terrain({0, 5})->cost == 1);
}

TEST(a_reading_is_passed_back) {
    const std::string map = harbour_with(R"("cost" type="float" value="3")", R"("solid" value="true")");
    ReadOptions options;
    options.costs = {{".", 2}};
    const ReadError error = refusal_of(map, options);
    CHECK(error.readings().size() == 2 && error.readings()[1].walls == 14 && error.contents().layers.size() == 4);
    const Loaded level = read_map("map", map, error.readings()[1].options);
    CHECK(!level.map.terrain({0, 5})->cost && level.map.terrain({3, 0})->cost == 2);
}

TEST(a_tileset_is_missing_or_found_by_its_name) {
    const std::string map =
        harbour_with("<tileset firstgid=\"1\"", R"(<tileset firstgid="1" source="sets/a.tsx"/><tileset firstgid="9")");
    CHECK(refusal_of(map).missing() == std::vector<std::string>{"sets/a.tsx"});
    CHECK(read_map("map", map, {}, {{"a.tsx", R"(<tileset tilewidth="32" tileheight="32"/>)"}}).notes.size() == 1);
    ReadOptions options;
    options.without_tilesets = true;
    CHECK(read_map("map", map, options).map.terrain({3, 0})->name == "#");
}
