// Reads what the real game draws, in each shape of window, for words that are cut or collide.
// With RIPOSTE_SCREENS=FOLDER the windows are full size, and each screen is saved there, at
// 1920x1080 too.
#pragma once

#include "tests/game/app/home.h"
#include "tests/game/app/run_player.h"
#include "ui/notices.h"

#include <gtest/gtest.h>
#include <set>

namespace riposte::game {

struct WindowShape {
    int width = 0;
    int height = 0;
    int text_percent = 100;
};

class EveryScreen : public testing::TestWithParam<WindowShape> {
protected:
    EveryScreen();

    // The open menu. False, and nothing checked, if it has looked just so before.
    bool look();
    // Opens the screen, and looks at it on each tab and with the focus on each thing in turn.
    void explore(ui::Screen screen);
    // With a notice over it, which a page has room for. Over a fight there is the countdown too.
    void look_interrupted();
    ui::Transcript look_at_hud(const ui::HudView& view);
    void save_picture(const std::string& name, bool interrupted = false); // the first of each name
    [[nodiscard]] std::string faults_in(const ui::Transcript& drawn) const;

    Home home;
    RunPlayer player;
    App& app = player.app;
    std::string where; // for a failure's message

private:
    ui::Transcript draw_interface(bool interrupted);
    void report(const std::string& what, const ui::Transcript& drawn);
    void press(ui::MenuInputKind kind);

    std::set<std::string> looks_;
    std::set<std::string> faults_;
    ui::Notices notices_;
};

} // namespace riposte::game
