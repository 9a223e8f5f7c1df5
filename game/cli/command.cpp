#include "game/cli/command.h"

#include "game/content/load.h"
#include "game/lab/names.h"
#include "game/lab/sweep/syntax.h"
#include "game/match/bot.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/text.h"

#include <cstdio>

namespace riposte::game {

Option argument(std::string name, std::string help) {
    return {.name = std::move(name), .help = std::move(help), .required = true};
}

Option file_argument(std::string name, std::string help) {
    Option option = argument(std::move(name), std::move(help));
    option.kind = OptionKind::input_file;
    return option;
}

Option flag_option(std::string name, std::string help) {
    return {std::move(name), "", std::move(help), OptionKind::flag};
}

Option text_option(std::string name, std::string value_name, std::string help,
                   std::string fallback) {
    return {std::move(name), std::move(value_name), std::move(help), OptionKind::text,
            std::move(fallback)};
}

Option choice_option(std::string name, std::vector<std::string> choices, std::string help,
                     std::string fallback) {
    Option option =
        text_option(std::move(name), joined(choices, "|"), std::move(help), std::move(fallback));
    option.choices = std::move(choices);
    return option;
}

Option integer_option(std::string name, std::int64_t min, std::int64_t max, std::string help,
                      std::string fallback) {
    return {std::move(name),
            "N",
            std::move(help),
            OptionKind::integer,
            std::move(fallback),
            {},
            min,
            max};
}

Option output_option(std::string name, std::string help) {
    return {std::move(name), "FILE", std::move(help), OptionKind::output_file};
}

Option atomic_output_option(std::string name, std::string help) {
    Option option = output_option(std::move(name), std::move(help));
    option.atomic = true;
    return option;
}

Option not_required(Option option) {
    option.required = false;
    return option;
}

Option repeated(Option option) {
    option.repeats = true;
    return option;
}

Option json_option() {
    return flag_option("--json", "Print the result as JSON");
}

Option html_option() {
    return atomic_output_option("--html", "Write one self-contained page");
}

Option shard_option() {
    return text_option("--shard", "I/N", "Play only share I of N, from 1; see 'merge'");
}

Option jobs_option() {
    constexpr int max_jobs = 1024;
    return integer_option("--jobs", 1, max_jobs, "How many cores to use; all of them unless given");
}

Option pack_argument(std::string help) {
    return {.name = "PACK", .help = std::move(help), .kind = OptionKind::pack, .required = true};
}

Option encounter_argument() {
    return argument("ENCOUNTER", "An encounter's id; 'riposte list PACK' shows them");
}

Option seed_option() {
    return {"--seed", "N", "The same seed gives the same rolls", OptionKind::seed, "1"};
}

Option bot_option(std::string fallback) {
    const std::vector<std::string> bots(bot_names.begin(), bot_names.end());
    return {"--bot",
            "NAME",
            "The bot that plays: " + one_of(bots),
            OptionKind::text,
            std::move(fallback),
            bots};
}

Option without_option() {
    return repeated(choice_option("--without", every_name<Technique>(),
                                  "Withhold this from the bot; may be repeated"));
}

std::string Arguments::text(const std::string& name) const {
    return texts(name).empty() ? "" : texts(name).back();
}

int Arguments::integer(const std::string& name) const {
    return texts(name).empty() ? 0 : std::stoi(text(name));
}

void print_line(std::string_view text) {
    const std::string line = printable_lines(text) + '\n';
    std::fwrite(line.data(), 1, line.size(), stdout);
}

std::vector<SharedPack> packs_asked_for(const Arguments& arguments) {
    std::vector<SharedPack> packs;
    for (const std::string& name :
         arguments.has("PACK") ? arguments.texts("PACK") : shipped_packs()) {
        if (SharedPack pack = load_pack(name); arguments.has("PACK") || !pack->gauntlet) {
            packs.push_back(std::move(pack));
        }
    }
    if (packs.empty()) {
        throw BadInput("no shipped packs were found in " + data_root() + "/packs");
    }
    return packs;
}

Workers workers_asked_for(const Arguments& arguments, std::string unit) {
    return {arguments.integer("--jobs"), progress_bar(std::move(unit))};
}

std::optional<Shard> shard_asked_for(const Arguments& arguments) {
    return arguments.has("--shard") ? std::optional(parse_shard(arguments.text("--shard")))
                                    : std::nullopt;
}

void prepare_replays_folder(const Arguments& arguments) {
    if (!arguments.has("--replays")) {
        return;
    }
    const std::string folder = arguments.text("--replays");
    make_folders(folder);
    if (const std::string error = write_error(folder + "/."); !error.empty()) {
        throw BadInput("--replays: cannot write in '{}': {}", folder, error);
    }
}

Option set_option() {
    return repeated(text_option("--set", "PATH=VALUE",
                                "Change a key of the pack, and not its files; may be repeated"));
}

SharedPack pack_with_settings(const Arguments& arguments) {
    return load_pack(arguments.text("PACK"), mapped(arguments.texts("--set"), parse_setting));
}

} // namespace riposte::game
