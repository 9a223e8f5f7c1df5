// Refuses a bad value before a command does any work.
#pragma once

#include "game/cli/command.h"

namespace riposte::game {

// Throws BadInput, naming the option and what it takes.
void check_arguments(const Subcommand& command, const Arguments& arguments);

} // namespace riposte::game
