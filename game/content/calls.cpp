#include "game/content/calls.h"

#include "sim/narration/phrase.h"
#include "support/lists.h"

namespace riposte::game {
namespace {

struct Calls {
    const Pack& pack;
    std::vector<Call> found;

    void add(sim::Action answer, std::string why) {
        if (!contains(found, answer, &Call::answer)) {
            found.push_back({answer, std::move(why)});
        }
    }

    void add_answer(sim::Answer answer, const std::string& foe, const std::string& blow) {
        switch (answer) {
        case sim::Answer::guard:
            return add(sim::Action::guard, "against " + foe);
        case sim::Answer::brace:
            return add(sim::Action::brace, "for " + foe);
        case sim::Answer::dash:
            return add(sim::Action::reposition, "out of " + blow);
        case sim::Answer::outflank:
            return add(sim::Action::reposition, "round " + foe + "'s guard");
        case sim::Answer::strike:
            return add(sim::Action::attack, "into " + foe + "'s brace");
        case sim::Answer::none:
            break;
        }
    }

    void add_steps(sim::ManeuverId id, const std::string& foe) {
        for (; id; id = pack.rules.maneuvers[id.index()].next) {
            const sim::Maneuver& step = pack.rules.maneuvers[id.index()];
            if (sim::is_stance(step) || (step.aim == sim::Aim::enemy && !step.feint)) {
                add_answer(step.answer, foe,
                           sim::with_article(pack.stage.maneuvers[id.index()].name));
            }
        }
    }

    void add_foe(sim::EntityId id) {
        const sim::Entity& entity = pack.rules.entities[id.index()];
        const sim::Weapon& weapon = pack.rules.weapons[entity.weapon.index()];
        const std::string foe = spoken_name(pack, id);
        if (!weapon.steps) {
            add_answer(weapon.unguardable ? sim::Answer::dash : sim::Answer::guard, foe,
                       foe + "'s reach");
        }
        add_steps(weapon.steps, foe);
        std::vector<sim::ManeuverId> maneuvers = entity.maneuvers;
        for (const sim::Phase& phase : entity.phases) {
            append(maneuvers, phase.maneuvers);
        }
        for (const sim::ManeuverId maneuver : maneuvers) {
            add_steps(maneuver, foe);
        }
        std::vector<sim::StatusId> statuses = entity.statuses;
        append(statuses, weapon.statuses);
        if (entity.armor) {
            append(statuses, pack.rules.armor[entity.armor.index()].statuses);
        }
        for (const sim::StatusId status : statuses) {
            if (pack.rules.statuses[status.index()].flags.has(sim::Capability::keeps_guard)) {
                add_answer(sim::Answer::outflank, foe, "");
            }
        }
    }
};

} // namespace

std::vector<Call> calls_of(const Pack& pack, const std::vector<sim::EntityId>& foes) {
    Calls calls{pack};
    for (const sim::EntityId foe : foes) {
        calls.add_foe(foe);
    }
    return std::move(calls.found);
}

std::string spoken_name(const Pack& pack, sim::EntityId entity) {
    const sim::ActorLook& look = pack.stage.actors[entity.index()];
    return look.proper_name && !look.name.starts_with("The ") ? look.name
                                                              : sim::with_article(look.name);
}

} // namespace riposte::game
