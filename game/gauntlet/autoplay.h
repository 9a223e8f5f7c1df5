// A bot plays a whole run, through the same calls as a player's screens.
#pragma once

#include "game/gauntlet/fight.h"
#include "game/match/bot.h"

#include <functional>

namespace riposte::game::gauntlet {

// How it takes boons, relics and cards. Whichever it is, it picks its way and heals with sense.
RIPOSTE_ENUM(Drafting, best, random, none)

// The option that it takes of those before the player, who must have some.
std::size_t draft_choice(const Pack& pack, const Run& run, std::size_t player, Drafting drafting);

// Makes everyone's choices until there is a fight or the run is over.
void choose_until_a_fight(const Pack& pack, Run& run, Drafting drafting);

// One bot for each player, and each joins as the fight begins.
Bot party_bot(BotKind kind, const Fight& fight);

struct Autoplay {
    BotKind bot = BotKind::skilled;
    Drafting drafting = Drafting::best;
    std::string replay_stem; // if it is given, fights are recorded as STEM-01.replay and so on
};

// To the end. False if it stopped short, in a fight that the bot could neither win nor lose.
bool play_run(const Pack& pack, Run& run, const Autoplay& how);

} // namespace riposte::game::gauntlet
