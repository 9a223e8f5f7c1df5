// Each of these draws one panel into the current ImGui window.
#pragma once

#include "ui/inspector/desk.h"

namespace riposte::ui::inspector {

void draw_fighter_list(Desk& desk);
void draw_terrain(Desk& desk);
void draw_spawn_form(Desk& desk);
void draw_intents(Desk& desk);
void draw_intent_history(Desk& desk);
void draw_fighter(Desk& desk);
void draw_fields(Desk& desk);
void draw_blow(Desk& desk);
void draw_tuner(Desk& desk);
void draw_contract(Desk& desk);
void draw_contract_totals(Desk& desk, const Row& row);
void draw_log(Desk& desk);
void draw_time_controls(Desk& desk);
void draw_frame_meters(Desk& desk);
void draw_layers(Desk& desk, const render::Scene& scene, render::Canvas& canvas);

void draw_decision_header(Desk& desk);
std::string_view why_no_decision(const Desk& desk);
void request_spawn(Desk& desk, sim::Vec2 position);
void step_by(Desk& desk, int ticks);

} // namespace riposte::ui::inspector
