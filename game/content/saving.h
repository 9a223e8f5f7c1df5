// Writing a pack's changed files back, or into a new pack of the user's own. Each function throws
// BadInput if it cannot, and has then spoilt nothing.
#pragma once

#include "game/content/editing.h"
#include "support/error.h"

namespace riposte::game {

// It lies among the game's own files, by whatever path or link it is named.
bool is_shipped(const std::string& location);

class ChangedMeanwhile : public BadInput {
public:
    using BadInput::BadInput;
};

// Writes each file that differs from `as_read`, atomically, and returns their names. None is
// written if the pack is shipped, or if one of them is no longer as it was read.
std::vector<std::string> save_pack(const std::string& location,
                                   const std::vector<PackFile>& as_read,
                                   const std::vector<PackFile>& files);

// These two make a new pack in `folder`, with an id of its own, and return its location.

// The whole pack, with its art and sounds.
std::string save_as_copy(const std::string& location, PackText text, const std::string& folder);

// A pack that `uses` this one. It has the encounters, the rows that differ from `as_read`, and the
// rows that name those. `text` must load.
std::string save_as_user(const std::string& location, const std::vector<PackFile>& as_read,
                         const PackText& text, const std::string& folder);

} // namespace riposte::game
