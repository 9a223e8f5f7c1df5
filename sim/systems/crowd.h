// Finds the fighters near a point at a cost that does not grow with the size of the fight.
#pragma once

#include "sim/state/world.h"

#include <algorithm>

namespace riposte::sim {

// Indexes one side's standing fighters by their places in World::fighters.
class Crowd {
public:
    // Up to this many, looking at everybody beats a grid.
    static constexpr std::size_t few = 12;

    void rebuild(const World& world, Side side);
    [[nodiscard]] const std::vector<std::uint16_t>& places() const { return places_; }
    [[nodiscard]] Length widest() const { return widest_; } // of their radii

    // Tries test(place) on at least everyone who stood within `range` at the last rebuild, until
    // one passes. Outcomes depend on the order and on the size of a cell, since bodies are parted
    // one pair after another.
    template <class Test> bool any_candidate(Vec2 point, Length range, Test test) const {
        if (places_.size() > few) {
            const Cell first = cell_of(point - Vec2{range, range});
            const Cell last = cell_of(point + Vec2{range, range});
            if (cells_between(first, last) < places_.size()) {
                return any_in_cells(first, last, test);
            }
        }
        for (const std::uint16_t place : places_) { // NOLINT(readability-use-anyofallof): slower
            if (test(place)) {
                return true;
            }
        }
        return false;
    }

    template <class Visit> void for_candidates(Vec2 point, Length range, Visit visit) const {
        any_candidate(point, range, [&visit](std::size_t place) {
            visit(place);
            return false;
        });
    }

private:
    struct Cell {
        int x;
        int y;
    };
    static constexpr int cell_bits = 11; // about two metres

    static Cell cell_of(Vec2 point) {
        return {point.x.value >> cell_bits, point.y.value >> cell_bits};
    }
    static std::size_t cells_between(Cell first, Cell last) {
        return static_cast<std::size_t>(last.x - first.x + 1) *
               static_cast<std::size_t>(last.y - first.y + 1);
    }
    [[nodiscard]] int columns() const { return last_.x - first_.x + 1; }
    [[nodiscard]] int number_of(Cell cell) const {
        return (cell.y - first_.y) * columns() + cell.x - first_.x;
    }

    // The cells of one row lie side by side in by_cell_, so each row is one run.
    template <class Test> bool any_in_cells(Cell first, Cell last, Test& test) const {
        first = {std::max(first.x, first_.x), std::max(first.y, first_.y)};
        last = {std::min(last.x, last_.x), std::min(last.y, last_.y)};
        const int width = last.x - first.x + 1;
        if (width <= 0) {
            return false;
        }
        const std::uint16_t* starts = starts_.data();
        const std::uint16_t* by_cell = by_cell_.data();
        const int stride = columns();
        const int end = number_of(last);
        for (int row = number_of(first); row <= end; row += stride) {
            const std::uint16_t* const past = by_cell + starts[row + width];
            for (const std::uint16_t* at = by_cell + starts[row]; at != past; ++at) {
                if (test(*at)) {
                    return true;
                }
            }
        }
        return false;
    }

    void sort_into_cells(const World& world);

    std::vector<std::uint16_t> places_;
    std::vector<Cell> cells_;            // of each of places_
    std::vector<std::uint32_t> numbers_; // of those cells
    std::vector<std::uint16_t> by_cell_; // places_ again, row by row; in a cell, the last first
    std::vector<std::uint16_t> starts_;  // in by_cell_, of each cell and of the end
    Cell first_{};                       // the grid covers just the ground that the crowd does
    Cell last_{};
    Length widest_;
};

} // namespace riposte::sim
