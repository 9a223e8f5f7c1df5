// A bot's controls for one tick: each call appends a command.
#pragma once

#include "sim/command.h"

#include <vector>

namespace riposte::game::bots {

struct Hands {
    sim::PlayerId player;
    std::vector<sim::Command>& commands;
    sim::Heading& stick; // as last sent, so that a steady walk is one command

    void walk(sim::Heading heading) const {
        if (heading != stick) {
            stick = heading;
            send(sim::command::Move{heading});
        }
    }
    void press(sim::Action action, sim::FighterId target = {}, sim::Heading aim = {}) const {
        send(sim::command::Press{action, target, aim});
    }
    void use_maneuver(std::size_t slot, sim::FighterId target) const {
        send(sim::command::Press{.action = sim::Action::maneuver,
                                 .target = target,
                                 .maneuver_slot = static_cast<std::uint8_t>(slot)});
    }
    void release(sim::Action action) const { send(sim::command::Release{action}); }
    void select(sim::FighterId target) const { send(sim::command::Select{target}); }
    void interact() const { send(sim::command::Interact{}); }

    void send(const sim::command::Any& what) const { commands.push_back({player, what}); }
};

} // namespace riposte::game::bots
