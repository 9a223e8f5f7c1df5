// Keyed randomness: a draw depends only on its key, so a new draw shifts no other.
#pragma once

#include "sim/math/units.h"

namespace riposte::sim {

// Rolls use their RollKind as the purpose; these follow.
enum class Purpose : std::uint8_t { damage = 32, initiative, delay, whim, loot, card };

struct DrawKey {
    std::uint8_t purpose = 0;
    FighterId source;
    FighterId target;
    BlowId blow;
    Ticks tick;
};

// The finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t joined(std::uint32_t high, std::uint32_t low) {
    return (std::uint64_t{high} << 32U) | low;
}

constexpr std::uint64_t draw_bits(std::uint64_t seed, const DrawKey& key) {
    std::uint64_t bits = scramble(scramble(seed) ^ key.purpose);
    bits = scramble(bits ^ joined(key.source.number(), key.target.number()));
    return scramble(bits ^ joined(key.blow.value, static_cast<std::uint32_t>(key.tick.value)));
}

// A whole number from `least` to `most`, both included.
constexpr int pick(std::uint64_t bits, int least, int most) {
    const auto span = most <= least ? 1U : static_cast<std::uint64_t>(most - least) + 1U;
    return least + static_cast<int>(((bits >> 32U) * span) >> 32U);
}

constexpr int draw(std::uint64_t seed, const DrawKey& key, int least, int most) {
    return pick(draw_bits(seed, key), least, most);
}

constexpr DrawKey key_for(Purpose purpose, FighterId source, Ticks tick) {
    return {.purpose = static_cast<std::uint8_t>(purpose), .source = source, .tick = tick};
}

} // namespace riposte::sim
