// The bodies of Map's functions, in the order of map.hpp, which includes this file.
#pragma once

#include "map.hpp"

namespace tileway {

inline Map::Map(int width, int height) : Handle(detail::ask<TilewayMap*>(tileway_map_new, width, height)) {}

inline Map Map::from_text(const std::string& text, const std::vector<Terrain>& terrains) {
    return Map(detail::ask<TilewayMap*>(tileway_map_from_text, text.data(), text.size(), detail::c_terrains(terrains)));
}

inline Map Map::from_cells(int width, int height, const std::vector<std::uint8_t>& cells,
                           const std::vector<Terrain>& palette) {
    using namespace detail;
    return Map(
        ask<TilewayMap*>(tileway_map_from_cells, width, height, cells.data(), cells.size(), c_terrains(palette)));
}

inline Map Map::for_scene(double width, double height, CellSize size) {
    using namespace detail;
    return Map(ask<TilewayMap*>(tileway_map_for_scene, width, height, c_number(size.cell), c_whole(size.min_cell)));
}

inline Map Map::from_bytes(Bytes bytes, std::vector<Place>* places) {
    const auto saved = detail::ask<TilewaySaved>(tileway_map_from_bytes, bytes.data, bytes.size);
    Map map(saved.map);
    if (places != nullptr) {
        *places = detail::list_of(saved.places, detail::place_of);
    }
    return map;
}

inline std::vector<std::uint8_t> Map::to_bytes() const {
    return detail::bytes_of(detail::ask<TilewayBytes>(tileway_map_to_bytes, raw(), nullptr));
}

inline std::vector<std::uint8_t> Map::to_bytes(const std::vector<Place>& places) const {
    return detail::bytes_of(detail::ask<TilewayBytes>(tileway_map_to_bytes, raw(), detail::c_places(places)));
}

inline Map Map::clone() const { return Map(detail::ask<TilewayMap*>(tileway_map_clone, raw())); }

inline Optional<Terrain> Map::terrain(Cell cell) const {
    const auto found = detail::ask<TilewayTerrain>(tileway_map_terrain_on, raw(), cell.x, cell.y, cell.floor);
    return found.name == nullptr ? Optional<Terrain>() : detail::terrain_of(found);
}

inline std::vector<Terrain> Map::terrains() const {
    return detail::list_of(detail::ask<TilewayTerrains>(tileway_map_terrains, raw()), detail::terrain_of);
}

inline std::vector<std::uint8_t> Map::cells() const {
    return detail::bytes_of(detail::ask<TilewayBytes>(tileway_map_cells, raw()));
}

inline void Map::set(Cell cell, const std::string& terrain) {
    detail::must(tileway_map_set_on(raw(), cell.x, cell.y, cell.floor, detail::c_text(terrain)));
}

inline void Map::define(const Terrain& terrain) { detail::must(tileway_map_define(raw(), detail::c_terrain(terrain))); }

inline void Map::resize(int width, int height) { detail::must(tileway_map_resize(raw(), width, height)); }

inline void Map::set_origin(Cell origin) {
    if (origin.floor != 0) {
        detail::fail(TILEWAY_BAD_ARGUMENT, "the origin must be on floor 0");
    }
    detail::must(tileway_map_set_origin(raw(), origin.x, origin.y));
}

inline void Map::set_default_moves(int moves) { detail::must(tileway_map_set_default_moves(raw(), moves)); }

inline void Map::set_floors(int count) { detail::must(tileway_map_set_floors(raw(), count)); }

inline void Map::set_height(Cell cell, int height) {
    const TilewayCell at = detail::c_cell(cell);
    detail::must(tileway_map_set_height(raw(), &at, height));
}

inline Optional<int> Map::height_at(Cell cell) const {
    const TilewayCell at = detail::c_cell(cell);
    return detail::whole_of<int>(detail::ask<std::int32_t>(tileway_map_height_at, raw(), &at));
}

inline void Map::set_penalty(const std::string& layer, Cell cell, double amount) {
    const TilewayCell at = detail::c_cell(cell);
    detail::must(tileway_map_set_penalty(raw(), detail::c_text(layer), &at, amount));
}

inline Optional<double> Map::penalty(const std::string& layer, Cell cell) const {
    const TilewayCell at = detail::c_cell(cell);
    return detail::number_of(detail::ask<double>(tileway_map_penalty, raw(), detail::c_text(layer), &at));
}

inline void Map::clear_penalties(const std::string& layer) {
    detail::must(tileway_map_clear_penalties(raw(), detail::c_text(layer)));
}

inline std::vector<std::string> Map::penalty_layers() const {
    return detail::names_of(detail::ask<TilewayTexts>(tileway_map_penalty_layers, raw()));
}

inline void Map::place(const std::string& unit, Cell at, const Optional<std::string>& team, Body body,
                       Optional<bool> solid) {
    using namespace detail;
    if (body.rows == 0) { // C would take it for a square
        fail(TILEWAY_BAD_ARGUMENT, "a body must have 1 row or more, not 0");
    }
    const TilewayText side = team ? c_text(*team) : nullptr;
    const TilewayUnit c = {c_text(unit), side, c_cell(at), c_whole(body.size), c_whole(body.rows), c_choice(solid)};
    must(tileway_map_place(raw(), &c));
}

inline void Map::move_unit(const std::string& unit, Cell to) {
    detail::must(tileway_map_move_unit_on(raw(), detail::c_text(unit), to.x, to.y, to.floor));
}

inline void Map::remove(const std::string& unit) { detail::must(tileway_map_remove(raw(), detail::c_text(unit))); }

inline Optional<Unit> Map::unit(const std::string& name) const {
    return detail::unit_or_none(detail::ask<TilewayUnit>(tileway_map_unit, raw(), detail::c_text(name)));
}

inline Optional<Unit> Map::unit_at(Cell cell) const {
    return detail::unit_or_none(detail::ask<TilewayUnit>(tileway_map_unit_at_on, raw(), cell.x, cell.y, cell.floor));
}

inline std::vector<Unit> Map::units() const {
    return detail::list_of(detail::ask<TilewayUnits>(tileway_map_units, raw()), detail::unit_of);
}

inline Cell Map::locate(const Start& start) const {
    using namespace detail;
    return start.cell ? *start.cell : cell_of(ask<TilewayCell>(tileway_map_locate, raw(), c_text_or_none(start.unit)));
}

inline void Map::fence(Cell from, Cell to) {
    detail::must(tileway_map_fence_on(raw(), from.x, from.y, from.floor, to.x, to.y, to.floor));
}

inline void Map::unfence(Cell from, Cell to) {
    detail::must(tileway_map_unfence_on(raw(), from.x, from.y, from.floor, to.x, to.y, to.floor));
}

inline std::vector<Fence> Map::fences() const {
    return detail::list_of(detail::ask<TilewayFences>(tileway_map_fences, raw()), detail::fence_of);
}

inline void Map::link(Cell from, Cell to, double cost, const std::string& kind) {
    detail::must(tileway_map_add_link(raw(), detail::c_link({from, to, cost, kind})));
}

inline void Map::unlink(Cell from, Cell to) {
    detail::must(tileway_map_unlink_on(raw(), from.x, from.y, from.floor, to.x, to.y, to.floor));
}

inline std::vector<Link> Map::links() const {
    return detail::list_of(detail::ask<TilewayLinks>(tileway_map_links, raw()), detail::link_of);
}

inline std::vector<Place> Map::places() const {
    return detail::list_of(detail::ask<TilewayPlaces>(tileway_map_places, raw()), detail::place_of);
}

inline void Map::set_places(const std::vector<Place>& places) {
    detail::must(tileway_map_set_places(raw(), detail::c_places(places)));
}

inline Route Map::route(Start from, Goal to, const Rules& rules) const {
    Query query;
    query.from = std::move(from);
    query.to = std::move(to);
    return plan(query, rules);
}

inline Route Map::plan(const Query& query, const Rules& rules) const {
    using namespace detail;
    return route_of(ask<TilewayRoute>(tileway_map_plan, raw(), c_query(query), c_rules(rules)));
}

inline std::vector<Answer> Map::plan_all(const std::vector<Query>& queries, const Rules& rules) const {
    using namespace detail;
    const auto all = c_list<TilewayQueries>(queries, c_query);
    return list_of(ask<TilewayAnswers>(tileway_map_plan_all, raw(), all, c_rules(rules)), answer_of);
}

inline void Map::warm(const Rules& rules) const { detail::must(tileway_map_warm(raw(), detail::c_rules(rules))); }

inline Range Map::range(const Start& from, double budget, const Rules& rules) const {
    using namespace detail;
    return Range(ask<TilewayRange*>(tileway_map_range_from, raw(), c_start(from), budget, c_rules(rules)));
}

inline bool Map::can_step(const Start& from, Cell to, const Rules& rules) const {
    using namespace detail;
    const TilewayCell end = c_cell(to);
    return ask<TilewayBool>(tileway_map_can_step, raw(), c_start(from), &end, c_rules(rules)) != 0;
}

inline PathCheck Map::check_path(const Start& from, const std::vector<Cell>& steps, const Rules& rules) const {
    using namespace detail;
    return path_check_of(
        ask<TilewayPathCheck>(tileway_map_check_path, raw(), c_start(from), c_cells(steps), c_rules(rules)));
}

inline std::vector<Cell> Map::would_cut_off(const std::vector<Cell>& walls, const std::vector<Cell>& starts,
                                            const Goal& to, const Rules& rules) const {
    using namespace detail;
    const auto goals = c_goals(to);
    return cells_of(
        ask<TilewayCells>(tileway_map_would_cut_off, raw(), c_cells(walls), c_cells(starts), goals, c_rules(rules)));
}

inline bool Map::in_sight(const Start& from, Cell to, const Rules& rules) const {
    using namespace detail;
    const TilewayCell end = c_cell(to);
    return ask<TilewayBool>(tileway_map_in_sight_from, raw(), c_start(from), &end, c_rules(rules)) != 0;
}

inline Visible Map::view(const Start& from, double radius) const {
    return detail::visible_of(detail::ask<TilewayVisible>(tileway_map_view, raw(), detail::c_start(from), radius));
}

inline InReach Map::area(const Start& from, const Reach& reach, const Rules& rules) const {
    using namespace detail;
    return in_reach_of(ask<TilewayInReach>(tileway_map_area, raw(), c_start(from), c_reach(reach), c_rules(rules)));
}

inline std::vector<Threat> Map::danger(const std::vector<Enemy>& enemies) const {
    using namespace detail;
    return list_of(ask<TilewayThreats>(tileway_map_danger, raw(), c_list<TilewayEnemies>(enemies, c_enemy)), threat_of);
}

inline void Map::set_danger(const std::string& layer, const std::vector<Enemy>& enemies, double amount) {
    using namespace detail;
    must(tileway_map_set_danger(raw(), c_text(layer), c_list<TilewayEnemies>(enemies, c_enemy), amount));
}

inline FogChanges Map::update_fog(const std::string& name, const std::vector<Viewer>& viewers) {
    using namespace detail;
    const auto all = c_list<TilewayViewers>(viewers, c_viewer);
    return fog_changes_of(ask<TilewayFogChanges>(tileway_map_update_fog, raw(), c_text(name), all));
}

inline std::vector<std::uint8_t> Map::fog(const std::string& name) const {
    return detail::bytes_of(detail::ask<TilewayBytes>(tileway_map_fog, raw(), detail::c_text(name)));
}

inline Seen Map::seen(const std::string& fog, Cell cell) const {
    const TilewayCell at = detail::c_cell(cell);
    return static_cast<Seen>(detail::ask<std::int32_t>(tileway_map_seen, raw(), detail::c_text(fog), &at));
}

inline std::vector<std::string> Map::fogs() const {
    return detail::names_of(detail::ask<TilewayTexts>(tileway_map_fogs, raw()));
}

inline void Map::remove_fog(const std::string& name) {
    detail::must(tileway_map_remove_fog(raw(), detail::c_text(name)));
}

inline void Map::prepare(const Rules& rules) { detail::must(tileway_map_prepare(raw(), detail::c_rules(rules))); }

inline bool Map::is_prepared(const Rules& rules) const {
    return detail::ask<TilewayBool>(tileway_map_is_prepared, raw(), detail::c_rules(rules)) != 0;
}

inline void Map::unprepare() { detail::must(tileway_map_unprepare(raw())); }

inline DiceWalk Map::dice(const Token& token, int steps, std::uint64_t seed) const {
    using namespace detail;
    return dice_walk_of(
        ask<TilewayDiceWalk>(tileway_map_dice, raw(), c_token(token), steps, low_half(seed), high_half(seed)));
}

inline std::vector<Landing> Map::odds(const Token& token, const std::string& dice) const {
    using namespace detail;
    return list_of(ask<TilewayLandings>(tileway_map_odds, raw(), c_token(token), c_text(dice)), landing_of);
}

inline std::vector<Cell> Map::landings(const Token& token, int steps) const {
    return detail::cells_of(detail::ask<TilewayCells>(tileway_map_landings, raw(), detail::c_token(token), steps));
}

inline Layout Map::layout() const { return detail::layout_of(detail::ask<TilewayLayout>(tileway_map_layout, raw())); }

inline void Map::set_layout(const Layout& layout) {
    detail::must(tileway_map_set_layout(raw(), detail::c_layout(layout)));
}

inline std::vector<Direction> Map::sides() const {
    return detail::directions_of(detail::ask<TilewayDirections>(tileway_map_sides, raw()));
}

inline Optional<Cell> Map::neighbour(Cell cell, Direction direction) const {
    using namespace detail;
    return cell_or_none(
        ask<TilewayCell>(tileway_map_neighbour_on, raw(), cell.x, cell.y, cell.floor, c_whole(direction)));
}

inline Cell Map::cell_at(Point point, Space space) const {
    using namespace detail;
    return cell_of(ask<TilewayCell>(tileway_map_cell_at, raw(), point.x, point.y, c_whole(space)));
}

inline Point Map::centre(Cell cell, Space space) const {
    using namespace detail;
    return point_of(ask<TilewayPoint>(tileway_map_centre, raw(), cell.x, cell.y, c_whole(space)));
}

inline std::vector<Point> Map::outline(Cell cell, Space space) const {
    using namespace detail;
    return list_of(ask<TilewayPoints>(tileway_map_outline, raw(), cell.x, cell.y, c_whole(space)), point_of);
}

inline void Map::bake(const std::vector<Shape>& shapes, Space space, double margin) {
    bake_on(0, shapes, space, margin);
}

inline void Map::bake_on(int floor, const std::vector<Shape>& shapes, Space space, double margin) {
    const auto all = detail::c_list<TilewayShapes>(shapes, std::mem_fn(&Shape::raw));
    detail::must(tileway_map_bake_on(raw(), floor, all, detail::c_whole(space), margin));
}

inline std::vector<Cell> Map::cells_under(const Shape& shape, Space space, double margin) const {
    using namespace detail;
    return cells_of(ask<TilewayCells>(tileway_map_cells_under, raw(), shape.raw(), c_whole(space), margin));
}

inline ObstacleId Map::add_obstacle(const Shape& shape, Space space, double margin) {
    return add_obstacle_on(0, shape, space, margin);
}

inline ObstacleId Map::add_obstacle_on(int floor, const Shape& shape, Space space, double margin) {
    using namespace detail;
    return ObstacleId(
        ask<std::uint32_t>(tileway_map_add_obstacle_on, raw(), floor, shape.raw(), c_whole(space), margin));
}

inline void Map::move_obstacle(ObstacleId obstacle, const Shape& shape) {
    detail::must(tileway_map_move_obstacle(raw(), static_cast<std::uint32_t>(obstacle), shape.raw()));
}

inline void Map::remove_obstacle(ObstacleId obstacle) {
    detail::must(tileway_map_remove_obstacle(raw(), static_cast<std::uint32_t>(obstacle)));
}

inline std::vector<Obstacle> Map::obstacles() const {
    return detail::list_of(detail::ask<TilewayObstacles>(tileway_map_obstacles, raw()), detail::obstacle_of);
}

inline void Map::resize_scene(double width, double height, CellSize size) {
    using namespace detail;
    must(tileway_map_resize_scene(raw(), width, height, c_number(size.cell), c_whole(size.min_cell)));
}

} // namespace tileway
