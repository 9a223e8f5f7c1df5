#include "tests/game/app/run_player.h"

#include "game/app/flow/library.h"
#include "game/app/loop/input.h"
#include "game/app/modes/gauntlet/gauntlet_mode.h"
#include "support/files.h"
#include "support/lists.h"

#include <gtest/gtest.h>

namespace riposte::game {

SharedPack short_gauntlet(const Home& home) {
    std::string text = read_file("tests/game/gauntlet/trial.yaml", mebibyte);
    const auto replace_between = [&text](const char* from, const char* to, const char* with) {
        const std::size_t start = text.find(from);
        text.replace(start, text.find(to, start) - start, with);
    };
    replace_between(
        "  acts:", "  patrons:",
        "  acts: [{ rows: [[fight], [event], [shop], [fight], [rest]], budget: 25 }]\n");
    text = replace_all(text, "damage_min: 10, damage_max: 10", "damage_min: 40, damage_max: 40");
    text = replace_all(text, ", { entity: bandit, delay_ticks: 600 }", "");
    write_atomically(home.file("trial.yaml"), text);
    return load_pack(home.file("trial.yaml"));
}

RunPlayer::RunPlayer(int width, int height) : Rig(width, height) {
    app.minimised = true; // nothing is drawn, which is far quicker
    app.probes.on_commands = [this](std::vector<sim::Command>& given) {
        Session& session = *app.session();
        if (!bot) {
            return;
        }
        if (std::exchange(fighters_pack_, session.plan.pack) != session.plan.pack) {
            fighter_ = make_bot(*bot, session.plan.pack, session.seats[0]->hands.player(), 1);
        }
        fighter_(session.seen(), given);
    };
}

void RunPlayer::open(const SharedPack& pack) {
    app.open<GauntletMode>(pack);
    app.view.canvas.begin_frame();
    app.view.canvas.end_frame();
}

void RunPlayer::begin(const SharedPack& pack, const std::string& seed) {
    open(pack);
    app.menu_data.gauntlet.form.seed = seed;
    tap(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(choose("Begin"));
    wait(0.6);
}

bool RunPlayer::is_offered(ui::Place place) const {
    return is_at(ui::Screen::run) && !info().ending && info().offer.place == place;
}

bool RunPlayer::choose_anything() {
    const std::vector<ui::OptionShown>& options = info().offer.options;
    if (!is_at(ui::Screen::run) || options.empty()) {
        return false;
    }
    const auto open = is_offered(ui::Place::shop)
                          ? options.end() - 1
                          : std::ranges::find(options, "", &ui::OptionShown::refusal);
    for (auto skipped = options.begin();
         skipped != open && app.menus.focused_label() != open->token.name; ++skipped) {
        const bool is_row = app.menus.focused_label() == skipped->token.name &&
                            is_offered(ui::Place::rest) && !(skipped + 1)->skips;
        work_menus(app, {is_row ? ui::MenuInputKind::right : ui::MenuInputKind::down});
    }
    EXPECT_EQ(app.menus.focused_label(), open->token.name);
    work_menus(app, {ui::MenuInputKind::confirm});
    return true;
}

bool RunPlayer::play_until(const std::function<bool()>& condition) {
    for (int frame = 0; frame < 6000 && !condition() && !has_ended(); ++frame) {
        if (is_at(ui::Screen::results)) {
            work_menus(app, {ui::MenuInputKind::confirm});
        } else if (!choose_anything()) {
            frames(1, 10);
        }
    }
    return condition();
}

bool RunPlayer::pick(std::string_view label) {
    wait(0.6);
    return choose(label);
}

ui::Transcript RunPlayer::drawn() {
    ui::Transcript words;
    app.view.canvas.begin_frame();
    app.menus.draw(app.view.canvas, app.controls.device, 0, &words);
    app.view.canvas.end_frame();
    return words;
}

bool RunPlayer::shows(std::string_view words) {
    return joined(drawn(), "", &ui::DrawnText::words).find(words) != std::string::npos;
}

void RunPlayer::point_at(std::string_view words, bool clicks) {
    wait(0.6);
    const ui::Transcript all = drawn();
    const auto found = std::ranges::find(all, words, &ui::DrawnText::words);
    ASSERT_NE(found, all.end()) << words;
    const render::Point pixel = app.view.canvas.to_pixel(found->box.centre());
    clicks ? click(pixel) : mouse(pixel, SDL_BUTTON_MIDDLE, false);
    frames(1);
}

} // namespace riposte::game
