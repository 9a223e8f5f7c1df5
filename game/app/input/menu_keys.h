// Signals as the menus understand them. These keys cannot be rebound, so that a player can always
// get back to the settings.
#pragma once

#include "game/app/input/signal.h"
#include "ui/menus/menus.h"

namespace riposte::game {

class MenuKeys {
public:
    std::optional<ui::MenuInput> read(const Signal& signal, const ui::Menus& menus,
                                      const ui::Bindings& bindings, double seconds);
    // Pads have no key repeat of their own, so a direction that is held repeats from here.
    std::optional<ui::MenuInput> repeat(double seconds);
    void let_go() { held_.reset(); }
    // So that a button still being mashed for the fight does not skip the screen that follows it.
    void ignore_presses_until(double seconds) { ignored_until_seconds_ = seconds; }

private:
    std::optional<ui::MenuInput> hold(std::optional<ui::MenuInputKind> direction, double seconds);

    std::optional<ui::MenuInputKind> held_;
    double repeats_at_seconds_ = 0;
    double ignored_until_seconds_ = 0;
};

} // namespace riposte::game
