// A sweep as text, JSON, CSV and HTML. Only the text, which is for a terminal, says where the
// pack is. The others depend on the sweep alone, so a merge gives the same bytes as one run.
#pragma once

#include "game/lab/sweep/sweep.h"

namespace riposte::game {

inline constexpr int sweep_format = 1;

std::string sweep_text(const Sweep& sweep);
std::string sweep_json(const Sweep& sweep); // a shard's also holds what merge needs
std::string sweep_csv(const Sweep& sweep);  // a row for each variant
std::string fights_csv(const Sweep& sweep); // a row for each fight
std::string sweep_html(const Sweep& sweep); // one page, with no scripts and nothing to fetch

// Reads a shard's sweep_json. Trusts nothing, and throws BadInput that names the file.
ShardFile parse_shard_file(const std::string& name, const std::string& text);

// Plays each seed worth opening again, with its variant's value, into a replay in the folder.
// Returns their paths.
std::vector<std::string> record_notable_seeds(const SharedPack& pack, const Sweep& sweep,
                                              const std::string& folder);

} // namespace riposte::game
