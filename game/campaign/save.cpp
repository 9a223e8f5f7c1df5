#include "game/campaign/save.h"

#include "game/campaign/save_format.h"
#include "game/content/spelling.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace riposte::game {
namespace {

constexpr std::size_t largest_save = 4 * mebibyte;

constexpr const char* previous_extension = ".previous";

std::string previous_of(const std::string& path) {
    return path + previous_extension;
}

// A save counts even when only its previous one is left.
std::set<std::string> save_names_in(const std::string& folder) {
    std::set<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator at(folder, failure), end; !failure && at != end;
         at.increment(failure)) {
        const std::filesystem::path& file = at->path();
        names.insert(file.extension() == previous_extension ? file.stem() : file.filename());
    }
    return names;
}

[[noreturn]] void refuse_newer_save(const std::string& path) {
    throw BadInput("The save " + path +
                   " is from a newer version of Riposte, so it is left untouched.");
}

struct SaveOnDisk {
    std::string text;
    DecodedSave decoded;
};

// Throws BadInput for a file that must be left alone.
SaveOnDisk read_save_file(const Pack& pack, const std::string& path) {
    SaveOnDisk save{read_file(path, largest_save)};
    save.decoded = decode_save(pack, save.text);
    if (save.decoded.state == SaveText::newer) {
        refuse_newer_save(path);
    }
    if (save.decoded.state == SaveText::other_pack) {
        throw BadInput("The save " + path + " belongs to another pack, so it is left untouched.");
    }
    return save;
}

// One that is damaged or another pack's is moved out of the way of the next save.
std::optional<DecodedSave> sift_previous(const Pack& pack, const std::string& path) {
    const std::string previous = previous_of(path);
    if (!path_exists(previous)) {
        return std::nullopt;
    }
    DecodedSave decoded = decode_save(pack, read_file(previous, largest_save));
    if (decoded.state != SaveText::good && decoded.state != SaveText::newer) {
        set_aside(previous);
        return std::nullopt;
    }
    return decoded;
}

void keep_as_previous(const Pack& pack, const std::string& path, const std::string& text) {
    const std::optional<DecodedSave> previous = sift_previous(pack, path);
    if (!previous || previous->state != SaveText::newer) {
        write_atomically(previous_of(path), text);
    }
}

OpenedSave open_or_throw(const Pack& pack, const std::string& path) {
    const bool exists = path_exists(path);
    if (exists) {
        SaveOnDisk save = read_save_file(pack, path);
        if (save.decoded.state == SaveText::good) {
            return {SaveState::loaded, std::move(save.decoded.campaign)};
        }
    }
    std::optional<DecodedSave> previous = sift_previous(pack, path);
    if (previous && previous->state == SaveText::newer) {
        refuse_newer_save(previous_of(path));
    }
    const std::string trouble =
        exists ? "The save was damaged, and is set aside as " + set_aside(path) + "." : "";
    if (previous) {
        return {SaveState::recovered, std::move(previous->campaign),
                (trouble.empty() ? "The latest save is missing." : trouble) +
                    " The one before it is whole."};
    }
    if (trouble.empty()) {
        return {SaveState::none, new_campaign(pack)};
    }
    return {SaveState::lost, new_campaign(pack), trouble + " There is no earlier one."};
}

} // namespace

std::string save_path(const Pack& pack) {
    const std::string folder = data_folder() + "/saves/";
    const std::string own = pack.stage.pack_id + ".json";
    const std::set<std::string> names = save_names_in(folder);
    const auto respelt = std::ranges::find(names, content::folded(own), content::folded);
    return folder + (names.contains(own) || respelt == names.end() ? own : *respelt);
}

OpenedSave open_save(const Pack& pack, const std::string& path) {
    try {
        return open_or_throw(pack, path);
    } catch (const BadInput& failure) {
        return {SaveState::untouchable, new_campaign(pack), failure.what()};
    }
}

void write_save(const Pack& pack, const Campaign& campaign, const std::string& path) {
    const std::string text = encode_save(pack, campaign);
    if (const std::size_t slash = path.rfind('/'); slash != std::string::npos && slash > 0) {
        make_folders(path.substr(0, slash));
    }
    if (path_exists(path)) {
        const SaveOnDisk old = read_save_file(pack, path);
        if (old.text == text) {
            return;
        }
        if (old.decoded.state == SaveText::good) {
            keep_as_previous(pack, path, old.text);
        } else {
            set_aside(path);
        }
    }
    write_atomically(path, text);
}

} // namespace riposte::game
