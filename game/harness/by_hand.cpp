#include "game/harness/by_hand.h"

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

void lift_stance_key(KeysDown& keys, sim::PlayerId player, sim::Action stance,
                     std::vector<sim::Command>& said) {
    if (keys.stances.has(stance)) {
        keys.stances.set(stance, false);
        said.push_back({player, sim::command::Release{stance}});
    }
}

// The foe that the cursor goes to: the one asked for, or else the one that a key would choose.
sim::FighterId clicked_foe(const sim::Choreography& seen, const sim::Figure& self,
                           sim::FighterId asked) {
    const sim::Figure* foe = sim::find_figure(seen, asked);
    return foe != nullptr && is_foe(self, *foe) ? asked : foe_toward(seen, self, {}, {});
}

void press_key(KeysDown& keys, const sim::Choreography& seen, sim::PlayerId player,
               const sim::command::Press& wish, std::vector<sim::Command>& said) {
    const sim::Figure* self = figure_of(seen, player);
    if (self == nullptr || wish.action == sim::Action::none) {
        return;
    }
    sim::command::Press press{wish.action};
    if (wish.action == sim::Action::attack) {
        press.target = clicked_foe(seen, *self, wish.target);
    } else if (wish.action == sim::Action::reposition) {
        const sim::Heading unaimed = keys.walk ? keys.walk : self->facing;
        press.aim = snapped(wish.aim ? wish.aim : unaimed);
    } else if (wish.action == sim::Action::maneuver) {
        press.maneuver_slot = wish.maneuver_slot % sim::maneuver_slots;
    } else if (wish.action != sim::Action::disengage) {
        lift_stance_key(keys, player, wish.action, said);
        keys.stances.set(wish.action);
    }
    said.push_back({player, press});
}

} // namespace

Bot by_hand(Bot bot) {
    return [bot = std::move(bot), keys = KeysDown{}](const sim::Choreography& seen,
                                                     std::vector<sim::Command>& said) mutable {
        std::vector<sim::Command> wishes;
        bot(seen, wishes);
        const sim::Heading walked = keys.walk;
        for (const sim::Command& wish : wishes) {
            const auto* select = wish.if_is<sim::command::Select>();
            if (const auto* move = wish.if_is<sim::command::Move>()) {
                keys.walk = nearest_keys(move->heading);
            } else if (const auto* press = wish.if_is<sim::command::Press>()) {
                press_key(keys, seen, wish.player, *press, said);
            } else if (const auto* release = wish.if_is<sim::command::Release>()) {
                lift_stance_key(keys, wish.player, release->action, said);
            } else if (select == nullptr || !select->target) {
                said.push_back(wish);
            }
        }
        if (keys.walk != walked) {
            said.push_back({sim::PlayerId{0}, sim::command::Move{keys.walk}});
        }
    };
}

} // namespace riposte::game
