#include "game/cli/command.h"
#include "game/content/load.h"
#include "game/support/text.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game {
namespace {

std::string listed_pack_json(const Pack& pack) {
    std::string encounters;
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        encounters += fmt::format(R"({}{{"id": {}, "kind": "{}", "name": {}}})",
                                  encounters.empty() ? "" : ", ", json_string(encounter.id),
                                  name_of(encounter.kind), json_string(encounter.name));
    }
    std::string entities;
    for (const sim::ActorLook& actor : pack.stage.actors) {
        entities +=
            fmt::format(R"({}{{"id": {}, "role": "{}", "name": {}}})", entities.empty() ? "" : ", ",
                        json_string(actor.id), name_of(actor.role), json_string(actor.name));
    }
    return fmt::format(R"({{"id": {}, "name": {}, "hash": "{}", "encounters": [{}], )"
                       R"("entities": [{}]}})",
                       json_string(pack.stage.pack_id), json_string(pack.stage.pack_name),
                       hash_text(pack.hash), encounters, entities);
}

void print_listed_pack(const Pack& pack) {
    print_line(printable(fmt::format("{}: {}", pack.stage.pack_id, pack.stage.pack_name)));
    std::size_t width = 0;
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        width = std::max(width, encounter.id.size());
    }
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        print_line(printable(fmt::format("  {:{}}  {:5}  {}", encounter.id, width,
                                         name_of(encounter.kind), encounter.name)));
    }
}

void print_listed_entities(const Pack& pack) {
    std::string ids;
    for (const sim::Entity& entity : pack.rules.entities) {
        ids += (ids.empty() ? "" : ", ") + entity.id;
    }
    print_line("entities: " + ids);
}

ExitCode list_packs(const Arguments& arguments) {
    const bool one = arguments.has("PACK");
    std::vector<SharedPack> packs;
    for (const std::string& name : one ? arguments.texts("PACK") : shipped_packs()) {
        packs.push_back(load_pack(name));
    }
    if (arguments.has("--json")) {
        std::string list;
        for (const SharedPack& pack : packs) {
            list += (list.empty() ? "" : ", ") + listed_pack_json(*pack);
        }
        print_line(fmt::format(R"({{"packs": [{}]}})", list));
        return ExitCode::done;
    }
    for (const SharedPack& pack : packs) {
        print_listed_pack(*pack);
    }
    if (one) {
        print_listed_entities(*packs.front());
    }
    return ExitCode::done;
}

} // namespace

Command list_command() {
    return {"list",
            "List packs and their encounters",
            {optional_argument("PACK", "Only this pack, with its entities: a shipped pack's id, a "
                                       "folder or a file"),
             json_option()},
            list_packs};
}

} // namespace riposte::game
