#include "game/lab/depth/verdict.h"

#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

// Percents, or points of them.
struct Band {
    int least = 0;
    int most = 100;
};

constexpr int answer_points = 10;
constexpr int maneuver_points = 5;
constexpr std::size_t answers_a_fight = 2;
constexpr Band one_read{0, 50};
constexpr Band cheap_overall{0, 25};
constexpr Band cheap_against_boss{0, 5};
constexpr Band novice_in_opening{70, 100};
constexpr Band average_in_fight{50, 95};
constexpr Band average_against_boss{35, 70};
constexpr Band expert_anywhere{80, 100};
constexpr Band overlapping{0, 10};
constexpr Band surrounding{50, 100};
constexpr Band ground_worth_noting{20, 100};
constexpr int most_ground_fights_asked = 8;

double share_of(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

// A share that is exactly on a bound must not fall out by a rounding.
bool lies_in(double share, Band band) {
    constexpr double slack = 1e-9;
    return share * 100 >= band.least - slack && share * 100 <= band.most + slack;
}

std::string band_text(Band band) {
    if (band.least == 0) {
        return fmt::format("at most {}%", band.most);
    }
    return band.most == 100 ? fmt::format("at least {}%", band.least)
                            : fmt::format("{} to {}%", band.least, band.most);
}

struct Judge {
    const Depth& depth;
    const DepthFight& fight;
    std::vector<Shortfall>& found;

    void note(DepthCheck check, std::string text) const {
        found.push_back({check, fight.name, std::move(text)});
    }
    void expect(DepthCheck check, const std::string& what, double share, Band band) const {
        if (!lies_in(share, band)) {
            note(check, fmt::format("{} {:.1f}%; wanted {}", what, share * 100, band_text(band)));
        }
    }
    void expect_wins(DepthCheck check, DepthRow row, Band band) const {
        if (depth.rows.has(row)) {
            expect(check, fmt::format("{} wins", sim::name_of(row)), win_rate(fight[row]), band);
        }
    }
    void expect_cheap_wins(Band band) const {
        for (const DepthRow row : each_of(cheap_rows)) {
            expect_wins(DepthCheck::cheap_plans, row, band);
        }
    }
};

void judge_fight(const Judge& judge) {
    const DepthFight& fight = judge.fight;
    const DepthRows rows = judge.depth.rows;
    const std::size_t matter = each_of(answers_that_matter(judge.depth, fight)).size();
    if ((rows & answer_rows) == answer_rows && matter < answers_a_fight) {
        judge.note(DepthCheck::answers,
                   fmt::format("{} of the four answers matter{}; wanted at least {}", matter,
                               matter == 1 ? "s" : "", answers_a_fight));
    }
    if (fight.kind == FightClass::opening) {
        judge.expect_wins(DepthCheck::difficulty, DepthRow::novice, novice_in_opening);
    } else if (fight.kind == FightClass::boss) {
        judge.expect_cheap_wins(cheap_against_boss);
        judge.expect_wins(DepthCheck::difficulty, DepthRow::average, average_against_boss);
    } else {
        judge.expect_wins(DepthCheck::difficulty, DepthRow::average, average_in_fight);
    }
    judge.expect_wins(DepthCheck::difficulty, DepthRow::expert, expert_anywhere);
    const DepthTally& average = fight[DepthRow::average];
    if (average.runs > 0 && fight.kind == FightClass::horde) {
        judge.expect(DepthCheck::room, "the share of runs in which the horde surrounds is",
                     surrounded_share(average), surrounding);
    } else if (average.runs > 0) {
        judge.expect(DepthCheck::room, "a foe overlaps the hero for", overlap_share(average),
                     overlapping);
    }
    if (const std::int64_t unfinished = unfinished_in(fight); unfinished > 0) {
        judge.note(DepthCheck::unfinished,
                   fmt::format("{} of its runs reached the time limit", unfinished));
    }
}

void judge_overall(const Judge& judge) {
    const Depth& depth = judge.depth;
    const DepthTally& average = judge.fight[DepthRow::average];
    for (const DepthRow row : each_of(depth.rows & withheld_rows)) {
        const double cost = win_rate(average) - win_rate(judge.fight[row]);
        const int wanted = row == DepthRow::no_maneuvers ? maneuver_points : answer_points;
        if (!lies_in(cost, {wanted, 100})) {
            judge.note(DepthCheck::answers,
                       fmt::format("{} costs average {:.1f} points of win rate; wanted at least {}",
                                   sim::name_of(row), cost * 100, wanted));
        }
    }
    for (std::size_t kind = 0; kind < read_kinds; ++kind) {
        judge.expect(
            DepthCheck::reads,
            fmt::format("of average's reads, {} is", sim::name_of(static_cast<sim::Feat>(kind))),
            read_share(average, kind), one_read);
    }
    judge.expect_cheap_wins(cheap_overall);
    // A quarter of the fights, to the nearest.
    const int wanted =
        std::min(most_ground_fights_asked, static_cast<int>(depth.fights.size() + 2) / 4);
    if (const int found = ground_fights(depth);
        depth.rows.has(DepthRow::expert) && found < wanted) {
        judge.note(DepthCheck::ground,
                   fmt::format("the ground or a foe's own side deals a fifth of the damage in {} "
                               "of the fights; wanted at least {}",
                               found, wanted));
    }
}

} // namespace

