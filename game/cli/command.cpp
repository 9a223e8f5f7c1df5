#include "game/cli/command.h"

#include "game/match/bot.h"
#include "support/lists.h"
#include "support/text.h"

#include <cstdio>
#include <stdexcept>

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
    return {.name = std::move(name), .help = std::move(help), .kind = OptionKind::flag};
}

Option text_option(std::string name, std::string value_name, std::string help,
                   std::string fallback) {
    return {.name = std::move(name),
            .value_name = std::move(value_name),
            .help = std::move(help),
            .fallback = std::move(fallback)};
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
    Option option = text_option(std::move(name), "N", std::move(help), std::move(fallback));
    option.kind = OptionKind::integer;
    option.min = min;
    option.max = max;
    return option;
}

Option output_option(std::string name, std::string help) {
    Option option = text_option(std::move(name), "FILE", std::move(help));
    option.kind = OptionKind::output_file;
    return option;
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

Option jobs_option() {
    constexpr int max_jobs = 1024;
    return integer_option("--jobs", 1, max_jobs, "How many cores to use; all of them unless given");
}

Option pack_argument(std::string help) {
    Option option = argument("PACK", std::move(help));
    option.kind = OptionKind::pack;
    return option;
}

Option encounter_argument() {
    return argument("ENCOUNTER", "An encounter's id; 'riposte list PACK' shows them");
}

Option seed_option() {
    Option option = text_option("--seed", "N", "The same seed gives the same rolls", "1");
    option.kind = OptionKind::seed;
    return option;
}

Option bot_option(std::string fallback) {
    const std::vector<std::string> bots(bot_names.begin(), bot_names.end());
    Option option =
        choice_option("--bot", bots, "The bot that plays: " + one_of(bots), std::move(fallback));
    option.value_name = "NAME";
    return option;
}

const Arguments::Value& Arguments::find(std::string_view name) const {
    for (const Value& value : values_) {
        if (value.name == name) {
            return value;
        }
    }
    throw std::logic_error("the command has no option " + std::string(name));
}

bool Arguments::has(std::string_view name) const {
    return find(name).given;
}

const std::vector<std::string>& Arguments::texts(std::string_view name) const {
    return find(name).texts;
}

std::string Arguments::text(std::string_view name) const {
    return texts(name).empty() ? "" : texts(name).back();
}

int Arguments::integer(std::string_view name) const {
    return texts(name).empty() ? 0 : std::stoi(text(name));
}

std::uint64_t Arguments::seed() const {
    return std::stoull(text("--seed"));
}

void print_line(std::string_view text) {
    const std::string line = printable_lines(text) + '\n';
    std::fwrite(line.data(), 1, line.size(), stdout);
}

} // namespace riposte::game
