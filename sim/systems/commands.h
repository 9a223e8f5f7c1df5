// Carrying out commands. They may come from a file or a peer, so none is trusted.
#pragma once

#include "sim/command.h"
#include "sim/systems/context.h"

#include <span>

namespace riposte::sim {

void apply_commands(Context& c, std::span<const Command> commands);

} // namespace riposte::sim
