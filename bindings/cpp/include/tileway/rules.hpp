// How a mover moves, and how far its weapon reaches.
#pragma once

#include <map>

#include "names.hpp"

namespace tileway {

/// Costs by terrain name: `{{"forest", 2}, {"river", tileway::impassable}}`.
using Costs = std::map<std::string, Optional<double>>;

/// How one kind of mover moves.
struct Rules {
    /// 4 or 8, or 6 on a hexagonal map. With none, the map's default.
    Optional<int> moves{};
    /// What a diagonal step costs, as a multiple of a straight one: from 1 to 2. With none, the square root of 2.
    Optional<double> diagonal_cost{};
    /// With none, Corners::never.
    Optional<Corners> corners{};
    /// This mover's own costs. Other terrains cost what the map says.
    Costs costs{};
    /// The mover covers this many cells along each side, and is placed by its top left one. With none, the moving
    /// unit's size, or 1.
    Optional<int> size{};
    /// It may cross units of its own team, but not stop on them. Otherwise every other unit blocks.
    bool pass_allies = false;
    /// Entering a cell that shares a side with a unit that is no ally ends the move.
    bool zone_of_control = false;
};

/// The distances at which a weapon works, in steps over open ground: Manhattan with 4 moves, Chebyshev with 8.
struct Reach {
    /// The greatest distance. With none there is no weapon.
    Optional<int> within{};
    /// The least, as for a bow that is useless at close quarters.
    int at_least = 0;
    /// It needs a line of sight. Otherwise it goes through walls.
    bool in_sight = false;
};

namespace detail {

inline TilewayCost c_cost(const Costs::value_type& entry) { return {c_number(entry.second), c_text(entry.first)}; }

inline Argument<TilewayRules> c_rules(const Rules& rules) {
    Argument<TilewayRules> c;
    c.value.moves = c_whole(rules.moves);
    c.value.diagonal_cost = c_number(rules.diagonal_cost);
    c.value.corners = c_whole(rules.corners);
    c.fill(c.value.costs, rules.costs, c_cost);
    c.value.size = c_whole(rules.size);
    c.value.pass_allies = rules.pass_allies;
    c.value.zone_of_control = rules.zone_of_control;
    return c;
}

inline Costs costs_of(const TilewayCosts& c) {
    Costs costs;
    for (std::size_t i = 0; i < c.count; ++i) {
        costs[c.items[i].terrain] = number_of(c.items[i].cost);
    }
    return costs;
}

inline Rules rules_of(const TilewayRules& c) {
    Rules rules;
    rules.moves = whole_of<int>(c.moves);
    rules.diagonal_cost = number_of(c.diagonal_cost);
    rules.corners = whole_of<Corners>(c.corners);
    rules.costs = costs_of(c.costs);
    rules.size = whole_of<int>(c.size);
    rules.pass_allies = c.pass_allies != 0;
    rules.zone_of_control = c.zone_of_control != 0;
    return rules;
}

inline TilewayReach c_reach(const Reach& reach) { return {c_whole(reach.within), reach.at_least, reach.in_sight}; }

} // namespace detail
} // namespace tileway
