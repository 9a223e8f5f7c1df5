#include "game/lab/progress_bar.h"

#include "support/platform.h"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>

namespace riposte::game {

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
