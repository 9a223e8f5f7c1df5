// What the editor finds out about a draft by its rules: where one can walk, and how bots fare.
#pragma once

#include "game/content/pack.h"
#include "ui/editor/editor.h"

#include <atomic>
#include <future>

namespace riposte::game {

// The floor that the party cannot walk to from where it starts or comes in, as strips. With no
// encounter, that which is apart from the largest piece.
std::vector<sim::Box> floor_out_of_reach(const sim::Rules& rules, sim::RoomId room,
                                         sim::EncounterId encounter);

// Three bots play an encounter many times, on other threads.
class BackgroundSweep {
public:
    BackgroundSweep() = default;
    ~BackgroundSweep() { stop(); }
    BackgroundSweep(const BackgroundSweep&) = delete;
    BackgroundSweep& operator=(const BackgroundSweep&) = delete;

    void start(const SharedPack& pack, sim::EncounterId encounter); // in place of any that runs
    const ui::SweepView& poll(const SharedPack& latest);

private:
    void stop();

    ui::SweepView view_;
    std::vector<ui::SweepLine> before_;
    std::uint64_t pack_hash_ = 0;
    std::atomic<int> done_ = 0;
    std::atomic<bool> stopping_ = false;
    std::future<std::vector<ui::SweepLine>> lines_;
};

} // namespace riposte::game
