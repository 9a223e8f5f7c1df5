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
    double position = 0;                       // of the clock, in ticks
    std::map<sim::Ticks, OrderedTick> ordered; // from the one after the confirmed
    std::size_t commands_held = 0;
    std::deque<StampedCommand> unconfirmed; // the player's own
    std::uint32_t commands_confirmed = 0;
    std::uint32_t commands_heard = 0;
    std::optional<OrderedTick> disputed; // the confirmed tick, while its hash is not the host's
    std::optional<sim::World> repair;
    sim::Ticks newest_ordered;
    int idle_orders = 0; // in a row that brought no newer tick

    [[nodiscard]] sim::Ticks tick() const { return confirmed.world.progress.tick; }
};

// The host is still speaking, but is holding its ticks back.
bool host_is_paused(const JoinedFight& fight);

Input input_for(const JoinedFight& fight);

// Both throw Malformed.
void buffer_orders(JoinedFight& fight, Orders orders);
void buffer_repair(JoinedFight& fight, const Repair& repair);

// Steps through the ticks that it holds. Returns the one whose hash is not the host's, if it meets
// one, and then goes no further until it has been repaired.
std::optional<sim::Ticks> confirm_ticks(JoinedFight& fight, const ClientHooks& hooks);

// Steps the strayed world up to a held repair's tick, reports the two there, and takes the host's.
using DesyncReport = std::function<void(const Match& hosts, const Match& own)>;
void catch_up_with_repair(JoinedFight& fight, const ClientHooks& hooks, const DesyncReport& report);

// Takes input for each tick that is due, and shows it. True if there was any.
bool show_due_ticks(JoinedFight& fight, double now_seconds, const ClientHooks& hooks);

} // namespace riposte::game
