// The bot that plays as the game means to be played: it reads, answers, and keeps to its objective.
#pragma once

#include "game/match/bots/hands.h"
#include "game/match/bots/notice.h"
#include "game/match/bots/travel.h"

namespace riposte::game::bots {

// Without the cycle it never guards, braces, outflanks or reads a brace. It dodges instead.
enum class Counters : std::uint8_t { used, withheld };

struct Skilled {
    Counters counters = Counters::used;
    std::vector<Sighting> sightings;
    Journey journey;
    sim::Action held = sim::Action::none; // a stance...
    sim::BlowId held_against;             // ...and the blow it waits for
    sim::Ticks wounded_at = sim::long_ago;
    sim::Ticks guarded_at = sim::long_ago;
    sim::Ticks pressed_at = sim::long_ago;
    sim::Ticks stance_answered = sim::long_ago; // when that stance was raised
    sim::Ticks brawl_until; // its way was blocked, so until then it fights the nearest
};

void play(Skilled& bot, const Perception& view, const Hands& hands);

} // namespace riposte::game::bots
