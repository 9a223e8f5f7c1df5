#include "sim/math/box_index.h"

namespace riposte::sim {
namespace {

std::vector<Strip> strips_across(std::span<const Box> boxes, Length extent, Length Vec2::*axis) {
    const int last = extent.value >> BoxIndex::strip_bits;
    std::vector<Strip> strips;
    for (int at = 0; at <= last; ++at) {
        Strip& strip = strips.emplace_back();
        BoxSet bit = 1;
        // The first strip and the last also stand for everything beyond them.
        for (const Box& box : boxes) {
            strip.before |= at > 0 && (box.max.*axis).value >> BoxIndex::strip_bits < at ? bit : 0;
            strip.after |=
                at < last && (box.min.*axis).value >> BoxIndex::strip_bits > at ? bit : 0;
            bit <<= 1U;
        }
    }
    return strips;
}

} // namespace

BoxIndex index_boxes(std::span<const Box> boxes, Vec2 extent) {
    return {strips_across(boxes, extent.x, &Vec2::x), strips_across(boxes, extent.y, &Vec2::y)};
}

} // namespace riposte::sim
