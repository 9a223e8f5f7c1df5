// Lets a bot play through the real loop, with sound, and prints the memory in use after each lap.
// Usage: endurance [MINUTES], where a lap is every shipped encounter; or endurance MINUTES
// gauntlet, where it is a run of the Gauntlet.
#include "game/app/flow/library.h"
#include "game/app/modes/gauntlet/gauntlet_mode.h"
#include "game/app/session/seating.h"
#include "render/art/art.h"
#include "render/raster/textures.h"
#include "tests/game/app/bench/laps.h"
#include "tests/game/app/home.h"

#include <chrono>
#include <fmt/format.h>
#include <fstream>
#include <malloc.h>
#include <map>
#include <random>
#include <thread>
#include <unistd.h>

namespace riposte::game {
namespace {

constexpr double frame_seconds = 0.1;
constexpr double seconds_a_try = 15;
constexpr double seconds_a_choice = 1;
constexpr double longest_run_seconds = 3600;
constexpr double bytes_a_mebibyte = 1024 * 1024;

double allocated_mebibytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / bytes_a_mebibyte;
}

// Each cache has a budget, and forgets its oldest pictures to keep within it.
double cached_mebibytes(render::Canvas& canvas) {
    return static_cast<double>(canvas.art().bytes_held() + canvas.textures().bytes_held()) /
           bytes_a_mebibyte;
}

double resident_mebibytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / bytes_a_mebibyte;
}

// Sounds are made in the background, by the wall's time. The latest two themes are kept, and they
// differ in size, so each lap is measured with the same two, once they are made.
void let_sound_settle(App& app) {
    for (const render::MenuMusic piece : {render::MenuMusic::camp, render::MenuMusic::title}) {
        app.view.audio.play_menu_music(piece);
        for (double before = 0; before != allocated_mebibytes();) {
            before = allocated_mebibytes();
            std::this_thread::sleep_for(std::chrono::seconds{1});
        }
    }
}

// Until the time is up, or the menus open or close.
void play_for(App& app, double seconds) {
    const std::optional<ui::Screen> screen = app.menus.screen();
    for (const double end = app.seconds + seconds;
         app.seconds < end && app.menus.screen() == screen;) {
        show_frame(app, frame_seconds);
    }
}

std::string play_every_encounter(App& app, std::uint64_t lap) {
    for (FightPlan plan : every_encounter(app)) {
        plan.setup.seed = lap;
        app.mode->start_fight(plan);
        play_for(app, seconds_a_try);
        app.mode->retry();
        play_for(app, seconds_a_try);
        show_title(app);
        show_frame(app, frame_seconds);
    }
    return "every encounter, twice";
}

void choose_at_random(App& app, std::minstd_rand& dice) {
    const std::vector<ui::OptionShown>& options = app.menu_data.gauntlet.offer.options;
    std::vector<std::size_t> open;
    for (std::size_t option = 0; option < options.size(); ++option) {
        if (options[option].refusal.empty()) {
            open.push_back(option);
        }
    }
    if (!open.empty()) {
        app.mode->handle(ui::request::ChooseOption{open[dice() % open.size()]});
    }
}

// The mode is given no bot of its own, since it would then save nothing and run fast.
std::string play_a_run(App& app, std::uint64_t lap) {
    ui::GauntletInfo& info = app.menu_data.gauntlet;
    std::minstd_rand dice(lap);
    info.form.seed = std::to_string(lap);
    app.mode->handle(ui::request::BeginRun{});
    std::map<std::string_view, int> met;
    for (const double end = app.seconds + longest_run_seconds;
         !info.ending || app.session() != nullptr;) {
        if (app.seconds > end) {
            throw std::runtime_error("a run stands still");
        }
        if (Session* session = app.session(); session != nullptr && !session->plan.bot) {
            session->plan.bot = BotKind::expert;
            seat_bot(*session);
            ++met["fight"];
        }
        const std::optional<ui::Screen> screen = app.menus.screen();
        play_for(app, seconds_a_choice);
        if (screen != app.menus.screen()) {
            continue;
        }
        if (screen == ui::Screen::results) {
            app.mode->handle(ui::request::Next{});
        } else if (screen == ui::Screen::run && !info.ending) {
            ++met[sim::name_of(info.offer.place)];
            choose_at_random(app, dice);
        }
    }
    play_for(app, seconds_a_choice);
    std::string story = info.ending && info.ending->won ? "won" : "lost";
    for (const auto& [place, count] : met) {
        story += fmt::format(", {} {}", place, count);
    }
    app.mode->handle(ui::request::AnotherRun{});
    play_for(app, seconds_a_choice);
    return story;
}

void measure_memory(int minutes, bool gauntlet) {
    App app({.window = {.display = Display::none, .width = 640, .height = 360}});
    show_title(app);
    if (gauntlet) {
        app.open<GauntletMode>(shipped_gauntlet(app));
    }
    for (std::uint64_t lap = 1; app.seconds < minutes * 60; ++lap) {
        const std::string story = gauntlet ? play_a_run(app, lap) : play_every_encounter(app, lap);
        let_sound_settle(app);
        fmt::print("lap {}: {:.0f} minutes of game time, {:.1f} MiB allocated, {:.1f} of them in "
                   "the caches of pictures, {:.1f} MiB resident ({})\n",
                   lap, app.seconds / 60, allocated_mebibytes(), cached_mebibytes(app.view.canvas),
                   resident_mebibytes(), story);
        std::fflush(stdout);
    }
}

} // namespace
} // namespace riposte::game

int main(int count, char** words) try {
    const riposte::game::Home home;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    riposte::game::measure_memory(count > 1 ? std::stoi(words[1]) : 60,
                                  count > 2 && std::string_view{words[2]} == "gauntlet");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
