// Queries and their answers.
#pragma once

#include <initializer_list>

#include "rules.hpp"

namespace tileway {

/// Where a move starts: a cell, such as `{3, 4}`, or the name of a unit. A unit that stands on the cell is the mover.
struct Start {
    Optional<Cell> cell;
    std::string unit;

    Start() = default;
    Start(Cell at) : cell(at) {}
    Start(int x, int y) : cell(Cell(x, y)) {}
    Start(std::string name) : unit(std::move(name)) {}
    Start(const char* name) : unit(detail::text_of(name)) {}
};

/// Where it ends: a cell, or whichever of several is cheapest to reach.
struct Goal {
    Optional<Cell> cell;
    Optional<std::vector<Cell>> any;

    Goal() = default;
    Goal(Cell at) : cell(at) {}
    Goal(int x, int y) : cell(Cell(x, y)) {}
    Goal(std::vector<Cell> cells) : any(std::move(cells)) {}
    Goal(std::initializer_list<Cell> cells) : any(std::vector<Cell>(cells)) {}
};

/// One trip. Only `from` and `to` are needed.
struct Query {
    Start from{};
    Goal to{};
    /// The stamina in hand. The route is the same, and says how many of its steps this pays for.
    Optional<double> budget{};
    /// Movement points a turn. The route takes the fewest turns, and then the fewest points in the last.
    Optional<double> per_turn{};
    /// Stop at the cheapest cell from which the goal, which may be blocked, is in this reach.
    Reach reach{};
    /// If the goal is blocked or unreachable, go as near to it as possible.
    bool nearest = false;
    /// Among the best routes, take one with the fewest changes of direction.
    bool fewest_bends = false;
    /// Add waypoints, for movers that are not tied to the grid.
    bool smooth = false;
};

/// The answer to a query. Where there is no route it is false, its lists are empty, and `outcome` says why.
struct Route {
    Outcome outcome = Outcome::unreachable;
    /// What all the steps cost. The start is free.
    double cost = 0;
    /// Every cell, the start and the goal included.
    std::vector<Cell> cells;
    /// Direction i leads from cell i to cell i + 1.
    std::vector<Direction> directions;
    /// The number of steps that the budget pays for, back to the last cell that the mover may stop on. With no budget,
    /// all of them.
    std::size_t affordable = 0;
    /// With a budget: what is left after each of those steps.
    std::vector<double> stamina_left;
    /// With `per_turn`: where each turn ends, the goal included. Its size is the number of turns.
    std::vector<Cell> stops;
    /// With `smooth`: the ends of straight legs from start to goal, which touch nothing that the route could not cross.
    std::vector<Cell> waypoints;

    explicit operator bool() const noexcept { return !cells.empty(); }
};

/// How one query of a batch ended.
struct Answer {
    /// False if the query was refused.
    Route route;
    /// TILEWAY_OK and no text, or what the Error would have held.
    TilewayStatus status;
    std::string error;
};

namespace detail {

inline Argument<TilewayCells> c_goals(const Goal& goal) {
    return c_cells(goal.cell ? std::vector<Cell>{*goal.cell} : goal.any.value_or({}));
}

/// Sets the fields that a query and an order share.
template <class Struct, class Trip>
Argument<Struct> c_trip(const Trip& trip) {
    Argument<Struct> c;
    c.value.to = c_cell_or_none(trip.to.cell);
    if (trip.to.any) {
        c.fill(c.value.to_any, *trip.to.any, c_cell);
    }
    c.value.reach = c_reach(trip.reach);
    c.value.nearest = trip.nearest;
    c.value.fewest_bends = trip.fewest_bends;
    return c;
}

inline Argument<TilewayQuery> c_query(const Query& query) {
    auto c = c_trip<TilewayQuery>(query);
    c.value.from = c_cell_or_none(query.from.cell);
    c.value.unit = c_text_or_none(query.from.unit);
    c.value.budget = c_number(query.budget);
    c.value.per_turn = c_number(query.per_turn);
    c.value.smooth = query.smooth;
    return c;
}

inline Route route_of(const TilewayRoute& c) {
    Route route;
    route.outcome = static_cast<Outcome>(c.outcome);
    route.cost = c.cost;
    route.cells = cells_of(c.cells);
    route.directions = directions_of(c.directions);
    route.stamina_left = list_of(c.stamina_left, [](double left) { return left; });
    route.affordable = c.stamina_left.items != nullptr ? c.stamina_left.count : c.directions.count;
    route.stops = cells_of(c.stops);
    route.waypoints = cells_of(c.waypoints);
    return route;
}

inline Optional<Route> route_or_none(const TilewayRoute& c) {
    return c.outcome == TILEWAY_NONE ? Optional<Route>() : route_of(c);
}

inline Answer answer_of(const TilewayAnswer& c) {
    return {c.status == TILEWAY_OK ? route_of(c.route) : Route(), c.status, text_of(c.error)};
}

} // namespace detail
} // namespace tileway
