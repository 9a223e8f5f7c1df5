#include "sim/systems/deck.h"

#include "sim/math/random.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// The slot that it went to; nothing if the hand is full or there is no card left.
std::optional<std::size_t> draw_card(World& world, Fighter& fighter) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(fighter.maneuvers, ManeuverId{}) -
                                               fighter.maneuvers.begin());
    const auto can_be_drawn = [&](const Card& card) {
        return card.owner == fighter.id && !card.discarded;
    };
    if (slot == maneuver_slots) {
        return std::nullopt;
    }
    if (std::ranges::none_of(world.cards, can_be_drawn)) {
        for (Card& card : world.cards) {
            card.discarded = card.discarded && card.owner != fighter.id;
        }
    }
    const auto left = static_cast<int>(std::ranges::count_if(world.cards, can_be_drawn));
    if (left == 0) {
        return std::nullopt;
    }
    DrawKey key = key_for(Purpose::card, fighter.id, world.progress.tick);
    key.blow = {static_cast<std::uint32_t>(slot)};
    int skipped = draw(world.progress.seed, key, 0, left - 1);
    const auto card = std::ranges::find_if(
        world.cards, [&](const Card& one) { return can_be_drawn(one) && skipped-- == 0; });
    fighter.maneuvers[slot] = card->maneuver;
    fighter.timers.maneuver_at[slot] = {};
    world.cards.erase(card);
    return slot;
}

} // namespace

void deal_deck(World& world, Fighter& fighter, std::span<const ManeuverId> deck) {
    std::erase_if(world.cards, [&](const Card& card) { return card.owner == fighter.id; });
    fighter.traits.set(Trait::has_deck);
    fighter.maneuvers = {};
    for (const ManeuverId maneuver : deck) {
        world.cards.push_back({fighter.id, maneuver});
    }
    while (draw_card(world, fighter)) {
    }
}

void draw_cards(Context& c, Fighter& fighter, int count) {
    for (int drawn = 0; drawn < count && fighter.traits.has(Trait::has_deck); ++drawn) {
        const std::optional<std::size_t> slot = draw_card(c.world, fighter);
        if (!slot) {
            return;
        }
        emit(c, cue::Drew{static_cast<int>(*slot)}, &fighter, nullptr, {},
             fighter.maneuvers[*slot]);
    }
}

void discard_card(World& world, Fighter& fighter, std::size_t slot) {
    world.cards.push_back(
        {.owner = fighter.id, .maneuver = fighter.maneuvers[slot], .discarded = true});
    fighter.maneuvers[slot] = {};
}

} // namespace riposte::sim
