#include "game/lab/gates/verify.h"
#include "game/cli/sweep_output.h"
#include "game/cli/verify_probe.h"
#include "game/content/load.h"
#include "game/lab/progress_bar.h"
#include "game/support/error.h"

#include <algorithm>

namespace riposte::game {
namespace {

template <sim::NamedEnum Enum> std::vector<std::string> every_name() {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < sim::count_of<Enum>; ++index) {
        names.emplace_back(sim::name_of(static_cast<Enum>(index)));
    }
    return names;
}

// An option that is not given selects everything.
bool selects(const Arguments& arguments, std::string_view option, std::string_view name) {
    const std::vector<std::string>& names = arguments.texts(option);
    return names.empty() || std::find(names.begin(), names.end(), name) != names.end();
}

void require_encounter(const std::vector<Trial>& trials, const SharedPack& first,
                       const std::string& id) {
    if (std::none_of(trials.begin(), trials.end(),
                     [&](const Trial& trial) { return encounter_of(trial).id == id; })) {
        encounter_named(*first, id); // names the nearest
        throw BadInput("no encounter has the id '" + id + "'");
    }
}

std::vector<Trial> trials_asked_for(const Arguments& arguments) {
    std::vector<Trial> trials;
    SharedPack first;
    for (const std::string& name :
         arguments.has("PACK") ? arguments.texts("PACK") : shipped_packs()) {
        const SharedPack pack = load_pack(name);
        first = first ? first : pack;
        if (pack->rules.encounters.empty()) {
            throw BadInput(name + " has no encounters, so there is nothing to verify");
        }
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
            if (selects(arguments, "--encounter", pack->rules.encounters[row].id)) {
                trials.push_back({pack, sim::EncounterId::at(row), arguments.seed(),
                                  arguments.integer("--seeds"),
                                  sim::parse_enum<Plant>(arguments.text("--plant")).value()});
            }
        }
    }
    if (!first) {
        throw BadInput("no shipped packs were found, so there is nothing to verify");
    }
    for (const std::string& id : arguments.texts("--encounter")) {
        require_encounter(trials, first, id);
    }
    return trials;
}

ExitCode verify_packs(const Arguments& arguments) {
    VerifyPlan plan{.trials = trials_asked_for(arguments), .thorough = arguments.has("--thorough")};
    if (arguments.has("--probe")) {
        print_line(
            to_text(probe_here(plan.trials.front(), parse_probe(arguments.text("--probe")))));
        return ExitCode::done;
    }
    for (const std::string& name : every_name<Gate>()) {
        if (selects(arguments, "--gate", name)) {
            plan.gates.push_back(sim::parse_enum<Gate>(name).value());
        }
    }
    const std::vector<Verdict> verdicts =
        run_gates(plan, probe_in_child, {arguments.integer("--jobs"), progress_bar("gates")});
    print_line(arguments.has("--json") ? verdicts_json(verdicts) : verdicts_text(verdicts));
    return all_hold(verdicts) ? ExitCode::done : ExitCode::failed;
}

Option plant_option() {
    Option option = choice_option("--plant", every_name<Plant>(),
                                  "Plant a fault, to watch a gate catch it", "none");
    option.value_name = "FAULT";
    return option;
}

} // namespace

Command verify_command() {
    return {
        "verify",
        "Check the game's promises against bot fights",
        {repeated(optional_argument("PACK", "The packs to check; every shipped one unless given")),
         repeated(choice_option("--gate", every_name<Gate>(), "Only this gate; may be repeated")),
         repeated(text_option("--encounter", "ID", "Only this encounter; may be repeated")),
         integer_option("--seeds", 1, 100'000,
                        "Seeds for the skill gate; telegraphs and pacing play a tenth",
                        std::to_string(default_gate_seeds)),
         seed_option(),
         flag_option("--thorough", "Draw whole fights, in every variant of the view"),
         plant_option(), jobs_option(), json_option(),
         text_option("--probe", "RUN",
                     "Print the log of one side of the view gate, such as 144fps/on/600")},
        verify_packs,
        "Needs no display. Exits with 1 when a gate fails or has checked nothing.\n\n"
        "  riposte verify my-pack --gate telegraphs\n"
        "  riposte verify gatehouse --encounter bridge --gate view --plant hold_drops\n\n"
        "Faults: view_writes, hold_pauses, hold_drops, wall_time, shaken_aim (view);\n"
        "lossy_save (snapshot); short_tell, long_reach (telegraphs); mute (feedback);\n"
        "long_buffer, short_buffer, long_iframes, short_iframes (grace);\n"
        "spongy_foes (pacing); harmless_foes (skill)."};
}

} // namespace riposte::game
