#include "game/cli/option_checks.h"

#include "game/support/error.h"
#include "game/support/files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>

namespace riposte::game {
namespace {

template <class Number>
void require_number(const Option& option, const std::string& text, Number min, Number max) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < min || number > max) {
        throw BadInput(fmt::format("{} takes a whole number from {} to {}, not '{}'", option.name,
                                   min, max, text));
    }
}

void require_choice(const Option& option, const std::string& text) {
    if (option.choices.empty() ||
        std::count(option.choices.begin(), option.choices.end(), text) > 0) {
        return;
    }
    std::string listed;
    for (const std::string& choice : option.choices) {
        listed += listed.empty() ? "" : &choice == &option.choices.back() ? " or " : ", ";
        listed += choice;
    }
    throw BadInput(fmt::format("{} takes {}, not '{}'", option.name, listed, text));
}

void require_writable(const Option& option, const std::string& path) {
    if (path.empty() || path.starts_with("--")) {
        throw BadInput(fmt::format("{} takes a file name, not '{}'", option.name, path));
    }
    if (is_folder(path)) {
        throw BadInput(fmt::format("{}: cannot write '{}': it is a folder", option.name, path));
    }
    const std::string folder = path.substr(0, path.rfind('/') + 1) + ".";
    if (access((path_exists(path) ? path : folder).c_str(), W_OK) != 0) {
        throw BadInput(
            fmt::format("{}: cannot write '{}': {}", option.name, path, std::strerror(errno)));
    }
}

// An output must not land on an input, or on another output.
void require_unshared(const Command& command, const Arguments& arguments, const Option& output) {
    const std::string path = arguments.text(output.name);
    for (const Option& other : command.options) {
        const bool is_input = !other.name.starts_with('-') && path_exists(path);
        if (&other == &output || (other.kind != OptionKind::output_file && !is_input)) {
            continue;
        }
        for (const std::string& text : arguments.texts(other.name)) {
            if (same_file(path, text)) {
                throw BadInput(fmt::format("{} would overwrite '{}', which is also {}", output.name,
                                           path, other.name));
            }
        }
    }
}

} // namespace

void check_arguments(const Command& command, const Arguments& arguments) {
    for (const Option& option : command.options) {
        for (const std::string& text : arguments.texts(option.name)) {
            switch (option.kind) {
            case OptionKind::flag:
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
