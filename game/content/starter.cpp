#include "game/content/starter.h"

#include "game/content/load.h"
#include "game/content/manual.h"
#include "game/content/source.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <filesystem>

namespace riposte::game {
namespace {

void refuse_unless_empty(const std::string& folder) {
    if (folder.empty()) {
        throw BadInput("the folder needs a name");
    }
    if (path_exists(folder) && !is_folder(folder)) {
        throw BadInput(folder + " is a file; name a new or empty folder");
    }
    for (const std::string& name : names_in(folder)) {
        if (!name.starts_with('.')) {
            throw BadInput(folder + " is not empty; name a new or empty folder");
        }
    }
}

// Never a shipped pack's id, which would name both on the command line.
std::string id_for_folder(const std::string& folder) {
    const std::filesystem::path path = content::absolute_path(folder + "/.");
    std::string id = canonical_id(path.lexically_normal().parent_path().filename().string());
    std::ranges::replace(id, '_', '-');
    if (contains(shipped_packs(), id)) {
        return "my-" + id;
    }
    return is_id(id) && id != "null" && id.front() != '-' ? id : "my-world";
}

} // namespace

NewPack write_starter_pack(const std::string& folder) {
    refuse_unless_empty(folder);
    std::string text = read_file(data_root() + "/assets/starter/pack.yaml", mebibyte);
    NewPack pack{id_for_folder(folder), (std::filesystem::path(folder) / "pack.yaml").string()};
    constexpr std::string_view placeholder = "my-world";
    text.replace(text.find(placeholder), placeholder.size(), pack.id);
    make_folders(folder);
    write_atomically(folder + "/pack.schema.json", pack_json_schema());
    write_atomically(pack.file, text);
    return pack;
}

} // namespace riposte::game
