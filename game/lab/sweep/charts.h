// A sweep's charts, as inline SVG that takes its colours from the page's style sheet.
#pragma once

#include "game/lab/page.h"
#include "game/lab/sweep/summary.h"

namespace riposte::game {

// One of each summary's shares with its interval, on a scale from 0 to 100%.
std::string interval_chart(const std::vector<Summary>& summaries, Estimate Summary::*share,
                           std::string_view style);
// How long fights lasted, stacked by outcome, with all variants on one scale.
std::string length_chart(const std::vector<Summary>& summaries);
// What each kind of fighter chose to do.
std::string intent_chart(const std::vector<Summary>& summaries);

} // namespace riposte::game
