// The screens of a run under way. Each has the build bar along its foot.
#pragma once

#include "ui/gauntlet/tokens.h"

#include <cmath>

namespace riposte::ui {

inline constexpr float build_bar_top = 652;

// What stands on the bar goes down with it in a tall window, by this much.
inline Point drop_in(Rect screen) {
    return {0, std::round(screen.bottom() - render::screen_height)};
}

// Each adds its options first, in order, so that the page opens on one.
void add_worlds(Page& page, MenuState& state);
void add_route(Page& page, MenuState& state);
void add_offer(Page& page, MenuState& state);
void add_ending(Page& page, MenuState& state, const Ending& ending);

// The place on `lit` is marked as the one that a boon would go to.
void add_build_bar(Page& page, MenuState& state, const BuildShown& build, sim::Action lit);

// Takes the option, or says why it cannot be taken.
std::function<void()> taking(MenuState& state, std::size_t option);
void draw_run_heading(const Pen& large, const std::string& title, Point centre, float width);
// The left of the screen: who or what makes the offer.
void draw_place(const Pen& pen, const GauntletInfo& info);
std::string icon_of(StopKind kind);

} // namespace riposte::ui
