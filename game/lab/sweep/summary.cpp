#include "game/lab/sweep/summary.h"

#include "support/lists.h"

#include <algorithm>
#include <numeric>

namespace riposte::game {
namespace {

using sim::Outcome;

std::optional<double> quotient(std::int64_t sum, std::int64_t count) {
    return count > 0 ? std::optional(static_cast<double>(sum) / static_cast<double>(count))
                     : std::nullopt;
}

double share_lost(const BoutResult& result) {
    return result.health_lost_permille / double{whole_permille};
}

Lengths lengths_of(const std::vector<BoutResult>& results) {
    auto ticks = mapped(results, [](const BoutResult& result) { return result.ticks.value; });
    std::ranges::sort(ticks);
    const auto percentile = [&](std::size_t percent) {
        return ticks.at((ticks.size() * percent + 99) / 100 - 1);
    };
    return {std::accumulate(ticks.begin(), ticks.end(), 0.0) / static_cast<double>(ticks.size()),
            percentile(10), percentile(50), percentile(90), percentile(100)};
}

// The first of the results with this outcome, or with any, that scores least.
struct Interest {
    std::string_view why;
    std::optional<Outcome> outcome;
    int (*score)(const BoutResult& result, int median_ticks);
};

constexpr Interest interests[] = {
    {"never ended", Outcome::unfinished, [](const BoutResult&, int) { return 0; }},
    {"quickest defeat", Outcome::defeat, [](const BoutResult& r, int) { return r.ticks.value; }},
    {"closest win", Outcome::victory,
     [](const BoutResult& r, int) { return r.lowest_health_permille; }},
    {"quickest win", Outcome::victory, [](const BoutResult& r, int) { return r.ticks.value; }},
    {"longest", {}, [](const BoutResult& r, int) { return -r.ticks.value; }},
    {"typical",
     {},
     [](const BoutResult& r, int median) { return std::abs(r.ticks.value - median); }},
};

std::vector<NotableSeed> notable_seeds(const Sweep& sweep, const Variant& variant, int median) {
    std::vector<NotableSeed> seeds;
    for (const Interest& interest : interests) {
        std::optional<NotableSeed> best;
        for (std::size_t run = 0; run < variant.results.size(); ++run) {
            const BoutResult& result = variant.results[run];
            if (interest.outcome.value_or(result.outcome) == result.outcome &&
                (!best || interest.score(result, median) < interest.score(best->result, median))) {
                best = {interest.why, seed_at(sweep, run), result};
            }
        }
        if (best && !contains(seeds, best->seed, &NotableSeed::seed)) {
            seeds.push_back(*best);
        }
    }
    return seeds;
}

std::optional<Comparison> comparison_of(const Sweep& sweep, std::size_t row) {
    const std::size_t values = cells_in(sweep.plan);
    const std::size_t baseline = values > 1 ? row - row % values : 0;
    if (baseline == row) {
        return std::nullopt;
    }
    const std::vector<BoutResult>& before = sweep.variants[baseline].results;
    const std::vector<BoutResult>& after = sweep.variants[row].results;
    int gained = 0;
    int lost = 0;
    std::vector<double> changes;
    for (std::size_t run = 0; run < after.size(); ++run) {
        const bool won_before = before[run].outcome == Outcome::victory;
        const bool won_after = after[run].outcome == Outcome::victory;
        gained += won_after && !won_before ? 1 : 0;
        lost += won_before && !won_after ? 1 : 0;
        changes.push_back(share_lost(after[run]) - share_lost(before[run]));
    }
    return Comparison{baseline, paired_change(gained, lost, static_cast<int>(after.size())),
                      mean_of(changes, -1, 1)};
}

std::string label_for(const SweepPlan& plan, const Variant& variant) {
    // The last word of a path will do, unless both end in the same one.
    const auto last_word = [](const std::string& path) { return path.substr(path.rfind('.') + 1); };
    const bool is_clear =
        plan.varied.size() < 2 || last_word(plan.varied[0].path) != last_word(plan.varied[1].path);
    std::vector<std::string> parts;
    if (plan.bots.size() > 1 || variant.changes.empty()) {
        parts.push_back(variant.bot);
    }
    for (const Override& change : variant.changes) {
        parts.push_back((is_clear ? last_word(change.path) : change.path) + '=' + change.value);
    }
    return joined(parts, ", ");
}

Summary summary_of(const Sweep& sweep, std::size_t row) {
    const Variant& variant = sweep.variants[row];
    EntityCounts all;
    for (const EntityCounts& entity : variant.counts.entities) {
        add_counts(all, entity);
    }
    Summary summary{
        .variant = variant,
        .label = label_for(sweep.plan, variant),
        .runs = static_cast<int>(variant.results.size()),
        .ticks = lengths_of(variant.results),
        .hits_to_kill = hits_to_kill_of(all),
        .hits_to_die = quotient(variant.counts.player_health_at_hits, variant.counts.player_damage),
        .intent_shares = intent_shares_of(all),
        .comparison = comparison_of(sweep, row)};
    for (const BoutResult& result : variant.results) {
        ++summary.outcomes[sim::index_of(result.outcome)];
        summary.deaths += result.lowest_health_permille == 0 ? 1 : 0;
    }
    summary.win_rate = rate_of(count_of_outcome(summary, Outcome::victory), summary.runs);
    summary.danger = mean_of(mapped(variant.results, share_lost), 0, 1);
    summary.seeds = notable_seeds(sweep, variant, summary.ticks.median);
    return summary;
}

} // namespace

std::vector<Summary> summarise(const Sweep& sweep) {
    std::vector<Summary> summaries;
    summaries.reserve(sweep.variants.size());
    for (std::size_t row = 0; row < sweep.variants.size(); ++row) {
        summaries.push_back(summary_of(sweep, row));
    }
    return summaries;
}

bool values_changed_nothing(const Sweep& sweep) {
    const std::size_t values = cells_in(sweep.plan);
    for (std::size_t row = 0; values > 1 && row < sweep.variants.size(); ++row) {
        if (sweep.variants[row].results != sweep.variants[row - row % values].results) {
            return false;
        }
    }
    return values > 1;
}

int count_of_outcome(const Summary& summary, Outcome outcome) {
    return summary.outcomes[sim::index_of(outcome)];
}

std::int64_t decisions_of(const EntityCounts& entity) {
    return std::accumulate(entity.intents.begin(), entity.intents.end(), std::int64_t{0});
}

IntentShares intent_shares_of(const EntityCounts& entity) {
    IntentShares shares{};
    for (std::size_t intent = 0; intent < shares.size(); ++intent) {
        shares[intent] = quotient(entity.intents[intent], decisions_of(entity)).value_or(0);
    }
    return shares;
}

std::optional<double> hits_to_kill_of(const EntityCounts& entity) {
    return quotient(entity.hits_to_fell, entity.felled);
}

double per_fight(const Variant& variant, std::size_t mechanic) {
    return quotient(variant.counts.mechanics.at(mechanic), std::ssize(variant.results)).value_or(0);
}

} // namespace riposte::game
