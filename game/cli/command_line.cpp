#include "game/cli/command_line.h"

#include "game/cli/option_checks.h"
#include "sim/rules/rules.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/version.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace riposte::game {
namespace {

constexpr const char* general_help =
    "With no command, riposte opens the title screen. 'riposte COMMAND --help' describes one.\n"
    "Exit codes: 0 done or equal; 1 a gate failed or runs differ; 2 bad input;\n"
    "3 an incomplete replay; 4 a replay from another rules_version.";

void declare_option(CLI::App& parser, const Option& option) {
    if (option.kind == OptionKind::flag) {
        parser.add_flag(option.name)->description(option.help)->disable_flag_override();
        return;
    }
    const std::string fallback =
        option.fallback.empty() ? "" : " (default: " + option.fallback + ")";
    CLI::Option* declared = parser.add_option(option.name)->description(option.help + fallback);
    declared->type_name(option.value_name)->required(option.required);
    if (!option.repeats) {
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    } else if (option.name.starts_with('-')) {
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    } else {
        declared->expected(1, -1)->allow_extra_args();
    }
}

Arguments collect_arguments(const CLI::App& parser, const Subcommand& command) {
    std::vector<Arguments::Value> values;
    for (const Option& option : command.options) {
        const CLI::Option& parsed = *parser.get_option(option.name);
        Arguments::Value value{option.name, parsed.results(), parsed.count() > 0};
        if (!value.given && !option.fallback.empty()) {
            value.texts = {option.fallback};
        }
        values.push_back(std::move(value));
    }
    return Arguments(std::move(values));
}

void require_known_command(std::span<const Subcommand> commands, const std::string& word) {
    if (std::ranges::find(commands, word, &Subcommand::name) == commands.end()) {
        throw BadInput("there is no command '" + word + "'; the commands are " +
                       joined(commands, ", ", &Subcommand::name));
    }
}

void declare_commands(CLI::App& parser, std::span<const Subcommand> commands) {
    parser.set_version_flag("--version", "riposte " + std::string(game_version()) +
                                             " (rules_version " +
                                             std::to_string(sim::rules_version) + ")");
    parser.require_subcommand(0, 1);
    parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
    parser.get_formatter()->label("Positionals", "Arguments");
    parser.get_formatter()->label("REQUIRED", "");
    for (const Subcommand& command : commands) {
        CLI::App* declared = parser.add_subcommand(command.name, command.summary);
        declared->group("Commands")->footer(command.details);
        for (const Option& option : command.options) {
            declare_option(*declared, option);
        }
    }
    parser.footer(general_help);
}

} // namespace

std::optional<Invocation> parse_command_line(std::span<const Subcommand> commands, int count,
                                             const char* const* words) {
    CLI::App parser("Riposte, a real-time tactical combat game.", "riposte");
    declare_commands(parser, commands);

    const std::string first = words[1];
    if (!first.starts_with('-')) {
        require_known_command(commands, first);
    }
    try {
        parser.parse(count, words);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            parser.exit(error);
            return std::nullopt;
        }
        const std::string topic = first.starts_with('-') ? "" : first + " ";
        throw BadInput(std::string(error.what()) + "; see 'riposte " + topic + "--help'");
    }
    for (const Subcommand& command : commands) {
        if (parser.got_subcommand(command.name)) {
            Invocation invocation{&command,
                                  collect_arguments(*parser.get_subcommand(command.name), command)};
            check_arguments(command, invocation.arguments);
            return invocation;
        }
    }
    throw BadInput("no command was given; see 'riposte --help'");
}

} // namespace riposte::game
