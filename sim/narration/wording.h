// The lines of narration that a pack may reword.
//
// A wording is text with placeholders in braces. {source} and {target} become "you", "Bram" or "the
// bandit", and {source's} and {target's} their possessives. {cut|cuts} picks its first form when
// the subject is "you"; the subject is the first fighter named since the last . ! ? ; or :
// Words between asterisks are coloured. An empty wording silences its line.
#pragma once

#include "sim/narration/narration.h"

#include <span>

namespace riposte::sim {

struct WordingLine {
    std::string_view name;         // such as hit.precise
    std::string_view text;         // the default wording
    std::string_view placeholders; // the names it may use, separated by spaces
    std::string_view glyph;
    Priority priority = Priority::normal;
    Tone tone = Tone::plain;
};

std::span<const WordingLine> wording_lines();
const WordingLine* find_wording_line(std::string_view name); // null when there is none

// What is wrong with this wording for the line, with the fix, or an empty string.
std::string wording_fault(const WordingLine& line, std::string_view text);

} // namespace riposte::sim
