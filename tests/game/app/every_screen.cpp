#include "tests/game/app/every_screen.h"

#include "game/app/session/hud_view.h"
#include "support/lists.h"
#include "tests/ui/layout_check.h"

#include <cstdlib>
#include <fmt/core.h>
#include <fstream>
#include <sstream>

namespace riposte::game {
namespace {

const char* pictures_folder() {
    return std::getenv("RIPOSTE_SCREENS");
}

// Words are laid out in logical units, so a small window of the same shape reads the same.
int window_pixels(int full) {
    return pictures_folder() != nullptr ? full : full / 10;
}

} // namespace

INSTANTIATE_TEST_SUITE_P(At, EveryScreen,
                         testing::Values(WindowShape{1280, 720}, WindowShape{2560, 1080},
                                         WindowShape{1280, 800, 150}),
                         [](const testing::TestParamInfo<WindowShape>& shape) {
                             return fmt::format("{}x{}", shape.param.width, shape.param.height);
                         });

EveryScreen::EveryScreen()
    : player(window_pixels(GetParam().width), window_pixels(GetParam().height)) {
    player.bot.reset();
    app.settings.text_percent = GetParam().text_percent;
    commit_settings(app);
}

std::string EveryScreen::faults_in(const ui::Transcript& drawn) const {
    return ui::test::text_faults(drawn, app.view.canvas.visible());
}

void EveryScreen::report(const std::string& what, const ui::Transcript& drawn) {
    std::istringstream lines(faults_in(drawn));
    for (std::string fault; std::getline(lines, fault);) {
        if (!fault.empty() && faults_.insert(fault).second) {
            ADD_FAILURE() << where << ", " << what << ": " << fault;
        }
    }
}

bool EveryScreen::look() {
    const ui::Transcript drawn = player.drawn();
    const std::string screen(sim::name_of(app.menus.screen().value_or(ui::Screen::title)));
    const std::string focus = app.menus.focused_label();
    const std::string words = joined(drawn, "", &ui::DrawnText::words);
    EXPECT_NE(words, "") << where << ": " << screen << " shows nothing";
    if (!looks_.insert(screen + focus + words).second) {
        return false;
    }
    report(screen + ", on " + focus, drawn);
    return true;
}

// A press may turn a dial, and the next look must not be at another size of text.
void EveryScreen::press(ui::MenuInputKind kind) {
    const ui::Settings before = app.settings;
    app.menus.handle({kind}, ui::Device::keyboard);
    app.settings = before;
}

void EveryScreen::explore(ui::Screen screen) {
    constexpr int longest_walk = 200;
    const auto open_at = [&](int tab) {
        app.menus.open(screen);
        for (int turned = 0; turned < tab; ++turned) {
            press(ui::MenuInputKind::next_tab);
        }
    };
    for (int tab = 0; open_at(tab), look(); ++tab) {
        save_picture(fmt::format("{}{}", sim::name_of(screen), tab));
        for (const auto way : {ui::MenuInputKind::down, ui::MenuInputKind::right}) {
            open_at(tab);
            for (int step = 0; step < longest_walk && (press(way), look());) {
                ++step;
            }
        }
    }
}

ui::Transcript EveryScreen::look_at_hud(const ui::HudView& view) {
    ui::Transcript drawn;
    app.view.canvas.begin_frame();
    app.view.hud.draw(app.view.canvas, view, app.settings, app.seconds, &drawn);
    app.view.canvas.end_frame();
    report(fmt::format("the HUD at tick {}", view.now->tick.value), drawn);
    return drawn;
}

void EveryScreen::save_picture(const std::string& name) {
    if (pictures_folder() == nullptr || !pictures_.insert(name).second) {
        return;
    }
    render::Canvas& canvas = app.view.canvas;
    canvas.begin_frame();
    if (app.session() != nullptr) {
        app.view.scene.draw(1);
    } else {
        app.view.scene.draw_backdrop(app.view.backdrop, 0);
    }
    if (app.menus.screen()) {
        app.menus.draw(canvas, ui::Device::keyboard, 0);
    } else if (app.session() != nullptr) {
        app.view.hud.draw(canvas, hud_view(*app.session()), app.settings, app.seconds);
    }
    canvas.end_frame();
    std::ofstream(fmt::format("{}/{}-{}.png", pictures_folder(), name, GetParam().height),
                  std::ios::binary)
        << render::encode_png(canvas.capture());
}

} // namespace riposte::game
