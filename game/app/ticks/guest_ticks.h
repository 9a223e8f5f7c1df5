// A guest's ticks. The session shows what game/net predicts, and keeps what the host confirms.
#pragma once

#include "game/app/session/session.h"
#include "game/net/client.h"

namespace riposte::game {

class GuestTicks : public TickSource {
public:
    // Called on joining, and whenever the host begins another fight. Null does not show it.
    using OpenSession = std::function<Session*(const Match& start)>;

    // Throws BadInput for an address that cannot be.
    GuestTicks(const JoinOptions& options, OpenSession open_session);

    [[nodiscard]] Client& client() { return client_; }

    int poll(Session* session, double now_seconds, double frame_seconds) override;
    [[nodiscard]] bool runs(const Session& /*session*/) const override { return true; }
    [[nodiscard]] float blend(const Session& session) const override;
    const Match* match_on_show(Session& /*session*/) override { return &client_.predicted(); }
    sim::PlayerId claim_seat(SeatIndex /*seat*/) override { return client_.player(); }

    [[nodiscard]] bool has_company() const override { return true; }
    [[nodiscard]] std::string status() const override;
    void describe(ui::FightInfo& info) const override;

private:
    Client client_;
    std::string address_;
    OpenSession open_session_;
};

} // namespace riposte::game
