// The form of Tileway's values in an answer.
#pragma once

#include <cmath>

#include "request.hpp"

/// Costs are given to six decimals, and with none if they are whole.
inline Json rounded(double number) {
    const double given = std::round(number * 1e6) / 1e6;
    return given == std::trunc(given) ? Json(static_cast<std::int64_t>(given)) : Json(given);
}

inline Json status(const std::string& name) { return {{"status", name}}; }

inline Json ok(const std::string& field, Json value) { return {{"status", "ok"}, {field, std::move(value)}}; }

// The JSON library looks for these beside the types.
namespace tileway {

inline void to_json(Json& json, Cell cell) {
    json = cell.floor == 0 ? Json{cell.x, cell.y} : Json{cell.x, cell.y, cell.floor};
}
inline void to_json(Json& json, Point point) { json = {rounded(point.x), rounded(point.y)}; }
inline void to_json(Json& json, Direction direction) { json = name(direction); }
inline void to_json(Json& json, const Reached& it) { json = {{"cell", it.cell}, {"cost", rounded(it.cost)}}; }
inline void to_json(Json& json, const Threat& it) { json = {{"cell", it.cell}, {"enemies", it.enemies}}; }
inline void to_json(Json& json, const Landing& it) { json = {{"cell", it.cell}, {"p", it.p}}; }

inline void to_json(Json& json, const Link& it) {
    json = {{"from", it.from}, {"to", it.to}, {"cost", rounded(it.cost)}};
}

inline void to_json(Json& json, const Signpost& it) {
    json = {{"cell", it.cell}, {"cost", rounded(*it.cost)}, {"next", it.next ? Json(*it.next) : Json()}};
}

inline void to_json(Json& json, const Node& it) {
    json = {{"cell", it.cell}, {"g", rounded(it.g)}, {"h", rounded(it.h)}, {"f", rounded(it.f)}};
    json["parent"] = it.parent ? Json(*it.parent) : Json();
}

} // namespace tileway
