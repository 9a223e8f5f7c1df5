#include "game/cli/option_checks.h"

#include "game/content/load.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/numbers.h"

#include <fmt/core.h>

#include <algorithm>

namespace riposte::game {
namespace {

template <class Number>
void require_number(const Option& option, const std::string& text, Number min, Number max) {
    const std::optional<Number> number = whole_number<Number>(text);
    if (!number || *number < min || *number > max) {
        throw BadInput(fmt::format("{} takes a whole number from {} to {}, not '{}'", option.name,
                                   min, max, text));
    }
}

void require_choice(const Option& option, const std::string& text) {
    if (!option.choices.empty() && std::ranges::count(option.choices, text) == 0) {
        throw BadInput(
            fmt::format("{} takes {}, not '{}'", option.name, one_of(option.choices), text));
    }
}

void require_writable(const Option& option, const std::string& path) {
    if (path.empty() || path.starts_with("--")) {
        throw BadInput(fmt::format("{} takes a file name, not '{}'", option.name, path));
    }
    if (is_folder(path)) {
        throw BadInput(fmt::format("{}: cannot write '{}': it is a folder", option.name, path));
    }
    const std::string folder = path.substr(0, path.rfind('/') + 1) + ".";
    const std::string error = write_error(path_exists(path) ? path : folder);
    if (!error.empty()) {
        throw BadInput(fmt::format("{}: cannot write '{}': {}", option.name, path, error));
    }
    try {
        if (option.atomic) {
            require_replaceable(path);
        }
    } catch (const BadInput& failure) {
        throw BadInput(fmt::format("{}: {}", option.name, failure.what()));
    }
}

std::vector<std::string> files_named(const Option& option, const std::string& text) {
    if (option.kind == OptionKind::pack) {
        return files_of_pack(text);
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
            if (&other != &output && std::ranges::any_of(files_named(other, text), is_output)) {
                throw BadInput(
                    fmt::format("{} would overwrite '{}', which is {} {}", output.name, path,
                                other.kind == OptionKind::pack ? "a file of" : "also", other.name));
            }
        }
    }
}

} // namespace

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

} // namespace riposte::game
