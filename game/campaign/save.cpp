#include "game/campaign/save.h"

#include "game/campaign/save_format.h"
#include "game/support/error.h"
#include "game/support/files.h"
#include "game/support/folders.h"

namespace riposte::game {
namespace {

constexpr std::size_t largest_save = 4 * mebibyte;

std::string previous_of(const std::string& path) {
    return path + ".previous";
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
        throw BadInput("The save " + path +
                       " is from a newer version of Riposte, so it is left untouched.");
    }
    if (save.decoded.state == SaveText::other_pack) {
        throw BadInput("The save " + path + " belongs to another pack, so it is left untouched.");
    }
    return save;
}

// One that cannot be used is moved out of the way of the next save.
std::optional<Campaign> previous_campaign(const Pack& pack, const std::string& path) {
    const std::string previous = previous_of(path);
    if (!path_exists(previous)) {
        return std::nullopt;
    }
    DecodedSave decoded = decode_save(pack, read_file(previous, largest_save));
    if (decoded.state != SaveText::good) {
        set_aside(previous);
        return std::nullopt;
    }
    return std::move(decoded.campaign);
}

OpenedSave open_or_throw(const Pack& pack, const std::string& path) {
    std::string trouble;
    if (path_exists(path)) {
        SaveOnDisk save = read_save_file(pack, path);
        if (save.decoded.state == SaveText::good) {
            return {SaveState::loaded, std::move(save.decoded.campaign)};
        }
        trouble = "The save was damaged, and is set aside as " + set_aside(path) + ".";
    }
    if (std::optional<Campaign> previous = previous_campaign(pack, path)) {
        return {SaveState::recovered, std::move(*previous),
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
    return data_folder() + "/saves/" + pack.stage.pack_id + ".json";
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
            previous_campaign(pack, path);
            write_atomically(previous_of(path), old.text);
        } else {
            set_aside(path);
        }
    }
    write_atomically(path, text);
}

} // namespace riposte::game
