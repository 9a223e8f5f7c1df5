#include "game/cli/command.h"
#include "game/cli/difference_report.h"
#include "game/replay/desync_bundle.h"
#include "game/replay/format.h"
#include "game/replay/hash_log.h"
#include "support/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

struct DiffSide {
    std::string name;
    std::optional<Replay> replay;
    HashLog log;
};

DiffSide read_side(const std::string& path) {
    const std::string bytes = read_replay_bytes(path);
    if (bytes.empty() || bytes[0] != replay_signature[0]) {
        return {path, std::nullopt, parse_hash_log(bytes, path)};
    }
    DiffSide side{path, parse_replay(bytes, path)};
    side.log = hash_log_of(*side.replay);
    return side;
}

std::array<std::string, 2> paths_to_compare(const Arguments& arguments) {
    const std::string a = arguments.text("A");
    if (arguments.has("B")) {
        return {a, arguments.text("B")};
    }
    std::array<std::string, 2> bundle = desync_bundle_files(a);
    if (!path_exists(bundle[0])) {
        throw BadInput(
            "'{}' is not a desync bundle, so diff needs a second file to compare it with", a);
    }
    return bundle;
}

void explain_replays(DifferenceReport& report, const Replay& a, const Replay& b) {
    const std::optional<sim::World> world_a = recorded_world(a, report.tick);
    const std::optional<sim::World> world_b = recorded_world(b, report.tick);
    if (world_a && world_b) {
        report.fields = differences(a.pack->stage, *world_a, *world_b);
    } else {
        report.fields =
            differences(a.pack->stage, RecordedChoreography(a.choreography).at(report.tick),
                        RecordedChoreography(b.choreography).at(report.tick));
        report.notes.emplace_back("this build cannot reach both recorded states, so only the "
                                  "fields of the recorded choreography were compared");
    }
    if (a.pack->hash != b.pack->hash) {
        report.notes.emplace_back("they were recorded with different packs");
    }
    if (a.header.encounter != b.header.encounter || a.header.seed != b.header.seed) {
        report.notes.push_back(fmt::format("they are different fights: {}, seed {} vs {}, seed {}",
                                           a.header.encounter, a.header.seed, b.header.encounter,
                                           b.header.seed));
    }
    const auto commands_a = recorded_commands(a, report.tick);
    const auto commands_b = recorded_commands(b, report.tick);
    if (report.tick > std::max(a.header.first_tick, b.header.first_tick) &&
        !std::equal(commands_a.begin(), commands_a.end(), commands_b.begin(), commands_b.end())) {
        report.notes.emplace_back("they were given different commands on that tick");
    }
}

Judgement judge_difference(const DiffSide& a, const DiffSide& b, sim::Ticks tick) {
    DifferenceReport report{tick, logged_hash(a.log, tick), logged_hash(b.log, tick)};
    if (a.replay && b.replay) {
        explain_replays(report, *a.replay, *b.replay);
    }
    return as_judgement(report, a.name, b.name);
}

// The first tick that was stepped. A replay also has the one before it; a hash log does not.
sim::Ticks first_step(const DiffSide& side) {
    return side.log.first + sim::Ticks{side.replay ? 1 : 0};
}

