// Dice, tokens and their walks.
#pragma once

#include "names.hpp"
#include "pieces.hpp"

namespace tileway {

/// A player's piece. It is not on the map, so tokens never block each other.
struct Token {
    Cell at;
    /// The cell that it arrived from, which must share a side with `at`. With none it may set out any way.
    Optional<Cell> came_from;
    DiceRule rule = DiceRule::no_reverse;

    Token() = default;
    Token(Cell start) : at(start) {}
    Token(int x, int y) : at(x, y) {}
};

/// Where a roll took a token.
struct DiceWalk {
    WalkOutcome outcome = WalkOutcome::start_blocked;
    /// From the start to the landing cell, or to the fork.
    std::vector<Cell> cells;
    /// Once it has landed: one for each step.
    std::vector<Direction> directions;
    /// A snake or a ladder on the landing cell, for the game to follow.
    Optional<Link> link;
    /// The token for the next roll. Until it has landed, the token as it set out.
    Token token;
    /// The same, once it has followed any link.
    Token token_after_link;
    /// At a fork: the ways to choose from, clockwise from the right.
    std::vector<Direction> choices;
    /// At a fork: how many steps are still to take.
    int steps_left = 0;
};

/// A cell that a roll can end on, and the chance of that.
struct Landing {
    Cell cell;
    double p;
};

namespace detail {

inline std::uint32_t low_half(std::uint64_t seed) { return static_cast<std::uint32_t>(seed); }
inline std::uint32_t high_half(std::uint64_t seed) { return static_cast<std::uint32_t>(seed >> 32U); }

inline Argument<TilewayToken> c_token(const Token& token) {
    Argument<TilewayToken> c;
    c.value = {c_cell(token.at), c_cell_or_none(token.came_from), c_whole(token.rule)};
    return c;
}

inline Token token_of(const TilewayToken& c) {
    Token token(cell_of(c.at));
    token.came_from = cell_or_none(c.came_from);
    token.rule = static_cast<DiceRule>(c.rule);
    return token;
}

inline DiceWalk walk_of(const TilewayDiceWalk& c) {
    DiceWalk walk;
    walk.outcome = static_cast<WalkOutcome>(c.outcome);
    walk.cells = cells_of(c.cells);
    walk.directions = directions_of(c.directions);
    walk.link = cell_or_none(c.link.from) ? link_of(c.link) : Optional<Link>();
    walk.token = token_of(c.token);
    walk.token_after_link = token_of(c.token_after_link);
    walk.choices = directions_of(c.choices);
    walk.steps_left = c.steps_left;
    return walk;
}

inline Landing landing_of(const TilewayLanding& c) { return {cell_of(c.cell), c.p}; }

} // namespace detail

/// Rolls dice such as "2d6", "d20" or "2d6+1". A seed gives the same total everywhere. That is independent of the forks
/// that the seed takes, so one seed can serve a whole turn.
inline int roll(const std::string& dice, std::uint64_t seed) {
    using namespace detail;
    return ask<std::int32_t>(tileway_roll, c_text(dice), low_half(seed), high_half(seed));
}

} // namespace tileway
