#include "game/app/app.h"
#include "game/cli/difference_report.h"
#include "game/cli/playthrough.h"
#include "game/replay/events.h"
#include "game/replay/state_dump.h"
#include "support/files.h"
#include "support/json.h"
#include "support/log.h"
#include "support/text.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

struct ReplayVerdict {
    ExitCode code = ExitCode::done;
    std::string_view status;
    std::string text;
    int ticks_checked = 0;
    Json more_json = Json::object();
};

ExitCode report_replay(const Arguments& arguments, const Replay& replay, const FightResult& result,
                       const ReplayVerdict& verdict) {
    const ReplayHeader& header = replay.header;
    if (!arguments.has("--json")) {
        print_line(fmt::format("{} {}, seed {}: {}\n{}", printable(header.pack),
                               printable(header.encounter), header.seed, result_text(result),
                               verdict.text));
        return verdict.code;
    }
    Json json = result_json(result, {{"status", verdict.status},
                                     {"ticks_checked", verdict.ticks_checked},
                                     {"complete", replay.complete},
                                     {"pack", header.pack},
                                     {"encounter", header.encounter},
                                     {"seed", header.seed},
                                     {"rules_version", header.rules_version}});
    json.update(verdict.more_json);
    print_line(json_line(json));
    if (verdict.code != ExitCode::done) {
        log_warning(verdict.text);
    }
    return verdict.code;
}

sim::Ticks tick_to_stop_on(const Arguments& arguments, const Replay& replay) {
    const sim::Ticks asked{arguments.integer("--ticks")};
    if (arguments.has("--ticks") && asked < replay.header.first_tick) {
        throw BadInput(fmt::format("--ticks {} is before the replay's first tick, {}", asked.value,
                                   replay.header.first_tick.value));
    }
    if (asked > last_tick(replay)) {
        log_warning(fmt::format("--ticks {} is past the replay's last tick, so it stops on {}",
                                asked.value, last_tick(replay).value));
    }
    return arguments.has("--ticks") ? std::min(asked, last_tick(replay)) : last_tick(replay);
}

// Reads the whole choreography, as the viewer would, and writes what can be had from it.
ExitCode play_as_recorded(const Arguments& arguments, const Replay& replay) {
    const sim::Ticks last = tick_to_stop_on(arguments, replay);
    std::optional<OutputFile> events;
    if (arguments.has("--events")) {
        events.emplace(arguments.text("--events"));
    }
    for (sim::Ticks next = replay.header.first_tick + sim::Ticks{1}; next <= last;) {
        for (const sim::Choreography& seen : recorded_reel(replay, next)) {
            if (events && seen.tick <= last) {
                events->write(event_lines(replay.pack->stage, seen));
            }
            next += {1};
        }
    }
    if (events) {
        events->close();
    }
    const sim::Choreography end = recorded_choreography(replay, last);
    if (arguments.has("--dump")) {
        write_atomically(arguments.text("--dump"), dump_choreography(end));
    }
    for (const char* option : {"--hashes", "--record"}) {
        if (arguments.has(option)) {
            log_warning(fmt::format("{} needs a re-simulation, so it was not written", option));
        }
    }
    if (arguments.has("--perturb")) {
        log_warning("--perturb needs a re-simulation, so it planted nothing");
    }
    const int frames_drawn = draw_as_recorded(arguments, replay, last);
    return report_replay(
        arguments, replay, {end.outcome, last, recorded_hash(replay, last), frames_drawn},
        {ExitCode::other_version, "other_version",
         fmt::format("not checked: {}, so it cannot be re-simulated; --watch plays it",
                     replay.why_no_start)});
}

DifferenceReport explain_divergence(const Replay& replay, const Match& diverged) {
    const sim::Ticks tick = diverged.world.progress.tick;
    DifferenceReport report{tick, recorded_hash(replay, tick), diverged.hash};
    const sim::Stage& stage = replay.pack->stage;
    if (const std::optional<sim::World> recorded = recorded_world(replay, tick)) {
        report.fields = differences(stage, *recorded, diverged.world);
    } else {
        report.fields =
            differences(stage, recorded_choreography(replay, tick), diverged.choreography);
        report.notes.emplace_back("this build cannot reach the recorded state, so only the fields "
                                  "of the recorded choreography were compared");
    }
    return report;
}

