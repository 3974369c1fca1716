// Conversions of what a map holds: terrains, units and named places.
#pragma once

#include "generated/data.hpp"

namespace tileway {
namespace detail {

inline Argument<TilewayTerrains> c_terrains(const std::vector<Terrain>& terrains) {
    return c_list<TilewayTerrains>(terrains, c_terrain);
}

inline Optional<Unit> unit_or_none(const TilewayUnit& c) { return c.name == nullptr ? Optional<Unit>() : unit_of(c); }

inline Argument<TilewayPlaces> c_places(const std::vector<Place>& places) {
    return c_list<TilewayPlaces>(places, c_place);
}

} // namespace detail
} // namespace tileway
