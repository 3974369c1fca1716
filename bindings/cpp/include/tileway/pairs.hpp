// Values that C has two fields for.
#pragma once

#include <initializer_list>

#include "detail.hpp"

namespace tileway {

/// Where a move starts: a cell, such as `{3, 4}`, or the name of a unit. A unit that stands on the cell is the mover.
struct Start {
    Optional<Cell> cell;
    std::string unit;

    Start() = default;
    Start(Cell at) : cell(at) {}
    Start(int x, int y) : cell(Cell(x, y)) {}
    Start(std::string name) : unit(std::move(name)) {}
    Start(const char* name) : unit(detail::text_of(name)) {}
};

/// Where it ends: a cell, or whichever of several is cheapest to reach.
struct Goal {
    Optional<Cell> cell;
    Optional<std::vector<Cell>> any;

    Goal() = default;
    Goal(Cell at) : cell(at) {}
    Goal(int x, int y) : cell(Cell(x, y)) {}
    Goal(std::vector<Cell> cells) : any(std::move(cells)) {}
    Goal(std::initializer_list<Cell> cells) : any(std::vector<Cell>(cells)) {}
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

template <class Struct>
void put_goal(Argument<Struct>& c, const Goal& goal) {
    c.value.to = c_cell_or_none(goal.cell);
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
