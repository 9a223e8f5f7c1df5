#include "game/net/joined_fight.h"

#include "game/replay/carried.h"
#include "game/replay/wire.h"

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr sim::Ticks max_prediction{45}; // then the picture waits for the host
constexpr sim::Ticks max_ticks_an_update{15};
constexpr sim::Ticks max_ticks_held{60 * sim::ticks_per_second};
constexpr std::size_t max_commands_held = 1'000'000;
constexpr std::size_t max_unconfirmed_commands = 1024;
constexpr int idle_orders_in_a_pause = 10; // half a second of keeping alive

void follow_hosts_clock(JoinedFight& fight, const Orders& orders) {
    const sim::Ticks last = orders.first + sim::Ticks{static_cast<int>(orders.ticks.size()) - 1};
    fight.idle_orders =
        last > fight.newest_ordered ? 0 : std::min(fight.idle_orders + 1, idle_orders_in_a_pause);
    fight.newest_ordered = std::max(fight.newest_ordered, last);
    // Echoes of a clock that stood still would hold the picture far ahead once it runs again.
    if (host_is_paused(fight)) {
        fight.clock = {};
    } else {
        fight.clock.add_echo(orders.echo);
    }
}

bool has_next_tick(const JoinedFight& fight) {
    return fight.ordered.contains(fight.tick() + sim::Ticks{1});
}

OrderedTick step_confirmed(JoinedFight& fight) {
    OrderedTick ordered = std::move(fight.ordered.extract(fight.ordered.begin()).mapped());
    fight.commands_held -= ordered.commands.size();
    game::advance(fight.confirmed, ordered.commands);
    for (const sim::Command& command : ordered.commands) {
        if (command.player == fight.player && command.sender() == sim::Sender::player &&
            !fight.unconfirmed.empty()) {
            fight.unconfirmed.pop_front();
            ++fight.commands_confirmed;
        }
    }
    return ordered;
}

void settle_tick(JoinedFight& fight, const OrderedTick& ordered, const ClientHooks& hooks) {
    fight.prediction.confirm(fight.confirmed);
    if (hooks.confirmed) {
        hooks.confirmed(ordered.commands, fight.confirmed);
    }
}

void show_tick(JoinedFight& fight, sim::Ticks tick, const ClientHooks& hooks) {
    std::vector<sim::Command> commands;
    if (hooks.input) {
        hooks.input(fight.prediction.shown(), commands);
    }
    for (sim::Command& command : commands) {
        if (command.sender() == sim::Sender::player &&
            fight.unconfirmed.size() < max_unconfirmed_commands) {
            command.player = fight.player;
            fight.unconfirmed.push_back({tick, command});
        }
    }
    const sim::Choreography& shown =
        fight.prediction.show(tick, fight.confirmed, fight.unconfirmed);
    if (hooks.shown) {
        hooks.shown(shown);
    }
}

} // namespace

bool host_is_paused(const JoinedFight& fight) {
    return fight.idle_orders == idle_orders_in_a_pause;
}

Input input_for(const JoinedFight& fight) {
    Input input{.fight = fight.number, .has_through = fight.tick()};
    while (fight.ordered.contains(input.has_through + sim::Ticks{1})) {
        input.has_through += {1};
    }
    input.first_number = std::max(fight.commands_heard, fight.commands_confirmed);
    for (std::size_t at = input.first_number - fight.commands_confirmed;
         at < fight.unconfirmed.size() && input.commands.size() < max_commands_in_input; ++at) {
        input.commands.push_back(fight.unconfirmed[at]);
    }
    return input;
}

void buffer_orders(JoinedFight& fight, Orders orders) {
    follow_hosts_clock(fight, orders);
    fight.commands_heard = std::max(fight.commands_heard, orders.commands_heard);
    sim::Ticks tick = orders.first;
    for (OrderedTick& ordered : orders.ticks) {
        if (tick > fight.tick() && !fight.ordered.contains(tick)) {
            fight.commands_held += ordered.commands.size();
            if (tick > fight.tick() + max_ticks_held || fight.commands_held > max_commands_held) {
                throw Malformed("it is too far ahead to catch up with");
            }
            fight.ordered.emplace(tick, std::move(ordered));
        }
        tick += {1};
    }
}

void buffer_repair(JoinedFight& fight, const Repair& repair) {
    if (!fight.disputed) {
        return;
    }
    fight.repair = world_from_bytes(fight.confirmed.pack->rules, repair.world);
    if (fight.repair->progress.tick < fight.tick()) {
        throw Malformed("its snapshot is from before the desync");
    }
}

std::optional<sim::Ticks> confirm_ticks(JoinedFight& fight, const ClientHooks& hooks) {
    while (!fight.disputed && has_next_tick(fight)) {
        OrderedTick ordered = step_confirmed(fight);
        if (ordered.hash != fight.confirmed.hash) {
            fight.disputed = std::move(ordered);
            return fight.tick();
        }
        settle_tick(fight, ordered, hooks);
    }
    return std::nullopt;
}

void catch_up_with_repair(JoinedFight& fight, const ClientHooks& hooks,
                          const DesyncReport& report) {
    if (!fight.repair) {
        return;
    }
    while (fight.tick() < fight.repair->progress.tick && has_next_tick(fight)) {
        settle_tick(fight, *fight.disputed, hooks);
        fight.disputed = step_confirmed(fight);
    }
    if (fight.tick() != fight.repair->progress.tick) {
        return;
    }
    Match hosts = resume_match(fight.confirmed.pack, *std::exchange(fight.repair, std::nullopt),
                               fight.confirmed.setup);
    report(hosts, fight.confirmed);
    hosts.choreography.cues = std::move(fight.confirmed.choreography.cues);
    fight.confirmed = hosts;
    settle_tick(fight, *std::exchange(fight.disputed, std::nullopt), hooks);
}

bool show_due_ticks(JoinedFight& fight, double now_seconds, const ClientHooks& hooks) {
    fight.position = fight.clock.advance_to(now_seconds, fight.tick() + max_prediction);
    const sim::Ticks due{static_cast<int>(fight.position)};
    const sim::Ticks first = std::max({fight.prediction.shown().tick + sim::Ticks{1},
                                       fight.tick() + sim::Ticks{1}, due - max_ticks_an_update});
    for (sim::Ticks tick = first; tick <= due; tick += {1}) {
        show_tick(fight, tick, hooks);
    }
    return first <= due;
}

} // namespace riposte::game