// Runs that begin together must end together. One that begins late is a peer's, who may also go.
Judgement judge_agreement(const DiffSide& a, const DiffSide& b, HashComparison shared,
                          bool only_shared) {
    const std::string agreed = fmt::format("ticks {} to {}", shared.first.value, shared.last.value);
    for (const auto& [side, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        // A missing line end hides nothing when a finished run stops on the same tick.
        const bool ends_with_other = side->log.lacks_only_line_end && other->log.complete &&
                                     last_tick(side->log) == last_tick(other->log);
        if (!side->log.complete && !ends_with_other) {
            return {ExitCode::incomplete,
                    fmt::format("equal on {}, but '{}' is incomplete: it is cut short", agreed,
                                side->name)};
        }
    }
    const bool begin_together = first_step(a) == first_step(b);
    if (begin_together && last_tick(a.log) == last_tick(b.log)) {
        return {ExitCode::done, "equal on every tick: " + agreed};
    }
    const std::string spans =
        fmt::format("'{}' has {} to {}, and '{}' has {} to {}", a.name, a.log.first.value,
                    last_tick(a.log).value, b.name, b.log.first.value, last_tick(b.log).value);
    if (only_shared || !begin_together) {
        return {ExitCode::done, fmt::format("equal on the shared {}; {}", agreed, spans)};
    }
    const int missing = shared.last.value + 1;
    return {ExitCode::failed,
            fmt::format("first difference on tick {}, which only one has: {}\nthey are equal "
                        "before it; --shared compares only the ticks that both have",
                        missing, spans),
            {{"tick", missing}}};
}

// Equal hashes should give equal choreography. The first tick of each has no cues, so it is
// skipped.
std::optional<DifferenceReport> choreography_difference(const Replay& a, const Replay& b,
                                                        HashComparison shared) {
    RecordedChoreography seen_a = a.choreography;
    RecordedChoreography seen_b = b.choreography;
    for (sim::Ticks tick = shared.first + sim::Ticks{1}; tick <= shared.last; tick += {1}) {
        // A file from a later release may have more fields, so either way round will do.
        if (!seen_a.matches(seen_b.at(tick)) && !seen_b.matches(seen_a.at(tick))) {
            return DifferenceReport{tick,
                                    recorded_hash(a, tick),
                                    recorded_hash(b, tick),
                                    differences(a.pack->stage, seen_a.at(tick), seen_b.at(tick)),
                                    {"their hashes agree, but their choreography does not"}};
        }
    }
    return std::nullopt;
}

Judgement judge_runs(const DiffSide& a, const DiffSide& b, HashComparison shared,
                     bool only_shared) {
    if (a.replay && b.replay && a.replay->header.rules_version != b.replay->header.rules_version) {
        return {ExitCode::other_version,
                fmt::format("not compared: they are from rules_version {} and {}",
                            a.replay->header.rules_version, b.replay->header.rules_version)};
    }
    if (shared.differs_at) {
        return judge_difference(a, b, *shared.differs_at);
    }
    if (a.replay && b.replay) {
        if (const auto report = choreography_difference(*a.replay, *b.replay, shared)) {
            return as_judgement(*report, a.name, b.name);
        }
    }
    return judge_agreement(a, b, shared, only_shared);
}

ExitCode run_diff(const Arguments& arguments) {
    const std::array<std::string, 2> paths = paths_to_compare(arguments);
    const DiffSide a = read_side(paths[0]);
    const DiffSide b = read_side(paths[1]);
    const HashComparison shared = compare_hashes(a.log, b.log);
    if (shared.first > shared.last) {
        throw BadInput("'{}' and '{}' have no tick in common, so nothing was compared", a.name,
                       b.name);
    }
    const Judgement verdict = judge_runs(a, b, shared, arguments.has("--shared"));
    const int compared = (shared.differs_at.value_or(shared.last) - shared.first).value + 1;
    return print_judgement(
        arguments, verdict, "",
        {{"equal", verdict.code == ExitCode::done},
         {"status", status_of(verdict)},
         {"ticks_compared", verdict.code == ExitCode::other_version ? 0 : compared}});
}

} // namespace

Subcommand diff_command() {
    return {"diff",
            "Find where two replays or hash logs part: tick, fighter, field and both values",
            {file_argument("A", "A replay, a hash log, or a desync bundle's folder on its own"),
             not_required(file_argument("B", "A replay or a hash log")),
             flag_option("--shared", "Let one run end before the other"), json_option()},
            run_diff,
            "Runs that begin on the same tick must end on the same tick. Others, such as a\n"
            "host's and a late joiner's, are compared on the ticks that they share.\n"
            "Exits with 0 when they are equal, 1 when they differ, 2 for a bad file,\n"
            "3 when one is cut short and 4 when their rules_version differs."};
}

} // namespace riposte::game
