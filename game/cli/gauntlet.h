// What `merge` shares with `gauntlet`.
#pragma once

#include "game/cli/command.h"
#include "game/gauntlet/study/study.h"

namespace riposte::game {

void report_study(const gauntlet::Study& study, const Arguments& arguments); // --json and --html

} // namespace riposte::game
