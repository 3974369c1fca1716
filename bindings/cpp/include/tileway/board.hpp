// A dice walk in which the player chooses the way.
#pragma once

#include "map.hpp"

namespace tileway {

/// A dice walk that pauses at each fork. The map may be edited in between.
class DiceMove : public detail::Handle<TilewayDiceMove> {
public:
    DiceMove() = default;
    DiceMove(const Map& map, const Token& token, int steps)
        : Handle(detail::ask<TilewayDiceMove*>(tileway_dice_move_new, map.raw(), detail::c_token(token), steps)) {}

    /// Walks on to the next fork or the end.
    DiceWalk resume() { return detail::dice_walk_of(detail::ask<TilewayDiceWalk>(tileway_dice_move_resume, raw())); }

    /// Takes one step at a fork. A way that is not among its choices is an Error.
    void choose(Direction way) { detail::must(tileway_dice_move_choose(raw(), detail::c_whole(way))); }
};

} // namespace tileway
