// The requests about sight, reach, fog and danger.
#pragma once

#include "questions.hpp"

inline Json sight(Request& request, const tileway::Map& map) {
    tileway::Rules rules;
    request.take("costs", rules.costs);
    return ok("in_sight", map.in_sight(take_start(request), request.need<tileway::Cell>("to"), rules));
}

inline Json view(Request& request, const tileway::Map& map) {
    const tileway::Visible visible = map.view(take_start(request), request.need<double>("radius"));
    return {{"status", "ok"}, {"cells", visible.cells}, {"walls", visible.walls}};
}

inline Json area(Request& request, const tileway::Map& map) {
    const tileway::InReach reached = map.area(take_start(request), take_reach(request), take_rules(request));
    return {{"status", "ok"}, {"cells", reached.cells}, {"units", reached.units}};
}

inline tileway::Viewer take_viewer(Request& request) {
    std::string team;
    const auto radius = request.need<double>("radius");
    return request.take("team", team) ? tileway::Viewer::of_team(team, radius)
                                      : tileway::Viewer(take_start(request), radius);
}

inline Json fog(Request& request, tileway::Map& map) {
    const auto name = request.need<std::string>("name");
    tileway::FogChanges changes;
    if (request.has("viewers")) {
        const auto viewers = request.need_each<tileway::Viewer>("viewers", take_viewer);
        request.finish();
        changes = map.update_fog(name, viewers);
    }
    return {{"status", "ok"}, {"fog", map.fog(name)}, {"changed", changes.cells}};
}

inline tileway::Enemy take_enemy(Request& request) {
    return {take_start(request), request.need<double>("budget"), take_reach(request), take_rules(request)};
}

inline Json danger(Request& request, tileway::Map& map) {
    const auto enemies = request.need_each<tileway::Enemy>("enemies", take_enemy);
    Json answer = ok("cells", map.danger(enemies));
    std::string layer;
    if (request.take("layer", layer)) {
        const auto amount = request.need<double>("amount");
        request.finish();
        map.set_danger(layer, enemies, amount);
    }
    return answer;
}
