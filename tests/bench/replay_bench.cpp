// Seeking in a replay. Usage: replay_bench FILE
#include "game/replay/timeline.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

const char* replay_path = nullptr;

void seek(benchmark::State& state) {
    riposte::game::Timeline timeline(riposte::game::read_replay(replay_path));
    constexpr int scatter = 7919; // a prime, so that the seeks visit the whole replay
    int tick = 0;
    std::clock_t slowest = 0;
    while (state.KeepRunning()) {
        tick = (tick + scatter) % timeline.last_tick().value;
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(&timeline.choreography_at({tick}));
        slowest = std::max(slowest, std::clock() - start);
    }
    state.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}
BENCHMARK(seek)->Iterations(1000);

} // namespace

int main(int count, char** words) try {
    benchmark::Initialize(&count, words);
    if (count != 2) {
        std::fputs("usage: replay_bench FILE\n", stderr);
        return 2;
    }
    replay_path = words[1];
    benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
