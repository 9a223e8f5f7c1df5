#include "game/campaign/autoplay.h"
#include "game/cli/command.h"
#include "game/content/load.h"
#include "game/lab/names.h"
#include "support/json.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

std::vector<std::string> ids_gained(const sim::Rules& rules, const Debrief& debrief) {
    std::vector<std::string> ids;
    const auto add = [&ids](const auto& table, const auto& rows) {
        for (const auto row : rows) {
            ids.push_back(table[row.index()].id);
        }
    };
    add(rules.weapons, debrief.found.weapons);
    add(rules.armor, debrief.found.armor);
    add(rules.maneuvers, debrief.found.maneuvers);
    add(rules.entities, debrief.recruits);
    return ids;
}

const std::string& chapter_id(const Pack& pack, const ChapterReport& report) {
    return pack.rules.encounters[pack.story.chapters[report.chapter].encounter.index()].id;
}

Json chapter_json(const Pack& pack, const ChapterReport& report) {
    return {{"encounter", chapter_id(pack, report)},
            {"finished", report.debrief.finished},
            {"attempts", report.attempts},
            {"outcome", name_of(report.outcome)},
            {"ticks", report.ticks.value},
            {"consequences", report.briefing.consequences},
            {"gained", ids_gained(pack.rules, report.debrief)}};
}

void print_chapter(const Pack& pack, const ChapterReport& report) {
    print_line(fmt::format("{:>2}. {}: {} in {} s, on attempt {}", report.chapter + 1,
                           chapter_id(pack, report), name_of(report.outcome),
                           report.ticks.value / sim::ticks_per_second, report.attempts));
    const auto note = [](const std::string& text) { print_line("      " + printable(text)); };
    for (const std::string& consequence : report.briefing.consequences) {
        note("fallout: " + consequence);
    }
    for (const Advance& advance : report.debrief.advances) {
        if (advance.level > advance.level_before) {
            note(fmt::format("{} reaches level {}", pack.stage.actors[advance.entity.index()].name,
                             advance.level));
        }
    }
    for (const std::string& id : ids_gained(pack.rules, report.debrief)) {
        note("gained: " + id);
    }
    for (const FactionNews& news : report.debrief.factions) {
        note(fmt::format("{}{}: reputation {}, alert {}", news.name,
                         news.heard_from.empty() ? "" : ", by rumor", news.opinion.reputation,
                         news.opinion.alert));
    }
}

ExitCode play_whole_campaign(const Arguments& arguments) {
    const Autoplay plan{load_pack(arguments.text("PACK")),
                        arguments.text("--save"),
                        *parse_bot(arguments.text("--bot")),
                        arguments.seed(),
                        arguments.integer("--attempts"),
                        sim::parse_enum<Difficulty>(arguments.text("--difficulty"))};
    const bool json = arguments.has("--json");
    Json chapters = Json::array();
    const bool won = play_campaign(plan, [&](const ChapterReport& report) {
        if (json) {
            chapters.push_back(chapter_json(*plan.pack, report));
        } else {
            print_chapter(*plan.pack, report);
        }
    });
    if (json) {
        print_line(json_line({{"finished", won}, {"chapters", chapters}}));
    } else {
        print_line(won ? "The campaign is finished." : "The bot could get no further.");
    }
    return won ? ExitCode::done : ExitCode::failed;
}

} // namespace

Subcommand campaign_command() {
    return {"campaign",
            "Let a bot play a pack's campaign, saving and loading between fights",
            {pack_argument(), bot_option("skilled"), seed_option(),
             integer_option("--attempts", 1, 1000, "Tries at each chapter", "10"),
             choice_option("--difficulty", every_name<Difficulty>(),
                           "How hard it is; the save's, or normal, unless given"),
             atomic_output_option("--save", "Carry on from this save, and keep it; otherwise "
                                            "nothing is stored"),
             json_option()},
            play_whole_campaign,
            "It exits with 1 if the bot cannot finish."};
}

} // namespace riposte::game
