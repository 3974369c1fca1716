// Goals and answers, beside the generated Query and Route.
#pragma once

#include "names.hpp"

namespace tileway {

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
    if (!goal.unit.empty()) {
        fail(TILEWAY_BAD_ARGUMENT, "this goal must be one or more cells, not a unit");
    }
    return c_cells(goal.cell ? std::vector<Cell>{*goal.cell} : goal.any.value_or({}));
}

inline Optional<Route> route_or_none(const TilewayRoute& c) {
    return c.outcome == TILEWAY_NONE ? Optional<Route>() : route_of(c);
}

inline Answer answer_of(const TilewayAnswer& c) {
    return {c.status == TILEWAY_OK ? route_of(c.route) : Route(), c.status, text_of(c.error)};
}

} // namespace detail
} // namespace tileway
