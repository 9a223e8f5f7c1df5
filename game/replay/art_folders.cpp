#include "game/replay/art_folders.h"

#include "game/content/load.h"
#include "game/content/source.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/log.h"
#include "support/text.h"

#include <algorithm>
#include <climits>
#include <random>

namespace riposte::game {
namespace {

std::string art_notes_folder() {
    return data_folder() + "/art-folders";
}

bool has_own_art(const sim::Stage& stage) {
    const std::string& folder = stage.art_folder;
    return !folder.empty() && !same_file(folder, data_root() + "/packs/" + stage.pack_id) &&
           std::ranges::any_of(content::art_folders, [&](std::string_view kind) {
               return is_folder(folder + '/' + std::string(kind));
           });
}

} // namespace

std::string art_token_for(const sim::Stage& stage) {
    if (!has_own_art(stage)) {
        return "";
    }
    std::random_device entropy;
    std::string token = hash_text(std::uniform_int_distribution<std::uint64_t>()(entropy));
    try {
        for (const std::string& known : names_in(art_notes_folder())) {
            if (art_folder_of(known) == stage.art_folder) {
                return known;
            }
        }
        make_folders(art_notes_folder());
        write_atomically(art_notes_folder() + '/' + token, stage.art_folder);
    } catch (const BadInput& error) {
        log_warning(std::string("replays will not find this pack's art: ") + error.what());
    }
    return token;
}

std::string art_folder_of(const std::string& token) {
    // The token may come from a stranger's file, so it must not lead anywhere else.
    if (token.empty() || token.find_first_not_of("0123456789abcdef") != std::string::npos) {
        return "";
    }
    try {
        std::string folder = read_file(art_notes_folder() + '/' + token, PATH_MAX);
        return is_folder(folder) ? folder : "";
    } catch (const BadInput&) {
        return "";
    }
}

std::string shipped_art_folder(const std::string& pack_id) {
    return std::ranges::count(shipped_packs(), pack_id) > 0 ? data_root() + "/packs/" + pack_id
                                                            : "";
}

} // namespace riposte::game
