#include "game/lab/parallel.h"

#include "support/platform.h"

#include <algorithm>
#include <atomic>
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

} // namespace riposte::game
