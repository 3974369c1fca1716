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

inline void read(const Json& json, tileway::Point& point) {
    demand(json.is_array() && json.size() == 2, "expected [x, y]: " + json.dump());
    read(json[0], point.x);
    read(json[1], point.y);
}

inline void read(const Json& json, tileway::Cell& cell) {
    demand(json.is_array() && (json.size() == 2 || json.size() == 3), "expected a cell: " + json.dump());
    read(json[0], cell.x);
    read(json[1], cell.y);
    if (json.size() == 3) {
        read(json[2], cell.floor);
    }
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

template <class T>
void read(const Json& json, std::map<std::string, T>& table) {
    for (const auto& entry : json.get_ref<const Json::object_t&>()) {
        read(entry.second, table[entry.first]);
    }
}

inline void read(const Json& json, tileway::Body& body) {
    if (json.is_array() && json.size() == 2) {
        read(json[0], body.size);
        read(json[1], body.rows);
    } else {
        read(json, body.size);
    }
}

class Request {
public:
    explicit Request(Json fields) : unread_(std::move(fields)) {
        demand(unread_.is_object(), "a request is an object");
    }

    bool has(const std::string& field) const { return unread_.contains(field); }

    /// Null if the field is absent.
    Json take_json(const std::string& field) {
        Json json = unread_[field];
        unread_.erase(field);
        return json;
    }

    /// Leaves `value` alone, and gives false, if the field is absent or null.
    template <class T>
    bool take(const std::string& field, T& value) {
        const Json json = take_json(field);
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

    bool flag(const std::string& field) {
        bool value = false;
        return take(field, value) && value;
    }

    /// A list of objects, each of which is taken apart as a request is.
    template <class T, class Take>
    std::vector<T> need_each(const std::string& field, Take take_one) {
        std::vector<T> all;
        const Json items = take_json(field);
        for (const Json& item : items.get_ref<const Json::array_t&>()) {
            Request part(item);
            all.push_back(take_one(part));
            part.finish();
        }
        return all;
    }

    /// Refuses any field that was not asked for.
    void finish() const { demand(unread_.empty(), "unknown fields: " + unread_.dump()); }

private:
    Json unread_;
};
