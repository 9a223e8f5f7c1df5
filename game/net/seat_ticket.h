// Keeps a seat's secret on disk, so that a player whose game was closed or killed can reclaim it.
// The file is locked while it is in use: a second game on the same profile cannot present it.
#pragma once

#include "support/platform.h"

#include <optional>
#include <string>
#include <string_view>

namespace riposte::game {

class SeatTicket {
public:
    // Takes the newest ticket for this game and name that nobody holds, if there is one.
    // An empty folder is seats/ in the player's data folder.
    SeatTicket(std::string folder, std::string_view game_id, std::string_view name);

    [[nodiscard]] const std::string& secret() const { return secret_; } // as found, or empty
    void store(const std::string& secret);                              // throws BadInput
    void discard();

private:
    std::string folder_;
    std::string prefix_; // of the names of this game's and name's files
    std::string path_;
    std::optional<FileLock> lock_;
    std::string secret_;
};

} // namespace riposte::game
