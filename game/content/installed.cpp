#include "game/content/installed.h"

#include "game/content/source.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/spelling.h"
#include "support/yaml/folder.h"

#include <algorithm>

namespace riposte::game {

std::string user_packs_folder() {
    return data_folder() + "/packs";
}

std::vector<InstalledPack> installed_packs() {
    std::vector<InstalledPack> packs;
    for (const std::string& name : names_in(user_packs_folder())) {
        const std::filesystem::path path = user_packs_folder() + '/' + name;
        if (!content::is_hidden(name) && (is_folder(path) || yaml::is_yaml(path))) {
            packs.push_back({is_folder(path) ? name : path.stem().string(), path});
        }
    }
    std::ranges::sort(packs, {}, &InstalledPack::location);
    packs.resize(std::min(packs.size(), max_installed_packs));
    return packs;
}

std::optional<InstalledPack> find_installed(std::string_view id) {
    for (InstalledPack& pack : installed_packs()) {
        if (canonical_id(pack.id) == canonical_id(id)) {
            return std::move(pack);
        }
    }
    return std::nullopt;
}

} // namespace riposte::game
