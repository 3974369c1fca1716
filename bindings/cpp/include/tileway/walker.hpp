// Walking a unit in the game's own time.
#pragma once

#include "map.hpp"

namespace tileway {

/// Walks one unit over a map: it spends stamina, replans round what gets in its way, and reports events. The unit takes
/// a cell, and pays for it, as the step into it begins.
class Walker : public detail::Handle<TilewayWalker> {
public:
    Walker() = default;
    /// At rest, facing down, with unlimited stamina and a speed of 1.
    Walker(Map& map, const std::string& unit, const Rules& rules = {})
        : Handle(detail::ask<TilewayWalker*>(tileway_walker_new, map.raw(), detail::c_text(unit),
                                             detail::c_rules(rules))) {}

    /// Loads what `to_bytes` gave. Its unit must be on the map. It goes on as the original does.
    static Walker from_bytes(Map& map, Bytes bytes) {
        return Walker(detail::ask<TilewayWalker*>(tileway_walker_from_bytes, map.raw(), bytes.data, bytes.size));
    }

    /// Saves it, even in mid-step. Save its map at the same moment.
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes_of(detail::ask<TilewayBytes>(tileway_walker_to_bytes, raw()));
    }

    /// The name of its unit.
    std::string unit() const { return detail::ask<TilewayText>(tileway_walker_unit, raw()); }

    /// Sends it somewhere. It sets out even if its stamina pays for only a part of the way. A refusal changes nothing.
    Reply go(Goal to) {
        Order order;
        order.to = std::move(to);
        return obey(order);
    }

    /// The same, with options.
    Reply obey(const Order& order) { return command(tileway_walker_go, detail::c_order(order)); }

    /// Walks exactly these cells, each a step from the one before; the unit's own may come first. It never replans.
    Reply go_along(const std::vector<Cell>& path) { return command(tileway_walker_go_along, detail::c_cells(path)); }

    /// Holds a direction: it steps this way whenever it can, until `stop`. That replaces any walk.
    void steer(Direction direction) { detail::must(tileway_walker_steer(raw(), detail::c_whole(direction))); }

    /// Takes the open step in this direction. Where several links start, use `step_to`.
    Reply step(Direction direction) { return command(tileway_walker_step, detail::c_whole(direction)); }
    Reply step_to(Cell cell) { return command(tileway_walker_step_to_on, cell.x, cell.y, cell.floor); }

    /// Ends the walk: on the cell of a step that the last tick reported, or else when the step under way is done.
    void stop() { detail::must(tileway_walker_stop(raw())); }

    /// Walks for this many seconds, and tells what happened, in order. Infinity finishes the walk.
    std::vector<Event> tick(double elapsed) {
        using namespace detail;
        return list_of(ask<TilewayEvents>(tileway_walker_tick, raw(), elapsed), event_of);
    }

    /// The single steps that are open from the unit's place, whatever its stamina. A trap is allowed.
    std::vector<Step> open_steps() const {
        return detail::list_of(detail::ask<TilewaySteps>(tileway_walker_open_steps, raw()), detail::step_of);
    }

    /// The steps that have not begun, from the unit's place on the map; none at rest.
    Optional<Route> route() const {
        return detail::route_or_none(detail::ask<TilewayRoute>(tileway_walker_route, raw()));
    }

    Position position() const { return detail::position_of(state().position); }

    /// The direction of its latest step. A link does not turn it.
    Direction facing() const { return static_cast<Direction>(state().facing); }
    void set_facing(Direction facing) { detail::must(tileway_walker_set_facing(raw(), detail::c_whole(facing))); }

    /// Whether a step takes its cost over the speed, so that mud is slow.
    bool is_slowed() const { return state().slowed != 0; }
    void set_slowed(bool slowed) { detail::must(tileway_walker_set_slowed(raw(), slowed)); }

    /// Whether it reports each step as it begins, which is when an animation should.
    bool reports_stepping() const { return state().reports_stepping != 0; }
    void set_reports_stepping(bool reports) { detail::must(tileway_walker_set_reports_stepping(raw(), reports)); }

    /// Whether it has accepted an order, and not yet reported the end of the walk.
    bool is_walking() const { return state().walking != 0; }

    /// In cells a second; 0 pauses it.
    double speed() const { return state().speed; }
    void set_speed(double cells) { detail::must(tileway_walker_set_speed(raw(), cells)); }

    /// What is left for the steps that have not begun. None is unlimited.
    Optional<double> stamina() const { return detail::number_of(state().stamina); }
    void set_stamina(Optional<double> left) { detail::must(tileway_walker_set_stamina(raw(), detail::c_number(left))); }

private:
    explicit Walker(TilewayWalker* owned) noexcept : Handle(owned) {}

    TilewayWalkerState state() const { return detail::ask<TilewayWalkerState>(tileway_walker_state, raw()); }

    template <class Function, class... Arguments>
    Reply command(Function function, const Arguments&... arguments) {
        return static_cast<Reply>(detail::ask<TilewayReply>(function, raw(), arguments...));
    }
};

} // namespace tileway
