#include "game/replay/recordings.h"

#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <ctime>
#include <filesystem>

namespace riposte::game {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recording_extension = ".replay";
// An automatic name ends in a check of the rest, so any renaming makes the file the player's own.
constexpr std::size_t name_check_letters = 5;
constexpr std::string_view headless_mark = "+headless"; // no id puts a + in a name

struct DatedRecording {
    fs::file_time_type written;
    Recording recording;
};

std::string kept_folder() {
    return recordings_folder() + "/kept";
}

std::string checked_name(std::string_view name) {
    unsigned check = 0;
    for (const char letter : name) {
        check = check * 131 + static_cast<unsigned char>(letter);
    }
    return fmt::format("{}~{:04x}", name, check & 0xFFFFU);
}

std::string_view without_check(std::string_view name) {
    const std::string_view bare = name.substr(0, name.size() - name_check_letters);
    return checked_name(bare) == name ? bare : name;
}

std::string as_file_name(std::string id) {
    constexpr std::size_t max_letters = 40;
    const auto is_odd = [](unsigned char letter) {
        return letter > 127 || std::isalnum(letter) == 0;
    };
    std::replace_if(id.begin(), id.end(), is_odd, '-');
    return id.substr(0, max_letters);
}

// Creating the file is what claims its name, so two games on one machine never share one.
template <class Name> std::string claim_recording(const std::string& folder, const Name& name_for) {
    make_folders(folder);
    for (int copy = 1;; ++copy) {
        const std::string suffix = copy == 1 ? "" : fmt::format("_{}", copy);
        std::string path = fmt::format("{}/{}{}", folder, name_for(suffix), recording_extension);
        if (std::FILE* file = std::fopen(path.c_str(), "wxe")) {
            std::fclose(file);
            return path;
        }
        if (errno != EEXIST) {
            throw BadInput("cannot write '{}': {}", path, std::strerror(errno));
        }
    }
}

std::string claim_automatic_recording(const std::string& name) {
    return claim_recording(recordings_folder(),
                           [&](const std::string& suffix) { return checked_name(name + suffix); });
}

std::string move_recording(const std::string& from, std::string claimed) {
    if (std::rename(from.c_str(), claimed.c_str()) != 0) {
        const int error = errno;
        std::remove(claimed.c_str());
        throw BadInput("cannot move '{}': {}", from, std::strerror(error));
    }
    return claimed;
}

void find_recordings(const std::string& folder, std::vector<DatedRecording>& found) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() != recording_extension || !entry.is_regular_file(ignored)) {
            continue;
        }
        const std::string stem = entry.path().stem().string();
        const std::string name(without_check(stem));
        const fs::file_time_type written = entry.last_write_time(ignored);
        std::error_code vanished; // another game on this machine may be making room
        const std::uintmax_t bytes = entry.file_size(vanished);
        if (!vanished) {
            found.push_back(
                {written,
                 {entry.path().string(), name, bytes,
                  std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(written)),
                  name == stem || folder != recordings_folder()}});
        }
    }
}

void make_room_for_a_recording(RecordedBy by) {
    std::size_t count = 1; // the one about to start
    std::uintmax_t bytes = 0;
    for (const Recording& recording : list_recordings()) {
        const bool headless = recording.name.find(headless_mark) != std::string::npos;
        if (recording.kept || headless != (by == RecordedBy::headless)) {
            continue;
        }
        bytes += recording.bytes;
        ++count;
        // The latest stays whatever its size: a retry must not wipe out the fight just played.
        if (count > max_automatic_recordings || (bytes > max_automatic_bytes && count > 2)) {
            std::remove(recording.path.c_str());
        }
    }
}

} // namespace

std::string time_stamp() {
    return local_time_text(std::time(nullptr), "%Y-%m-%d_%H-%M-%S");
}

std::string recordings_folder() {
    return data_folder() + "/replays";
}

std::string new_recording_path(const Match& start, RecordedBy by) {
    make_room_for_a_recording(by);
    const Pack& pack = *start.pack;
    const std::string name =
        fmt::format("{}_{}_{}", time_stamp(), as_file_name(pack.stage.pack_id),
                    as_file_name(pack.rules.encounters[start.world.progress.encounter.index()].id));
    return claim_automatic_recording(by == RecordedBy::headless ? name + std::string(headless_mark)
                                                                : name);
}

std::string keep_recording(const std::string& path) {
    const std::string stem = fs::path(path).stem().string();
    const std::string name(without_check(stem));
    // One that the player placed or named is kept already.
    if (name == stem || !same_file(fs::path(path).parent_path().string(), recordings_folder())) {
        return path;
    }
    return move_recording(path, claim_recording(kept_folder(), [&](const std::string& suffix) {
                              return name + suffix;
                          }));
}

std::string release_recording(const std::string& path) {
    const std::string name(without_check(fs::path(path).stem().string()));
    return move_recording(path, claim_automatic_recording(name));
}

std::vector<Recording> list_recordings() {
    std::vector<DatedRecording> found;
    find_recordings(recordings_folder(), found);
    find_recordings(kept_folder(), found);
    std::sort(found.begin(), found.end(), [](const DatedRecording& a, const DatedRecording& b) {
        return std::tie(a.written, a.recording.name) > std::tie(b.written, b.recording.name);
    });
    std::vector<Recording> recordings;
    recordings.reserve(found.size());
    for (DatedRecording& dated : found) {
        recordings.push_back(std::move(dated.recording));
    }
    return recordings;
}

} // namespace riposte::game