double win_rate(const DepthTally& tally) {
    return share_of(tally.wins, tally.runs);
}

double danger(const DepthTally& tally) {
    return share_of(tally.health_lost_permille, tally.runs * whole_permille);
}

double read_share(const DepthTally& tally, std::size_t kind) {
    std::int64_t all = 0;
    for (const std::int64_t reads : tally.reads) {
        all += reads;
    }
    return share_of(tally.reads.at(kind), all);
}

double overlap_share(const DepthTally& tally) {
    return share_of(tally.overlap_ticks, tally.watched_ticks);
}

double surrounded_share(const DepthTally& tally) {
    return share_of(tally.surrounded_runs, tally.runs);
}

double ground_share(const DepthTally& tally) {
    return share_of(tally.ground_damage, tally.foe_damage);
}

double mean_ticks(const DepthTally& tally) {
    return share_of(tally.ticks, tally.runs);
}

DepthFight overall_of(const Depth& depth) {
    DepthFight overall{.name = "overall"};
    for (const DepthFight& fight : depth.fights) {
        for (std::size_t row = 0; row < fight.tallies.size(); ++row) {
            DepthTally tally = fight.tallies.at(row);
            if (fight.kind == FightClass::horde) {
                tally.watched_ticks = 0;
                tally.overlap_ticks = 0;
            }
            add_tally(overall.tallies.at(row), tally);
        }
    }
    return overall;
}

DepthRows answers_that_matter(const Depth& depth, const DepthFight& fight) {
    const DepthTally& average = fight[DepthRow::average];
    DepthRows matter;
    for (const DepthRow row : each_of(depth.rows & answer_rows)) {
        matter.set(row,
                   lies_in(win_rate(average) - win_rate(fight[row]), {mattering_points, 100}) ||
                       lies_in(danger(fight[row]) - danger(average), {mattering_points, 100}));
    }
    return matter;
}

std::int64_t unfinished_in(const DepthFight& fight) {
    std::int64_t unfinished = 0;
    for (const DepthRow row : each_of(people_rows | withheld_rows)) {
        unfinished += fight[row].unfinished;
    }
    return unfinished;
}

int ground_fights(const Depth& depth) {
    return static_cast<int>(std::ranges::count_if(depth.fights, [](const DepthFight& fight) {
        return lies_in(ground_share(fight[DepthRow::expert]), ground_worth_noting);
    }));
}

std::vector<Shortfall> shortfalls_of(const Depth& depth) {
    std::vector<Shortfall> found;
    for (const DepthFight& fight : depth.fights) {
        judge_fight({depth, fight, found});
    }
    if (depth.whole_packs) {
        judge_overall({depth, overall_of(depth), found});
    }
    return found;
}

} // namespace riposte::game
