// Adding to the user's own packs, and taking from them. Neither ever deletes a pack: one that is
// replaced or uninstalled is moved to removed-packs, beside them.
#pragma once

#include "game/content/load.h"

namespace riposte::game {

struct Installation {
    SharedPack pack; // loaded from its new place
    std::vector<Diagnostic> warnings;
    std::vector<std::string> left_out;
    std::string replaced; // where the pack that had its id now lies; empty if there was none
};

// `path` is a bundle, a pack's folder or one YAML file. Throws BadInput, and then nothing has
// changed: for a pack with errors, one with a shipped pack's id, or one that reaches outside
// itself. `more_advice` is as for try_load_pack.
Installation install_pack(const std::string& path,
                          std::vector<Diagnostic> (*more_advice)(const Pack&) = nullptr);

// Returns where its files now lie. Throws BadInput if no pack of the user's has that id.
std::string uninstall_pack(std::string_view id);

} // namespace riposte::game
