// Turns the words of a command line into a command and its arguments.
#pragma once

#include "game/cli/command.h"

#include <optional>
#include <span>

namespace riposte::game {

struct Invocation {
    const Subcommand* command = nullptr;
    Arguments arguments;
};

// Nothing when --help or --version has been answered. Throws BadInput for a mistake.
std::optional<Invocation> parse_command_line(std::span<const Subcommand> commands, int count,
                                             const char* const* words);

} // namespace riposte::game
