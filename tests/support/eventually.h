// Waiting for another process or thread.
#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace riposte {

// Looks again and again, for long enough to suit a busy machine. False if it never comes true.
inline bool eventually(const std::function<bool()>& condition,
                       std::chrono::milliseconds between_looks = std::chrono::milliseconds{20},
                       std::chrono::minutes patience = std::chrono::minutes{1}) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(between_looks);
    }
    return true;
}

} // namespace riposte
