#include "game/cli/probes.h"

#include "game/harness/headless_view.h"
#include "render/audio/audio.h"
#include "support/folders.h"
#include "support/platform.h"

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
    render::Audio audio(assets_folder(), render::AudioOutput::none);
    audio.set_stage(stage);
    std::vector<sim::Impact> silent;
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        if (!audio.is_audible(stage.feedback[index_of(impact)].sound)) {
            silent.push_back(impact);
        }
    }
    return silent;
}

} // namespace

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

} // namespace riposte::game
