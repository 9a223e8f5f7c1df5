// Names a picture by everything that went into it.
#pragma once

#include "render/shapes.h"
#include "sim/math/geometry.h"

#include <bit>
#include <string_view>
#include <type_traits>

namespace riposte::render {

struct Key {
    std::uint64_t value = 0x9e3779b97f4a7c15U;

    friend bool operator==(Key, Key) = default;

    template <class... Parts> static Key of(const Parts&... parts) { return Key{}.with(parts...); }
    template <class... Parts> [[nodiscard]] Key with(const Parts&... parts) const {
        Key key = *this;
        (key.add(parts), ...);
        return key;
    }

    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void add(Whole part) {
        value = (value ^ static_cast<std::uint64_t>(part)) * 0xff51afd7ed558ccdU;
        value ^= value >> 29U;
    }
    void add(float part) { add(std::bit_cast<std::uint32_t>(part)); }
    void add(Point part) { *this = with(part.x, part.y); }
    void add(sim::Vec2 part) { *this = with(part.x.value, part.y.value); }
    void add(Rgba part) { add(std::bit_cast<std::uint32_t>(part)); }
    void add(const Paint& part) { *this = with(part.from, part.to, part.flow); }
    void add(std::string_view part) { add(std::hash<std::string_view>{}(part)); }
};

} // namespace riposte::render
