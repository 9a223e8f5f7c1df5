// Ticks by this computer's clock: those that the timeline has already, and then new ones. A replay
// is a fight with no new ones, until the inspector branches it.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

class LocalTicks : public TickSource {
public:
    LocalTicks() : TickSource(Authority::time) {}

    int poll(Session* session, double now_seconds, double frame_seconds) override;
    void step(Session& session) override; // whether or not time runs
    [[nodiscard]] bool runs(const Session& session) const override;
    [[nodiscard]] float blend(const Session& session) const override;
    void note_empty_seat(Session& session, SeatIndex seat) override;
};

} // namespace riposte::game
