// The cost of feeding a tick and drawing its frame at 1280x720 on the software renderer, without
// the HUD. Times are the process's CPU time, which other work on the machine disturbs least.
#include "render/raster/textures.h"
#include "tests/render/staged.h"

#include <algorithm>
#include <benchmark/benchmark.h>
#include <ctime>
#include <numeric>

namespace riposte::render {
namespace {

constexpr int frames = 1200;

template <class Work> double milliseconds_of(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double percentile(std::vector<double> times, std::size_t percent) {
    std::sort(times.begin(), times.end());
    return times[times.size() * percent / 100];
}

// The room with nobody in it.
double background_milliseconds(staged::Screen& screen) {
    screen.scene.feed(staged::brawl(0, 0));
    std::vector<double> times(100);
    for (double& time : times) {
        time = milliseconds_of([&] { screen.draw(); });
    }
    return percentile(times, 50);
}

// Every frame counts, from the second on: poses are assembled as they are first needed.
void fight_frame(benchmark::State& state) {
    staged::Screen screen;
    const auto fighters = static_cast<std::size_t>(state.range(0));
    const double background = background_milliseconds(screen);
    screen.scene.feed(staged::brawl(fighters, 0));
    screen.draw();
    std::vector<double> times;
    while (state.KeepRunning()) {
        const sim::Choreography now = staged::brawl(fighters, static_cast<int>(times.size()) + 1);
        times.push_back(milliseconds_of([&] {
            screen.scene.feed(now);
            screen.draw();
        }));
    }
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p99_ms"] = percentile(times, 99);
    state.counters["median_to_background"] = percentile(times, 50) / background;
}
BENCHMARK(fight_frame)
    ->ArgName("fighters")
    ->Arg(8)
    ->Arg(150)
    ->Iterations(frames)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

// Eight fighters in a bare room so many metres wide and deep. With `walking`, the fight crosses it
// at a walking pace, and so the camera never rests. Frames are `height` pixels high.
void room_frame(benchmark::State& state) {
    const auto side = static_cast<double>(state.range(0));
    const auto height = static_cast<int>(state.range(2));
    staged::Screen screen{height * 16 / 9, height};
    sim::Stage stage = staged::stage();
    stage.rooms = {{.size = sim::metres(side, side)}};
    screen.scene.set_stage(stage);
    const auto frame = [&](int tick) {
        const double walked = 0.06 * static_cast<double>(tick * state.range(1));
        const sim::Choreography now =
            staged::shifted(staged::brawl(8, tick), sim::metres(walked * 0.8, walked * 0.6));
        return milliseconds_of([&] {
            screen.scene.feed(now);
            screen.draw();
        });
    };
    state.counters["first_ms"] = frame(0);
    std::vector<double> times;
    while (state.KeepRunning()) {
        times.push_back(frame(static_cast<int>(times.size()) + 1));
    }
    state.counters["mean_ms"] = std::accumulate(times.begin(), times.end(), 0.0) / frames;
    state.counters["p99_ms"] = percentile(times, 99);
    state.counters["worst_ms"] = *std::ranges::max_element(times);
    state.counters["cached_mib"] =
        static_cast<double>(screen.canvas.textures().bytes_held()) / (1 << 20);
}
BENCHMARK(room_frame)
    ->ArgNames({"metres", "walking", "height"})
    ->Args({20, 0, 720})
    ->Args({300, 0, 720})
    ->Args({300, 1, 720})
    ->Args({20, 0, 2160})
    ->Args({300, 1, 2160})
    ->Iterations(frames)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace riposte::render
