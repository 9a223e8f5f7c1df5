// Joining: calling a host, playing whatever it plays, and what follows if it is lost.
#pragma once

#include "game/app/flow/mode.h"
#include "game/app/run/run_guest.h"
#include "game/app/ticks/guest_ticks.h"

namespace riposte::game {

enum class OnRefusal : std::uint8_t {
    tell_on_form,
    exit // by throwing BadInput, so that a command ends with its exit code
};

class GuestMode : public Mode {
public:
    // The join screen should be open. Throws BadInput for an address that cannot be.
    GuestMode(Services& services, JoinOptions options,
              OnRefusal on_refusal = OnRefusal::tell_on_form);

    bool handle(const ui::Request& request) override;
    void update() override;

private:
    void leave() override;
    [[nodiscard]] bool shows_results() const override { return !run_; }
    void call();
    void hang_up();
    Session* open_hosts_fight(const Match& start);
    void follow_hosts_pause();
    void tell_of_lost_host(bool lost, const std::string& message);

    JoinOptions options_;
    OnRefusal on_refusal_;
    Client* client_ = nullptr; // the source's, until it is hung up
    bool waits_for_host_ = false;
    std::unique_ptr<RunGuest> run_; // if the host has a gauntlet's run
};

} // namespace riposte::game
