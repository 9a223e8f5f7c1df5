// Times the waits and the frames that a player meets, in every shipped encounter.
// Usage: loop_bench, for 1280x720 with no display; or loop_bench WIDTH HEIGHT, for a real window.
// loop_bench frames WIDTH HEIGHT [NAME] lists the frames of each encounter whose PACK/ID holds
// NAME, with no display, and exits 1 if any misses the target.
// loop_bench start times only the way to the title.
// loop_bench latency counts the frames from each key to its picture, and exits 1 if any is late.
#include "game/app/flow/library.h"
#include "tests/game/app/bench/laps.h"
#include "tests/game/app/bench/latency.h"
#include "tests/game/app/home.h"

#include <SDL_hints.h>
#include <algorithm>
#include <chrono>
#include <fmt/format.h>
#include <map>

namespace riposte::game {
namespace {

constexpr double target_milliseconds = 16.7;

struct Wait {
    double wall_milliseconds = 0;
    double cpu_milliseconds = 0; // of this thread: what the wait would be on an idle machine
};

double thread_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

Wait timed(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    const double cpu_start = thread_milliseconds();
    work();
    const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
    return {wall.count(), thread_milliseconds() - cpu_start};
}

std::string median_and_worst(std::vector<Wait> waits, double Wait::*measure) {
    std::ranges::sort(waits, {}, measure);
    return fmt::format("median {:4.0f} ms, worst {:4.0f} ms", waits[waits.size() / 2].*measure,
                       waits.back().*measure);
}

void print_waits(std::string_view name, const std::vector<Wait>& waits) {
    fmt::print("{:14} x{:<3} wall: {}; processor: {}\n", name, waits.size(),
               median_and_worst(waits, &Wait::wall_milliseconds),
               median_and_worst(waits, &Wait::cpu_milliseconds));
}

// Each wait ends when its first frame is drawn.
void measure_start(std::optional<App>& app, const WindowOptions& window) {
    print_waits("start to title", {timed([&] {
                    app.emplace(AppOptions{.window = window});
                    open_first_title_screen(*app);
                    show_frame(*app, 0);
                })});
}

void measure_waits(const WindowOptions& window) {
    std::optional<App> app;
    measure_start(app, window);
    const Wait other_worlds = timed([&] { finish_title_screen(*app); });
    std::vector<Wait> entries;
    std::vector<Wait> retries;
    for (const FightPlan& plan : every_encounter(*app)) {
        entries.push_back(timed([&] {
            app->mode->start_fight(plan);
            show_frame(*app, 0);
        }));
        show_frame(*app, 6 * tick_seconds);
        retries.push_back(timed([&] {
            app->mode->retry();
            show_frame(*app, 0);
        }));
        show_title(*app);
        show_frame(*app, 0);
    }
    // The first choice on the title also waits for the worlds that the start left out.
    entries.front().wall_milliseconds += other_worlds.wall_milliseconds;
    entries.front().cpu_milliseconds += other_worlds.cpu_milliseconds;
    print_waits("title to fight", entries);
    print_waits("retry", retries);
}

struct FrameTimes {
    std::vector<double> milliseconds; // sorted; each with its tick, HUD and copy to the screen
    std::size_t panning = 0;
    std::size_t zooming = 0;

