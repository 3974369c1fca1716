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
#include <tuple>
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

/// A place on the map: a column, a row and a floor. (0, 0) is the top left, unless the map has another origin.
struct Cell {
    int x, y, floor;

    constexpr Cell() : x(0), y(0), floor(0) {}
    constexpr Cell(int column, int row, int storey = 0) : x(column), y(row), floor(storey) {}

    /// The same column and row on another floor.
    constexpr Cell on(int storey) const { return {x, y, storey}; }

    // `auto [x, y] = cell` gives the column and the row.
    template <std::size_t Index>
    int& get() & {
        return Index == 0 ? x : y;
    }
    template <std::size_t Index>
    constexpr int get() const&& {
        return Index == 0 ? x : y;
    }
    template <std::size_t Index>
    constexpr const int& get() const& {
        return Index == 0 ? x : y;
    }

    friend constexpr bool operator==(Cell a, Cell b) { return a.x == b.x && a.y == b.y && a.floor == b.floor; }
    friend constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }
    /// Row by row, and floor by floor.
    friend constexpr bool operator<(Cell a, Cell b) {
        return a.floor != b.floor ? a.floor < b.floor : a.y != b.y ? a.y < b.y : a.x < b.x;
    }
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

/// Weights by the name of a layer of penalties: `{{"fire", 2}}`.
using Weights = std::map<std::string, double>;

/// What a fog knows of a cell. Its texture holds these numbers.
enum class Seen : std::uint8_t { never, before, now };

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
        const size_t stride = 8209; // a prime above the longest side
        const size_t row = static_cast<size_t>(cell.floor) * stride + static_cast<size_t>(cell.y);
        return row * stride + static_cast<size_t>(cell.x);
    }
};

template <>
struct tuple_size<tileway::Cell> : integral_constant<size_t, 2> {};

template <size_t Index>
struct tuple_element<Index, tileway::Cell> {
    using type = int;
};

} // namespace std
