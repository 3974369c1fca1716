// Values that C has several fields for.
#pragma once

#include <initializer_list>

#include "detail.hpp"

namespace tileway {

/// Where a move starts: a cell, such as `{3, 4}`, or the name of a unit. A solid unit on the cell is the mover.
struct Start {
    Optional<Cell> cell;
    std::string unit;

    Start() = default;
    Start(Cell at) : cell(at) {}
    Start(int x, int y, int floor = 0) : cell(Cell(x, y, floor)) {}
    Start(std::string name) : unit(std::move(name)) {}
    Start(const char* name) : unit(detail::text_of(name)) {}
};

/// Where it ends: a cell, whichever of several is cheapest to reach, or in reach of the unit of this name.
/// Against a unit, `within` is 1 by default.
struct Goal {
    Optional<Cell> cell;
    Optional<std::vector<Cell>> any;
    std::string unit;

    Goal() = default;
    Goal(Cell at) : cell(at) {}
    Goal(int x, int y, int floor = 0) : cell(Cell(x, y, floor)) {}
    Goal(std::vector<Cell> cells) : any(std::move(cells)) {}
    Goal(std::initializer_list<Cell> cells) : any(std::vector<Cell>(cells)) {}
    Goal(std::string name) : unit(std::move(name)) {}
    Goal(const char* name) : unit(detail::text_of(name)) {}
};

/// The cells that a unit holds: `2` for a square, or `{2, 1}` for two columns and one row.
struct Body {
    Optional<int> size, rows;

    Body() = default;
    Body(int side) : size(side) {}
    Body(Optional<int> side) : size(side) {}
    Body(int width, int height) : size(width), rows(height) {}
};

/// The size of a scene's cells. By default it is the smallest whole size from 30 pixels that divides both sides.
struct CellSize {
    Optional<double> cell;
    Optional<int> min_cell;

    static CellSize exactly(double pixels) { return {pixels, {}}; }
    static CellSize at_least(int pixels) { return {{}, pixels}; }
};

namespace detail {

template <class Struct>
void put_start(Argument<Struct>& c, const Start& start) {
    c.value.from = c_cell_or_none(start.cell);
    c.value.unit = c_text_or_none(start.unit);
}

inline Argument<TilewayStart> c_start(const Start& start) {
    Argument<TilewayStart> c;
    put_start(c, start);
    return c;
}

template <class Struct>
void put_goal(Argument<Struct>& c, const Goal& goal) {
    c.value.to = c_cell_or_none(goal.cell);
    c.value.to_unit = c_text_or_none(goal.unit);
    if (goal.any) {
        c.fill(c.value.to_any, *goal.any, c_cell);
    }
}

template <class Struct>
void put_cell_size(Argument<Struct>& c, const CellSize& size) {
    c.value.cell = c_number(size.cell);
    c.value.min_cell = c_whole(size.min_cell);
}

template <class Struct>
CellSize cell_size_of(const Struct& c) {
    return {number_of(c.cell), whole_of<int>(c.min_cell)};
}

} // namespace detail
} // namespace tileway
