#include "game/gauntlet/study/study.h"

#include "game/gauntlet/lookup.h"
#include "game/gauntlet/show.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/version.h"

#include <fmt/format.h>
#include <set>

namespace riposte::game::gauntlet {
namespace {

Autoplay autoplay_for(const StudyPlan& plan) {
    return {.bot = parse_bot(plan.bot).value_or(BotKind::skilled), .drafting = plan.draft};
}

// The one with the most stacks in the build; empty with no boons.
std::string leading_patron(const Pack& pack, const Member& member) {
    Counts stacks;
    std::string leader;
    for (const Held& held : member.boons) {
        if (const Boon* boon = find_boon(pack, held.id)) {
            for (const std::string& patron : boon->patrons) {
                stacks[patron] += held.stacks;
                leader = stacks[patron] > count_in(stacks, leader) ? patron : leader;
            }
        }
    }
    return leader;
}

RunResult result_of(const Pack& pack, const Run& run) {
    const Member& member = run.party.front();
    RunResult result{.seed = run.start.seed,
                     .hero = member.hero,
                     .fights = static_cast<int>(run.fights.size()),
                     .fight_ticks = fight_ticks_of(run),
                     .act = static_cast<int>(run.acts.size()),
                     .world = run.acts.back().world,
                     .kind = run.fight ? run.fight->kind : run.fights.back().kind,
                     .worlds = mapped(run.acts, &Map::world),
                     .patron = leading_patron(pack, member),
                     .actions = member.actions,
                     .offered = member.offered,
                     .picked = member.picked};
    if (is_over(run)) {
        result.ending = run.stage == Stage::won ? Ending::won : Ending::lost;
    }
    return result;
}

} // namespace

StudyPlan plan_for(const Pack& pack, StudyPlan asked) {
    const Design& design = design_of(pack);
    if (asked.heat > static_cast<int>(design.heat.size())) {
        throw BadInput("--heat: this gauntlet's heat goes from 0 to {}", design.heat.size());
    }
    if (!asked.hero.empty()) {
        asked.hero = start_run(pack, {.party = {{asked.hero}}}).party.front().hero;
    }
    asked.pack = pack.stage.pack_id;
    asked.pack_hash = hash_text(pack.hash);
    asked.game_version = game_version();
    asked.heroes = mapped(design.heroes, &Hero::id);
    asked.patrons = mapped(design.patrons, &Patron::id);
    asked.boons = ids_of(pack, mapped(design.boons, &Boon::status));
    asked.relics = ids_of(pack, mapped(design.relics, &Relic::status));
    return asked;
}

// The hero follows from the seed, so that one run can be played again by its seed alone.
Run start_of(const Pack& pack, const StudyPlan& plan, std::size_t run) {
    Start start{.seed = plan.seed + run, .heat = mapped(design_of(pack).heat, &Heat::id)};
    start.heat.resize(static_cast<std::size_t>(plan.heat));
    for (std::size_t player = 0; player < static_cast<std::size_t>(plan.players); ++player) {
        start.party.push_back({plan.hero.empty()
                                   ? plan.heroes[(start.seed - 1 + player) % plan.heroes.size()]
                                   : plan.hero});
    }
    return start_run(pack, std::move(start));
}

Study run_study(const Pack& pack, const StudyPlan& plan, std::optional<Shard> shard,
                const Workers& workers) {
    const Shard share = shard.value_or(Shard{});
    Study study{plan, shard};
    study.results.resize(static_cast<std::size_t>(runs_in(plan.runs, share)));
    run_in_parallel(study.results.size(), workers, [&](std::size_t place) {
        Run run = start_of(pack, plan, run_at(share, place));
        play_run(pack, run, autoplay_for(plan));
        study.results[place] = result_of(pack, run);
    });
    return study;
}

int record_notable_runs(const Pack& pack, const Study& study, const std::string& folder) {
    std::set<std::pair<std::string, Ending>> seen;
    for (const RunResult& result : study.results) {
        if (seen.emplace(result.hero, result.ending).second) {
            Autoplay how = autoplay_for(study.plan);
            how.replay_stem =
                fmt::format("{}/{}-{}-seed-{}", folder, replace_all(result.hero, "/", "-"),
                            sim::name_of(result.ending), result.seed);
            Run run = start_of(pack, study.plan, result.seed - study.plan.seed);
            play_run(pack, run, how);
        }
    }
    return static_cast<int>(seen.size());
}

} // namespace riposte::game::gauntlet
