#include "game/app/app.h"
#include "game/cli/difference_report.h"
#include "game/cli/playthrough.h"
#include "game/replay/events.h"
#include "game/replay/state_dump.h"
#include "support/files.h"
#include "support/log.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

ExitCode report_replay(const Arguments& arguments, const Replay& replay, const FightResult& result,
                       const Judgement& judgement, int ticks_checked) {
    const ReplayHeader& header = replay.header;
    Json report = result_json(result, {{"status", status_of(judgement)},
                                       {"ticks_checked", ticks_checked},
                                       {"complete", replay.complete},
                                       {"pack", header.pack},
                                       {"encounter", header.encounter},
                                       {"seed", header.seed},
                                       {"rules_version", header.rules_version}});
    return print_judgement(arguments, judgement,
                           fmt::format("{} {}, seed {}: {}\n", printable(header.pack),
                                       printable(header.encounter), header.seed,
                                       result_text(result)),
                           std::move(report));
}

sim::Ticks tick_to_stop_on(const Arguments& arguments, const Replay& replay) {
    const sim::Ticks asked{arguments.integer("--ticks")};
    if (arguments.has("--ticks") && asked < replay.header.first_tick) {
        throw BadInput("--ticks {} is before the replay's first tick, {}", asked.value,
                       replay.header.first_tick.value);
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
    RecordedChoreography recorded = replay.choreography;
    for (sim::Ticks tick = replay.header.first_tick + sim::Ticks{1}; tick <= last; tick += {1}) {
        const sim::Choreography& seen = recorded.at(tick);
        if (events) {
            events->write(event_lines(replay.pack->stage, seen));
        }
    }
    if (events) {
        events->close();
    }
    const sim::Choreography& end = recorded.at(last);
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
        {ExitCode::other_version,
         fmt::format("not checked: {}, so it cannot be re-simulated; --watch plays it",
                     replay.why_no_start)},
        0);
}

// Nothing when the match is as the replay has it on that tick, in its hash and its choreography.
std::optional<DifferenceReport> divergence(const Replay& replay, RecordedChoreography& recorded,
                                           const Match& match) {
    const sim::Ticks tick = match.world.progress.tick;
    DifferenceReport report{tick, recorded_hash(replay, tick), match.hash};
    const sim::Stage& stage = replay.pack->stage;
    if (report.hash_a == report.hash_b) {
        if (recorded.matches(match.choreography)) {
            return std::nullopt;
        }
        report.notes.emplace_back("the recorded choreography is not what the commands give");
    } else if (const std::optional<sim::World> world = recorded_world(replay, tick)) {
        report.fields = differences(stage, *world, match.world);
        return report;
    } else {
        report.notes.emplace_back("this build cannot reach the recorded state, so only the fields "
                                  "of the recorded choreography were compared");
    }
    report.fields = differences(stage, recorded.at(tick), match.choreography);
    return report;
}

// For a run that matched on every tick that it played, and was meant to stop on `last`.
Judgement judge_whole(const Replay& replay, const FightResult& result, sim::Ticks last,
                      int checked) {
    const bool whole = last == last_tick(replay);
    if (const std::string wrong = misdescription(replay); !wrong.empty()) {
        return {ExitCode::failed, "differs: " + wrong};
    }
    if (result.tick != last) {
        return {ExitCode::failed,
                fmt::format("the run stopped on tick {}, not {}", result.tick.value, last.value)};
    }
    if (whole && result.outcome != replay.outcome) {
        return {ExitCode::failed,
                fmt::format("differs: it records the outcome {}, but its commands give {}",
                            sim::name_of(replay.outcome), sim::name_of(result.outcome))};
    }
    if (!replay.complete) {
        return {ExitCode::incomplete,
                fmt::format(
                    "incomplete: the file is cut short after tick {}; the {} ticks checked match",
                    last_tick(replay).value, checked)};
    }
    if (checked == 0) {
        return {ExitCode::incomplete, "incomplete: no tick was played, so nothing was compared"};
    }
    return {ExitCode::done, whole
                                ? fmt::format("equal: all {} ticks match the recording", checked)
                                : fmt::format("equal: the first {} of {} ticks match the recording",
                                              checked, replay.hashes.size())};
}

ExitCode check_replay(const Arguments& arguments, const Replay& replay) {
    const Bot source = [&](const sim::Choreography& seen, std::vector<sim::Command>& commands) {
        const auto recorded = recorded_commands(replay, seen.tick + sim::Ticks{1});
        commands.insert(commands.end(), recorded.begin(), recorded.end());
    };
    RecordedChoreography recorded = replay.choreography;
    std::optional<DifferenceReport> first_difference = divergence(replay, recorded, *replay.start);
    int checked = 0;
    const sim::Ticks last = tick_to_stop_on(arguments, replay);
    const Playthrough played =
        play_through(arguments, *replay.start, source, last, [&](const Match& match) {
            if (!first_difference) {
                ++checked;
                first_difference = divergence(replay, recorded, match);
            }
            return true;
        });
    const FightResult result = result_of(played.match, played.frames_drawn);
    return report_replay(arguments, replay, result,
                         first_difference
                             ? as_judgement(*first_difference, "recorded", "re-simulated")
                             : judge_whole(replay, result, last, checked),
                         checked);
}

ExitCode watch_replay(const Arguments& arguments) {
    for (const char* option : {"--view", "--screenshot", "--frames", "--record", "--hashes",
                               "--events", "--dump", "--perturb", "--json"}) {
        if (arguments.has(option)) {
            throw BadInput("--watch opens a window, and does not take {}", option);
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
    return {
        "replay", "Re-simulate a replay and compare it with the recorded hashes",
        with_playthrough_options(
            {file_argument("FILE", "A replay"), flag_option("--watch", "Open it in the viewer"),
             flag_option("--inspect", "With --watch, open the inspector too"),
             integer_option("--ticks", 0, sim::forever.value,
                            "Stop on this tick; with --watch, open paused on it")}),
        run_replay,
        "Exits with 0 when every tick matches, 1 when one differs, 2 for a bad file,\n"
        "3 for one that is cut short or has no tick, and 4 for one from another rules_version."};
}

} // namespace riposte::game
