// The campaign's save file: versioned JSON that names things by their ids in the pack.
#pragma once

#include "game/campaign/campaign.h"

namespace riposte::game {

enum class SaveState : std::uint8_t {
    none,        // there is no save yet
    loaded,      // all is well
    recovered,   // it was damaged and is set aside; `campaign` is the previous one, to offer
    lost,        // it was damaged and is set aside, and there is no previous one
    untouchable, // it is from a newer version, or cannot be read; saving over it is refused
};

struct OpenedSave {
    SaveState state = SaveState::none;
    Campaign campaign;   // a new one, unless loaded or recovered
    std::string message; // for the player, unless none or loaded
};

// In the user's data folder. One saved under another spelling of the pack's id keeps its name.
std::string save_path(const Pack& pack);

OpenedSave open_save(const Pack& pack, const std::string& path);

// Atomic, and keeps the save it replaces as the previous one, unless that is a newer version's.
// Throws BadInput when it cannot.
void write_save(const Pack& pack, const Campaign& campaign, const std::string& path);

} // namespace riposte::game
