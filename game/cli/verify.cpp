#include "game/lab/gates/verify.h"
#include "game/cli/command.h"
#include "game/cli/probes.h"
#include "game/lab/names.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>

#include <utility>

namespace riposte::game {
namespace {

// In any letter case, and with - as _. An option that is not given selects everything.
bool selects(const Arguments& arguments, const std::string& option, std::string_view name) {
    return !arguments.has(option) || contains(arguments.texts(option), folded_id(name), folded_id);
}

void require_encounter(const std::vector<SharedPack>& packs, const std::string& id) {
    std::vector<std::string> known;
    for (const SharedPack& pack : packs) {
        append(known, mapped(pack->rules.encounters, &sim::Encounter::id));
    }
    if (!contains(known, folded_id(id), folded_id)) {
        throw BadInput("there is no encounter " + in_quotes(id) + "; " + suggestion(id, known));
    }
}

void warn_of_unchecked(const std::vector<SharedPack>& packs, const std::vector<Trial>& trials) {
    for (const SharedPack& pack : packs) {
        if (!contains(trials, pack, &Trial::pack)) {
            log_warning(pack->stage.pack_id +
                        " is not checked: --encounter names none of its fights");
        }
    }
}

std::vector<Trial> trials_asked_for(const Arguments& arguments) {
    const std::vector<SharedPack> packs = packs_asked_for(arguments);
    std::vector<Trial> trials;
    for (const SharedPack& pack : packs) {
        if (pack->rules.encounters.empty()) {
            throw BadInput(pack->stage.pack_id +
                           " has no encounters, so there is nothing to verify");
        }
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
            if (selects(arguments, "--encounter", pack->rules.encounters[row].id)) {
                trials.push_back({pack, sim::EncounterId::at(row), arguments.seed(),
                                  arguments.integer("--seeds"),
                                  sim::parse_enum<Plant>(arguments.text("--plant")).value()});
            }
        }
    }
    for (const std::string& id : arguments.texts("--encounter")) {
        require_encounter(packs, id);
    }
    if (arguments.has("PACK")) {
        warn_of_unchecked(packs, trials);
    }
    return trials;
}

std::vector<Gate> gates_asked_for(const Arguments& arguments, Plant plant) {
    std::vector<Gate> gates;
    for (const Gate gate : sim::values_of<Gate>) {
        if (selects(arguments, "--gate", sim::name_of(gate))) {
            gates.push_back(gate);
        }
    }
    const std::optional<Gate> needed = gate_that_catches(plant);
    if (needed && !contains(gates, *needed)) {
        throw BadInput("--plant {0} is for the {1} gate; add --gate {1}", sim::name_of(plant),
                       sim::name_of(*needed));
    }
    return gates;
}

// So that two people whose reports differ can tell whether their packs do.
void print_what_was_verified(const std::vector<Trial>& trials) {
    const Pack* last = nullptr;
    for (const Trial& trial : trials) {
        if (std::exchange(last, trial.pack.get()) != trial.pack.get()) {
            print_line(fmt::format("{}: Riposte {}, pack hash {}", trial.pack->stage.pack_id,
                                   game_version(), hash_text(trial.pack->hash)));
        }
    }
    print_line("");
}

ExitCode verify_packs(const Arguments& arguments) {
    VerifyPlan plan{.trials = trials_asked_for(arguments), .thorough = arguments.has("--thorough")};
    if (arguments.has("--probe")) {
        print_line(
            to_text(probe_here(plan.trials.front(), parse_probe(arguments.text("--probe")))));
        return ExitCode::done;
    }
    const Plant plant = plan.trials.front().plant;
    plan.gates = gates_asked_for(arguments, plant);
    if (!arguments.has("--json")) {
        print_what_was_verified(plan.trials);
    }
    const std::vector<Verdict> verdicts =
        run_gates(plan, probe_in_child, workers_asked_for(arguments, "gates"));
    print_line(arguments.has("--json") ? verdicts_json(verdicts) : verdicts_text(verdicts, plant));
    if (went_uncaught(plant, verdicts)) {
        throw BadInput("--plant {} was not caught, so these fights do not test for it; "
                       "try an encounter in which more blows land",
                       sim::name_of(plant));
    }
    return all_hold(verdicts) ? ExitCode::done : ExitCode::failed;
}

Option plant_option() {
    Option option = choice_option("--plant", every_name<Plant>(),
                                  "Plant a fault, to watch a gate catch it", "none");
    option.value_name = "FAULT";
    return option;
}

} // namespace

Subcommand verify_command() {
    return {
        "verify",
        "Check the game's promises against bot fights",
        {repeated(
             not_required(pack_argument("The packs to check; every shipped one unless given"))),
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
        "lossy_save (snapshot); short_tell, short_step, short_heavy_tell, bunched_tells,\n"
        "long_reach, false_colour, untold_burst, hidden_status, stray_push (telegraphs);\n"
        "mute (feedback);\n"
        "long_buffer, short_buffer, long_iframes, short_iframes (grace);\n"
        "spongy_foes (pacing); harmless_foes (skill)."};
}

} // namespace riposte::game
