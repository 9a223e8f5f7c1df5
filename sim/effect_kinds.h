// The kinds of effect in sim/effects.inc, and what each declares of itself.
#pragma once

#include "sim/vocabulary.h"

namespace riposte::sim {

#define LINE(...)

#define EFFECT(name, ...) name,
enum class EffectKind : std::uint8_t {
#include "sim/effects.inc"
};
#undef EFFECT

#define EFFECT(name, ...) ", " #name
constexpr std::string_view enum_names(EffectKind /*any*/) {
    constexpr std::string_view names =
#include "sim/effects.inc"
        ;
    return names.substr(2);
}
#undef EFFECT

// Groups of pack keys. `effect_record` in game/content/keys says which keys are in each.
RIPOSTE_ENUM(EffectKeys, blow, health, stat, signed_amount, summons, duration, period, stacking,
             state, distance, zone, reaction, resource, status, removal, revival, line, cards)

RIPOSTE_ENUM(EffectTrait,
             gain,      // its user gets it from an attack only if the blow lands
             at_a_spot, // it happens once, where it is aimed, and not to each fighter touched
             unseen,    // nothing else would show it, so the view adds a glimmer
             shorthand, // the loader makes a status of it, which is all that the simulation applies
             scales)    // a trigger's amount counts once a stack

struct EffectRow {
    Flags<EffectKeys> keys;
    Flags<EffectTrait> traits;
};

inline constexpr auto effect_rows = [] {
    using enum EffectKeys;
    using enum EffectTrait;
#define KEYS Flags<EffectKeys>::of
#define TRAITS Flags<EffectTrait>::of
#define EFFECT(name, keys, traits) EffectRow{keys, traits},
    return std::array{
#include "sim/effects.inc"
    };
#undef EFFECT
#undef TRAITS
#undef KEYS
}();

#undef LINE

constexpr bool takes_keys(EffectKind kind, EffectKeys keys) {
    return effect_rows.at(index_of(kind)).keys.has(keys);
}

constexpr bool has_trait(EffectKind kind, EffectTrait trait) {
    return effect_rows.at(index_of(kind)).traits.has(trait);
}

} // namespace riposte::sim
