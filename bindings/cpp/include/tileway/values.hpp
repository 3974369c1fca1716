// The small values that every part shares.
#pragma once

#include <tileway.h>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tileway {

/// Bad input, with a message for people. "There is no route" is no error, but an Outcome.
/// Where exceptions are switched off, the message is printed and the program aborts.
class Error : public std::runtime_error {
public:
    Error(TilewayStatus status, const char* message) : std::runtime_error(message), status_(status) {}

    /// Which kind it is, such as TILEWAY_OUTSIDE.
    TilewayStatus status() const noexcept { return status_; }

private:
    TilewayStatus status_;
};

/// A place on the map: a column and a row. (0, 0) is the top left, unless the map has another origin.
struct Cell {
    int x, y;

    constexpr Cell() : x(0), y(0) {}
    constexpr Cell(int column, int row) : x(column), y(row) {}

    friend constexpr bool operator==(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }
    /// Row by row.
    friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// A place in pixels. A Space says which way y points.
struct Point {
    double x, y;

    constexpr Point() : x(0), y(0) {}
    constexpr Point(double across, double along) : x(across), y(along) {}

    friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }
};

/// Becomes an Optional with no value.
struct Nothing {};

/// The cost of a wall.
constexpr Nothing impassable{};

/// A value, or none, which is written `{}`. It stands in for std::optional, which C++11 lacks.
template <class T>
class Optional {
public:
    Optional() = default;
    Optional(Nothing) {}
    Optional(T value) : value_(std::move(value)), present_(true) {}
    /// Lets a literal stand for optional text.
    template <class Text, class = typename std::enable_if<std::is_same<T, std::basic_string<Text>>::value>::type>
    Optional(const Text* text) : Optional(T(text)) {}

    bool has_value() const noexcept { return present_; }
    explicit operator bool() const noexcept { return present_; }
    T value_or(T fallback) const { return present_ ? value_ : fallback; }

    const T& operator*() const { return *operator->(); }
    const T* operator->() const {
        assert(present_);
        return &value_;
    }

    friend bool operator==(const Optional& a, const Optional& b) {
        return a.present_ == b.present_ && (!a.present_ || a.value_ == b.value_);
    }
    friend bool operator!=(const Optional& a, const Optional& b) { return !(a == b); }

private:
    T value_{};
    bool present_ = false;
};

/// Costs by terrain name: `{{"forest", 2}, {"river", tileway::impassable}}`.
using Costs = std::map<std::string, Optional<double>>;

/// A view of a file's content, for the length of a call.
struct Bytes {
    const void* data;
    std::size_t size;

    Bytes(const void* first, std::size_t count) : data(first), size(count) {}
    Bytes(const std::string& text) : Bytes(text.data(), text.size()) {}
    Bytes(const std::vector<std::uint8_t>& bytes) : Bytes(bytes.data(), bytes.size()) {}
};

/// The library's version, such as "0.1.0".
inline const char* version() noexcept { return tileway_version(); }

} // namespace tileway

namespace std {

template <>
struct hash<tileway::Cell> {
    size_t operator()(tileway::Cell cell) const noexcept {
        return static_cast<size_t>(cell.y) * 8209U + static_cast<size_t>(cell.x); // a prime above the widest map
    }
};

} // namespace std
