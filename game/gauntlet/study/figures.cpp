#include "game/gauntlet/study/figures.h"

#include "game/gauntlet/lookup.h"
#include "support/lists.h"

#include <tuple>

namespace riposte::game::gauntlet {
namespace {

constexpr std::size_t most_seeds_named = 10;

bool is_won(const RunResult& result) {
    return result.ending == Ending::won;
}

HeroFigures hero_figures(const Study& study, const std::string& id) {
    HeroFigures hero{id};
    std::map<std::string, double> presses;
    double total = 0;
    for (const RunResult& result : study.results) {
        if (result.hero == id) {
            hero.wins.add(is_won(result));
            for (const auto& [action, count] : result.actions) {
                presses[action] += count;
                total += count;
            }
        }
    }
    for (const sim::Action action : sim::values_of<sim::Action>) {
        if (const std::string name(sim::name_of(action)); action != sim::Action::none) {
            hero.actions.emplace_back(name, presses[name] / std::max(1.0, total));
        }
    }
    return hero;
}

PickFigures pick_figures(const Study& study, const std::string& id) {
    PickFigures figures{id};
    for (const RunResult& result : study.results) {
        const int picked = count_in(result.picked, id);
        figures.picks.whole += count_in(result.offered, id);
        figures.picks.part += picked;
        if (picked > 0) {
            figures.wins.add(is_won(result));
        }
    }
    return figures;
}

void add_endings(const Study& study, Figures& figures) {
    std::map<int, Share> acts;
    std::map<std::string, Share> worlds;
    std::map<std::tuple<int, std::string, NodeKind>, int> ends;
    for (const RunResult& result : study.results) {
        int act = 0;
        for (const std::string& world : result.worlds) {
            const bool ends_here = ++act == result.act && !is_won(result);
            acts[act].add(ends_here);
            worlds[world].add(ends_here);
        }
        if (!is_won(result)) {
            ++ends[{result.act, result.world, result.kind}];
        }
    }
    for (const auto& [act, share] : acts) {
        figures.acts.push_back({std::to_string(act), share});
    }
    for (const auto& [world, share] : worlds) {
        figures.worlds.push_back({world, share});
    }
    for (const auto& [where, runs] : ends) {
        const auto& [act, world, kind] = where;
        figures.ends.push_back({act, world, kind, {runs, figures.wins.whole}});
    }
    std::ranges::stable_sort(figures.ends, std::greater{},
                             [](const EndFigures& end) { return end.runs.part; });
}

} // namespace

Figures figures_of(const Study& study) {
    Figures figures;
    std::vector<double> ticks;
    Counts leaders;
    for (const RunResult& result : study.results) {
        figures.wins.add(is_won(result));
        if (is_won(result)) {
            ticks.push_back(result.fight_ticks);
            figures.fights += result.fights;
            ++leaders[result.patron];
        } else if (result.ending == Ending::unfinished) {
            ++figures.unfinished;
            if (figures.unfinished_seeds.size() < most_seeds_named) {
                figures.unfinished_seeds.push_back(result.seed);
            }
        }
    }
    if (!ticks.empty()) {
        figures.fight_ticks = mean_of(ticks, 0, most_count);
        figures.fights /= static_cast<double>(ticks.size());
    }
    const StudyPlan& plan = study.plan;
    figures.heroes = mapped(plan.heroes, [&](const auto& id) { return hero_figures(study, id); });
    std::erase_if(figures.heroes, [](const HeroFigures& hero) { return hero.wins.whole == 0; });
    figures.boons = mapped(plan.boons, [&](const auto& id) { return pick_figures(study, id); });
    figures.relics = mapped(plan.relics, [&](const auto& id) { return pick_figures(study, id); });
    figures.patrons = mapped(plan.patrons, [&](const std::string& id) {
        return NamedShare{id, {count_in(leaders, id), figures.wins.part}};
    });
    add_endings(study, figures);
    return figures;
}

} // namespace riposte::game::gauntlet