    [[nodiscard]] double percentile(std::size_t percent) const {
        return milliseconds.at(
            std::min(milliseconds.size() * percent / 100, milliseconds.size() - 1));
    }
};

FrameTimes time_frames(App& app, const FightPlan& plan, double Wait::*measure) {
    constexpr std::size_t frames = 600;
    app.mode->start_fight(plan);
    show_frame(app, 0);
    const render::Scene& scene = app.view.scene;
    FrameTimes times;
    while (times.milliseconds.size() < frames && !app.menus.screen()) {
        const render::Point corner = scene.to_screen(sim::Vec2{});
        const float zoom = scene.zoom();
        times.milliseconds.push_back(timed([&] { show_frame(app, tick_seconds); }).*measure);
        times.panning += scene.to_screen(sim::Vec2{}) != corner ? 1U : 0U;
        times.zooming += scene.zoom() != zoom ? 1U : 0U;
    }
    std::ranges::sort(times.milliseconds);
    return times;
}

// Lists each encounter, if there is a name to look for. True if all meet the target.
bool measure_frames(const WindowOptions& window, const std::optional<std::string>& wanted = {}) {
    // In a real window part of the work is the display's and the GPU's, which only the wall sees.
    const auto measure =
        window.display == Display::real ? &Wait::wall_milliseconds : &Wait::cpu_milliseconds;
    App app({.window = window});
    show_title(app);
    double worst_median = 0;
    double worst_p99 = 0;
    double horde_median = 0;
    for (const FightPlan& plan : every_encounter(app)) {
        const sim::EncounterLook& look = plan.pack->stage.encounters[plan.setup.encounter.index()];
        const std::string name = plan.pack->stage.pack_id + "/" + look.id;
        if (name.find(wanted.value_or("")) == std::string::npos) {
            continue;
        }
        const FrameTimes times = time_frames(app, plan, measure);
        if (look.kind == sim::EncounterKind::horde) {
            horde_median = std::max(horde_median, times.percentile(50));
        } else {
            worst_median = std::max(worst_median, times.percentile(50));
            worst_p99 = std::max(worst_p99, times.percentile(99));
        }
        if (wanted) {
            fmt::print(
                "{:30} median {:4.1f}, 90% {:4.1f}, 99% {:4.1f}, worst {:5.1f} ms; the camera "
                "moved in {} of {} frames and zoomed in {}\n",
                name, times.percentile(50), times.percentile(90), times.percentile(99),
                times.percentile(100), times.panning, times.milliseconds.size(), times.zooming);
        }
    }
    if (worst_p99 + horde_median == 0) {
        throw std::runtime_error("no encounter has that name");
    }
    fmt::print("renderer: {}\n", app.view.window.renderer_name());
    fmt::print("the slowest fight's median frame: {:.1f} ms\n", worst_median);
    fmt::print("whole frames: {:.1f} ms in the slowest fight; {:.1f} ms in the slowest horde\n",
               worst_p99, horde_median);
    return std::max(worst_p99, horde_median) <= target_milliseconds;
}

// True if every key meets the target.
bool measure_latency() {
    App app({.window = {.display = Display::none}});
    const SharedPack yard = load_pack("tests/game/app/yard.yaml");
    const FightPlan plan{.pack = yard, .setup = {.encounter = encounter_named(*yard, "posts")}};
    std::vector<Phase> phases{just_short_of_a_tick};
    for (int eighth = 0; eighth < 8; ++eighth) {
        phases.push_back({eighth / 8.0});
    }
    std::map<std::string_view, std::string> counts;
    int worst = 0;
    for (const Phase phase : phases) {
        const Film untouched = film_key(app, plan, phase, {});
        if (film_key(app, plan, phase, {}) != untouched) {
            throw std::runtime_error("two runs with no key differ, so nothing can be measured");
        }
        for (const TimedKey key : timed_keys) {
            const int frames = first_to_differ(film_key(app, plan, phase, key.code), untouched);
            counts[key.name] += fmt::format(" {}", frames);
            worst = std::max(worst, frames);
        }
    }
    fmt::print("frames, when the first has no tick and then at each eighth of a tick:\n");
    for (const TimedKey key : timed_keys) {
        fmt::print("{:11}{}\n", key.name, counts[key.name]);
    }
    fmt::print("from a key to its picture: {} frames at worst\n", worst);
    return worst <= most_frames_to_show;
}

} // namespace
} // namespace riposte::game

int main(int count, char** words) try {
    using namespace riposte;
    using namespace riposte::game;
    const Home home;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv(SDL_HINT_RENDER_VSYNC, "0", 1); // or every frame would take one refresh
    if (count > 3 && std::string_view{words[1]} == "frames") {
        const WindowOptions unseen{
            .display = Display::none, .width = std::stoi(words[2]), .height = std::stoi(words[3])};
        return measure_frames(unseen, count > 4 ? words[4] : "") ? 0 : 1;
    }
    if (count == 2 && std::string_view{words[1]} == "latency") {
        return measure_latency() ? 0 : 1;
    }
    if (count == 2 && std::string_view{words[1]} == "start") {
        std::optional<App> app;
        measure_start(app, {.display = Display::none});
        return 0;
    }
    const WindowOptions window =
        count == 3 ? WindowOptions{.width = std::stoi(words[1]), .height = std::stoi(words[2])}
                   : WindowOptions{.display = Display::none};
    measure_waits(window);
    measure_frames(window);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
