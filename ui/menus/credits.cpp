// The credits: the pack's own, and then what the game is made with.
#include "support/lists.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <span>

namespace riposte::ui {
namespace {

constexpr std::size_t credits_a_page = 6;

constexpr std::array<std::pair<const char*, const char*>, 5> made_with{{
    {"Window and sound", "SDL2, SDL2_mixer, libsndfile, Dear ImGui"},
    {"Pictures", "librsvg, cairo, stb, glm"},
    {"Lettering", "Pango, FriBidi, GLib"},
    {"Files and network", "yaml-cpp, JSON for Modern C++, Zstandard, xxHash, libsodium, {fmt}, "
                          "spdlog, CLI11, libzip"},
    {"Typefaces", "EB Garamond, Inter, Noto"},
}};

Line game_credits() {
    Line line;
    for (const auto& [what, names] : made_with) {
        append(line, {named((line.empty() ? "" : "\n") + std::string(what) + "\n", colour::gold),
                      plain(names)});
    }
    return line;
}

} // namespace

// The visit's tab is the page on show.
Page credits_page(MenuState& state) {
    const CampaignInfo& campaign = state.data.campaign;
    const std::size_t at = state.visits.back().tab;
    const auto left =
        std::span(campaign.credits).subspan(std::min(at * credits_a_page, campaign.credits.size()));
    const auto own = left.first(std::min(left.size(), credits_a_page));
    Page page{.heading = "Thank you for playing", .subheading = campaign.name};
    const Rect body =
        add_bottom_buttons(page, state, {{"Continue", leaf_turner(state, own.empty())}});
    page.paint = [own, body](const Pen& pen) {
        const Rect box = draw_section(pen, own.empty() ? "Riposte is made with" : "Credits",
                                      {776, body.y + 24, 440, body.height - 24}, 26);
        write_paragraph(pen, own.empty() ? game_credits() : Line{named(joined(own, "\n"))}, box,
                        {.size = 19, .align = Align::centre}, 0.5F);
    };
    return page;
}

} // namespace riposte::ui
