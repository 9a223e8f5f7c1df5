// The colours that the scene and the HUD share.
#pragma once

#include "render/rows.h"
#include "render/shapes.h"
#include "sim/math/units.h"
#include "sim/vocabulary.h"

namespace riposte::render {

namespace palette {
inline constexpr Rgba white = rgb(0xffffff);
inline constexpr Rgba ink = rgb(0x120f1d);
inline constexpr Rgba ivory = rgb(0xfff6e0);
inline constexpr Rgba gold = rgb(0xe9c46a);
inline constexpr Rgba panel = rgb(0x1d1a30);
inline constexpr Rgba quiet = rgb(0xa6a1bd);
inline constexpr Rgba morale = rgb(0xb9a2f5);
inline constexpr Rgba shield = rgb(0xbfe0ff);
} // namespace palette

// Each signal also has a shape of its own, so no colour carries a meaning alone.
struct Signals {
    Rgba attack = rgb(0xffb02e);
    Rgba unguardable = rgb(0xf0304f);
    Rgba guard = rgb(0x4da6ff);
    Rgba reposition = rgb(0x2fe0c0);
    Rgba brace = rgb(0xb97a45);
    Rgba disengage = rgb(0xe3e0f2);
    Rgba party = rgb(0x8fd06a); // health and healing
    Rgba foe = rgb(0xe2624f);
};

inline constexpr Signals usual_signals{};
// Apart in lightness and along blue to yellow, which red-green blindness keeps.
inline constexpr Signals colour_blind_signals{.attack = rgb(0xffe03d),
                                              .unguardable = rgb(0xff4fb8),
                                              .guard = rgb(0x3d84ff),
                                              .reposition = rgb(0xa8f4ff),
                                              .party = rgb(0x6cc4ff),
                                              .foe = rgb(0xf08a1c)};

// The colour of a tell or a stance that this answers.
inline Rgba colour_answered_by(const Signals& signals, sim::Answer answer) {
    const sim::EnumTable<sim::Answer, Rgba> colours{signals.attack,      signals.reposition,
                                                    signals.unguardable, signals.guard,
                                                    signals.brace,       signals.party};
    return row_or_first(colours, answer);
}

inline Rgba health_colour(const Signals& signals, sim::Side side) {
    return side == sim::Side::party ? signals.party : signals.foe;
}

} // namespace riposte::render
