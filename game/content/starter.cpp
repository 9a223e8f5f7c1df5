#include "game/content/starter.h"

#include "game/content/load.h"
#include "game/content/manual.h"
#include "game/content/source.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/yaml/write.h"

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

std::string id_for_name(std::string_view name) {
    return replace_all(canonical_id(name), "_", "-");
}

// The folder's name as a title. Never a shipped pack's, since its id would then name both.
std::string name_for_folder(const std::string& folder) {
    const std::filesystem::path path = content::absolute_path(folder + "/.");
    std::string name = path.lexically_normal().parent_path().filename().string();
    const std::string id = id_for_name(name);
    if (!is_id(id) || id == "null" || id.front() == '-') {
        return "My World";
    }
    char before = ' ';
    for (char& letter : name) {
        if (letter == '-' || letter == '_') {
            letter = ' ';
        } else if (before == ' ' && letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 'a' + 'A');
        }
        before = letter;
    }
    return contains(shipped_packs(), id) ? "My " + name : name;
}

} // namespace

NewPack write_starter_pack(const std::string& folder) {
    refuse_unless_empty(folder);
    std::string text = read_file(assets_folder() + "/starter/pack.yaml", mebibyte);
    const std::string name = name_for_folder(folder);
    NewPack pack{id_for_name(name), (std::filesystem::path(folder) / "pack.yaml").string()};
    text = replace_all(text, "id: my-world\nname: My World",
                       "id: " + pack.id + "\nname: " + flow_yaml(yaml::prose_data(name), {}));
    make_folders(folder);
    write_atomically(folder + "/pack.schema.json", pack_json_schema());
    write_atomically(pack.file, text);
    return pack;
}

} // namespace riposte::game
