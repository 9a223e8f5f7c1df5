#include "game/replay/art_folders.h"

#include "game/content/hash.h"
#include "game/content/load.h"
#include "game/content/source.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/log.h"
#include "support/text.h"

#include <algorithm>
#include <climits>

namespace riposte::game {
namespace {

std::string art_notes_folder() {
    return data_folder() + "/art-folders";
}

// The id may come from a stranger's file, so it is not used as a file's name.
std::string art_note_for(const std::string& pack_id) {
    return art_notes_folder() + '/' + hash_text(content::hash_bytes(pack_id));
}

} // namespace

bool has_own_art(const sim::Stage& stage) {
    const std::string& folder = stage.art_folder;
    return !folder.empty() && !same_file(folder, data_root() + "/packs/" + stage.pack_id) &&
           std::ranges::any_of(content::art_folders, [&](std::string_view kind) {
               return is_folder(folder + '/' + std::string(kind));
           });
}

void remember_art_folder(const sim::Stage& stage) {
    try {
        if (has_own_art(stage) && remembered_art_folder(stage.pack_id) != stage.art_folder) {
            make_folders(art_notes_folder());
            write_atomically(art_note_for(stage.pack_id), stage.art_folder);
        }
    } catch (const BadInput& error) {
        log_warning(std::string("replays will not find this pack's art: ") + error.what());
    }
}

std::string remembered_art_folder(const std::string& pack_id) {
    try {
        std::string folder = read_file(art_note_for(pack_id), PATH_MAX);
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
