#include "game/cli/pack_options.h"
#include "support/lists.h"
#include "support/text.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game {
namespace {

std::string listed_encounter_json(const sim::EncounterLook& encounter) {
    return fmt::format(R"({{"id": {}, "kind": "{}", "name": {}}})", json_string(encounter.id),
                       name_of(encounter.kind), json_string(encounter.name));
}

std::string listed_entity_json(const sim::ActorLook& actor) {
    return fmt::format(R"({{"id": {}, "role": "{}", "name": {}}})", json_string(actor.id),
                       name_of(actor.role), json_string(actor.name));
}

std::string listed_pack_json(const SharedPack& pack) {
    const sim::Stage& stage = pack->stage;
    return fmt::format(
        R"({{"id": {}, "name": {}, "hash": "{}", "encounters": {}, "entities": {}}})",
        json_string(stage.pack_id), json_string(stage.pack_name), hash_text(pack->hash),
        json_array(stage.encounters, listed_encounter_json),
        json_array(stage.actors, listed_entity_json));
}

void print_listed_pack(const Pack& pack) {
    print_line(printable(fmt::format("{}: {}", pack.stage.pack_id, pack.stage.pack_name)));
    int width = 0;
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        width = std::max(width, letters_in(encounter.id));
    }
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        print_line(printable(fmt::format("  {:{}}  {:5}  {}", encounter.id, width,
                                         name_of(encounter.kind), encounter.name)));
    }
}

ExitCode list_packs(const Arguments& arguments) {
    const std::vector<SharedPack> packs = packs_asked_for(arguments);
    if (arguments.has("--json")) {
        print_line(fmt::format(R"({{"packs": {}}})", json_array(packs, listed_pack_json)));
        return ExitCode::done;
    }
    for (const SharedPack& pack : packs) {
        print_listed_pack(*pack);
    }
    if (arguments.has("PACK")) {
        print_line("entities: " + joined(packs.front()->rules.entities, ", ", &sim::Entity::id));
    }
    return ExitCode::done;
}

} // namespace

Subcommand list_command() {
    return {"list",
            "List packs and their encounters",
            {not_required(pack_argument("Only this pack, with its entities: a shipped pack's id, a "
                                        "folder or a file")),
             json_option()},
            list_packs};
}

} // namespace riposte::game
