// A client's share of one fight: the ticks that the host has ordered, and its own guess at the
// rest.
#pragma once

#include "game/net/client.h"
#include "game/net/lead_clock.h"
#include "game/net/prediction.h"

#include <map>

namespace riposte::game {

struct JoinedFight {
    std::uint32_t number = 0;
    sim::PlayerId player;
    Match confirmed;
    Prediction prediction;
    LeadClock clock;
    double position = 0;
    std::map<int, OrderedTick> ordered; // by tick, from the one after the confirmed
    std::size_t commands_held = 0;
    std::deque<StampedCommand> unconfirmed; // the player's own
    std::uint32_t commands_confirmed = 0;
    std::uint32_t commands_heard = 0;
    std::optional<OrderedTick> disputed; // the confirmed tick, while its hash is not the host's
    std::optional<sim::World> repair;

    [[nodiscard]] sim::Ticks tick() const { return confirmed.world.progress.tick; }
};

Input input_for(const JoinedFight& fight);
void hold_orders(JoinedFight& fight, Orders orders); // throws Malformed

// Steps the confirmed world by the next ordered tick, which it must hold, and returns that.
OrderedTick step_confirmed(JoinedFight& fight);

// Takes input for each tick that is due, and shows it. True if there was any.
bool show_due_ticks(JoinedFight& fight, double now_seconds, const ClientHooks& hooks);

} // namespace riposte::game
