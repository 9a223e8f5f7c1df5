#include "game/lab/parallel.h"

#include "support/platform.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <fmt/format.h>
#include <mutex>
#include <thread>
#include <vector>

namespace riposte::game {

void run_in_parallel(std::size_t count, const Workers& workers,
                     const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t done = 0;
    std::exception_ptr failure;
    const auto work_until_done = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                const std::lock_guard lock(mutex);
                failure = failure ? failure : std::current_exception();
                next = count;
                return;
            }
            if (workers.on_progress) {
                const std::lock_guard lock(mutex);
                workers.on_progress(++done, count);
            }
        }
    };
    {
        const std::size_t jobs =
            workers.jobs > 0 ? static_cast<std::size_t>(workers.jobs) : usable_cores();
        std::vector<std::jthread> helpers;
        for (std::size_t job = 1; job < std::min(jobs, count); ++job) {
            helpers.emplace_back(work_until_done);
        }
        work_until_done();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

OnProgress progress_bar(std::string unit) {
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t width = 30;
    const bool terminal = is_terminal(stderr);
    const std::chrono::milliseconds gap{terminal ? 100 : 10'000};
    const Clock::time_point began = Clock::now();
    return [unit = std::move(unit), terminal, gap, began,
            shown = began](std::size_t done, std::size_t total) mutable {
        const Clock::time_point now = Clock::now();
        if (done == total) {
            std::fputs(terminal ? "\r\x1b[K" : "", stderr);
        } else if (now - shown >= gap) {
            shown = now;
            const double seconds_each =
                std::chrono::duration<double>(now - began).count() / static_cast<double>(done);
            const std::string line = fmt::format(
                "{}[{:<{}}] {}/{} {}, {:.0f} s left{}", terminal ? "\r" : "",
                std::string(done * width / total, '#'), width, done, total, unit,
                seconds_each * static_cast<double>(total - done), terminal ? "\x1b[K" : "\n");
            std::fputs(line.c_str(), stderr);
        }
    };
}

} // namespace riposte::game
