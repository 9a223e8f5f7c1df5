// Cosmetic chance. It is seeded, so a room or a spray of sparks is the same every time.
#pragma once

#include "render/shapes.h"

#include <initializer_list>

namespace riposte::render {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    // SplitMix64.
    std::uint64_t bits() {
        std::uint64_t next = state_ += 0x9e3779b97f4a7c15U;
        next = (next ^ next >> 30U) * 0xbf58476d1ce4e5b9U;
        return (next ^ next >> 27U) * 0x94d049bb133111ebU;
    }
    float share() { return static_cast<float>(bits() >> 40U) / (1U << 24U); } // from 0 up to 1
    float between(float least, float most) { return least + (most - least) * share(); }
    bool chance(float of_yes) { return share() < of_yes; }
    Point jitter(float most) { return {between(-most, most), between(-most, most)}; }
    Point inside(Rect box) { return {between(box.x, box.right()), between(box.y, box.bottom())}; }
    template <class Thing> Thing one_of(std::initializer_list<Thing> things) {
        return things
            .begin()[static_cast<std::size_t>(share() * static_cast<float>(things.size()))];
    }
    // One point for each `area_each` of the box. For a box that may be large, see Drawing::scatter.
    Path scatter(Rect box, float area_each) {
        const float area = box.width > 0 && box.height > 0 ? box.width * box.height : 0;
        Path points(static_cast<std::size_t>(area / area_each + share()));
        for (Point& point : points) {
            point = inside(box);
        }
        return points;
    }

private:
    std::uint64_t state_;
};

} // namespace riposte::render
