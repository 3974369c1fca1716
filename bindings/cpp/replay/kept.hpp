// The requests about snapshots, movers and places. A run keeps the first two by name.
#pragma once

#include <iomanip>
#include <sstream>

#include "answer.hpp"

template <class Item>
std::map<std::string, Item>& kept() {
    static std::map<std::string, Item> items;
    return items;
}

template <class Item>
const Item& kept(const std::string& name) {
    demand(kept<Item>().count(name) != 0, "nothing is kept as \"" + name + '"');
    return kept<Item>().at(name);
}

/// The mover that a request names, or null.
inline const tileway::Mover* take_mover(Request& request) {
    std::string name;
    return request.take("mover", name) ? &kept<tileway::Mover>(name) : nullptr;
}

inline std::function<void()> take_snapshot_edit(const std::string& op, Request& request, tileway::Map& map) {
    using tileway::Snapshot;
    const auto name = request.need<std::string>("name");
    if (op == "snapshot") {
        return [name, &map] { kept<Snapshot>()[name] = map.snapshot(); };
    }
    const Snapshot& snapshot = kept<Snapshot>(name);
    if (op == "restore") {
        return [&snapshot, &map] { map.restore(snapshot); };
    }
    return [name] { kept<Snapshot>().erase(name); };
}

inline Json hash(Request& /*request*/, const tileway::Map& map) {
    std::ostringstream digits;
    digits << std::hex << std::setfill('0') << std::setw(16) << map.hash();
    return ok("hash", digits.str());
}

inline Json places(Request& /*request*/, const tileway::Map& map) {
    Json all = Json::array();
    for (const tileway::Place& place : map.places()) {
        all.push_back({{"name", place.name}, {"cell", place.cell}});
    }
    return ok("places", all);
}
