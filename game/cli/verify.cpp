#include "game/lab/gates/verify.h"
#include "game/cli/command.h"
#include "game/harness/headless_view.h"
#include "game/lab/names.h"
#include "render/audio/audio.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/platform.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace riposte::game {
namespace {

// Each view fault is planted in the real loop, through its hooks.
Tampering tampering_for(Plant plant) {
    Tampering tampering;
    if (plant == Plant::view_writes) {
        tampering.after_frame = [](Match& match, const ViewState& view) {
            match.world.fighters.front().position.x.value += view.holding ? 1 : 0;
        };
    } else if (plant == Plant::wall_time) {
        tampering.after_frame = [](Match& match, const ViewState& view) {
            match.world.progress.seed ^= static_cast<std::uint64_t>(view.wall_seconds);
        };
    } else if (plant == Plant::hold_pauses) {
        // Holds count ticks, so a full stop would never end.
        tampering.frame_seconds = [](double seconds, const ViewState& view) {
            return view.holding ? seconds / 2 : seconds;
        };
    } else if (plant == Plant::hold_drops) {
        tampering.commands = [](std::vector<sim::Command>& commands, const ViewState& view) {
            std::erase_if(commands, [&](const sim::Command& command) {
                return view.holding && command.kind() == sim::CommandKind::press;
            });
        };
    } else if (plant == Plant::shaken_aim) {
        tampering.cursor = [](float& x, float& y, const ViewState& view) {
            x += view.shake_x;
            y += view.shake_y;
        };
    }
    return tampering;
}

ViewOptions view_options_for(const Probe& probe, Plant plant) {
    constexpr int frames_between_stalls = 45;
    const ViewVariant& variant = *probe.variant;
    // A shake must be worth a few of the mouse's whole pixels, or aiming through it would not show.
    const int scale = variant.by_hand ? 2 : 1;
    return {.width = 320 * scale,
            .height = 180 * scale,
            .fps = static_cast<double>(variant.fps),
            .stalls = {.every_frames = variant.stalls ? frames_between_stalls : 0},
            .overlays = variant.overlays,
            .sound = variant.sound && plant != Plant::mute,
            .hit_stop = variant.hit_stop,
            .route = variant.by_hand ? InputRoute::sdl_events : InputRoute::commands,
            .ticks = probe.ticks,
            .tampering = tampering_for(plant)};
}

void log_tick(ProbeLog& log, const Match& match) {
    log.hashes.push_back(match.hash);
    const sim::Fighter* player = find_player(match.world, sim::PlayerId{0});
    for (const sim::Cue& cue : match.choreography.cues) {
        const bool in_sight = player != nullptr && cue.room == player->room;
        log.contracted_cues += in_sight && impact_of(cue) ? 1 : 0;
    }
}

std::vector<sim::Impact> silent_rows(const sim::Stage& stage) {
    render::Audio audio(data_root() + "/assets", render::AudioOutput::none);
    audio.set_stage(stage);
    std::vector<sim::Impact> silent;
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        if (!audio.is_audible(stage.feedback[index_of(impact)].sound)) {
            silent.push_back(impact);
        }
    }
    return silent;
}

// What the child process of probe_in_child does.
ProbeLog probe_here(const Trial& trial, const Probe& probe) {
    const Bout bout{trial.pack, trial.encounter, probe.variant->bot, trial.first_seed};
    Bot bot = probe_bot(bout, *probe.variant);
    if (probe.variant->by_hand) {
        bot = by_hand(std::move(bot));
    }
    Match match = start_bout(bout);
    ProbeLog log;
    if (!probe.view) {
        play_out(
            match, bot, [&](const Match& now, auto /*commands*/) { log_tick(log, now); },
            probe.ticks);
        return log;
    }
    const ViewReport report = run_headless_view(
        match, bot,
        [&](const Match& now, auto /*commands*/) {
            log_tick(log, now);
            return now.choreography.outcome == sim::Outcome::unfinished;
        },
        view_options_for(probe, trial.plant));
    log.frames_drawn = report.frames_drawn;
    log.frames_held = report.frames_held;
    log.presses_in_hold = report.presses_in_hold;
    log.sensed = report.fired;
    if (probe.variant->measures_sounds) {
        log.silent = silent_rows(trial.pack->stage);
    }
    return log;
}

ProbeLog probe_in_child(const Trial& trial, const Probe& probe) {
    constexpr unsigned most_seconds = 20 * 60;
    const ProcessResult child = run_process(
        {executable_path(), "verify", "--probe=" + to_text(probe),
         "--encounter=" + encounter_of(trial).id, fmt::format("--seed={}", trial.first_seed),
         fmt::format("--plant={}", sim::name_of(trial.plant)), "--", trial.pack->location},
        most_seconds);
    std::optional<ProbeLog> log = parse_probe_log(child.output);
    if (child.exit_code != 0 || !log) {
        throw std::runtime_error(fmt::format(
            "the run of --probe {} ended with status {}: {}", to_text(probe), child.exit_code,
            child.errors.substr(0, child.errors.find_last_not_of('\n') + 1)));
    }
    return std::move(*log);
}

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
