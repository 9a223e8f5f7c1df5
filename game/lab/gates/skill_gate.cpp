// Reading the fight must pay: `skilled` plays the same seeds as the bots that do not.
#include "game/lab/gates/gate.h"
#include "game/lab/measure.h"

#include <fmt/format.h>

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

// Plays the bout on its own seed and those after it.
BotRecord record_of(Bout bout, int seeds) {
    BotRecord record;
    Counts counts = no_counts(*bout.pack);
    for (int run = 0; run < seeds; ++run, ++bout.seed) {
        const BoutResult result = measure_bout(bout, counts);
        if (result.outcome == sim::Outcome::victory) {
            ++record.wins;
            record.winning_ticks += result.ticks.value;
        }
        record.unfinished += result.outcome == sim::Outcome::unfinished ? 1 : 0;
        record.lowest_health_permille =
            std::min(record.lowest_health_permille, result.lowest_health_permille);
        if (result.lowest_health_permille == 0) {
            record.fatal_seeds.push_back(bout.seed);
        }
    }
    return record;
}

// The first that is no drill, in the pack or in its campaign.
bool is_first_fight(const Trial& trial) {
    const std::vector<sim::Encounter>& encounters = trial.pack->rules.encounters;
    const auto is_fight = [](const sim::Encounter& each) {
        return each.kind != sim::EncounterKind::drill;
    };
    const std::vector<Chapter>& chapters = trial.pack->story.chapters;
    const auto chapter = std::ranges::find_if(chapters, [&](const Chapter& each) {
        return is_fight(encounters[each.encounter.index()]);
    });
    return std::ranges::find_if(encounters, is_fight) - encounters.begin() ==
               trial.encounter.value ||
           (chapter != chapters.end() && chapter->encounter == trial.encounter);
}

void report_skilled(Verdict& verdict, const Trial& trial, const BotRecord& skilled) {
    const double win_seconds = static_cast<double>(skilled.winning_ticks) /
                               std::max(1, skilled.wins) / sim::ticks_per_second;
    const double lowest = skilled.lowest_health_permille / double{whole_permille};
    verdict.figures = {{"skilled_wins", static_cast<double>(skilled.wins)},
                       {"win_seconds", win_seconds},
                       {"lowest_health", lowest},
                       {"deaths", static_cast<double>(skilled.fatal_seeds.size())}};
    verdict.detail = fmt::format(
        "skilled wins {}/{} in {:.0f} s, lowest health {:.0f}%, {} deaths;", skilled.wins,
        trial.seeds, win_seconds, lowest * 100, skilled.fatal_seeds.size());
    if (is_first_fight(trial) && !skilled.fatal_seeds.empty()) {
        verdict.fault("first fight",
                      "skilled died {} times in the pack's first fight (first on seed "
                      "{}); make it gentler, or put a gentler one before it",
                      skilled.fatal_seeds.size(), skilled.fatal_seeds.front());
    }
}

void judge_leads(Verdict& verdict, const Trial& trial, Bout bout) {
    const BotRecord skilled = record_of(bout, trial.seeds);
    const bool as_written = bout.variant.name.empty();
    const std::string variant = variant_note(bout);
    verdict.checked += trial.seeds;
    if (as_written) {
        report_skilled(verdict, trial, skilled);
    }
    if (skilled.unfinished > 0) {
        verdict.warn("unfinished" + bout.variant.name, "{} of skilled's fights never ended{}",
                     skilled.unfinished, as_written ? "; 'riposte sweep' names a seed" : variant);
    }
    for (const BotKind bot : {BotKind::idle, BotKind::autoattack, BotKind::flail}) {
        bout.bot = bot;
        const int wins = record_of(bout, trial.seeds).wins;
        verdict.checked += trial.seeds;
        if (as_written) {
            verdict.figures.push_back({fmt::format("{}_wins", bot_name(bot)), 1.0 * wins});
            verdict.detail += fmt::format(" {} {}", bot_name(bot), wins);
        }
        if ((skilled.wins - wins) * 100 < least_lead_points * trial.seeds) {
            const bool too_hard = skilled.wins * 100 < least_lead_points * trial.seeds;
            verdict.fault(std::string(bot_name(bot)) + bout.variant.name,
                          "skilled won {} of {} and {} won {}, a lead under {} points{}; {}",
                          skilled.wins, trial.seeds, bot_name(bot), wins, least_lead_points,
                          variant,
                          too_hard ? "weaken the enemies or strengthen the party"
                                   : "make unanswered blows cost more, with more or "
                                     "harder-hitting enemies");
        }
    }
}

// A drill is exempt because it is not meant to be lost, so that much must be true of it.
void judge_drill(Verdict& verdict, const Trial& trial, Bout bout) {
    const BotRecord skilled = record_of(bout, sampled_seeds(trial));
    verdict.checked += sampled_seeds(trial);
    if (!skilled.fatal_seeds.empty()) {
        bout.seed = skilled.fatal_seeds.front();
        verdict.fault("deadly drill",
                      "skilled died in a drill (seed {}){}; make it gentler, or make it "
                      "a fight",
                      bout.seed, variant_note(bout));
    }
}

} // namespace

Verdict skill_gate(const Trial& trial) {
    const bool is_drill = encounter_of(trial).kind == sim::EncounterKind::drill;
    const SharedPack played = with_plant(trial.pack, trial.plant);
    Verdict verdict{.unit = "fights"};
    const auto variants = consequence_variants(*trial.pack, trial.encounter);
    for (const CampaignVariant& variant : variants) {
        const Bout bout{played, trial.encounter, BotKind::skilled, trial.first_seed, variant};
        (is_drill ? judge_drill : judge_leads)(verdict, trial, bout);
    }
    count_variants(verdict, variants);
    if (is_drill && verdict.faults.empty()) {
        return {.exempt = "a drill is not meant to be lost"};
    }
    return verdict;
}

} // namespace riposte::game
