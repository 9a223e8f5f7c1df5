// A fighter whose maneuver slots are a hand of cards.
#pragma once

#include "sim/systems/context.h"

#include <span>

namespace riposte::sim {

// Gives it this deck in place of any other, and a full hand.
void deal_deck(World& world, Fighter& fighter, std::span<const ManeuverId> deck);
// Into empty slots, while there are any. The discards are shuffled in when the deck runs out.
void draw_cards(Context& c, Fighter& fighter, int count);
void discard_card(World& world, Fighter& fighter, std::size_t slot);

} // namespace riposte::sim
