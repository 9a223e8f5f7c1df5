// The folder that every fight is recorded into, and the one for those that the player keeps.
#pragma once

#include "game/match/match.h"

namespace riposte::game {

inline constexpr std::size_t max_automatic_recordings = 50;
inline constexpr std::uintmax_t max_automatic_bytes = std::uintmax_t{256} << 20U;

struct Recording {
    std::string path;
    std::string name; // the file's, without its extension: date, time, pack and encounter
    std::uintmax_t bytes = 0;
    std::int64_t written_at = 0; // seconds since 1970
    bool kept = false;
};

std::string time_stamp(); // the local date and time, as the name of a recording begins

std::string recordings_folder(); // in the player's data folder; kept ones are in kept/ below it

// Each has the caps to itself, so a server left running never pushes out a player's fights.
enum class RecordedBy : std::uint8_t { player, headless };

// Claims a file for this fight's Recorder, and removes the oldest automatic recordings beyond the
// caps. It never removes one that was kept or renamed. Throws BadInput.
std::string new_recording_path(const Match& start, RecordedBy by = RecordedBy::player);

// Moves a recording to kept/, even while it is being written, and returns its new path.
std::string keep_recording(const std::string& path);

// The reverse: it counts towards the caps again, and may be removed in its turn.
std::string release_recording(const std::string& path);

std::vector<Recording> list_recordings(); // newest first

} // namespace riposte::game
