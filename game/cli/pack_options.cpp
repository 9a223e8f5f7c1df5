#include "game/cli/pack_options.h"

#include "game/content/load.h"
#include "game/lab/sweep/syntax.h"
#include "support/error.h"
#include "support/folders.h"

namespace riposte::game {

std::vector<SharedPack> packs_asked_for(const Arguments& arguments) {
    std::vector<SharedPack> packs;
    for (const std::string& name :
         arguments.has("PACK") ? arguments.texts("PACK") : shipped_packs()) {
        packs.push_back(load_pack(name));
    }
    if (packs.empty()) {
        throw BadInput("no shipped packs were found in " + data_root() + "/packs");
    }
    return packs;
}

Option set_option() {
    return repeated(text_option("--set", "PATH=VALUE",
                                "Change a key of the pack, and not its files; may be repeated"));
}

SharedPack pack_with_settings(const Arguments& arguments) {
    std::vector<Override> settings;
    for (const std::string& setting : arguments.texts("--set")) {
        settings.push_back(parse_setting(setting));
    }
    return load_pack(arguments.text("PACK"), std::move(settings));
}

} // namespace riposte::game
