// The requests that leave the map as it was.
#pragma once

#include <random>

#include "generated/options.hpp"
#include "kept.hpp"

inline tileway::Start take_start(Request& request) {
    tileway::Start start;
    demand(request.take("from", start.cell) != request.take("unit", start.unit), "give one of from and unit");
    return start;
}

inline tileway::Goal take_goal(Request& request) {
    tileway::Goal goal;
    const int given =
        request.take("to", goal.cell) + request.take("to_any", goal.any) + request.take("to_unit", goal.unit);
    demand(given == 1, "give one of to, to_any and to_unit");
    return goal;
}

inline tileway::Reach take_reach(Request& request, const tileway::Goal& target = {}) {
    tileway::Reach reach;
    request.take("within", reach.within);
    request.take("in_sight", reach.in_sight);
    const bool has_least = request.take("at_least", reach.at_least);
    const bool has_weapon = reach.within || !target.unit.empty();
    demand(has_weapon || !(has_least || reach.in_sight), "at_least and in_sight have no meaning without within");
    return reach;
}

inline tileway::Rules take_rules(Request& request) {
    tileway::Rules rules;
    take_options(request, rules);
    tileway::Body body;
    request.take("size", body);
    rules.size = body.size;
    rules.rows = body.rows;
    const Json ignored = request.take_json("ignore");
    rules.ignore_all = ignored == "all";
    if (!ignored.is_null() && !rules.ignore_all) {
        read(ignored, rules.ignore);
    }
    return rules;
}

inline tileway::Token take_token(Request& request, const tileway::Map& map) {
    tileway::Token token = map.locate(take_start(request));
    request.take("came_from", token.came_from);
    request.take("rule", token.rule);
    return token;
}

inline std::string take_dice(Request& request) {
    int steps = 0;
    std::string dice;
    const bool has_steps = request.take("steps", steps);
    demand(has_steps != request.take("dice", dice), "give one of steps and dice");
    return has_steps ? std::to_string(steps) : dice;
}

inline Json route_answer(const tileway::Route& route, const tileway::Query& query) {
    Json answer = status(name(route.outcome));
    if (!route) {
        return answer;
    }
    answer.update({{"cost", rounded(route.cost)}, {"cells", route.cells}, {"directions", route.directions}});
    if (route.penalty) {
        answer["penalty"] = rounded(*route.penalty);
    }
    if (query.budget) {
        answer.update({{"affordable", route.affordable}, {"stamina_left", Json::array()}});
        for (const double left : route.stamina_left) {
            answer["stamina_left"].push_back(rounded(left));
        }
    }
    if (query.per_turn) {
        answer.update({{"turns", route.stops.size()}, {"stops", route.stops}});
    }
    if (query.smooth) {
        answer["waypoints"] = route.waypoints;
    }
    return answer;
}

inline Json explain(Request& request, const tileway::Map& map, const tileway::Query& query,
                    const tileway::Rules& rules) {
    demand(query.to.cell.has_value(), "a plain A* has one goal");
    tileway::Optional<tileway::Estimate> estimate;
    request.take("estimate", estimate);
    tileway::Watch watch(map, query.from, *query.to.cell, rules, estimate);
    while (watch.step()) {
    }
    Json answer = route_answer(*watch.route(), query);
    answer.update({{"estimate", name(watch.estimate())}, {"open", Json::array()}, {"closed", Json::array()}});
    if (!watch.caveat().empty()) {
        answer["caveat"] = watch.caveat();
    }
    for (const tileway::Node& node : watch.nodes()) {
        answer[node.closed ? "closed" : "open"].push_back(node);
    }
    return answer;
}

inline Json route(Request& request, const tileway::Map& map) {
    tileway::Query query;
    query.from = take_start(request);
    query.to = take_goal(request);
    const tileway::Mover* mover = take_mover(request);
    const tileway::Rules rules = mover != nullptr ? tileway::Rules() : take_rules(request);
    if (request.flag("explain")) {
        return explain(request, map, query, rules);
    }
    query.reach = take_reach(request, query.to);
    take_options(request, query);
    return route_answer(mover != nullptr ? mover->plan(query) : map.plan(query, rules), query);
}

