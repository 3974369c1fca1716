// Takes a JSON request apart field by field, so that no field goes unread.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <tileway.hpp>

using Json = nlohmann::json;

inline void demand(bool condition, const std::string& otherwise) {
    if (!condition) {
        throw std::invalid_argument(otherwise);
    }
}

inline void read(const Json& json, bool& flag) { flag = json.get<bool>(); }
inline void read(const Json& json, std::string& text) { text = json.get<std::string>(); }
inline void read(const Json& json, double& number) { number = json.get<double>(); }

inline bool is_whole(const Json& json, double least, double most) {
    const auto number = json.get<double>();
    return json.is_number() && number == std::trunc(number) && least <= number && number <= most;
}

inline void read(const Json& json, int& whole) {
    demand(is_whole(json, -INT32_MAX, INT32_MAX), "expected an integer: " + json.dump());
    whole = json.get<int>();
}

inline void read(const Json& json, std::uint64_t& seed) {
    demand(json.is_number_unsigned() || is_whole(json, 0, std::ldexp(1, 53) - 1), "expected a seed: " + json.dump());
    seed = json.get<std::uint64_t>();
}

template <class Enum, class = typename std::enable_if<std::is_enum<Enum>::value>::type>
void read(const Json& json, Enum& value) {
    value = tileway::parse<Enum>(json.get<std::string>());
}

/// A cell or a point.
template <class Pair>
auto read(const Json& json, Pair& pair) -> decltype(void(pair.x)) {
    demand(json.is_array() && json.size() == 2, "expected [x, y]: " + json.dump());
    read(json[0], pair.x);
    read(json[1], pair.y);
}

template <class T>
void read(const Json& json, std::vector<T>& items) {
    for (const Json& item : json.get_ref<const Json::array_t&>()) {
        items.emplace_back();
        read(item, items.back());
    }
}

inline void read(const Json& json, std::vector<tileway::Place>& places) {
    for (const Json& item : json.get_ref<const Json::array_t&>()) {
        places.emplace_back();
        read(item.at("name"), places.back().name);
        read(item.at("cell"), places.back().cell);
    }
}

template <class T>
void read(const Json& json, tileway::Optional<T>& optional) {
    if (!json.is_null()) {
        T value{};
        read(json, value);
        optional = value;
    }
}

inline void read(const Json& json, tileway::Costs& costs) {
    for (const auto& entry : json.get_ref<const Json::object_t&>()) {
        read(entry.second, costs[entry.first]);
    }
}

class Request {
public:
    explicit Request(const std::string& line) : unread_(Json::parse(line)) {
        demand(unread_.is_object(), "a request is an object");
    }

    bool has(const std::string& field) const { return unread_.contains(field); }

    /// Leaves `value` alone, and gives false, if the field is absent or null.
    template <class T>
    bool take(const std::string& field, T& value) {
        const Json json = unread_[field];
        unread_.erase(field);
        if (!json.is_null()) {
            read(json, value);
        }
        return !json.is_null();
    }

    template <class T>
    T need(const std::string& field) {
        T value{};
        demand(take(field, value), "the field \"" + field + "\" is missing");
        return value;
    }

    /// Refuses any field that was not asked for.
    void finish() const { demand(unread_.empty(), "unknown fields: " + unread_.dump()); }

private:
    Json unread_;
};
