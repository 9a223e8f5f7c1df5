// The forms of a report that `sweep` and `merge` share.
#pragma once

#include "game/cli/command.h"
#include "game/lab/sweep/sweep.h"

namespace riposte::game {

std::vector<Option> with_report_options(std::vector<Option> options);
void write_reports(const Sweep& sweep, const Arguments& arguments);

} // namespace riposte::game
