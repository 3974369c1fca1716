// Where a mover can go this turn.
#pragma once

#include "routes.hpp"

namespace tileway {

/// The cells that a budget pays for, as the map was when Map::range was asked. If the start is blocked it is false,
/// and reaches nothing.
class Range : public detail::Handle<TilewayRange> {
public:
    Range() = default;

    /// Takes over a handle of the C interface.
    explicit Range(TilewayRange* owned) : Handle(owned) {
        if (owned != nullptr) {
            const auto found = detail::ask<TilewayRangeCells>(tileway_range_cells, owned);
            cells_ = detail::list_of(found.cells, detail::reached_of);
            passes_ = detail::list_of(found.passes, detail::reached_of);
        }
    }

    /// Every cell that the mover can stop on, spreading out from the start. That and traps are included.
    const std::vector<Reached>& cells() const& noexcept { return cells_; }
    /// The cells that it can only cross, because an ally is there.
    const std::vector<Reached>& passes() const& noexcept { return passes_; }

    // A temporary gives its lists away, so that `for (auto it : map.range(...).cells())` is safe.
    std::vector<Reached> cells() && { return std::move(cells_); }
    std::vector<Reached> passes() && { return std::move(passes_); }

    /// A cheapest route to one of its cells, without another search. Any other cell is unreachable.
    Route route_to(Cell to) const {
        using namespace detail;
        return *this ? route_of(ask<TilewayRoute>(tileway_range_route_to_on, raw(), to.x, to.y, to.floor)) : Route();
    }

    /// The cells, row by row, that a weapon of this reach can hit after the move.
    std::vector<Cell> threats(const Reach& reach) const {
        using namespace detail;
        return *this ? cells_of(ask<TilewayCells>(tileway_range_threats, raw(), c_reach(reach))) : std::vector<Cell>();
    }

    /// Those of its cells from which a target is in reach: a cell, any one of several, or a unit.
    std::vector<Reached> strike_from(const Goal& target, const Reach& reach = {}) const {
        using namespace detail;
        if (!*this) {
            return {};
        }
        const auto aims = target.unit.empty() ? c_goals(target) : Argument<TilewayCells>();
        const auto found = ask<TilewayReachedList>(tileway_range_strike_from, raw(), aims, c_text_or_none(target.unit),
                                                   c_reach(reach));
        return list_of(found, reached_of);
    }

    /// The names of the other units that are in reach from some cell of it, allies too, in order.
    std::vector<std::string> targets(const Reach& reach) const {
        using namespace detail;
        return names_of(*this ? ask<TilewayTexts>(tileway_range_targets, raw(), c_reach(reach)) : TilewayTexts());
    }

private:
    std::vector<Reached> cells_, passes_;
};

} // namespace tileway
