#include "game/app/ticks/guest_ticks.h"

#include "game/app/session/ticking.h"
#include "game/net/udp.h"

#include <utility>

namespace riposte::game {

GuestTicks::GuestTicks(const JoinOptions& options, OpenSession open_session)
    : TickSource(Authority::fighter),
      client_(connect_udp(options.address),
              {.address = options.address, .code = options.code, .name = options.name}),
      address_(options.address), open_session_(std::move(open_session)) {}

int GuestTicks::poll(Session* session, double now_seconds, double /*frame_seconds*/) {
    ClientHooks hooks;
    hooks.fight_began = [&](const Match& start, sim::PlayerId /*player*/) {
        session = open_session_(start);
        if (session != nullptr) {
            session->predicted = start.choreography;
        }
    };
    hooks.input = [&](const sim::Choreography& /*seen*/, std::vector<sim::Command>& commands) {
        if (session != nullptr) {
            gather_commands(*session, commands);
        }
    };
    hooks.shown = [&](const sim::Choreography& shown) {
        if (session != nullptr) {
            session->predicted = shown;
            present_tick(*session);
        }
    };
    hooks.confirmed = [&](std::span<const sim::Command> commands, const Match& after) {
        if (session == nullptr) {
            return;
        }
        session->recording.record(commands, after);
        session->fight.step(commands);
        // The host has repaired a desync with a snapshot, so the timeline starts again from that.
        if (session->fight.live().hash != after.hash) {
            session->fight = Fight(after);
        }
    };
    client_.update(now_seconds, hooks);
    return 0;
}

float GuestTicks::blend(const Session& /*session*/) const {
    return static_cast<float>(client_.blend());
}

std::string GuestTicks::status() const {
    return client_.waits_for_host() ? "Waiting for the host" : "Playing with " + address_;
}

void GuestTicks::describe(ui::FightInfo& info) const {
    info.is_guest = true;
    info.waits_for_host = client_.waits_for_host();
}

} // namespace riposte::game
