// A pack with overrides that a designer has made while it runs.
#pragma once

#include "game/content/load.h"

namespace riposte::game {

// The same files with no overrides.
SharedPack untuned(const Pack& pack);

// `saved` is a later state of `tuned`'s files. It takes over each override that it accepts, unless
// that value was edited: then the file is the newer word.
SharedPack still_tuned(const Pack& tuned, SharedPack saved);

// The overrides as YAML, to merge into the pack.
std::string overrides_as_yaml(const std::vector<Override>& overrides);

} // namespace riposte::game
