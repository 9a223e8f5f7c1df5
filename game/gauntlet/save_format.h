// A profile, a run and its fight as the text of a save file.
#pragma once

#include "game/campaign/save_format.h"
#include "game/gauntlet/profile.h"

namespace riposte::game::gauntlet {

inline constexpr int run_save_format = 1;

// A fight in progress. It can be resumed only under the same rules and the same pack.
struct Snapshot {
    int rules_version = 0;
    std::uint64_t pack_hash = 0;
    int fight = 0; // how many the run had finished
    std::uint64_t world_hash = 0;
    std::string world; // sim::save_world, in base 64
};

struct Saved {
    Profile profile;
    std::optional<Run> run;
    std::optional<Snapshot> snapshot;
};

struct Decoded {
    SaveText state = SaveText::damaged;
    Saved saved;
    std::string fault; // of one that is damaged
};

std::string encode_saved(const Saved& saved);
Decoded decode_saved(std::string_view text);

} // namespace riposte::game::gauntlet
