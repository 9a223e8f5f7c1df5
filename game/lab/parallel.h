// Spreads independent pieces of work over the machine's cores, and shows how far they have got.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace riposte::game {

// Told how many pieces are done, of how many. Calls never overlap.
using OnProgress = std::function<void(std::size_t done, std::size_t total)>;

struct Workers {
    int jobs = 0; // 0 is one for each core that this process may use
    OnProgress on_progress;
};

// Calls work(0) to work(count - 1), in any order. The first exception stops the rest and is
// thrown again here.
void run_in_parallel(std::size_t count, const Workers& workers,
                     const std::function<void(std::size_t)>& work);

// A bar on standard error that counts `unit`, such as "fights", and clears itself at the end.
// Where standard error is no terminal, it is a plain line every ten seconds.
OnProgress progress_bar(std::string unit);

} // namespace riposte::game
