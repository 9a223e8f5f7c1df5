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
            send({.kind = sim::CommandKind::move, .heading = heading});
        }
    }
    void press(sim::Action action, sim::FighterId target = {}, sim::Heading aim = {}) const {
        send({.kind = sim::CommandKind::press, .action = action, .target = target, .heading = aim});
    }
    void use_maneuver(std::size_t slot, sim::FighterId target) const {
        send({.kind = sim::CommandKind::press,
              .action = sim::Action::maneuver,
              .target = target,
              .value = static_cast<int>(slot)});
    }
    void release(sim::Action action) const {
        send({.kind = sim::CommandKind::release, .action = action});
    }
    void select(sim::FighterId target) const {
        send({.kind = sim::CommandKind::select, .target = target});
    }
    void interact() const { send({.kind = sim::CommandKind::interact}); }

    void send(sim::Command command) const {
        command.player = player;
        commands.push_back(command);
    }
};

} // namespace riposte::game::bots
