// A host's ticks. Its clock never waits for its picture: it keeps a match of its own, which the
// window steps while it keeps up and a thread steps when it does not. The session follows that
// match by stepping the same commands.
#pragma once

#include "game/app/session/session.h"
#include "game/net/host.h"
#include "game/net/udp.h"

#include <chrono>
#include <mutex>
#include <thread>

namespace riposte::game {

class HostTicks : public TickSource {
public:
    // Without `real_time` there is no thread, and time is only what `poll` is told.
    HostTicks(Listening listening, const std::string& code, const Match& start, bool real_time,
              HostKind kind = HostKind::playing);

    // Calls `use` with the host, which no other thread touches meanwhile.
    template <class Use> auto with_host(const Use& use) {
        const std::scoped_lock lock(mutex_);
        return use(host_);
    }

    // With no session it holds the match, and keeps friends connected.
    int poll(Session* session, double now_seconds, double frame_seconds) override;
    void step(Session& session) override;
    [[nodiscard]] bool runs(const Session& session) const override;
    [[nodiscard]] float blend(const Session& session) const override;

    void begin_fight(const Match& start) override;
    sim::PlayerId claim_seat(SeatIndex seat) override;
    void release_seat(SeatIndex seat) override;
    void note_empty_seat(Session& session, SeatIndex seat) override;

    [[nodiscard]] bool has_company() const override;
    [[nodiscard]] std::string status() const override { return status_; }
    void describe(ui::FightInfo& info) const override;

private:
    void stand_in(const std::stop_token& stop);
    void follow_match(Session& session);
    [[nodiscard]] double wall_seconds() const;
    // These two need the lock.
    void keep_time(double now_seconds);
    void make_tick(std::vector<sim::Command> commands);

    std::vector<std::string> addresses_; // to give to friends
    std::string status_;
    std::array<sim::PlayerId, sim::max_players> players_{sim::PlayerId{0}}; // by SeatIndex
    int guests_seen_ = 0;
    float blend_ = 1;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();

    mutable std::mutex mutex_; // over all that follows
    Host host_;
    Match match_;
    FixedStep steps_;
    double now_seconds_ = 0;
    int due_ = 0;
    bool held_ = false;                             // by the host's pause menu, or between fights
    std::vector<std::vector<sim::Command>> unseen_; // ticks that the session has yet to step
    std::jthread thread_;                           // last, so that it stops first
};

} // namespace riposte::game
