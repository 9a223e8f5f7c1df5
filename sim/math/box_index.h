// Finds the few boxes near a place at a cost that does not grow with how many there are.
#pragma once

#include "sim/math/geometry.h"

#include <span>
#include <vector>

namespace riposte::sim {

using BoxSet = std::uint64_t; // a bit for each box, in the order that they were given

// A slice across one axis, and the boxes that lie wholly to each side of it.
struct Strip {
    BoxSet before = 0;
    BoxSet after = 0;
};

// An empty one rules nothing out.
struct BoxIndex {
    static constexpr int strip_bits = 8; // about a quarter of a metre

    std::vector<Strip> columns;
    std::vector<Strip> rows;
};

// For up to 64 boxes, most of which lie between the origin and `extent`.
BoxIndex index_boxes(std::span<const Box> boxes, Vec2 extent);

// Boxes that certainly do not touch this one. Others may not either.
inline BoxSet boxes_clear_of(const BoxIndex& index, Box box) {
    const auto clear = [](const std::vector<Strip>& strips, Length from, Length to) {
        const auto strip_at = [&strips](Length place) -> const Strip& {
            const auto at =
                static_cast<std::size_t>(place.value < 0 ? 0 : place.value) >> BoxIndex::strip_bits;
            return at < strips.size() ? strips[at] : strips.back();
        };
        return strip_at(from).before | strip_at(to).after;
    };
    return index.columns.empty() ? 0
                                 : clear(index.columns, box.min.x, box.max.x) |
                                       clear(index.rows, box.min.y, box.max.y);
}

} // namespace riposte::sim