inline Json range(Request& request, const tileway::Map& map) {
    const bool has_target = request.has("to") || request.has("to_unit"), wants_targets = request.flag("targets");
    const tileway::Goal target = has_target ? take_goal(request) : tileway::Goal();
    tileway::Reach reach = take_reach(request, target);
    if (!target.unit.empty()) {
        reach.within = reach.within.value_or(1); // for the threats too
    }
    const tileway::Mover* mover = take_mover(request);
    const tileway::Start from = take_start(request);
    const auto budget = request.need<double>("budget");
    const auto found = mover != nullptr ? mover->range(from, budget) : map.range(from, budget, take_rules(request));
    if (!found) {
        return status("start_blocked");
    }
    Json answer = ok("cells", found.cells());
    answer["passes"] = found.passes();
    if (reach.within) {
        answer["threats"] = found.threats(reach);
    }
    if (has_target) {
        answer["strike_from"] = found.strike_from(target, reach);
    }
    if (wants_targets) {
        answer["targets"] = found.targets(reach);
    }
    return answer;
}

inline Json field(Request& request, const tileway::Map& map) {
    const tileway::Mover* mover = take_mover(request);
    const tileway::Goal to = take_goal(request);
    const auto cells = (mover != nullptr ? mover->field(to) : tileway::Field(map, to, take_rules(request))).cells();
    return cells.empty() ? status("goal_blocked") : ok("cells", cells);
}

inline Json can_step(Request& request, const tileway::Map& map) {
    return ok("can_step", map.can_step(take_start(request), request.need<tileway::Cell>("to"), take_rules(request)));
}

inline Json check_path(Request& request, const tileway::Map& map) {
    const auto steps = request.need<std::vector<tileway::Cell>>("steps");
    const tileway::PathCheck check = map.check_path(take_start(request), steps, take_rules(request));
    Json answer = ok("cost", rounded(check.route.cost));
    answer["refused"] = check.refused ? Json(*check.refused) : Json();
    if (check.route.penalty) {
        answer["penalty"] = rounded(*check.route.penalty);
    }
    return answer;
}

inline Json cut_off(Request& request, const tileway::Map& map) {
    const auto walls = request.need<std::vector<tileway::Cell>>("walls");
    const auto starts = request.need<std::vector<tileway::Cell>>("starts");
    return ok("cut_off", map.would_cut_off(walls, starts, take_goal(request), take_rules(request)));
}

inline Json dice(Request& request, const tileway::Map& map) {
    std::uint64_t seed = 0;
    if (!request.take("seed", seed)) {
        seed = std::random_device()();
    }
    const int steps = tileway::roll(take_dice(request), seed);
    const tileway::DiceWalk walk = map.dice(take_token(request, map), steps, seed);
    Json answer = status(name(walk.outcome));
    if (walk.outcome != tileway::WalkOutcome::start_blocked) {
        answer.update({{"steps", steps}, {"seed", seed}, {"cells", walk.cells}, {"directions", walk.directions}});
    }
    if (walk.link) {
        answer["link"] = *walk.link;
    }
    return answer;
}

inline Json odds(Request& request, const tileway::Map& map) {
    const auto chances = map.odds(take_token(request, map), take_dice(request));
    return chances.empty() ? status("start_blocked") : ok("landings", chances);
}

inline Json landings(Request& request, const tileway::Map& map) {
    const tileway::Token token = take_token(request, map);
    const auto cells = map.landings(token, request.need<int>("steps"));
    return map.terrain(token.at)->cost ? ok("cells", cells) : status("start_blocked");
}

inline Json cell_at(Request& request, const tileway::Map& map) {
    const auto cell = map.cell_at(request.need<tileway::Point>("point"), request.need<tileway::Space>("space"));
    return {{"status", "ok"}, {"cell", cell}, {"on_map", map.contains(cell)}};
}

inline Json centre(Request& request, const tileway::Map& map) {
    return ok("point", map.centre(request.need<tileway::Cell>("at"), request.need<tileway::Space>("space")));
}
