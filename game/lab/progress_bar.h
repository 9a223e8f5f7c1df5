#pragma once

#include "game/lab/parallel.h"

#include <string>

namespace riposte::game {

// A bar on standard error that counts `unit`, such as "fights", and clears itself at the end.
// Where standard error is no terminal, it is a plain line every ten seconds.
OnProgress progress_bar(std::string unit);

} // namespace riposte::game
