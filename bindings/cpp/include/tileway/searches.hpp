// Searches that take their time: one spread over frames, and the A* that can be watched.
#pragma once

#include "map.hpp"

namespace tileway {

/// A search that is spread over frames, with the same answer as Map::plan. After an edit it starts again.
class Search : public detail::Handle<TilewaySearch> {
public:
    Search() = default;
    Search(const Map& map, const Query& query, const Rules& rules = {})
        : Handle(detail::ask<TilewaySearch*>(tileway_search_new, map.raw(), detail::c_query(query),
                                             detail::c_rules(rules))) {}

    /// Looks at up to `work` cells, and gives none until that is enough. Building an index is not counted as work: call
    /// Map::warm beforehand.
    Optional<Route> advance(int work) {
        return detail::route_or_none(detail::ask<TilewayRoute>(tileway_search_advance, raw(), work));
    }

    /// How often an edit has made it start again. Each restart after the first doubles the work of an advance.
    int restarts() const { return detail::ask<std::int32_t>(tileway_search_restarts, raw()); }
};

/// The textbook A*, one cell at a time, for teaching and debugging. After an edit it starts again.
class Watch : public detail::Handle<TilewayWatch> {
public:
    Watch() = default;
    /// With no estimate it takes the one that fits the moves.
    Watch(const Map& map, const Start& from, Cell to, const Rules& rules = {}, Optional<Estimate> guess = {})
        : Handle(begin(map, from, detail::c_cell(to), rules, guess)) {}

    /// Closes the most promising open cell, opens its neighbours, and gives it; none once the search has ended.
    Optional<Cell> step() { return detail::cell_or_none(detail::ask<TilewayCell>(tileway_watch_step, raw())); }

    /// None until the search has ended.
    Optional<Route> route() const {
        return detail::route_or_none(detail::ask<TilewayRoute>(tileway_watch_route, raw()));
    }

    /// Every open and closed cell, row by row.
    std::vector<Node> nodes() const {
        return detail::list_of(detail::ask<TilewayNodes>(tileway_watch_nodes, raw()), detail::node_of);
    }

    /// None if the cell has not been opened.
    Optional<Node> node(Cell cell) const {
        const auto found = detail::ask<TilewayNode>(tileway_watch_node_on, raw(), cell.x, cell.y, cell.floor);
        return detail::cell_or_none(found.cell) ? detail::node_of(found) : Optional<Node>();
    }

    Estimate estimate() const { return static_cast<Estimate>(info().estimate); }

    /// Why the estimate does not assure the cheapest route; empty if it does.
    std::string caveat() const { return detail::text_of(info().caveat); }

private:
    TilewayWatchInfo info() const { return detail::ask<TilewayWatchInfo>(tileway_watch_info, raw()); }

    static TilewayWatch* begin(const Map& map, const Start& from, TilewayCell to, const Rules& rules,
                               Optional<Estimate> guess) {
        using namespace detail;
        return ask<TilewayWatch*>(tileway_watch_new_from, map.raw(), c_start(from), &to, c_rules(rules),
                                  c_whole(guess));
    }
};

} // namespace tileway
