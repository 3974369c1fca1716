// Calling the C interface. `x_of` turns a C value into a C++ one, and `c_x` does the reverse.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <type_traits>

#include "values.hpp"

namespace tileway {
namespace detail {

template <class AnyError>
[[noreturn]] void raise_error(AnyError error) {
#if defined(__cpp_exceptions) || defined(__EXCEPTIONS) || defined(_CPPUNWIND)
    throw std::move(error);
#else
    std::fprintf(stderr, "tileway: %s (status %d)\n", error.what(), static_cast<int>(error.status()));
    std::abort();
#endif
}

[[noreturn]] inline void fail(TilewayStatus status, const char* message) { raise_error(Error(status, message)); }

inline void must(TilewayStatus status) {
    if (status != TILEWAY_OK) {
        fail(status, tileway_last_error());
    }
}

/// Calls a function whose last parameter takes its answer.
template <class Out, class Function, class... Arguments>
Out ask(Function function, const Arguments&... arguments) {
    Out answer{};
    must(function(arguments..., &answer));
    return answer;
}

/// Owns a handle. Once moved from, or if made with no arguments, an object is empty, and to use it is an Error.
template <class Raw>
class Handle {
public:
    /// Whether it is not empty.
    explicit operator bool() const noexcept { return raw_ != nullptr; }

    /// Its handle, for the C interface. The object still owns that.
    Raw* raw() const noexcept { return raw_.get(); }

protected:
    Handle() = default;
    explicit Handle(Raw* owned) noexcept : raw_(owned) {}

private:
    struct Free {
        void operator()(Raw* owned) const noexcept { tileway_free(owned); }
    };
    std::unique_ptr<Raw, Free> raw_;
};

/// A C struct with the lists that it points into, which can be passed where a pointer to it is wanted.
template <class Struct>
struct Argument {
    Struct value{};
    std::vector<std::shared_ptr<void>> lists;

    operator const Struct*() const noexcept { return &value; }

    /// A part's C value. The lists that it points into now last as long as this does.
    template <class Part>
    Part keep(const Argument<Part>& part) {
        lists.insert(lists.end(), part.lists.begin(), part.lists.end());
        return part.value;
    }
    template <class Part>
    static Part keep(const Part& part) {
        return part;
    }

    /// Points `list` at the converted items. An empty list is not a missing one, so it points somewhere too.
    template <class List, class Items, class Convert>
    void fill(List& list, const Items& items, Convert convert) {
        using Item = typename std::decay<decltype(*list.items)>::type;
        static const Item nothing{};
        list = {&nothing, 0};
        if (!items.empty()) {
            const auto converted = std::make_shared<std::vector<Item>>();
            converted->reserve(items.size());
            for (const auto& item : items) {
                converted->push_back(keep(convert(item)));
            }
            list = {converted->data(), converted->size()};
            lists.push_back(converted);
        }
    }

    template <class List, class Items, class Convert>
    void fill_unless_empty(List& list, const Items& items, Convert convert) {
        if (!items.empty()) {
            fill(list, items, convert);
        }
    }
};

template <class List, class Items, class Convert>
Argument<List> c_list(const Items& items, Convert convert) {
    Argument<List> list;
    list.fill(list.value, items, convert);
    return list;
}

template <class List, class Convert>
auto list_of(const List& list, Convert convert) -> std::vector<decltype(convert(*list.items))> {
    std::vector<decltype(convert(*list.items))> items;
    items.reserve(list.count);
    for (std::size_t i = 0; i < list.count; ++i) {
        items.push_back(convert(list.items[i]));
    }
    return items;
}

/// C would cut a name short at a zero byte, and so take it for another.
inline TilewayText c_text(const std::string& text) {
    if (text.find('\0') != std::string::npos) {
        fail(TILEWAY_BAD_ARGUMENT, "text must not hold a zero byte");
    }
    return text.c_str();
}
inline TilewayText c_text_or_none(const std::string& text) { return text.empty() ? nullptr : c_text(text); }
inline std::string text_of(TilewayText text) { return text != nullptr ? text : ""; }
inline std::vector<std::string> names_of(const TilewayTexts& names) { return list_of(names, text_of); }

inline double c_number(const Optional<double>& number) { return number.value_or(TILEWAY_NONE); }
inline Optional<double> number_of(double number) { return number == TILEWAY_NONE ? Optional<double>() : number; }

/// An integer, or a value of an enumeration.
template <class T>
std::int32_t c_whole(T value) {
    return static_cast<std::int32_t>(value);
}
template <class T>
std::int32_t c_whole(const Optional<T>& value) {
    return value ? c_whole(*value) : TILEWAY_NONE;
}
template <class T>
Optional<T> whole_of(std::int32_t value) {
    return value == TILEWAY_NONE ? Optional<T>() : static_cast<T>(value);
}

inline Optional<int> rows_of(std::int32_t rows) { return rows > 0 ? rows : Optional<int>(); }

inline TilewayChoice c_choice(const Optional<bool>& flag) { return !flag ? 0 : *flag ? TILEWAY_YES : TILEWAY_NO; }
inline Optional<bool> choice_of(TilewayChoice choice) { return choice == 0 ? Optional<bool>() : choice == TILEWAY_YES; }

inline TilewayCell c_cell(Cell cell) { return {cell.x, cell.y, cell.floor}; }
inline TilewayCell c_cell_or_none(const Optional<Cell>& cell) { return c_cell(cell.value_or({TILEWAY_NONE, 0})); }
inline Argument<TilewayCells> c_cells(const std::vector<Cell>& cells) { return c_list<TilewayCells>(cells, c_cell); }
inline Cell cell_of(TilewayCell cell) { return {cell.x, cell.y, cell.floor}; }
inline Optional<Cell> cell_or_none(TilewayCell cell) {
    return cell.x == TILEWAY_NONE ? Optional<Cell>() : cell_of(cell);
}
inline std::vector<Cell> cells_of(const TilewayCells& cells) { return list_of(cells, cell_of); }

inline TilewayPoint c_point(Point point) { return {point.x, point.y}; }
inline Point point_of(TilewayPoint point) { return {point.x, point.y}; }

inline TilewayCost c_cost(const Costs::value_type& entry) { return {c_number(entry.second), c_text(entry.first)}; }
inline Costs costs_of(const TilewayCosts& c) {
    Costs costs;
    for (std::size_t i = 0; i < c.count; ++i) {
        costs[c.items[i].terrain] = number_of(c.items[i].cost);
    }
    return costs;
}

inline TilewayWeight c_weight(const Weights::value_type& entry) { return {entry.second, c_text(entry.first)}; }
inline Weights weights_of(const TilewayWeights& c) {
    Weights weights;
    for (std::size_t i = 0; i < c.count; ++i) {
        weights[c.items[i].layer] = c.items[i].weight;
    }
    return weights;
}

inline std::vector<std::uint8_t> bytes_of(const TilewayBytes& bytes) {
    return {bytes.items, bytes.items + bytes.count};
}

} // namespace detail
} // namespace tileway
