// Enumerations, and the names that every language gives their values. The values are in the order of tileway.h.
#pragma once

#include "detail.hpp"

namespace tileway {

/// Which way a step goes. Up is towards row 0, and `link` is through a portal or a stair.
enum class Direction { right, down_right, down, down_left, left, up_left, up, up_right, link };

/// When a diagonal step may cut the corner of a wall: never, if one of the two cells beside it is open, or always.
enum class Corners { never, one_side, always };

/// How a query came out. `found` and `partial`, which goes as near as it can, have a route.
enum class Outcome { found, partial, unreachable, start_blocked, goal_blocked };

/// How a Watch guesses the cost that remains. With `none` it is Dijkstra's search.
enum class Estimate { manhattan, octile, euclidean, none };

/// That a Walker accepts an order; or why it refuses one, or cannot go on.
enum class Reply {
    accepted,
    busy,
    already_there,
    no_stamina,
    start_blocked,
    goal_blocked,
    unreachable,
    closed,
    trapped,
    in_zone,
    deadlock,
    removed,
    bad_rules,
};

/// What happened to a Walker. Every walk ends with exactly one of the last four.
enum class EventKind { stepped, entered_trap, replanned, arrived, out_of_stamina, blocked, stopped };

/// A token never steps straight back, unless that is the only way on; or it enters no cell twice in a roll.
enum class DiceRule { no_reverse, no_revisit };

/// How a dice walk stands. It ends early at a `dead_end`; at a `fork` the player must choose.
enum class WalkOutcome { found, dead_end, start_blocked, fork };

/// Whose pixels a point is in. Tiled's y points down from the top left; the others' points up from the bottom left.
/// Axmol's are those of `cocos2dx`.
enum class Space { tiled, creator, cocos2dx };

/// The shape of a map's cells, as the Tiled editor calls it.
enum class Orientation { orthogonal, isometric, staggered, hexagonal };

/// With `y` every other row is shifted, and with `x` every other column.
enum class StaggerAxis { x, y };

/// Which rows or columns are the shifted ones.
enum class StaggerIndex { odd, even };

/// What a Shape is. A polyline has no inside.
enum class ShapeKind { rectangle, ellipse, polygon, polyline };

namespace detail {

constexpr TilewayEnum c_enum(Direction) { return TILEWAY_ENUM_DIRECTION; }
constexpr TilewayEnum c_enum(Corners) { return TILEWAY_ENUM_CORNERS; }
constexpr TilewayEnum c_enum(Outcome) { return TILEWAY_ENUM_OUTCOME; }
constexpr TilewayEnum c_enum(Estimate) { return TILEWAY_ENUM_ESTIMATE; }
constexpr TilewayEnum c_enum(Reply) { return TILEWAY_ENUM_REPLY; }
constexpr TilewayEnum c_enum(EventKind) { return TILEWAY_ENUM_EVENT_KIND; }
constexpr TilewayEnum c_enum(DiceRule) { return TILEWAY_ENUM_DICE_RULE; }
constexpr TilewayEnum c_enum(WalkOutcome) { return TILEWAY_ENUM_WALK_OUTCOME; }
constexpr TilewayEnum c_enum(Space) { return TILEWAY_ENUM_SPACE; }
constexpr TilewayEnum c_enum(Orientation) { return TILEWAY_ENUM_ORIENTATION; }
constexpr TilewayEnum c_enum(StaggerAxis) { return TILEWAY_ENUM_STAGGER_AXIS; }
constexpr TilewayEnum c_enum(StaggerIndex) { return TILEWAY_ENUM_STAGGER_INDEX; }
constexpr TilewayEnum c_enum(ShapeKind) { return TILEWAY_ENUM_SHAPE_KIND; }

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
