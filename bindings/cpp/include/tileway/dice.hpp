// Rolling dice.
#pragma once

#include "names.hpp"
#include "pieces.hpp"

namespace tileway {
namespace detail {

inline std::uint32_t low_half(std::uint64_t seed) { return static_cast<std::uint32_t>(seed); }
inline std::uint32_t high_half(std::uint64_t seed) { return static_cast<std::uint32_t>(seed >> 32U); }

} // namespace detail

/// Rolls dice such as "2d6", "d20" or "2d6+1". A seed gives the same total everywhere. That is independent of the forks
/// that the seed takes, so one seed can serve a whole turn.
inline int roll(const std::string& dice, std::uint64_t seed) {
    using namespace detail;
    return ask<std::int32_t>(tileway_roll, c_text(dice), low_half(seed), high_half(seed));
}

} // namespace tileway
