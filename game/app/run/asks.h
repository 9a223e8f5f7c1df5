// What a player asks of the game that owns the run. A guest's goes over the network as text.
#pragma once

#include "game/gauntlet/run.h"
#include "ui/gauntlet/shown.h"

namespace riposte::game {

RIPOSTE_ENUM(RunAskKind, choose, join, come_back)

struct RunAsk {
    RunAskKind kind = RunAskKind::choose;
    std::size_t number = 0; // the option, the colour, or the player to come back as
    std::string word;       // the offer's stamp, or the hero
    std::string name;
};

std::string encode_ask(const RunAsk& ask);
std::optional<RunAsk> decode_ask(const std::string& text);

// The same for as long as the player is looking at one offer, so that a choice which crosses with a
// friend's is not taken for an answer to the next.
std::string offer_stamp(const gauntlet::Run& run, std::size_t player);

// To come back as `player`, or with none to join as the form says.
RunAsk enlisting(const Pack& pack, const ui::RunForm& form, std::optional<std::size_t> player);
gauntlet::Entrant entrant_of(const RunAsk& ask);

} // namespace riposte::game
