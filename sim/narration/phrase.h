// Fills in a wording's placeholders from a cue.
#pragma once

#include "sim/narration/narration.h"

namespace riposte::sim {

// Appends the wording to the narration's text, with its marked words in `tone`.
void append_phrase(Narration& narration, std::string_view wording, Tone tone, const Stage& stage,
                   const Cue& cue, PlayerId viewer);

// "Reef Crab" becomes "the reef crab"; "The Warden" and "XO" keep their capitals.
std::string with_article(std::string name);

} // namespace riposte::sim
