#include "game/cli/command.h"
#include "game/content/installed.h"
#include "game/content/load.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::game {
namespace {

std::vector<sim::ManeuverLook> named_maneuvers(const Pack& pack) {
    std::vector<sim::ManeuverLook> named = pack.stage.maneuvers;
    std::erase_if(named,
                  [](const sim::ManeuverLook& row) { return row.step > 0 || row.of_weapon; });
    return named;
}

// Not the built-in ones, nor those that a shorter key stands for.
std::vector<sim::StatusLook> written_statuses(const Pack& pack) {
    std::vector<sim::StatusLook> written = pack.stage.statuses;
    std::erase_if(written, [&pack](const sim::StatusLook& row) {
        return !place_of(pack, "statuses." + row.id);
    });
    return written;
}

Json listed_pack_json(const SharedPack& pack) {
    const auto encounter_json = [](const sim::EncounterLook& encounter) {
        return Json{
            {"id", encounter.id}, {"kind", name_of(encounter.kind)}, {"name", encounter.name}};
    };
    const auto entity_json = [](const sim::ActorLook& actor) {
        return Json{{"id", actor.id}, {"role", name_of(actor.role)}, {"name", actor.name}};
    };
    const auto maneuver_json = [](const sim::ManeuverLook& maneuver) {
        return Json{
            {"id", maneuver.id}, {"name", maneuver.name}, {"description", maneuver.description}};
    };
    const auto status_json = [](const sim::StatusLook& status) {
        return Json{{"id", status.id}, {"name", status.name}, {"description", status.description}};
    };
    const sim::Stage& stage = pack->stage;
    return {{"id", stage.pack_id},
            {"name", stage.pack_name},
            {"hash", hash_text(pack->hash)},
            {"encounters", json_list(stage.encounters, encounter_json)},
            {"entities", json_list(stage.actors, entity_json)},
            {"maneuvers", json_list(named_maneuvers(*pack), maneuver_json)},
            {"statuses", json_list(written_statuses(*pack), status_json)}};
}

// Those that load. Each of the others is named on standard error, and added to `broken`.
std::vector<SharedPack> loadable_packs(Json& broken) {
    std::vector<InstalledPack> known = mapped(shipped_packs(), [](const std::string& id) {
        return InstalledPack{id, id};
    });
    append(known, installed_packs());
    std::vector<SharedPack> packs;
    for (const auto& [name, location] : known) {
        try {
            packs.push_back(load_pack(location));
        } catch (const BadInput& errors) {
            log_error("the pack " + name + " does not load");
            log_labelled_errors(errors.what());
            broken.push_back({{"id", name}, {"error", errors.what()}});
        }
    }
    return packs;
}

void print_listed_pack(const Pack& pack) {
    print_line(printable(fmt::format("{}: {}", pack.stage.pack_id, pack.stage.pack_name)));
    int width = 0;
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        width = std::max(width, columns_in(encounter.id));
    }
    for (const sim::EncounterLook& encounter : pack.stage.encounters) {
        print_line(printable(fmt::format("  {:{}}  {:5}  {}", encounter.id, width,
                                         name_of(encounter.kind), encounter.name)));
    }
}

void print_listed_rows(const Pack& pack) {
    print_line("entities: " + joined(pack.rules.entities, ", ", &sim::Entity::id));
    if (const auto maneuvers = named_maneuvers(pack); !maneuvers.empty()) {
        print_line("maneuvers: " + joined(maneuvers, ", ", &sim::ManeuverLook::id));
    }
    const std::vector<sim::StatusLook> statuses = written_statuses(pack);
    if (!statuses.empty()) {
        print_line("statuses:");
    }
    for (const sim::StatusLook& status : statuses) {
        print_line(printable(fmt::format("  {}: {}", status.id, status.description)));
    }
}

ExitCode list_packs(const Arguments& arguments) {
    Json broken = Json::array();
    const std::vector<SharedPack> packs = arguments.has("PACK") || shipped_packs().empty()
                                              ? packs_asked_for(arguments)
                                              : loadable_packs(broken);
    const ExitCode code = broken.empty() ? ExitCode::done : ExitCode::bad_input;
    if (arguments.has("--json")) {
        print_line(json_line({{"packs", json_list(packs, listed_pack_json)}, {"broken", broken}}));
        return code;
    }
    for (const SharedPack& pack : packs) {
        print_listed_pack(*pack);
    }
    if (arguments.has("PACK")) {
        print_listed_rows(*packs.front());
    }
    return code;
}

} // namespace

Subcommand list_command() {
    return {
        "list",
        "List packs and their encounters",
        {not_required(pack_argument("Only this pack, with its entities, maneuvers and statuses: a "
                                    "pack's id, a folder or a file")),
         json_option()},
        list_packs};
}

} // namespace riposte::game
