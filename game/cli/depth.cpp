#include "game/cli/command.h"
#include "game/lab/depth/report.h"
#include "game/lab/depth/verdict.h"
#include "game/lab/sweep/sweep.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"

namespace riposte::game {
namespace {

std::vector<SharedPack> packs_to_sound(const Arguments& arguments) {
    if (!arguments.has("--set")) {
        return packs_asked_for(arguments);
    }
    if (arguments.texts("PACK").size() != 1) {
        throw BadInput("--set changes one pack; name it, and no other");
    }
    return {pack_with_settings(arguments)};
}

const std::string& encounter_id_of(const DepthFight& fight) {
    return fight.pack->rules.encounters[fight.encounter.index()].id;
}

std::vector<DepthFight> fights_asked_for(const Arguments& arguments) {
    std::vector<DepthFight> fights;
    for (const SharedPack& pack : packs_to_sound(arguments)) {
        // A gauntlet's fights are made from its seed, or belong to the worlds that it uses.
        if (!pack->gauntlet) {
            append(fights, fights_of(pack));
        }
    }
    if (fights.empty()) {
        throw BadInput("there is no fight to measure: lessons and gauntlets are left out");
    }
    const std::vector<std::string>& wanted = arguments.texts("--encounter");
    for (const std::string& id : wanted) {
        if (!contains(fights, id, encounter_id_of)) {
            throw BadInput("--encounter: '{}' is not one of the fights, which are {}", id,
                           joined(fights, ", ", encounter_id_of));
        }
    }
    std::erase_if(fights, [&wanted](const DepthFight& fight) {
        return !wanted.empty() && !contains(wanted, encounter_id_of(fight));
    });
    return fights;
}

ExitCode sound_depth(const Arguments& arguments) {
    Depth depth{.runs = arguments.integer("--runs"),
                .seed = arguments.seed(),
                .rows = rows_named(arguments.texts("--only")),
                .whole_packs = !arguments.has("--encounter"),
                .fights = fights_asked_for(arguments)};
    measure_depth(depth, workers_asked_for(arguments, "fights"));
    print_line(arguments.has("--json") ? depth_json(depth) : depth_text(depth));
    if (arguments.has("--html")) {
        write_atomically(arguments.text("--html"), depth_html(depth));
    }
    return shortfalls_of(depth).empty() ? ExitCode::done : ExitCode::failed;
}

} // namespace

Subcommand depth_command() {
    Option only =
        choice_option("--only", row_choices(),
                      "Play only this row or group; may be repeated: " + one_of(row_choices()));
    only.value_name = "ROW";
    return {
        "depth",
        "Measure what each answer is worth, in each fight and overall",
        {repeated(not_required(pack_argument("The packs; every shipped world unless given"))),
         integer_option("--runs", 1, max_sweep_runs, "Seeds of each fight for each row", "200"),
         seed_option(), jobs_option(),
         repeated(text_option("--encounter", "ID", "Play only this fight; may be repeated")),
         repeated(only), set_option(), json_option(), html_option()},
        sound_depth,
        "Exits with 1 if anything falls short. To tune one fight quickly:\n\n"
        "  riposte depth gatehouse --encounter bridge --runs 40 --only people --only one_trick"};
}

} // namespace riposte::game
