// The game's terms and numbers as coloured lines.
#pragma once

#include "sim/choreography.h"
#include "sim/forecast.h"
#include "sim/stage.h"
#include "ui/kit/text.h"

namespace riposte::ui {

// A row of one of the stage's tables, or a blank one when the id names none.
template <class Look, class Table>
const Look& look_in(const std::vector<Look>& looks, sim::Id<Table> id) {
    static const Look blank{};
    return id && id.index() < looks.size() ? looks[id.index()] : blank;
}

std::string spaced(std::string_view name);      // off_balance reads "off balance"
std::string capitalised(std::string_view name); // and here "Off balance"
std::string percent_text(int value);
std::string signed_text(int value);                     // "+3", "−3"
std::string seconds_text(sim::Ticks ticks);             // "4.2"
std::string clock_text(sim::Ticks ticks);               // "1:05"
std::string damage_text(const sim::Forecast& forecast); // "7", "6–8"

Rgba action_colour(const Pen& pen, sim::Action action);
Control control_of(sim::Action action); // of one of the five actions
std::string icon_of(sim::State state);
std::string icon_of(sim::Engagement engagement);
std::string icon_of(sim::Action action);

Line action_phrase(const Pen& pen, sim::Action action); // its glyph and name
Line terms_phrase(const sim::Terms& terms);             // "base 50 · exposed +20"
// The terms of the least damage, with the spread on the one that rolls.
Line damage_terms_phrase(const sim::Forecast& forecast);
// Replaces {guard} and the like with the key that does it.
Line with_prompts(std::string_view text, const Prompts& prompts);

} // namespace riposte::ui
