// The names that every language gives the values of enumerations.
#pragma once

#include "generated/data.hpp"

namespace tileway {
namespace detail {

inline std::vector<Direction> directions_of(const TilewayDirections& directions) {
    return list_of(directions, [](TilewayDirection direction) { return static_cast<Direction>(direction); });
}

} // namespace detail

/// A value's name, such as "up_left".
template <class Enum, TilewayEnum which = detail::c_enum(Enum())>
std::string name(Enum value) {
    return detail::text_of(tileway_name(which, detail::c_whole(value)));
}

/// The value of this name, in any letter case: `parse<Corners>("one_side")`.
template <class Enum>
Enum parse(const std::string& text) {
    using namespace detail;
    return static_cast<Enum>(ask<std::int32_t>(tileway_parse, c_enum(Enum()), c_text(text)));
}

} // namespace tileway
