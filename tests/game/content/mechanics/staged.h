// A pack's fight with no luck in it, in which nobody but the player acts until told to.
#pragma once

#include "game/content/load.h"
#include "sim/rules/modifiers.h"
#include "tests/sim/fight.h"

#include <stdexcept>

namespace riposte::sim {

struct Staged : Fight {
    Staged(const game::SharedPack& pack, std::string_view encounter)
        : Fight(encounter, 1, pack->rules) {
        without_luck();
        for (Fighter& fighter : world.fighters) {
            fighter.mind.is_puppet = !fighter.player;
        }
        run();
    }

    // In the order in which the encounter lists them, from 0.
    Fighter& foe(std::size_t number = 0) {
        const std::size_t slot =
            rules.encounters[world.progress.encounter.index()].party.size() + number;
        Fighter* found =
            find_fighter(world, FighterId::of_number(static_cast<std::uint32_t>(slot + 1)));
        if (found == nullptr) {
            throw std::invalid_argument("there is no such foe");
        }
        return *found;
    }

    // So many metres east of the hero, and south.
    Fighter& place(Fighter& fighter, double east_by = 1.3, double south_by = 0) {
        fighter.position = hero().position + metres(east_by, south_by);
        return fighter;
    }

    // The hero swings once at the victim, who is put within reach. Returns the damage.
    int strike(Fighter& victim) {
        select(place(victim)).press(Action::attack);
        const int damage = next_hit_on(victim);
        hero().traits.set(Trait::autoattacks, false);
        hero().autoattack = Autoattack::stopped;
        return damage;
    }

    // The foe swings once at the hero. Returns the damage.
    int suffer(Fighter& attacker) {
        place(attacker).mind.puppet = Action::attack;
        const int damage = next_hit_on(hero());
        attacker.mind.puppet = Action::none;
        return damage;
    }

    int next_hit_on(const Fighter& victim) {
        for (int tick = 0; tick < 1200; ++tick) {
            run();
            for (const Cue& cue : seen.cues) {
                if (cue.kind() == CueKind::hit && cue.target == victim.id) {
                    return cue.as<cue::Hit>().damage;
                }
            }
        }
        throw std::runtime_error("no hit came");
    }

    [[nodiscard]] int stacks(const Fighter& bearer, std::string_view status) const {
        const HeldStatus* held = find_status(bearer, find_id<StatusId>(rules.statuses, status));
        return held != nullptr ? held->stacks : 0;
    }

    // How far the hero walks in this time, in millimetres.
    int walked(int ticks) {
        const Vec2 from = hero().position;
        run(ticks);
        return distance(from, hero().position).value;
    }
};

} // namespace riposte::sim
