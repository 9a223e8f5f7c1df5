// A study as text and as a page, from the same tables.
#include "game/gauntlet/study/figures.h"
#include "game/lab/page.h"
#include "game/lab/sweep/tables.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

struct Section {
    std::string heading;
    std::string note;
    TextTable table;
    std::size_t text_columns = 1;
};

std::string share_text(Share share) {
    return share.whole > 0 ? interval_text(share.rate()) : "-";
}

TextTable heroes_table(const Figures& figures) {
    TextTable table{{"hero", "runs", "wins"}};
    for (const HeroFigures& hero : figures.heroes) {
        table.push_back({hero.id, std::to_string(hero.wins.whole), share_text(hero.wins)});
        for (const auto& [action, share] : hero.actions) {
            table.back().push_back(percent_text(share));
            if (table.size() == 2) {
                table.front().push_back(action);
            }
        }
    }
    return table;
}

TextTable picks_table(const char* noun, const std::vector<PickFigures>& picks) {
    TextTable table{{noun, "offered", "picked", "pick rate", "wins with it"}};
    for (const PickFigures& pick : picks) {
        table.push_back({pick.id, std::to_string(pick.picks.whole), std::to_string(pick.picks.part),
                         share_text(pick.picks), share_text(pick.wins)});
    }
    return table;
}

TextTable shares_table(Cells heading, const std::vector<NamedShare>& rows) {
    TextTable table{std::move(heading)};
    for (const auto& [id, share] : rows) {
        table.push_back(
            {id, std::to_string(share.part), std::to_string(share.whole), share_text(share)});
    }
    return table;
}

TextTable ends_table(const Figures& figures) {
    constexpr std::size_t most_rows = 12;
    TextTable table{{"act", "world", "fight", "runs", "of all runs"}};
    for (const EndFigures& end : figures.ends) {
        if (table.size() <= most_rows) {
            table.push_back({std::to_string(end.act), end.world,
                             std::string(sim::name_of(end.kind)), std::to_string(end.runs.part),
                             share_text(end.runs)});
        }
    }
    return table;
}

std::vector<Section> sections_of(const Figures& figures) {
    constexpr const char* survivors =
        "A run that lasts longer picks more, so compare wins only between like things.";
    std::vector<Section> sections{
        {"Heroes", "With each action's share of their presses.", heroes_table(figures)},
        {"Acts", "How many runs end in each, of those that reach it.",
         shares_table({"act", "ended", "reached", "rate"}, figures.acts)},
        {"Worlds", "Likewise.",
         shares_table({"world", "ended", "reached", "rate"}, figures.worlds)},
        {"Where runs end", "The commonest places.", ends_table(figures), 3},
        {"Patrons", "A patron leads the build in which it has the most stacks.",
         shares_table({"patron", "leads", "winning builds", "share"}, figures.patrons)},
        {"Boons", survivors, picks_table("boon", figures.boons)},
        {"Relics", survivors, picks_table("relic", figures.relics)}};
    std::erase_if(sections, [](const Section& section) { return section.table.size() < 2; });
    return sections;
}

std::string introduction_to(const Study& study, const Figures& figures) {
    constexpr double minute = 60.0 * sim::ticks_per_second;
    const StudyPlan& plan = study.plan;
    std::string text =
        fmt::format("{} won {} of {} runs: {}, with its 95% interval. Draft {}, heat {}, {} "
                    "playing, seeds from {}",
                    plan.bot, figures.wins.part, figures.wins.whole, share_text(figures.wins),
                    sim::name_of(plan.draft), plan.heat, plan.players, plan.seed);
    if (study.shard) {
        text += fmt::format(", shard {}/{}", study.shard->index, study.shard->count);
    }
    text += plan.settings.empty() ? "." : ", with " + joined(plan.settings, " and ") + '.';
    if (figures.wins.part > 1) {
        text += fmt::format(
            "\nA won run holds {:.1f} fights and {:.1f} minutes of fighting ({:.1f}-{:.1f}).",
            figures.fights, figures.fight_ticks.value / minute, figures.fight_ticks.low / minute,
            figures.fight_ticks.high / minute);
    }
    if (figures.unfinished > 0) {
        text += fmt::format(
            "\n{} stopped in a fight that was neither won nor lost, among them seeds {}.",
            figures.unfinished,
            joined(figures.unfinished_seeds, ", ", [](auto seed) { return std::to_string(seed); }));
    }
    return text + fmt::format("\nRiposte {}, pack hash {}.", plan.game_version, plan.pack_hash);
}

} // namespace

std::string study_text(const Study& study) {
    const Figures figures = figures_of(study);
    std::string text = study.plan.pack + ": " + introduction_to(study, figures) + '\n';
    for (const Section& section : sections_of(figures)) {
        text += fmt::format("\n{}\n{}", section.heading,
                            aligned_text(section.table, section.text_columns));
    }
    text.pop_back();
    return text;
}

std::string study_html(const Study& study) {
    const Figures figures = figures_of(study);
    return html_page(study.plan.pack, "Riposte runs", introduction_to(study, figures),
                     joined(sections_of(figures), "", [](const Section& section) {
                         return html_panel(section.heading, html_text(section.note),
                                           html_table(section.table, section.text_columns));
                     }));
}

} // namespace riposte::game::gauntlet
