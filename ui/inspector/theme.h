// The inspector's colours and spacing.
#pragma once

#include "render/shapes.h"
#include "sim/vocabulary.h"

#include <imgui.h>

namespace riposte::ui::inspector {

constexpr ImU32 colour_of(std::uint32_t hex, std::uint32_t alpha = 255) {
    return alpha << 24U | (hex & 0xffU) << 16U | (hex & 0xff00U) | hex >> 16U;
}
constexpr ImU32 with_alpha(ImU32 colour, std::uint32_t alpha) {
    return (colour & 0xffffffU) | alpha << 24U;
}
constexpr render::Rgba rgba_of(ImU32 colour) {
    return {static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(colour >> 8U),
            static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 24U)};
}
// Mixed toward the panel's colour; opaque fills are much cheaper than blended ones.
ImU32 dimmed(ImU32 colour, float share_kept);

namespace tint {
inline constexpr ImU32 panel = colour_of(0x14151a);
inline constexpr ImU32 stripe = colour_of(0x1d1f26);
inline constexpr ImU32 bar = colour_of(0x23252c);
inline constexpr ImU32 well = colour_of(0x2a2d37);
inline constexpr ImU32 rule = colour_of(0x3a3e4a);
inline constexpr ImU32 field = colour_of(0x1f3150);
inline constexpr ImU32 button = colour_of(0x27497a);
inline constexpr ImU32 chosen = colour_of(0x2f619f);
inline constexpr ImU32 accent = colour_of(0x4296fa);
inline constexpr ImU32 text = colour_of(0xe8eaf0);
inline constexpr ImU32 quiet = colour_of(0x9298a8);
inline constexpr ImU32 faint = colour_of(0x555a68);
inline constexpr ImU32 ink = colour_of(0x101116);
inline constexpr ImU32 good = colour_of(0x6fd58a);
inline constexpr ImU32 bad = colour_of(0xff6b6b);
inline constexpr ImU32 amber = colour_of(0xffb02e);
inline constexpr ImU32 gold = colour_of(0xffe066);
inline constexpr ImU32 blue = colour_of(0x5b93e0);
inline constexpr ImU32 teal = colour_of(0x2fe0c0);
inline constexpr ImU32 pink = colour_of(0xff7ad9);
inline constexpr ImU32 violet = colour_of(0xb9a2f5);
inline constexpr ImU32 party = colour_of(0x3f8f4a);
inline constexpr ImU32 foe = colour_of(0xa8423a);
} // namespace tint

ImU32 colour_of(sim::Dimension dimension);
ImU32 colour_of(sim::Intent intent);
inline ImU32 colour_of_change(int value) {
    return value < 0 ? tint::bad : tint::good;
}

void apply_theme(float scale);

} // namespace riposte::ui::inspector
