// The traffic: the bodies of Map's functions for it.
#pragma once

#include "map.hpp"

namespace tileway {

/// How to draw a member, as of the last tick. It is false for a number that is not in use.
struct Pose {
    double x, y;
    int floor;
    Direction facing;
    Activity activity;

    explicit operator bool() const noexcept { return floor >= 0; }
};

namespace detail {

inline TrafficOrder order_to(Goal to) {
    TrafficOrder order;
    order.to = std::move(to);
    return order;
}

inline Pose pose_of(const double* c) {
    return {c[0], c[1], static_cast<int>(c[2]), static_cast<Direction>(static_cast<int>(c[3])),
            static_cast<Activity>(static_cast<int>(c[4]))};
}

} // namespace detail

inline int Map::join(const std::string& unit, const Joining& joining, const Rules& rules) {
    using namespace detail;
    return ask<std::int32_t>(tileway_map_join, raw(), c_text(unit), c_joining(joining), c_rules(rules));
}

inline void Map::leave(const std::string& unit) { detail::must(tileway_map_leave(raw(), detail::c_text(unit))); }

inline Reply Map::go(const std::string& unit, Goal to) { return obey(unit, detail::order_to(std::move(to))); }

inline Reply Map::obey(const std::string& unit, const TrafficOrder& order) {
    using namespace detail;
    return static_cast<Reply>(ask<TilewayReply>(tileway_map_go, raw(), c_text(unit), c_traffic_order(order)));
}

inline std::vector<Reply> Map::go_all(const std::vector<std::string>& units, Goal to) {
    return obey_all(units, detail::order_to(std::move(to)));
}

inline std::vector<Reply> Map::obey_all(const std::vector<std::string>& units, const TrafficOrder& order) {
    using namespace detail;
    const auto names = c_list<TilewayTexts>(units, c_text);
    return list_of(ask<TilewayReplies>(tileway_map_go_all, raw(), names, c_traffic_order(order)),
                   [](TilewayReply reply) { return static_cast<Reply>(reply); });
}

inline void Map::stop(const std::string& unit) { detail::must(tileway_map_stop(raw(), detail::c_text(unit))); }

inline void Map::set_speed(const std::string& unit, double speed) {
    detail::must(tileway_map_set_speed(raw(), detail::c_text(unit), speed));
}

inline void Map::set_stamina(const std::string& unit, Optional<double> left) {
    detail::must(tileway_map_set_stamina(raw(), detail::c_text(unit), detail::c_number(left)));
}

inline void Map::set_facing(const std::string& unit, Direction facing) {
    detail::must(tileway_map_set_facing(raw(), detail::c_text(unit), detail::c_whole(facing)));
}

inline std::vector<TrafficEvent> Map::tick(double seconds) {
    std::vector<TrafficEvent> events;
    tick(seconds, events);
    return events;
}

inline void Map::tick(double seconds, std::vector<TrafficEvent>& events) {
    const auto lent = detail::ask<TilewayTrafficEvents>(tileway_map_tick, raw(), seconds);
    events.clear();
    for (std::size_t i = 0; i < lent.count; ++i) {
        events.push_back(detail::traffic_event_of(lent.items[i]));
    }
}

inline int Map::walking() const { return detail::ask<std::int32_t>(tileway_map_walking, raw()); }

inline double Map::traffic_time() const { return detail::ask<double>(tileway_map_traffic_time, raw()); }

inline std::vector<Member> Map::members() const {
    return detail::list_of(detail::ask<TilewayMembers>(tileway_map_members, raw(), nullptr), detail::member_of);
}

inline Optional<Member> Map::member(const std::string& unit) const {
    const auto found = detail::ask<TilewayMembers>(tileway_map_members, raw(), detail::c_text(unit));
    return found.count > 0 ? detail::member_of(*found.items) : Optional<Member>();
}

inline std::vector<Pose> Map::poses(Optional<Space> space) const {
    std::vector<Pose> all;
    poses(space, all);
    return all;
}

inline void Map::poses(Optional<Space> space, std::vector<Pose>& into) const {
    const auto lent = detail::ask<TilewayNumbers>(tileway_map_poses, raw(), detail::c_whole(space));
    into.clear();
    for (std::size_t i = 0; i < lent.count; i += TILEWAY_POSE_SIZE) {
        into.push_back(detail::pose_of(lent.items + i));
    }
}

} // namespace tileway
