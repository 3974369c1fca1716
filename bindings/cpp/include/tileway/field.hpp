// Flow fields, for crowds.
#pragma once

#include "map.hpp"

namespace tileway {

/// The way to a goal from every cell, for any number of movers. Units are ignored, since crowds move on.
/// It is never stale: the first look after an edit repairs what that has changed.
class Field : public detail::Handle<TilewayField> {
public:
    Field() = default;
    /// Takes over a handle of the C interface.
    explicit Field(TilewayField* owned) noexcept : Handle(owned) {}
    Field(const Map& map, const Goal& to, const Rules& rules = {})
        : Handle(
              detail::ask<TilewayField*>(tileway_field_new, map.raw(), detail::c_goals(to), detail::c_rules(rules))) {}

    /// Computes it again, by the same rules, to another goal. If that is refused, it stays as it was.
    void set_goal(const Goal& to) { detail::must(tileway_field_set_goal(raw(), detail::c_goals(to))); }

    /// Looks up one cell, in the same time on any map.
    Signpost at(Cell cell) const {
        return detail::signpost_of(
            detail::ask<TilewaySignpost>(tileway_field_at_on, raw(), cell.x, cell.y, cell.floor));
    }

    /// Looks up each of these cells, in order: a whole crowd in one call.
    std::vector<Signpost> at_each(const std::vector<Cell>& crowd) const {
        using namespace detail;
        return list_of(ask<TilewaySignposts>(tileway_field_at_each, raw(), c_cells(crowd)), signpost_of);
    }

    /// Every cell that has a route, row by row. There are none only if every goal is impassable.
    std::vector<Signpost> cells() const {
        return detail::list_of(detail::ask<TilewaySignposts>(tileway_field_cells, raw()), detail::signpost_of);
    }

    /// The cost from every cell of the map, row by row and floor by floor. With no route it is infinite.
    std::vector<double> costs() const {
        const auto all = detail::ask<TilewayNumbers>(tileway_field_costs, raw());
        return {all.items, all.items + all.count};
    }

    /// The route that following the field from this cell takes. With none, for whatever reason, it is unreachable.
    Route route(Cell from) const {
        return detail::route_of(detail::ask<TilewayRoute>(tileway_field_route_on, raw(), from.x, from.y, from.floor));
    }
};

} // namespace tileway
