// The simulation's names and numbers as people read them.
#pragma once

#include "sim/stage.h"

namespace riposte::sim {

std::string spaced(std::string_view name); // off_balance reads "off balance"
std::string signed_text(int value);        // "+3", "−3"

struct Pronouns {
    std::string_view subject;
    std::string_view object;
    std::string_view possessive;
    std::string_view reflexive;
};
const Pronouns& pronouns_of(Pronoun pronoun);

// A term of a formula or of a score. One that stands for a stat gets the pack's name for that stat.
std::string term_name(const Stage& stage, std::string_view term);

} // namespace riposte::sim
