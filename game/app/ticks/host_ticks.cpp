#include "game/app/ticks/host_ticks.h"

#include "game/app/session/ticking.h"
#include "support/lists.h"
#include "support/log.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace riposte::game {
namespace {

constexpr std::chrono::milliseconds stand_in_interval{4};

} // namespace

HostTicks::HostTicks(Listening listening, const std::string& code, const Match& start,
                     bool real_time, HostKind kind)
    : TickSource(Authority::fight), addresses_(std::move(listening.addresses)),
      host_(std::move(listening.transport), code, start, kind), match_(start) {
    status_ = fmt::format("Hosting at {}, code {}", addresses_.front(), host_.code());
    log_info(fmt::format("Hosting at {}, code {}", one_of(addresses_), host_.code()));
    if (real_time) {
        thread_ = std::jthread([this](const std::stop_token& stop) { stand_in(stop); });
    }
}

int HostTicks::poll(Session* session, double now_seconds, double /*frame_seconds*/) {
    const bool held = session == nullptr || !runs(*session);
    std::unique_lock lock(mutex_);
    held_ = held;
    keep_time(thread_.joinable() ? wall_seconds() : now_seconds);
    blend_ = steps_.blend();
    const int due = due_;
    if (session == nullptr) {
        return 0;
    }
    const int guests = host_.guests();
    const std::vector<std::string> notices = host_.drain_notices();
    lock.unlock();

    View& view = session->view;
    for (const std::string& notice : notices) {
        log_info(notice);
        view.notices.post(notice);
    }
    // The host may be in another window, passing on the code.
    if (guests > std::exchange(guests_seen_, guests)) {
        view.audio.play(render::MenuSound::confirm);
    }
    view.audio.set_paused(session->cover == Cover::pause);
    follow_match(*session);
    return due;
}

void HostTicks::step(Session& session) {
    std::unique_lock lock(mutex_);
    if (due_ > 0) {
        std::vector<sim::Command> commands;
        gather_commands(session, commands);
        make_tick(std::move(commands));
    }
    lock.unlock();
    follow_match(session);
}

// A pause that begins with nobody connected lasts until the host ends it, and a friend who arrives
// meanwhile waits. Under the results time runs on, so that a latecomer gets to them too.
bool HostTicks::runs(const Session& session) const {
    const std::scoped_lock lock(mutex_);
    return session.ready_seconds <= 0 &&
           (session.cover != Cover::pause || (!held_ && host_.guests() > 0));
}

float HostTicks::blend(const Session& session) const {
    return runs(session) ? blend_ : 1;
}

void HostTicks::begin_fight(const Match& start) {
    const std::scoped_lock lock(mutex_);
    host_.begin_fight(start);
    match_ = start;
    unseen_.clear();
}

// Friends on the network may have taken any place but the host's.
sim::PlayerId HostTicks::claim_seat(SeatIndex seat) {
    const std::scoped_lock lock(mutex_);
    players_[seat] = host_.claim_seat(players_[seat]).value_or(sim::PlayerId{});
    return players_[seat];
}

void HostTicks::release_seat(SeatIndex seat) {
    const std::scoped_lock lock(mutex_);
    if (const sim::PlayerId player = std::exchange(players_[seat], {})) {
        host_.release_seat(player);
    }
}

// A player whose pad is unplugged keeps a place in the game only as long as a fighter.
void HostTicks::note_empty_seat(Session& session, SeatIndex seat) {
    if (players_[seat] && sim::find_panel(session.seen(), players_[seat]) == nullptr) {
        release_seat(seat);
    }
}

bool HostTicks::has_company() const {
    const std::scoped_lock lock(mutex_);
    return host_.guests() > 0;
}

void HostTicks::describe(ui::FightInfo& info) const {
    const std::scoped_lock lock(mutex_);
    info.invitation = {addresses_.front(),
                       host_.code(),
                       host_.guest_names(),
                       {addresses_.begin() + 1, addresses_.end()}};
}

// The newest due tick is always left to the window, which has the local players' commands for it.
// A host who is alone loses the time of a stall, as in any other fight.
void HostTicks::stand_in(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::this_thread::sleep_for(stand_in_interval);
        const std::scoped_lock lock(mutex_);
        keep_time(wall_seconds());
        while (due_ > 1 && host_.guests() > 0) {
            make_tick({});
        }
    }
}

void HostTicks::follow_match(Session& session) {
    std::unique_lock lock(mutex_);
    const std::vector<std::vector<sim::Command>> ticks = std::exchange(unseen_, {});
    lock.unlock();
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        step_fight(session, ticks[index]);
        const bool is_stale = ticks.size() - index > most_ticks_a_frame;
        is_stale ? skip_tick(session) : present_tick(session);
    }
}

double HostTicks::wall_seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

void HostTicks::keep_time(double now_seconds) {
    const double passed = now_seconds - std::exchange(now_seconds_, now_seconds);
    due_ = held_ ? 0 : std::min(due_ + steps_.advance(passed), most_ticks_a_frame);
    host_.poll(now_seconds);
}

void HostTicks::make_tick(std::vector<sim::Command> commands) {
    host_.add_commands(commands);
    game::advance(match_, commands);
    host_.publish(commands, match_);
    unseen_.push_back(std::move(commands));
    --due_;
}

} // namespace riposte::game
