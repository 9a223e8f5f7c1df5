#include "game/campaign/autoplay.h"
#include "game/cli/command.h"
#include "game/content/load.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/text.h"

#include <filesystem>
#include <fmt/core.h>
#include <unistd.h>

namespace riposte::game {
namespace {

// Holds the bot's save when none is named, so that the player's own is never touched.
class ScratchSaveFolder {
public:
    ScratchSaveFolder() {
        std::error_code failure;
        path_ = (std::filesystem::temp_directory_path(failure) / "riposte-XXXXXX").string();
        if (failure || mkdtemp(path_.data()) == nullptr) {
            throw BadInput("cannot make a temporary folder for the save; name a file with --save");
        }
    }
    ScratchSaveFolder(const ScratchSaveFolder&) = delete;
    ScratchSaveFolder& operator=(const ScratchSaveFolder&) = delete;
    ~ScratchSaveFolder() {
        std::error_code failure;
        std::filesystem::remove_all(path_, failure);
    }
    [[nodiscard]] std::string save() const { return path_ + "/save.json"; }

private:
    std::string path_;
};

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

std::string chapter_json(const Pack& pack, const ChapterReport& report) {
    return fmt::format(R"({{"encounter": {}, "finished": {}, "attempts": {}, "outcome": "{}", )"
                       R"("ticks": {}, "consequences": {}, "gained": {}}})",
                       json_string(chapter_id(pack, report)), report.debrief.finished,
                       report.attempts, name_of(report.outcome), report.ticks.value,
                       json_array(report.briefing.consequences, json_string),
                       json_array(ids_gained(pack.rules, report.debrief), json_string));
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
    Autoplay plan{load_pack(arguments.text("PACK")), arguments.text("--save"),
                  *parse_bot(arguments.text("--bot")), arguments.seed(),
                  arguments.integer("--attempts")};
    std::optional<ScratchSaveFolder> scratch;
    if (plan.save_path.empty()) {
        plan.save_path = scratch.emplace().save();
    }
    const bool json = arguments.has("--json");
    std::vector<std::string> chapters;
    const bool won = play_campaign(plan, [&](const ChapterReport& report) {
        if (json) {
            chapters.push_back(chapter_json(*plan.pack, report));
        } else {
            print_chapter(*plan.pack, report);
        }
    });
    if (json) {
        print_line(
            fmt::format(R"({{"finished": {}, "chapters": [{}]}})", won, joined(chapters, ", ")));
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
             atomic_output_option("--save",
                                  "Carry on from this save, and keep it; otherwise a temporary "
                                  "one is used, never the player's own"),
             json_option()},
            play_whole_campaign,
            "It exits with 1 if the bot cannot finish."};
}

} // namespace riposte::game
