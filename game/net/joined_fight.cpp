#include "game/net/joined_fight.h"

#include "game/replay/wire.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr sim::Ticks max_prediction{45}; // then the picture waits for the host
constexpr sim::Ticks max_ticks_an_update{15};
constexpr sim::Ticks max_ticks_held{60 * sim::ticks_per_second};
constexpr std::size_t max_commands_held = 1'000'000;
constexpr std::size_t max_unconfirmed_commands = 1024;

void show_tick(JoinedFight& fight, sim::Ticks tick, const ClientHooks& hooks) {
    std::vector<sim::Command> commands;
    if (hooks.input) {
        hooks.input(fight.prediction.shown(), commands);
    }
    for (sim::Command& command : commands) {
        if (client_may_send(command.kind) && fight.unconfirmed.size() < max_unconfirmed_commands) {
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

Input input_for(const JoinedFight& fight) {
    Input input{.fight = fight.number, .has_through = fight.tick()};
    while (fight.ordered.contains(input.has_through.value + 1)) {
        input.has_through += {1};
    }
    input.first_number = std::max(fight.commands_heard, fight.commands_confirmed);
    for (std::size_t at = input.first_number - fight.commands_confirmed;
         at < fight.unconfirmed.size() && input.commands.size() < max_commands_in_input; ++at) {
        input.commands.push_back(fight.unconfirmed[at]);
    }
    return input;
}

void hold_orders(JoinedFight& fight, Orders orders) {
    fight.clock.hear(orders.echo);
    fight.commands_heard = std::max(fight.commands_heard, orders.commands_heard);
    sim::Ticks tick = orders.first;
    for (OrderedTick& ordered : orders.ticks) {
        if (tick > fight.tick() && !fight.ordered.contains(tick.value)) {
            fight.commands_held += ordered.commands.size();
            if (tick > fight.tick() + max_ticks_held || fight.commands_held > max_commands_held) {
                throw Malformed("it is too far ahead to catch up with");
            }
            fight.ordered.emplace(tick.value, std::move(ordered));
        }
        tick += {1};
    }
}

OrderedTick step_confirmed(JoinedFight& fight) {
    OrderedTick ordered = std::move(fight.ordered.extract(fight.ordered.begin()).mapped());
    fight.commands_held -= ordered.commands.size();
    game::advance(fight.confirmed, ordered.commands);
    for (const sim::Command& command : ordered.commands) {
        if (command.player == fight.player && client_may_send(command.kind) &&
            !fight.unconfirmed.empty()) {
            fight.unconfirmed.pop_front();
            ++fight.commands_confirmed;
        }
    }
    return ordered;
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
