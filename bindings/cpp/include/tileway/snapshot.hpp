// A map as a value: snapshots and hashes.
#pragma once

#include "map.hpp"

namespace tileway {

/// All that a map held at one time, for undo, an AI's what-if or rollback. Map::snapshot makes one.
class Snapshot : public detail::Handle<TilewaySnapshot> {
public:
    Snapshot() = default;
    /// Takes over a handle of the C interface.
    explicit Snapshot(TilewaySnapshot* owned) noexcept : Handle(owned) {}
};

inline Snapshot Map::snapshot() const { return Snapshot(detail::ask<TilewaySnapshot*>(tileway_map_snapshot, raw())); }

inline void Map::restore(const Snapshot& snapshot) { detail::must(tileway_map_restore(raw(), snapshot.raw())); }

inline std::uint64_t Map::hash() const {
    return std::strtoull(detail::ask<TilewayText>(tileway_map_hash, raw()), nullptr, 16);
}

} // namespace tileway