ExitCode check_replay(const Arguments& arguments, const Replay& replay) {
    const Bot source = [&](const sim::Choreography& seen, std::vector<sim::Command>& commands) {
        const auto recorded = recorded_commands(replay, seen.tick + sim::Ticks{1});
        commands.insert(commands.end(), recorded.begin(), recorded.end());
    };
    std::optional<Match> diverged;
    int checked = 0;
    const sim::Ticks last = tick_to_stop_on(arguments, replay);
    const Playthrough played = play_through(
        arguments, resume_match(replay.pack, *replay.start), source, last, [&](const Match& match) {
            checked += diverged ? 0 : 1;
            if (!diverged && match.hash != recorded_hash(replay, match.world.progress.tick)) {
                diverged = match;
            }
            return true;
        });

    const FightResult result = result_of(played.match, played.frames_drawn);
    const std::string share = last == last_tick(replay) ? fmt::format("all {}", checked)
                                                        : fmt::format("the first {} of {}", checked,
                                                                      replay.hashes.size());
    ReplayVerdict verdict{ExitCode::done, "equal",
                          fmt::format("equal: {} ticks match the recording", share), checked};
    if (diverged) {
        const DifferenceReport report = explain_divergence(replay, *diverged);
        verdict = {ExitCode::failed, "differs", difference_text(report, "recorded", "re-simulated"),
                   checked, difference_json(report)};
    } else if (result.tick != last) {
        verdict = {ExitCode::failed, "differs",
                   fmt::format("the run stopped on tick {}, not {}", result.tick.value, last.value),
                   checked};
    } else if (!replay.complete) {
        verdict = {ExitCode::incomplete, "incomplete",
                   fmt::format("incomplete: the file is cut short after tick {}; the {} ticks "
                               "checked match",
                               last_tick(replay).value, checked),
                   checked};
    }
    return report_replay(arguments, replay, result, verdict);
}

ExitCode watch_replay(const Arguments& arguments) {
    for (const char* option : {"--view", "--screenshot", "--record", "--hashes", "--events",
                               "--dump", "--perturb", "--json"}) {
        if (arguments.has(option)) {
            throw BadInput(fmt::format("--watch opens a window, and does not take {}", option));
        }
    }
    for (const char* option : {"--fps", "--size", "--sound"}) {
        if (arguments.has(option)) {
            log_warning(fmt::format("{} does nothing with --watch", option));
        }
    }
    WatchOptions options{.file = arguments.text("FILE"),
                         .inspect =
                             arguments.has("--inspect") || arguments.text("--overlays") == "on"};
    if (arguments.has("--ticks")) {
        options.tick = sim::Ticks{arguments.integer("--ticks")};
    }
    open_replay(options);
    return ExitCode::done;
}

ExitCode run_replay(const Arguments& arguments) {
    if (arguments.has("--watch")) {
        return watch_replay(arguments);
    }
    if (arguments.has("--inspect")) {
        throw BadInput("--inspect needs --watch");
    }
    const Replay replay = read_replay(arguments.text("FILE"));
    return replay.start ? check_replay(arguments, replay) : play_as_recorded(arguments, replay);
}

} // namespace

Subcommand replay_command() {
    return {"replay", "Re-simulate a replay and compare it with the recorded hashes",
            with_playthrough_options(
                {file_argument("FILE", "A replay"), flag_option("--watch", "Open it in the viewer"),
                 flag_option("--inspect", "With --watch, open the inspector too"),
                 integer_option("--ticks", 0, sim::forever.value,
                                "Stop on this tick; with --watch, open paused on it")}),
            run_replay,
            "Exits with 0 when every tick matches, 1 when one differs, 2 for a bad file,\n"
            "3 for one that is cut short and 4 for one from another rules_version."};
}

} // namespace riposte::game
