#include "game/cli/command_line.h"

#include "game/content/load.h"
#include "game/content/uses.h"
#include "sim/rules/rules.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/numbers.h"
#include "support/version.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace riposte::game {
namespace {

template <class Number>
void require_number(const Option& option, const std::string& text, Number min, Number max) {
    const std::optional<Number> number = whole_number<Number>(text);
    if (!number || *number < min || *number > max) {
        throw BadInput("{} takes a whole number from {} to {}, not '{}'", option.name, min, max,
                       text);
    }
}

void require_choice(const Option& option, const std::string& text) {
    if (!option.choices.empty() && !contains(option.choices, text)) {
        throw BadInput("{} takes {}, not '{}'", option.name, one_of(option.choices), text);
    }
}

void require_writable(const Option& option, const std::string& path) {
    if (path.empty() || path.starts_with("--")) {
        throw BadInput("{} takes a file name, not '{}'", option.name, path);
    }
    if (is_folder(path)) {
        throw BadInput("{}: cannot write '{}': it is a folder", option.name, path);
    }
    const std::string folder = path.substr(0, path.rfind('/') + 1) + ".";
    const std::string error = write_error(path_exists(path) ? path : folder);
    if (!error.empty()) {
        throw BadInput("{}: cannot write '{}': {}", option.name, path, error);
    }
    try {
        if (option.atomic) {
            require_replaceable(path);
        }
    } catch (const BadInput& failure) {
        throw BadInput("{}: {}", option.name, failure.what());
    }
}

std::vector<std::string> files_with_those_used(const std::string& pack) {
    std::vector<std::string> files = files_of_pack(pack);
    if (const auto uses = try_load_pack(pack).uses) {
        files.insert(files.end(), uses->paths.begin(), uses->paths.end());
    }
    return files;
}

// Only an output that is there already can be a pack's file, which spares most commands a load.
std::vector<std::string> files_named(const Option& option, const std::string& text,
                                     const std::string& output) {
    if (option.kind == OptionKind::pack) {
        return path_exists(output) ? files_with_those_used(text) : std::vector<std::string>{};
    }
    const bool is_file = option.kind == OptionKind::output_file ||
                         (option.kind == OptionKind::input_file && path_exists(text));
    return is_file ? std::vector{text} : std::vector<std::string>{};
}

// An output must not land on an input, or on another output.
void require_unshared(const Subcommand& command, const Arguments& arguments, const Option& output) {
    const std::string path = arguments.text(output.name);
    const auto is_output = [&](const std::string& file) { return same_file(path, file); };
    for (const Option& other : command.options) {
        for (const std::string& text : arguments.texts(other.name)) {
            if (&other != &output &&
                std::ranges::any_of(files_named(other, text, path), is_output)) {
                throw BadInput("{} would overwrite '{}', which is {} {}", output.name, path,
                               other.kind == OptionKind::pack ? "a file of" : "also", other.name);
            }
        }
    }
}

// Refuses a bad value before the command does any work.
void check_arguments(const Subcommand& command, const Arguments& arguments) {
    for (const Option& option : command.options) {
        for (const std::string& text : arguments.texts(option.name)) {
            switch (option.kind) {
            case OptionKind::flag:
            case OptionKind::pack:
            case OptionKind::input_file:
                break;
            case OptionKind::text:
                require_choice(option, text);
                break;
            case OptionKind::integer:
                require_number(option, text, option.min, option.max);
                break;
            case OptionKind::seed:
                require_number<std::uint64_t>(option, text, 0, UINT64_MAX);
                break;
            case OptionKind::output_file:
                require_writable(option, text);
                require_unshared(command, arguments, option);
                break;
            }
        }
    }
}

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
    Arguments arguments;
    for (const Option& option : command.options) {
        const CLI::Option& parsed = *parser.get_option(option.name);
        const bool given = parsed.count() > 0;
        arguments.values[option.name] = {
            given || option.fallback.empty() ? parsed.results() : std::vector{option.fallback},
            given};
    }
    check_arguments(command, arguments);
    return arguments;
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
    if (!first.starts_with('-') && !contains(commands, first, &Subcommand::name)) {
        throw BadInput("there is no command '{}'; the commands are {}", first,
                       joined(commands, ", ", &Subcommand::name));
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
            return {{&command, collect_arguments(*parser.get_subcommand(command.name), command)}};
        }
    }
    throw BadInput("no command was given; see 'riposte --help'");
}

} // namespace riposte::game
