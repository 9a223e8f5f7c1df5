#include "sim/systems/crowd.h"

#include <numeric>

namespace riposte::sim {

void Crowd::rebuild(const World& world, Side side) {
    places_.clear();
    std::uint16_t next_place = 0;
    Length widest;
    for (const Fighter& fighter : world.fighters) {
        if (fighter.side == side && is_fighting(fighter)) {
            places_.push_back(std::uint16_t{next_place});
            widest = std::max(widest, fighter.radius);
        }
        ++next_place;
    }
    widest_ = widest;
    if (places_.size() > few) {
        sort_into_cells(world);
    }
}

// A counting sort.
void Crowd::sort_into_cells(const World& world) {
    const std::size_t count = places_.size();
    cells_.resize(count);
    Cell first = cell_of(world.fighters[places_.front()].position);
    Cell last = first;
    std::ranges::transform(places_, cells_.begin(), [&](std::size_t place) {
        const Cell cell = cell_of(world.fighters[place].position);
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        return cell;
    });
    first_ = first;
    last_ = last;
    numbers_.resize(count);
    std::ranges::transform(cells_, numbers_.begin(), [this](Cell cell) {
        return static_cast<std::uint32_t>(number_of(cell));
    });
    starts_.assign(cells_between(first, last) + 1, 0);
    for (const std::uint32_t number : numbers_) {
        ++starts_[number];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    by_cell_.resize(count);
    for (std::size_t at = 0; at < count; ++at) {
        by_cell_[--starts_[numbers_[at]]] = places_[at];
    }
}

} // namespace riposte::sim
