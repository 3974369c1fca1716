// Walking a unit in the game's own time.
#pragma once

#include "map.hpp"

namespace tileway {

/// Where to send a Walker. But for the last, the fields are those of Query.
struct Order {
    Goal to{};
    Reach reach{};
    bool nearest = false;
    bool fewest_bends = false;
    /// Replace any walk under way. The step that has begun is finished first, so there is no jump.
    bool redirect = false;
};

/// Where to draw a Walker, as of its last tick.
struct Position {
    /// The cells that it is leaving and entering. At rest they are the same.
    Cell from, to;
    /// How much of that step is done, from 0 to 1. On any layout, blend the two cells' pixels by this.
    double fraction;
    /// The column and the row, with a fraction. Through a link they jump, half-way.
    double x, y;
};

/// One step: the cell that it enters, its direction, and the stamina that it takes.
struct Step {
    Cell cell;
    Direction direction;
    double cost;
};

/// Something that happened during a tick.
struct Event {
    EventKind kind;
    /// Of `stepped` and `entered_trap`: the cell that it entered.
    Optional<Cell> cell;
    /// Of `stepped`.
    Optional<Direction> direction;
    /// Of `stepped`: the stamina that the step took.
    double cost;
    /// Of `blocked`: why it cannot go on.
    Optional<Reply> reason;
    /// Of `arrived`: whether this is only as near as it can get.
    bool partial;
};

/// Walks one unit over a map: it spends stamina, replans round what gets in its way, and reports events. The unit takes
/// a cell, and pays for it, as the step into it begins.
class Walker : public detail::Handle<TilewayWalker> {
public:
    Walker() = default;
    /// At rest, facing down, with unlimited stamina and a speed of 1.
    Walker(Map& map, const std::string& unit, const Rules& rules = {})
        : Handle(detail::ask<TilewayWalker*>(tileway_walker_new, map.raw(), detail::c_text(unit),
                                             detail::c_rules(rules))) {}

    /// Sends it somewhere. It sets out even if its stamina pays for only a part of the way. A refusal changes nothing.
    Reply go(Goal to) {
        Order order;
        order.to = std::move(to);
        return obey(order);
    }

    /// The same, with options.
    Reply obey(const Order& order) {
        auto c = detail::c_trip<TilewayOrder>(order);
        c.value.redirect = order.redirect;
        return command(tileway_walker_go, c);
    }

    /// Takes the open step in this direction. Where several links start, use `step_to`.
    Reply step(Direction direction) { return command(tileway_walker_step, detail::c_whole(direction)); }
    Reply step_to(Cell cell) { return command(tileway_walker_step_to, cell.x, cell.y); }

    /// Ends the walk as soon as the step under way is done.
    void stop() { detail::must(tileway_walker_stop(raw())); }

    /// Walks for this many seconds, and tells what happened, in order. Infinity finishes the walk.
    std::vector<Event> tick(double elapsed) {
        using namespace detail;
        return list_of(ask<TilewayEvents>(tileway_walker_tick, raw(), elapsed), [](const TilewayEvent& c) {
            return Event{static_cast<EventKind>(c.kind), cell_or_none(c.cell), whole_of<Direction>(c.direction), c.cost,
                         whole_of<Reply>(c.reason),      c.partial != 0};
        });
    }

    /// The single steps that are open from the unit's place, whatever its stamina. A trap is allowed.
    std::vector<Step> open_steps() const {
        return detail::list_of(detail::ask<TilewaySteps>(tileway_walker_open_steps, raw()), [](const TilewayStep& c) {
            return Step{detail::cell_of(c.cell), static_cast<Direction>(c.direction), c.cost};
        });
    }

    /// The steps that have not begun, from the unit's place on the map; none at rest.
    Optional<Route> route() const {
        return detail::route_or_none(detail::ask<TilewayRoute>(tileway_walker_route, raw()));
    }

    Position position() const {
        const TilewayPosition c = state().position;
        return {detail::cell_of(c.from), detail::cell_of(c.to), c.fraction, c.x, c.y};
    }

    /// The direction of its latest step. A link does not turn it.
    Direction facing() const { return static_cast<Direction>(state().facing); }

    /// Whether it has accepted an order, and not yet reported the end of the walk.
    bool is_walking() const { return state().walking != 0; }

    /// In cells a second; 0 pauses it.
    double speed() const { return state().speed; }
    void set_speed(double cells) { detail::must(tileway_walker_set_speed(raw(), cells)); }

    /// What is left for the steps that have not begun. None is unlimited.
    Optional<double> stamina() const { return detail::number_of(state().stamina); }
    void set_stamina(Optional<double> left) { detail::must(tileway_walker_set_stamina(raw(), detail::c_number(left))); }

private:
    TilewayWalkerState state() const { return detail::ask<TilewayWalkerState>(tileway_walker_state, raw()); }

    template <class Function, class... Arguments>
    Reply command(Function function, const Arguments&... arguments) {
        return static_cast<Reply>(detail::ask<TilewayReply>(function, raw(), arguments...));
    }
};

} // namespace tileway
