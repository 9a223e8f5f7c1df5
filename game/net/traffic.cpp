#include "game/net/traffic.h"

#include "game/replay/wire.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t max_waiting_commands = 512;
constexpr int max_client_commands_a_tick = 16;
constexpr sim::Ticks max_stamp_ahead{sim::ticks_per_second};

} // namespace

void receive_input(Traffic& traffic, const Input& input, sim::PlayerId player, sim::Ticks now) {
    traffic.has_through = std::max(traffic.has_through, std::min(input.has_through, now));
    traffic.echo = {input.sent_at_milliseconds, now + sim::Ticks{1}};
    std::uint32_t number = input.first_number;
    for (StampedCommand stamped : input.commands) {
        if (stamped.command.sender() != sim::Sender::player) {
            throw Malformed("a client gave a command that is the host's to give");
        }
        if (number++ == traffic.commands_heard && traffic.waiting.size() < max_waiting_commands) {
            stamped.command.player = player;
            stamped.tick = std::min(stamped.tick, now + max_stamp_ahead);
            traffic.waiting.push_back(stamped);
            ++traffic.commands_heard;
        }
    }
}

void append_due_commands(Traffic& traffic, sim::Ticks tick, std::vector<sim::Command>& commands) {
    std::deque<StampedCommand>& waiting = traffic.waiting;
    for (int taken = 0;
         taken < max_client_commands_a_tick && !waiting.empty() && waiting.front().tick <= tick;
         ++taken) {
        commands.push_back(waiting.front().command);
        waiting.pop_front();
    }
}

void send_orders(Traffic& traffic, std::uint32_t fight, const Timeline& timeline,
                 Connection& connection, Delivery delivery) {
    do {
        Orders orders{fight, traffic.commands_heard, traffic.echo,
                      traffic.has_through + sim::Ticks{1}};
        sim::Ticks through = traffic.has_through;
        while (through < timeline.last_tick() && orders.ticks.size() < max_ticks_in_packet) {
            through += {1};
            const std::span<const sim::Command> commands = timeline.commands_at(through);
            orders.ticks.push_back({timeline.hash_at(through), {commands.begin(), commands.end()}});
        }
        const std::string packet = encode(HostMessage(std::move(orders)));
        if (delivery == Delivery::best_effort && packet.size() <= max_part_bytes &&
            through == timeline.last_tick()) {
            connection.send(packet, delivery);
            return;
        }
        connection.send(packet, Delivery::reliable);
        traffic.has_through = through;
    } while (traffic.has_through < timeline.last_tick());
}

} // namespace riposte::game
