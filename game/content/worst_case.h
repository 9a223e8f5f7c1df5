// Fighters at their worst for the player, to put to the simulation's own formulas.
#pragma once

#include "game/content/cast.h"
#include "game/content/possibilities.h"
#include "sim/state/fighter.h"

namespace riposte::game {

// One of the states that a member of the cast can be in.
struct Guise {
    int phase = 0;
    sim::WeaponId weapon; // none is its own
    sim::ArmorId armor;   // none is its own
    sim::Flags<sim::Capability> flags;
};

// A fighter as it enters the fight, with the statuses that it starts with. It stands in no room.
sim::Fighter fresh_fighter(const sim::Rules& rules, const Cast& cast, const Entrant& entrant,
                           const Guise& guise = {});

struct Contender {
    sim::Fighter fighter;            // for the formulas, under WorstCase::rules
    std::vector<sim::Dose> statuses; // all that it can have in its guise, at their most stacks
};

class WorstCase {
public:
    WorstCase(const Pack& pack, const Possibilities& possible);

    [[nodiscard]] const Pack& pack() const { return pack_; }

    // The pack's, with a status added for each contender, which holds all that it can have.
    [[nodiscard]] const sim::Rules& rules() const { return rules_; }

    // Whatever can go against the player does, and what helps the player counts only if it is sure.
    Contender contender(const Cast& cast, const CastMember& member, const Guise& guise);
    void keep_contenders(std::size_t count); // the first ones; the rest may not be used again

    // sim::worst_damage, with each resource of either at its worst amount.
    [[nodiscard]] int worst_blow(sim::Fighter attacker, sim::Fighter defender, sim::ManeuverId step,
                                 sim::Payoff payoff, bool gathered) const;

private:
    const Pack& pack_;
    sim::Rules rules_;
    const Possibilities& possible_;
};

} // namespace riposte::game
