// The host's side of the traffic with one client: commands in, ordered ticks out.
#pragma once

#include "game/net/connection.h"
#include "game/net/protocol.h"
#include "game/replay/timeline.h"

#include <deque>
#include <optional>

namespace riposte::game {

// It lasts for one fight.
struct Traffic {
    std::deque<StampedCommand> waiting; // for their ticks
    std::uint32_t commands_heard = 0;
    sim::Ticks has_through;
    Echo echo;
    std::optional<sim::Ticks> repair_from;
};

// Whatever seat the commands name, they become `player`'s. Throws Malformed for one that a client
// may not send.
void receive_input(Traffic& traffic, const Input& input, sim::PlayerId player, sim::Ticks now);

// Those stamped for `tick`, and any that came late.
void append_due_commands(Traffic& traffic, sim::Ticks tick, std::vector<sim::Command>& commands);

// Sends the ticks that the client lacks. A backlog goes reliably whatever `delivery` asks.
void send_orders(Traffic& traffic, std::uint32_t fight, const Timeline& timeline,
                 Connection& connection, Delivery delivery);

} // namespace riposte::game
