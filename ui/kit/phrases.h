// The game's terms and numbers as coloured lines.
#pragma once

#include "render/rows.h"
#include "sim/choreography.h"
#include "sim/forecast.h"
#include "sim/narration/plain_words.h"
#include "sim/stage.h"
#include "ui/kit/text.h"

namespace riposte::ui {

using render::members_of;
using render::row_or_blank;
using render::row_with;
using render::rows_where;

using sim::signed_text;
using sim::spaced;

std::string capitalised(std::string_view name); // off_balance reads "Off balance"
std::string as_title(std::string words);        // "the yard" reads "The yard"
std::string percent_text(int value);
std::string seconds_text(sim::Ticks ticks);             // "4.2"
std::string distance_text(sim::Length length);          // "1.8 m"
std::string clock_text(sim::Ticks ticks);               // "1:05"
std::string damage_text(const sim::Forecast& forecast); // "7", "6–8"

// A boss starts in phase 0, which has no name; nor need any other.
std::string phase_name_or(const sim::ActorLook& boss, std::size_t phase, std::string otherwise);

Rgba action_colour(const Pen& pen, sim::Action action);
Control control_of(sim::Action action); // of one of the five actions
std::string icon_of(sim::State state);
std::string icon_of(sim::Engagement engagement);
std::string icon_of(sim::Action action);

Line action_phrase(const Pen& pen, sim::Action action);              // its glyph and name
Line badge_phrase(const sim::Badge& badge, sim::Ticks now);          // "×2  3.5 s"
Line terms_phrase(const sim::Stage& stage, const sim::Terms& terms); // "base 50 · exposed +20"
// The terms of the least damage, with the spread on the one that rolls.
Line damage_terms_phrase(const sim::Stage& stage, const sim::Forecast& forecast);
// Replaces {guard} and the like with the key that does it.
Line with_prompts(std::string_view text, const Prompts& prompts);
// An encounter's hint. Of a stance that it asks for, it adds how to drop it, if that takes a press.
// {these words|those} gives the first in real time, and the second on the Turns clock.
Line hint_phrase(std::string_view hint, const Prompts& prompts, Clock clock = Clock::realtime);

} // namespace riposte::ui
