// The tables that the text report and the page both show. The first row of each is its heading.
#pragma once

#include "game/lab/sweep/summary.h"
#include "game/lab/table.h"

namespace riposte::game {

std::string percent_text(double share);           // "91.2%"
std::string seconds_text(double ticks);           // "30.7 s"
std::string interval_text(const Estimate& share); // "91.2% (89.3-92.8)"

std::string title_of(const Sweep& sweep);  // "gatehouse / bridge"
std::string scope_of(const Sweep& sweep);  // which seeds, shard and overrides
std::string origin_of(const Sweep& sweep); // the game's version and the pack's hash
// For a shell: it shows the first of the seeds worth opening.
std::string command_to_open(const Sweep& sweep, const Summary& first, const std::string& pack);

TextTable results_table(const std::vector<Summary>& summaries);
TextTable comparisons_table(const std::vector<Summary>& summaries);
TextTable fighters_table(const std::vector<Summary>& summaries);
TextTable maneuvers_table(const std::vector<Summary>& summaries);
TextTable statuses_table(const std::vector<Summary>& summaries);
TextTable mechanics_table(const std::vector<Summary>& summaries);
TextTable seeds_table(const std::vector<Summary>& summaries);
std::string mechanics_never_fired(const std::vector<Summary>& summaries); // separated by commas

} // namespace riposte::game
