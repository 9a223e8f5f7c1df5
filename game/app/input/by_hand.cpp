#include "game/app/input/by_hand.h"

#include "game/app/input/aim.h"
#include "game/match/danger.h"

#include <cstdlib>

namespace riposte::game {
namespace {

// What the keys are doing between ticks.
struct KeysDown {
    sim::Heading walk;
    sim::Flags<sim::Action> stances;
};

sim::Heading nearest_keys(sim::Heading heading) {
    // tan(22.5 degrees) is close to 5/12.
    const auto counts = [](int part, int other) {
        return 12 * std::abs(part) > 5 * std::abs(other);
    };
    const auto sign = [](int part) { return part < 0 ? -1 : 1; };
    return eight_way(counts(heading.x, heading.y) ? sign(heading.x) : 0,
                     counts(heading.y, heading.x) ? sign(heading.y) : 0);
}

void lift_stance_key(KeysDown& keys, sim::Command command, std::vector<sim::Command>& said) {
    if (keys.stances.has(command.action)) {
        keys.stances.set(command.action, false);
        said.push_back({.player = command.player,
                        .kind = sim::CommandKind::release,
                        .action = command.action});
    }
}

// The foe that the cursor goes to: the one asked for, or else the one that a key would choose.
sim::FighterId clicked_foe(const sim::Choreography& seen, const sim::Figure& self,
                           sim::FighterId asked) {
    const sim::Figure* foe = sim::find_figure(seen, asked);
    return foe != nullptr && is_foe(self, *foe) ? asked : foe_toward(seen, self, {}, {});
}

void press_key(KeysDown& keys, const sim::Choreography& seen, const sim::Command& wish,
               std::vector<sim::Command>& said) {
    const sim::Figure* self = figure_of(seen, wish.player);
    if (self == nullptr || wish.action == sim::Action::none) {
        return;
    }
    sim::Command press{.player = wish.player, .kind = wish.kind, .action = wish.action};
    if (wish.action == sim::Action::attack) {
        press.target = clicked_foe(seen, *self, wish.target);
    } else if (wish.action == sim::Action::reposition) {
        const sim::Heading unaimed = keys.walk ? keys.walk : self->facing;
        press.heading = snapped(wish.heading ? wish.heading : unaimed);
    } else if (wish.action == sim::Action::maneuver) {
        press.value = wish.value % static_cast<int>(sim::maneuver_slots);
    } else if (wish.action != sim::Action::disengage) {
        lift_stance_key(keys, wish, said);
        keys.stances.set(wish.action);
    }
    said.push_back(press);
}

} // namespace

Bot by_hand(Bot bot) {
    return [bot = std::move(bot), keys = KeysDown{}](const sim::Choreography& seen,
                                                     std::vector<sim::Command>& said) mutable {
        std::vector<sim::Command> wishes;
        bot(seen, wishes);
        const sim::Heading walked = keys.walk;
        for (const sim::Command& wish : wishes) {
            if (wish.kind == sim::CommandKind::move) {
                keys.walk = nearest_keys(wish.heading);
            } else if (wish.kind == sim::CommandKind::press) {
                press_key(keys, seen, wish, said);
            } else if (wish.kind == sim::CommandKind::release) {
                lift_stance_key(keys, wish, said);
            } else if (wish.kind != sim::CommandKind::select || !wish.target) {
                said.push_back(wish);
            }
        }
        if (keys.walk != walked) {
            said.push_back(
                {.player = sim::PlayerId{0}, .kind = sim::CommandKind::move, .heading = keys.walk});
        }
    };
}

} // namespace riposte::game
