// The bots that watch no tells. Both find their way to the next room once theirs is
// empty, so that their fights end.
#pragma once

#include "game/match/bot.h"
#include "game/match/bots/hands.h"
#include "game/match/bots/travel.h"

namespace riposte::game::bots {

// Picks the nearest foe, walks into reach and autoattacks.
struct Autoattacker {
    Journey journey;
};

// Presses at random about three times a second, and wanders near the fight.
struct Flailer {
    std::uint64_t dice = 0;
    Techniques without;
    bool frantic = false; // it presses twice as fast, and keeps to its foe
    sim::Ticks press_at;
    sim::Ticks turn_at;
    sim::Action held = sim::Action::none;
    Journey journey;
};

void play(Autoattacker& bot, const Perception& view, const Hands& hands);
void play(Flailer& bot, const Perception& view, const Hands& hands);

} // namespace riposte::game::bots
