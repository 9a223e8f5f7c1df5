#include "tests/game/app/every_screen.h"

#include "game/app/session/hud_view.h"
#include "game/app/session/talk_view.h"
#include "support/lists.h"
#include "tests/ui/layout_check.h"
#include "ui/gauntlet/countdown.h"

#include <cstdlib>
#include <fmt/format.h>
#include <fstream>
#include <sstream>

namespace riposte::game {
namespace {

const char* pictures_folder() {
    return std::getenv("RIPOSTE_SCREENS");
}

// Words are laid out in logical units, so a small window of the same shape reads the same.
constexpr int shrinking = 10;

int window_pixels(int full) {
    return pictures_folder() != nullptr ? full : full / shrinking;
}

render::Rect reading_pixels(WindowShape shape) {
    const render::Point size(shape.width / shrinking, shape.height / shrinking);
    return {0, 0, size.x, size.y};
}

std::vector<WindowShape> window_shapes() {
    std::vector<WindowShape> shapes{{1280, 720}, {2560, 1080}, {1280, 800, 150}};
    if (pictures_folder() != nullptr) {
        shapes.push_back({1920, 1080});
    }
    return shapes;
}

} // namespace

INSTANTIATE_TEST_SUITE_P(At, EveryScreen, testing::ValuesIn(window_shapes()),
                         [](const testing::TestParamInfo<WindowShape>& shape) {
                             return fmt::format("{}x{}", shape.param.width, shape.param.height);
                         });

EveryScreen::EveryScreen()
    : player(window_pixels(GetParam().width), window_pixels(GetParam().height)) {
    player.bot.reset();
    app.settings.text_percent = GetParam().text_percent;
    commit_settings(app);
    app.view.canvas.set_viewport(reading_pixels(GetParam()));
    notices_.post("Friends come back through Invite friends or Add a player, in the menu.");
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

// All that the loop draws over the scene, in its order.
ui::Transcript EveryScreen::draw_interface(bool interrupted) {
    render::Canvas& canvas = app.view.canvas;
    const float notices_bottom = interrupted ? notices_.bottom() : 0;
    ui::Transcript drawn;
    ui::NoticeRoom room;
    if (app.menus.screen()) {
        app.menu_data.notices_bottom = notices_bottom;
        app.menus.draw(canvas, ui::Device::keyboard, 0, &drawn);
        app.menu_data.notices_bottom = 0;
        room.box = app.menus.notice_room();
    } else {
        ui::HudView view = hud_view(*app.session());
        view.notices_bottom = notices_bottom;
        room.box.y = app.view.hud.draw(canvas, view, app.settings, app.seconds, &drawn);
        if (interrupted) {
            ui::draw_countdown(ui::pen_for(canvas, app.settings, 0, &drawn), 3,
                               app.view.hud.free_room().middle.y);
        }
    }
    if (interrupted) {
        notices_.draw(canvas, app.settings, 0, room, &drawn);
    }
    return drawn;
}

// Words make way for a notice on the frame after its first.
void EveryScreen::look_interrupted() {
    app.view.canvas.begin_frame();
    draw_interface(true);
    const ui::Transcript drawn = draw_interface(true);
    app.view.canvas.end_frame();
    const std::optional<ui::Screen> screen = app.menus.screen();
    report(fmt::format("{} under a notice", screen ? sim::name_of(*screen) : "the HUD"), drawn);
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
        look_interrupted();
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
    if (app.view.talk.has_more_to_say() || app.view.talk.entering()) {
        // Talk stands in the room that the HUD left on the frame before.
        app.view.hud.draw(app.view.canvas, view, app.settings, app.seconds);
        draw_talk(*app.session(), app.seconds, &drawn);
    }
    app.view.hud.draw(app.view.canvas, view, app.settings, app.seconds, &drawn);
    app.view.canvas.end_frame();
    report(fmt::format("the HUD at tick {}", view.now->tick.value), drawn);
    return drawn;
}

void EveryScreen::save_picture(const std::string& name, bool interrupted) {
    static std::set<std::string> saved;
    const std::string file = fmt::format("{}-{}x{}.png", name, GetParam().width, GetParam().height);
    if (pictures_folder() == nullptr || !saved.insert(file).second) {
        return;
    }
    render::Canvas& canvas = app.view.canvas;
    canvas.set_viewport(std::nullopt);
    canvas.begin_frame();
    if (app.session() != nullptr) {
        app.view.scene.draw(1);
    } else if (!app.menus.has_scenery()) {
        app.view.scene.draw_backdrop(app.view.backdrop, 0);
    }
    if (!app.menus.screen()) {
        draw_talk(*app.session(), app.seconds);
    }
    draw_interface(interrupted);
    canvas.end_frame();
    std::ofstream(fmt::format("{}/{}", pictures_folder(), file), std::ios::binary)
        << render::encode_png(canvas.capture());
    canvas.set_viewport(reading_pixels(GetParam()));
}

} // namespace riposte::game
