#include "ui/inspector/versions.h"

#include <SDL_clipboard.h>
#include <string>

namespace riposte::ui::inspector {

void configure_input() {
    const auto paste = [](auto* /*owner*/) {
        static std::string kept;
        char* const text = SDL_GetClipboardText();
        kept = text != nullptr ? text : "";
        SDL_free(text);
        return kept.c_str();
    };
    const auto copy = [](auto* /*owner*/, const char* text) { SDL_SetClipboardText(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
    ImGui::GetIO().GetClipboardTextFn = paste;
    ImGui::GetIO().SetClipboardTextFn = copy;
#endif
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false; // InputQueue has paced them already
#endif
#if IMGUI_VERSION_NUM >= 19120
    ImGui::GetIO().ConfigDebugHighlightIdConflicts = false; // a draft may give two rows one name
#endif
}

#if IMGUI_VERSION_NUM >= 18900
void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}

void set_modifiers(bool control, bool shift) {
    set_key(ImGuiMod_Ctrl, control);
    set_key(ImGuiMod_Shift, shift);
}
#else
// It knows a key by an index of our choosing; its own enum serves.
void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = down;
}

void set_modifiers(bool control, bool shift) {
    ImGui::GetIO().KeyCtrl = control;
    ImGui::GetIO().KeyShift = shift;
}
#endif

#if IMGUI_VERSION_NUM >= 19200
float pixels_of(const ImFont& font) {
    return font.LegacySize;
}

bool has_letter(ImFont& font, ImWchar code) {
    return font.GetFontBaked(font.LegacySize)->IsGlyphLoaded(code);
}
#else
float pixels_of(const ImFont& font) {
    return font.FontSize;
}

bool has_letter(ImFont& font, ImWchar code) {
    return font.FindGlyphNoFallback(code) != nullptr;
}
#endif

void stroke_path(ImDrawList& list, ImU32 colour, float width, ImDrawFlags flags) {
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(colour, width, flags);
#else
    list.PathStroke(colour, flags, width);
#endif
}

void colour_tabs(ImGuiStyle& style, ImU32 plain, ImU32 selected) {
    ImVec4* const colours = style.Colors;
    colours[ImGuiCol_Tab] = ImGui::ColorConvertU32ToFloat4(plain);
    const ImVec4 lit = ImGui::ColorConvertU32ToFloat4(selected);
#if IMGUI_VERSION_NUM >= 19090
    colours[ImGuiCol_TabDimmed] = colours[ImGuiCol_Tab];
    colours[ImGuiCol_TabSelected] = colours[ImGuiCol_TabDimmedSelected] = lit;
#else
    colours[ImGuiCol_TabUnfocused] = colours[ImGuiCol_Tab];
    colours[ImGuiCol_TabActive] = colours[ImGuiCol_TabUnfocusedActive] = lit;
#endif
}

} // namespace riposte::ui::inspector
