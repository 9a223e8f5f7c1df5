// All that differs between the versions of Dear ImGui, from 1.86 on.
#pragma once

#include <imgui.h>

namespace riposte::ui::inspector {

// These act on the current context.
void configure_input(); // once, when it is new
void set_key(ImGuiKey key, bool down);
void set_modifiers(bool control, bool shift);

float pixels_of(const ImFont& font);         // the height of its line
bool has_letter(ImFont& font, ImWchar code); // among those that were put in the atlas

// Draws the path that the list has been given, and empties it.
void stroke_path(ImDrawList& list, ImU32 colour, float width, ImDrawFlags flags = 0);

void colour_tabs(ImGuiStyle& style, ImU32 plain, ImU32 selected);

} // namespace riposte::ui::inspector
