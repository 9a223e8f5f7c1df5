// Giving and taking: coins, health, boons, relics, cards and opinions.
#pragma once

#include "game/gauntlet/run.h"

namespace riposte::game::gauntlet {

inline constexpr int most_coins = 1'000'000;

const Gift& pay_for(const Design& design, NodeKind kind); // a fight of that kind

void add_coins(Member& member, int coins);
void take_boon(const Pack& pack, Member& member, const Item& item);
void take_relic(Member& member, const std::string& id);
void shift_opinion(const Pack& pack, Run& run, const std::string& faction, int change);

// The picks that it brings come before any that the member is owed already.
void give(const Pack& pack, Run& run, Member& member, const Gift& gift);
void give_to_all(const Pack& pack, Run& run, const Gift& gift);

// "Gain 30 coins. Lose 10% health."
std::string gift_text(const Pack& pack, const Gift& gift, const Terms& terms);

} // namespace riposte::game::gauntlet
