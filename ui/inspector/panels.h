// Each of these draws one panel into the current ImGui window.
#pragma once

#include "ui/inspector/context.h"

namespace riposte::ui::inspector {

void draw_fighter_list(Context& context);
void draw_terrain(Context& context);
void draw_spawn_form(Context& context);
void draw_intents(Context& context);
void draw_intent_history(Context& context);
void draw_fighter(Context& context);
void draw_statuses(Context& context);
void draw_triggers(Context& context);
void draw_fields(Context& context);
void draw_blow(Context& context);
void draw_tuner(Context& context);
void draw_contract(Context& context);
void draw_contract_totals(Context& context, const Row& row);
void draw_log(Context& context);
void draw_time_controls(Context& context);
void draw_frame_meters(Context& context);
void draw_layers(Context& context, const render::Scene& scene, render::Canvas& canvas);

void draw_decision_header(Context& context);
std::string_view why_no_decision(const Context& context);
// Scrolls a list to the last of its rows that has happened. `listed` are places in the history, of
// which `happened` are on or before the tick on show.
void follow_the_tick(Context& context, const std::vector<std::size_t>& listed, std::size_t happened,
                     float row_height, std::size_t& scrolled_to);
void request_spawn(Context& context, sim::Vec2 position);
void step_by(Context& context, int ticks);

} // namespace riposte::ui::inspector
