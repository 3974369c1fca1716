// The requests of the traffic. Each is read to its end before it changes anything.
#pragma once

#include "questions.hpp"

inline Json join(Request& request, tileway::Map& map) {
    const auto unit = request.need<std::string>("unit");
    const tileway::Rules rules = take_rules(request);
    tileway::Joining joining;
    request.take("speed", joining.speed);
    request.take("stamina", joining.stamina);
    request.take("slowed", joining.slowed);
    request.take("yields", joining.yields);
    request.finish();
    map.join(unit, joining, rules);
    return status("ok");
}

inline Json adjust(Request& request, tileway::Map& map) {
    const auto unit = request.need<std::string>("unit");
    tileway::Optional<double> speed, stamina;
    tileway::Optional<tileway::Direction> facing;
    const bool has_stamina = request.has("stamina");
    request.take("stamina", stamina);
    const int given = request.take("speed", speed) + request.take("facing", facing) + has_stamina;
    demand(given == 1, "give one of speed, facing and stamina");
    request.finish();
    if (speed) {
        map.set_speed(unit, *speed);
    } else if (facing) {
        map.set_facing(unit, *facing);
    } else {
        map.set_stamina(unit, stamina);
    }
    return status("ok");
}

inline tileway::TrafficOrder take_traffic_order(Request& request) {
    tileway::TrafficOrder order;
    if (request.has("to") || request.has("to_any") || request.has("to_unit")) {
        order.to = take_goal(request);
    }
    order.reach = take_reach(request, order.to);
    request.take("path", order.path);
    request.take("patrol", order.patrol);
    request.take("steer", order.steer);
    request.take("nearest", order.nearest);
    request.take("follow", order.follow);
    return order;
}

inline Json go(Request& request, tileway::Map& map) {
    std::string unit;
    std::vector<std::string> units;
    const bool is_one = request.take("unit", unit);
    demand(is_one != request.take("units", units), "give one of unit and units");
    const tileway::TrafficOrder order = take_traffic_order(request);
    request.finish();
    if (is_one) {
        return status(name(map.obey(unit, order)));
    }
    Json replies = Json::array();
    for (const tileway::Reply reply : map.obey_all(units, order)) {
        replies.push_back(name(reply));
    }
    return ok("replies", replies);
}

inline Json event_answer(const tileway::TrafficEvent& it) {
    using tileway::EventKind;
    Json json = {{"event", name(it.kind)}, {"unit", it.unit}, {"time", rounded(it.time)}};
    if (it.kind == EventKind::stepping) {
        json.update({{"from", *it.from}, {"to", *it.to}, {"direction", *it.direction}, {"until", rounded(it.until)}});
    } else if (it.kind == EventKind::stepped) {
        json.update({{"cell", *it.to}, {"direction", *it.direction}, {"cost", rounded(it.cost)}});
    } else if (it.kind == EventKind::entered_trap) {
        json["cell"] = *it.to;
    } else if (it.kind == EventKind::arrived) {
        json["partial"] = it.partial;
    } else if (it.kind == EventKind::blocked) {
        json["reason"] = name(*it.reason);
    }
    return json;
}

inline Json tick(Request& request, tileway::Map& map) {
    const auto seconds = request.need<double>("seconds");
    request.finish();
    Json answer = ok("events", Json::array());
    for (const tileway::TrafficEvent& event : map.tick(seconds)) {
        answer["events"].push_back(event_answer(event));
    }
    answer["walking"] = map.walking();
    return answer;
}

inline Json members(Request& /*request*/, const tileway::Map& map) {
    Json answer = ok("members", Json::array());
    for (const tileway::Member& it : map.members()) {
        answer["members"].push_back({
            {"unit", it.unit},
            {"number", it.number},
            {"from", it.position.from},
            {"to", it.position.to},
            {"fraction", rounded(it.position.fraction)},
            {"facing", it.facing},
            {"activity", name(it.activity)},
            {"speed", rounded(it.speed)},
            {"stamina", it.stamina ? rounded(*it.stamina) : Json()},
            {"home", it.home ? Json(*it.home) : Json()},
        });
    }
    answer["time"] = rounded(map.traffic_time());
    return answer;
}
