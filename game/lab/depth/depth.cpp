#include "game/lab/depth/depth.h"

#include "game/lab/names.h"
#include "game/match/danger.h"
#include "support/error.h"

#include <mutex>

namespace riposte::game {
namespace {

constexpr sim::Vec2 overlap_box{{900}, {1700}};
constexpr sim::Length surrounding_range{4000};
constexpr std::size_t opening_fights = 3;
constexpr std::size_t max_depth_bouts = 100'000'000;

struct RowGroup {
    std::string_view name;
    DepthRows rows;
};

constexpr std::array row_groups{RowGroup{"people", people_rows}, RowGroup{"without", withheld_rows},
                                RowGroup{"cheap", cheap_rows}};

Bout bout_of(const DepthFight& fight, DepthRow row, std::uint64_t seed) {
    Bout bout{.pack = fight.pack, .encounter = fight.encounter, .seed = seed};
    const std::string_view name = sim::name_of(row);
    bout.bot = parse_bot(name).value_or(BotKind::average);
    if (withheld_rows.has(row)) {
        bout.without.set(sim::parse_enum<Technique>(name.substr(name.find('_') + 1)).value());
    }
    return bout;
}

void tally_cue(const sim::Cue& cue, DepthTally& tally) {
    const auto* read = cue.if_is<sim::cue::Read>();
    if (read != nullptr && cue.source_player && sim::index_of(read->feat) < read_kinds) {
        ++tally.reads.at(sim::index_of(read->feat));
    }
    if (const int damage = damage_of(cue); damage > 0 && cue.target_side == sim::Side::enemies) {
        const sim::Flags<sim::Mark> marks = marks_of(cue);
        const bool by_party = cue.source && cue.source_side == sim::Side::party &&
                              !marks.has(sim::Mark::hazard) && !marks.has(sim::Mark::returned);
        tally.foe_damage += damage;
        tally.ground_damage += by_party ? 0 : damage;
    }
}

void tally_places(const sim::Choreography& seen, DepthTally& tally) {
    const sim::Figure* hero = fighting_figure(seen, sim::PlayerId{0});
    if (hero == nullptr || hero->activity == sim::Activity::dash) {
        return;
    }
    bool watched = false;
    bool overlaps = false;
    std::bitset<4> quarters;
    for (const sim::Figure& foe : seen.figures) {
        if (!is_foe(*hero, foe)) {
            continue;
        }
        const sim::Vec2 offset = foe.position - hero->position;
        watched = true;
        overlaps = overlaps || (foe.activity != sim::Activity::dash &&
                                sim::contains({sim::Vec2{} - overlap_box, overlap_box}, offset));
        if (within(foe.position, hero->position, surrounding_range)) {
            quarters.set((offset.x > offset.y ? 1U : 0U) + (offset.x > -offset.y ? 2U : 0U));
        }
    }
    tally.watched_ticks += watched ? 1 : 0;
    tally.overlap_ticks += overlaps ? 1 : 0;
    tally.surrounded_runs = quarters.all() ? 1 : tally.surrounded_runs;
}

bool is_lesson(const sim::Rules& rules, sim::EncounterId id) {
    return rules.encounters[id.index()].kind == sim::EncounterKind::drill ||
           cannot_be_won(rules, id);
}

std::vector<sim::EncounterId> openings_of(const Pack& pack) {
    const std::vector<Chapter>& chapters = pack.story.chapters;
    std::vector<sim::EncounterId> openings;
    if (chapters.empty() || !is_lesson(pack.rules, chapters.front().encounter)) {
        return openings;
    }
    for (const Chapter& chapter : chapters) {
        if (!is_lesson(pack.rules, chapter.encounter) && openings.size() < opening_fights) {
            openings.push_back(chapter.encounter);
        }
    }
    return openings;
}

FightClass class_of(sim::EncounterKind kind, bool opens) {
    if (kind == sim::EncounterKind::horde) {
        return FightClass::horde;
    }
    if (kind == sim::EncounterKind::boss) {
        return FightClass::boss;
    }
    return opens ? FightClass::opening : FightClass::fight;
}

} // namespace

std::vector<DepthRow> each_of(DepthRows rows) {
    std::vector<DepthRow> each;
    for (const DepthRow row : sim::values_of<DepthRow>) {
        if (rows.has(row)) {
            each.push_back(row);
        }
    }
    return each;
}

std::vector<std::string> row_choices() {
    std::vector<std::string> choices =
        mapped(row_groups, [](const RowGroup& group) { return std::string(group.name); });
    append(choices, every_name<DepthRow>());
    return choices;
}

DepthRows rows_named(const std::vector<std::string>& names) {
    DepthRows rows;
    for (const RowGroup& group : row_groups) {
        if (names.empty() || contains(names, group.name)) {
            rows = rows | group.rows;
        }
    }
    for (const DepthRow row : sim::values_of<DepthRow>) {
        if (contains(names, sim::name_of(row))) {
            rows.set(row);
        }
    }
    if ((rows & withheld_rows).any()) {
        rows.set(DepthRow::average);
    }
    return rows;
}

void add_tally(DepthTally& sum, const DepthTally& more) {
    using T = DepthTally;
    for (const auto field : {&T::runs, &T::wins, &T::unfinished, &T::ticks,
                             &T::health_lost_permille, &T::watched_ticks, &T::overlap_ticks,
                             &T::surrounded_runs, &T::foe_damage, &T::ground_damage}) {
        sum.*field += more.*field;
    }
    for (std::size_t kind = 0; kind < read_kinds; ++kind) {
        sum.reads.at(kind) += more.reads.at(kind);
    }
}

DepthTally tally_bout(const Bout& bout) {
    DepthTally tally{.runs = 1};
    const BoutResult result = play_bout(bout, [&tally](const sim::Choreography& seen) {
        for (const sim::Cue& cue : seen.cues) {
            tally_cue(cue, tally);
        }
        tally_places(seen, tally);
    });
    tally.wins = result.outcome == sim::Outcome::victory ? 1 : 0;
    tally.unfinished = result.outcome == sim::Outcome::unfinished ? 1 : 0;
    tally.ticks = result.ticks.value;
    tally.health_lost_permille = result.health_lost_permille;
    return tally;
}

std::vector<DepthFight> fights_of(const SharedPack& pack) {
    const std::vector<sim::EncounterId> openings = openings_of(*pack);
    std::vector<DepthFight> fights;
    for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
        const sim::Encounter& encounter = pack->rules.encounters[row];
        if (const auto id = sim::EncounterId::at(row); !is_lesson(pack->rules, id)) {
            fights.push_back({.pack = pack,
                              .encounter = id,
                              .name = pack->stage.pack_id + "/" + encounter.id,
                              .kind = class_of(encounter.kind, contains(openings, id))});
        }
    }
    return fights;
}

void measure_depth(Depth& depth, const Workers& workers) {
    const std::vector<DepthRow> rows = each_of(depth.rows);
    const std::size_t cells = depth.fights.size() * rows.size();
    const std::size_t bouts = cells * static_cast<std::size_t>(depth.runs);
    if (bouts > max_depth_bouts) {
        throw BadInput("that is {} fights, and depth plays at most {}; ask for fewer runs", bouts,
                       max_depth_bouts);
    }
    std::mutex mutex;
    run_in_parallel(bouts, workers, [&](std::size_t bout) {
        DepthFight& fight = depth.fights[bout % cells / rows.size()];
        const DepthRow row = rows[bout % rows.size()];
        const DepthTally tally = tally_bout(bout_of(fight, row, depth.seed + bout / cells));
        const std::lock_guard lock(mutex);
        add_tally(fight.tallies.at(sim::index_of(row)), tally);
    });
}

} // namespace riposte::game
