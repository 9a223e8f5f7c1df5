// Reading the fight must pay: `skilled` plays the same seeds as the bots that do not.
#include "game/lab/gates/gate.h"
#include "game/lab/measure.h"

#include <fmt/core.h>

#include <algorithm>

namespace riposte::game {
namespace {

constexpr int least_lead_points = 40;

struct BotRecord {
    int wins = 0;
    int unfinished = 0;
    std::int64_t winning_ticks = 0;
    int lowest_health_permille = whole_permille;
    std::vector<std::uint64_t> fatal_seeds;
};

BotRecord record_of(const Trial& trial, const SharedPack& played, BotKind bot) {
    BotRecord record;
    Counts counts = no_counts(*played);
    for (int run = 0; run < trial.seeds; ++run) {
        const std::uint64_t seed = trial.first_seed + static_cast<std::uint64_t>(run);
        const BoutResult result = measure_bout({played, trial.encounter, bot, seed}, counts);
        if (result.outcome == sim::Outcome::victory) {
            ++record.wins;
            record.winning_ticks += result.ticks.value;
        }
        record.unfinished += result.outcome == sim::Outcome::unfinished ? 1 : 0;
        record.lowest_health_permille =
            std::min(record.lowest_health_permille, result.lowest_health_permille);
        if (result.lowest_health_permille == 0) {
            record.fatal_seeds.push_back(seed);
        }
    }
    return record;
}

bool is_first_fight(const Trial& trial) {
    const std::vector<sim::Encounter>& encounters = trial.pack->rules.encounters;
    const auto first = std::find_if(encounters.begin(), encounters.end(), [](const auto& each) {
        return each.kind != sim::EncounterKind::drill;
    });
    return first - encounters.begin() == trial.encounter.value;
}

void report_skilled(Verdict& verdict, const Trial& trial, const BotRecord& skilled) {
    const double win_seconds = static_cast<double>(skilled.winning_ticks) /
                               std::max(1, skilled.wins) / sim::ticks_per_second;
    const double lowest = skilled.lowest_health_permille / double{whole_permille};
    verdict.readings = {{"skilled_wins", static_cast<double>(skilled.wins)},
                        {"win_seconds", win_seconds},
                        {"lowest_health", lowest},
                        {"deaths", static_cast<double>(skilled.fatal_seeds.size())}};
    verdict.detail = fmt::format(
        "skilled wins {}/{} in {:.0f} s, lowest health {:.0f}%, {} deaths;", skilled.wins,
        trial.seeds, win_seconds, lowest * 100, skilled.fatal_seeds.size());
    if (is_first_fight(trial) && !skilled.fatal_seeds.empty()) {
        add_finding(verdict.faults, "first fight",
                    fmt::format("skilled died {} times in the pack's first fight (first on seed "
                                "{}); make it gentler, or put a gentler one before it",
                                skilled.fatal_seeds.size(), skilled.fatal_seeds.front()));
    }
    if (skilled.unfinished > 0) {
        add_finding(verdict.warnings, "unfinished",
                    fmt::format("{} of skilled's fights never ended; 'riposte sweep' names a seed",
                                skilled.unfinished));
    }
}

} // namespace

Verdict skill_gate(const Trial& trial) {
    if (encounter_of(trial).kind == sim::EncounterKind::drill) {
        return {.exempt = "a drill is not meant to be lost"};
    }
    const SharedPack played = with_plant(trial.pack, trial.plant);
    const BotRecord skilled = record_of(trial, played, BotKind::skilled);
    Verdict verdict{.checked = trial.seeds, .unit = "fights"};
    report_skilled(verdict, trial, skilled);
    for (const BotKind bot : {BotKind::idle, BotKind::autoattack, BotKind::flail}) {
        const int wins = record_of(trial, played, bot).wins;
        verdict.checked += trial.seeds;
        verdict.readings.push_back({fmt::format("{}_wins", bot_name(bot)), 1.0 * wins});
        verdict.detail += fmt::format(" {} {}", bot_name(bot), wins);
        if ((skilled.wins - wins) * 100 < least_lead_points * trial.seeds) {
            const bool too_hard = skilled.wins * 100 < least_lead_points * trial.seeds;
            add_finding(
                verdict.faults, std::string(bot_name(bot)),
                fmt::format("skilled won {} of {} and {} won {}, a lead under {} points; {}",
                            skilled.wins, trial.seeds, bot_name(bot), wins, least_lead_points,
                            too_hard ? "weaken the enemies or strengthen the party"
                                     : "make unanswered blows cost more, with more or "
                                       "harder-hitting enemies"));
        }
    }
    return verdict;
}

} // namespace riposte::game
