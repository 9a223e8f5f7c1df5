#include "game/replay/art_folders.h"

#include "game/content/installed.h"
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

bool has_own_art(const std::string& pack_id, const std::string& folder) {
    return !folder.empty() && !same_file(folder, data_root() + "/packs/" + pack_id) &&
           std::ranges::any_of(content::media_folders, [&](std::string_view kind) {
               return is_folder(folder + '/' + std::string(kind));
           });
}

std::string folder_noted_as(const std::string& token) {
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

} // namespace

std::string art_token_for(const std::string& pack_id, const std::string& folder) {
    if (!has_own_art(pack_id, folder)) {
        return "";
    }
    std::random_device entropy;
    std::string token = hash_text(std::uniform_int_distribution<std::uint64_t>()(entropy));
    try {
        for (const std::string& known : names_in(art_notes_folder())) {
            if (folder_noted_as(known) == folder) {
                return known;
            }
        }
        make_folders(art_notes_folder());
        write_atomically(art_notes_folder() + '/' + token, folder);
    } catch (const BadInput& error) {
        log_warning(std::string("replays will not find this pack's art: ") + error.what());
    }
    return token;
}

std::string art_folder_of(const std::string& pack_id, const std::string& token) {
    // A friend's token means nothing here, but the pack may be installed.
    const std::string noted = folder_noted_as(token);
    return token.empty() || (noted.empty() && find_installed(pack_id)) ? art_folder_named(pack_id)
                                                                       : noted;
}

} // namespace riposte::game
