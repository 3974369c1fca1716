// What a map holds: terrains, units, fences, links and named places.
#pragma once

#include "detail.hpp"

namespace tileway {

/// A kind of ground. Every map knows "." (costs 1), "#" (a wall), "^" (a trap) and "1" to "9" (cost that much).
struct Terrain {
    /// What edits and cost tables call it. In a text map it is the cell's character.
    std::string name;
    /// Of a straight step into it, from 0.01 to 10,000 with up to two decimals; or `impassable`.
    Optional<double> cost;
    /// A planned route may start or end on a trap, but never crosses one.
    bool trap = false;

    Terrain() = default;
    Terrain(std::string called, Optional<double> price, bool is_trap = false)
        : name(std::move(called)), cost(price), trap(is_trap) {}
};

/// A piece that stands on the map and blocks others.
struct Unit {
    std::string name;
    /// Its cell; the top left one, if it is large.
    Cell at;
    /// Units of one team are allies. With an empty name it has none.
    std::string team;
    /// It holds this many cells along each side.
    int size = 1;
};

/// A forbidden step.
struct Fence {
    Cell from, to;
};

/// A one-way portal, stair, snake or ladder.
struct Link {
    Cell from, to;
    /// The whole cost of the step.
    double cost;
};

/// A named cell, such as an editor's spawn point. A name may occur more than once.
struct Place {
    std::string name;
    Cell cell;
};

namespace detail {

inline TilewayTerrain c_terrain(const Terrain& terrain) {
    return {c_text(terrain.name), terrain.trap, c_number(terrain.cost)};
}
inline Argument<TilewayTerrains> c_terrains(const std::vector<Terrain>& terrains) {
    return c_list<TilewayTerrains>(terrains, c_terrain);
}
inline Terrain terrain_of(const TilewayTerrain& c) { return {c.name, number_of(c.cost), c.trap != 0}; }

inline Unit unit_of(const TilewayUnit& c) {
    Unit unit;
    unit.name = c.name;
    unit.at = cell_of(c.at);
    unit.team = text_of(c.team);
    unit.size = c.size;
    return unit;
}
inline Optional<Unit> unit_or_none(const TilewayUnit& c) { return c.name == nullptr ? Optional<Unit>() : unit_of(c); }

inline Fence fence_of(const TilewayFence& c) { return {cell_of(c.from), cell_of(c.to)}; }
inline Link link_of(const TilewayLink& c) { return {cell_of(c.from), cell_of(c.to), c.cost}; }

inline Place place_of(const TilewayPlace& c) { return {c.name, cell_of(c.cell)}; }
inline Argument<TilewayPlaces> c_places(const std::vector<Place>& places) {
    return c_list<TilewayPlaces>(places, [](const Place& it) {
        return TilewayPlace{c_text(it.name), c_cell(it.cell)};
    });
}

} // namespace detail
} // namespace tileway
