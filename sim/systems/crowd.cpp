#include "sim/systems/crowd.h"

#include <bit>

namespace riposte::sim {

void Crowd::rebuild(const World& world, Side side) {
    places_.clear();
    std::uint16_t next_place = 0;
    for (const Fighter& fighter : world.fighters) {
        if (fighter.side == side && is_fighting(fighter)) {
            places_.push_back(std::uint16_t{next_place});
        }
        ++next_place;
    }
    if (places_.size() <= few) {
        return;
    }
    heads_.assign(std::bit_ceil(places_.size() * 2), none);
    bucket_mask_ = heads_.size() - 1;
    links_.resize(places_.size());
    for (std::size_t at = 0; at < places_.size(); ++at) {
        const std::uint32_t key = key_of(cell_of(world.fighters[places_[at]].position));
        std::uint16_t& head = heads_[key & bucket_mask_];
        links_[at] = {key, places_[at], head};
        head = static_cast<std::uint16_t>(at);
    }
}

} // namespace riposte::sim
