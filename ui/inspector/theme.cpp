#include "ui/inspector/theme.h"

#include "ui/inspector/versions.h"

#include <utility>

namespace riposte::ui::inspector {

ImU32 dimmed(ImU32 colour, float share_kept) {
    const ImVec4 top = ImGui::ColorConvertU32ToFloat4(colour);
    const ImVec4 under = ImGui::ColorConvertU32ToFloat4(tint::panel);
    const auto mix = [share_kept](float a, float b) { return b + (a - b) * share_kept; };
    return ImGui::ColorConvertFloat4ToU32(
        {mix(top.x, under.x), mix(top.y, under.y), mix(top.z, under.z), 1});
}

ImU32 colour_of(sim::Dimension dimension) {
    constexpr sim::EnumTable<sim::Dimension, int> hues{0xef7a72, 0xe583b4, 0xe5cc5f, 0xb48be8,
                                                       0x58bfd0, 0x5fc48a, 0xa9bd6a, 0xe8914f,
                                                       0xe0dcf0, 0xd9b48f, 0x7fe0c8, 0x6aa2f0};
    return colour_of(static_cast<std::uint32_t>(hues[dimension]));
}

ImU32 colour_of(sim::Intent intent) {
    constexpr sim::EnumTable<sim::Intent, int> hues{0xffb02e, 0x4da6ff, 0xb97a45, 0xe3e0f2,
                                                    0x2fe0c0, 0xe583b4, 0x8fd06a, 0xf0506a};
    return colour_of(static_cast<std::uint32_t>(hues[intent]));
}

void apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {6, 4};
    style.FramePadding = {6, 2};
    // With a gap between rows, putting the cursor back after a control would leave it past the
    // window's content, which ImGui refuses from 1.89 on.
    style.ItemSpacing = {6, 0};
    style.ItemInnerSpacing = {2, 0};
    style.ScrollbarSize = 8;
    style.ScrollbarRounding = 0;
    style.TabRounding = 3;
    style.WindowBorderSize = 0;
    style.AntiAliasedLinesUseTex = false;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1}; // scaled down it would round to 0, which ImGui refuses
    const std::initializer_list<std::pair<ImGuiCol, ImU32>> colours{
        {ImGuiCol_Text, tint::text},
        {ImGuiCol_TextDisabled, tint::quiet},
        {ImGuiCol_WindowBg, tint::panel},
        {ImGuiCol_PopupBg, tint::stripe},
        {ImGuiCol_ModalWindowDimBg, with_alpha(tint::ink, 150)},
        {ImGuiCol_Border, tint::rule},
        {ImGuiCol_FrameBg, tint::field},
        {ImGuiCol_FrameBgHovered, tint::button},
        {ImGuiCol_FrameBgActive, tint::button},
        {ImGuiCol_ScrollbarBg, tint::panel},
        {ImGuiCol_ScrollbarGrab, tint::rule},
        {ImGuiCol_Header, tint::chosen},
        {ImGuiCol_HeaderHovered, tint::button},
        {ImGuiCol_TabHovered, tint::accent}};
    for (const auto& [slot, colour] : colours) {
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
    }
    colour_tabs(style, tint::well, tint::chosen);
    ImGui::GetStyle() = style;
}

} // namespace riposte::ui::inspector
