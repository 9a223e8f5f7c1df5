// What a player may choose from, and at what price.
#pragma once

#include "game/gauntlet/run.h"

namespace riposte::game::gauntlet {

// Deals the member's first pick, dropping any before it that have nothing to offer.
void deal_next_pick(const Pack& pack, Run& run, std::size_t player);

// The choice that is before a player, of kind `none` if there is none. Skipping is an item too.
Pick pick_before(const Pack& pack, const Run& run, std::size_t player);

constexpr bool is_shared(OfferKind kind) {
    return kind == OfferKind::world || kind == OfferKind::route || kind == OfferKind::event;
}

// Those that can be improved, as they would then be held.
std::vector<Item> own_boons(const Pack& pack, const Member& member);
// Those that can be upgraded, or removed without leaving too few.
std::vector<Item> own_cards(const Pack& pack, const Member& member, OfferKind kind);

const Deal* find_deal(const Pack& pack, const Run& run, OfferKind kind, std::string_view id);
int price_of(const Pack& pack, const Run& run, const Member& member, OfferKind kind,
             const Item& item);
int coins_for_skipping(const Pack& pack, const Run& run, const Member& member, OfferKind kind);
// Empty if the item can be taken.
std::string refusal_of(const Pack& pack, const Run& run, const Member& member, OfferKind kind,
                       const Item& item);

} // namespace riposte::game::gauntlet
