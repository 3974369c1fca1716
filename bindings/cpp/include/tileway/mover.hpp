// Rules that are checked once.
#pragma once

#include "field.hpp"

namespace tileway {

/// One kind of mover on one map. It answers as the map does under its rules, and stays good across edits and restores.
/// Map::mover makes one.
class Mover : public detail::Handle<TilewayMover> {
public:
    Mover() = default;
    /// Takes over a handle of the C interface.
    explicit Mover(TilewayMover* owned) noexcept : Handle(owned) {}

    /// The cheapest route.
    Route route(Start from, Goal to) const {
        Query query;
        query.from = std::move(from);
        query.to = std::move(to);
        return plan(query);
    }

    /// A route with a budget, turns, a weapon's reach and so on.
    Route plan(const Query& query) const {
        return detail::route_of(detail::ask<TilewayRoute>(tileway_mover_plan, raw(), detail::c_query(query)));
    }

    /// Where it can go for this budget.
    Range range(const Start& from, double budget) const {
        return Range(detail::ask<TilewayRange*>(tileway_mover_range_from, raw(), detail::c_start(from), budget));
    }

    /// Its way to a goal from every cell.
    Field field(const Goal& to) const {
        return Field(detail::ask<TilewayField*>(tileway_mover_field, raw(), detail::c_goals(to)));
    }
};

inline Mover Map::mover(const Rules& rules) const {
    return Mover(detail::ask<TilewayMover*>(tileway_mover_new, raw(), detail::c_rules(rules)));
}

} // namespace tileway
