// `tileway batch MAP` over the C++ interface, so that its answers can be held against the native program's.

#include <iostream>

#include "sight.hpp"
#include "traffic.hpp"

namespace {

using tileway::Cell;
using tileway::Map;

/// A terrain stays a trap unless the request says otherwise.
tileway::Terrain take_terrain(Request& request, const Map& map) {
    tileway::Terrain terrain(request.need<std::string>("terrain"), tileway::impassable);
    demand(request.has("cost"), "the field \"cost\" is missing");
    for (const tileway::Terrain& known : map.terrains()) {
        terrain.trap = terrain.trap || (known.name == terrain.name && known.trap);
    }
    request.take("cost", terrain.cost);
    request.take("trap", terrain.trap);
    request.take("opaque", terrain.opaque);
    return terrain;
}

/// Reads an edit, to be applied once the whole request has proved sound.
std::function<void()> take_edit(const std::string& op, Request& request, Map& map) {
    if (op == "set") {
        return std::bind(&Map::set, &map, request.need<Cell>("at"), request.need<std::string>("terrain"));
    }
    if (op == "define") {
        return std::bind(&Map::define, &map, take_terrain(request, map));
    }
    if (op == "height") {
        return std::bind(&Map::set_height, &map, request.need<Cell>("at"), request.need<int>("height"));
    }
    if (op == "penalty") {
        const auto layer = request.need<std::string>("layer");
        return std::bind(&Map::set_penalty, &map, layer, request.need<Cell>("at"), request.need<double>("amount"));
    }
    if (op == "clear_penalties") {
        return std::bind(&Map::clear_penalties, &map, request.need<std::string>("layer"));
    }
    if (op == "remove_fog") {
        return std::bind(&Map::remove_fog, &map, request.need<std::string>("name"));
    }
    if (op == "floors") {
        return std::bind(&Map::set_floors, &map, request.need<int>("count"));
    }
    if (op == "resize") {
        return std::bind(&Map::resize, &map, request.need<int>("width"), request.need<int>("height"));
    }
    if (op == "place") {
        tileway::Optional<std::string> team;
        tileway::Body size;
        tileway::Optional<bool> solid;
        if (request.has("team")) {
            team = ""; // what null leaves
        }
        request.take("team", team);
        request.take("size", size);
        request.take("solid", solid);
        const auto name = request.need<std::string>("unit");
        return std::bind(&Map::place, &map, name, request.need<Cell>("at"), team, size, solid);
    }
    if (op == "move") {
        return std::bind(&Map::move_unit, &map, request.need<std::string>("unit"), request.need<Cell>("to"));
    }
    if (op == "remove") {
        return std::bind(&Map::remove, &map, request.need<std::string>("unit"));
    }
    if (op == "leave" || op == "stop") {
        return std::bind(op == "leave" ? &Map::leave : &Map::stop, &map, request.need<std::string>("unit"));
    }
    if (op == "prepare") {
        return std::bind(&Map::prepare, &map, take_rules(request));
    }
    if (op == "snapshot" || op == "restore" || op == "forget") {
        return take_snapshot_edit(op, request, map);
    }
    if (op == "mover") {
        const auto name = request.need<std::string>("name");
        const tileway::Rules rules = take_rules(request);
        return [name, rules, &map] {
            tileway::Mover mover = map.mover(rules);
            kept<tileway::Mover>()[name] = std::move(mover);
        };
    }
    if (op == "set_places") {
        return std::bind(&Map::set_places, &map, request.need<std::vector<tileway::Place>>("places"));
    }
    if (op == "link") {
        const auto cost = request.need<double>("cost");
        std::string kind;
        request.take("kind", kind);
        return std::bind(&Map::link, &map, request.need<Cell>("from"), request.need<Cell>("to"), cost, kind);
    }
    const std::map<std::string, void (Map::*)(Cell, Cell)> steps = {
        {"fence", &Map::fence}, {"unfence", &Map::unfence}, {"unlink", &Map::unlink}};
    demand(steps.count(op) != 0, "unknown op \"" + op + '"');
    return std::bind(steps.at(op), &map, request.need<Cell>("from"), request.need<Cell>("to"));
}

Json answer(const std::string& line, Map& map) {
    static const std::map<std::string, std::function<Json(Request&, Map&)>> questions = {
        {"route", route},       {"range", range},       {"sight", sight},
        {"cut_off", cut_off},   {"dice", dice},         {"odds", odds},
        {"landings", landings}, {"cell_at", cell_at},   {"centre", centre},
        {"field", field},       {"hash", hash},         {"places", places},
        {"view", view},         {"area", area},         {"fog", fog},
        {"danger", danger},     {"can_step", can_step}, {"check_path", check_path},
        {"join", join},         {"adjust", adjust},     {"go", go},
        {"tick", tick},         {"members", members},
    };
    Request request(Json::parse(line));
    const auto op = request.need<std::string>("op");
    if (questions.count(op) != 0) {
        Json found = questions.at(op)(request, map);
        request.finish();
        return found;
    }
    const auto apply = take_edit(op, request, map);
    request.finish();
    apply();
    return status("ok");
}

void batch(Map map) {
    for (std::string line; std::getline(std::cin, line);) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        Json reply;
        try {
            reply = answer(line, map);
        } catch (const std::exception& error) {
            reply = {{"status", "error"}, {"message", error.what()}};
        }
        std::cout << reply.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl;
    }
}

} // namespace

int main(int count, char** arguments) {
    try {
        demand(count == 3 && arguments[1] == std::string("batch"), "Usage: cpp batch MAP");
        batch(tileway::open_map(arguments[2]).map);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
