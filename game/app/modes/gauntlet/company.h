// Who plays a run with the game that owns it: friends on its couch, and guests on the network.
#pragma once

#include "game/app/run/asks.h"
#include "game/app/ticks/host_ticks.h"

namespace riposte::game {

class Company {
public:
    // Each place on the couch, as a player. The first is the run's owner.
    [[nodiscard]] const std::vector<sim::PlayerId>& couch() const { return couch_; }
    [[nodiscard]] bool hosts() const { return host_ != nullptr; }
    [[nodiscard]] bool has_guests_in(const gauntlet::Run& run) const;

    void set_host(HostTicks* host); // null for none; it must live until the next call
    void start_over();              // for another run, which everyone joins afresh

    // Throws BadInput, with nothing changed, if there is no room.
    void add_to_couch(const Pack& pack, gauntlet::Run& run, const RunAsk& ask);
    void sit_out(sim::PlayerId player);

    // Carries out what guests have asked, and marks whoever is not here as away. True if anything
    // came of it.
    bool serve(const Pack& pack, gauntlet::Run& run);
    void post(gauntlet::Run run);

    // The player on the couch whose choice the screen should show.
    [[nodiscard]] std::size_t chooser(const gauntlet::Run& run) const;

private:
    [[nodiscard]] bool is_guest(sim::PlayerId player) const;

    std::vector<sim::PlayerId> couch_{sim::PlayerId{0}};
    HostTicks* host_ = nullptr;
};

} // namespace riposte::game
