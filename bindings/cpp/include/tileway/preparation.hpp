// Preparing a map a slice at a time.
#pragma once

#include "map.hpp"

namespace tileway {

/// Map::prepare, spread over frames or moved to another thread, with the same result. It works on its own copy of the
/// map, so the game goes on editing and asking. In the end, give it to Map::adopt.
class Preparation : public detail::Handle<TilewayPreparation> {
public:
    Preparation() = default;
    explicit Preparation(const Map& map, const Rules& rules = {})
        : Handle(detail::ask<TilewayPreparation*>(tileway_preparation_new, map.raw(), detail::c_rules(rules))) {}

    /// Does about as much as a search that looks at `work` cells, on this thread, and gives whether all is done.
    bool advance(int work) { return detail::ask<TilewayBool>(tileway_preparation_advance, raw(), work) != 0; }

    /// Does all that is left, on all cores. Other calls on it wait until then.
    void finish() { detail::must(tileway_preparation_finish(raw())); }

    /// From 0 to 1, for a loading bar. It never falls.
    double progress() const { return detail::ask<double>(tileway_preparation_progress, raw()); }
};

inline void Map::adopt(Preparation&& preparation) {
    detail::must(tileway_map_adopt(raw(), preparation.raw()));
    preparation = Preparation();
}

} // namespace tileway
