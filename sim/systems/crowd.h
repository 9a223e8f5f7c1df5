// Finds the fighters near a point at a cost that does not grow with the size of the fight.
#pragma once

#include "sim/state/world.h"

namespace riposte::sim {

// Indexes one side's standing fighters by their places in World::fighters.
class Crowd {
public:
    // Up to this many, looking at everybody beats a grid.
    static constexpr std::size_t few = 12;

    void rebuild(const World& world, Side side);
    [[nodiscard]] const std::vector<std::uint16_t>& places() const { return places_; }

    // Calls visit(place) for at least everyone who stood within `range` at the last rebuild.
    template <class Visit> void for_candidates(Vec2 point, Length range, Visit visit) const {
        if (places_.size() > few) {
            const Cell first = cell_of(point - Vec2{range, range});
            const Cell last = cell_of(point + Vec2{range, range});
            const auto cells = static_cast<std::size_t>(last.x - first.x + 1) *
                               static_cast<std::size_t>(last.y - first.y + 1);
            if (cells < places_.size()) {
                for_cells(first, last, visit);
                return;
            }
        }
        for (const std::uint16_t place : places_) {
            visit(place);
        }
    }

private:
    struct Cell {
        int x;
        int y;
    };
    struct Link {
        std::uint32_t key;
        std::uint16_t place;
        std::uint16_t next;
    };
    static constexpr std::uint16_t none = 0xFFFF;
    static constexpr int cell_bits = 11; // about two metres

    static Cell cell_of(Vec2 point) {
        return {point.x.value >> cell_bits, point.y.value >> cell_bits};
    }
    static std::uint32_t key_of(Cell cell) {
        return static_cast<std::uint32_t>(cell.y * 4133 + cell.x);
    }

    template <class Visit> void for_cells(Cell first, Cell last, Visit& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const std::uint32_t key = key_of({x, y});
                for (std::uint16_t at = heads_[key & bucket_mask_]; at != none;
                     at = links_[at].next) {
                    if (links_[at].key == key) {
                        visit(links_[at].place);
                    }
                }
            }
        }
    }

    std::vector<std::uint16_t> places_;
    std::vector<std::uint16_t> heads_;
    std::vector<Link> links_;
    std::size_t bucket_mask_ = 0;
};

} // namespace riposte::sim
