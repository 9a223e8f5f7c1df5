#include "sim/ai/decide.h"

#include "sim/ai/conduct.h"
#include "sim/ai/scores.h"
#include "sim/ai/steering.h"
#include "sim/math/random.h"
#include "sim/systems/actions.h"
#include "sim/systems/dice.h"
#include "sim/systems/participation.h"

namespace riposte::sim {
namespace {

int whim_for(const Tuning& tuning, std::uint64_t bits, std::size_t intent) {
    return bits == 0 ? 0 : pick(bits << (8 * intent), -tuning.ai_whim, tuning.ai_whim);
}

// Only an answer to something that it has seen can be a read.
bool tries_to_read(Context& c, Fighter& fighter, const Situation& seen, const Choice& choice) {
    const int chance = read_chance_of(c.rules, fighter);
    const Fighter* foe = choice.option.about;
    if (chance == 0 || foe == nullptr || choice.option.maneuver_slot) {
        return false;
    }
    const bool answers =
        choice.intent == Intent::guard || choice.intent == Intent::brace
            ? seen.tell != nullptr
            : sees_stance(c, fighter, *foe,
                          choice.intent == Intent::reposition ? Activity::guard : Activity::brace);
    return answers && passes(c, RollKind::read, fighter, foe, chance);
}

void adopt(Context& c, Fighter& fighter, const Situation& seen, const Choice& choice) {
    Mind& mind = fighter.mind;
    const Fighter* about = choice.option.about != nullptr ? choice.option.about : seen.target;
    select_target(c, fighter, about->side != fighter.side ? *about : *seen.target);
    if (mind.pressed || !mind.focus || mind.intent != choice.intent) {
        emit(c, cue::Decided{choice.intent, choice.score}, &fighter, about);
    }
    mind.intent = choice.intent;
    mind.focus = about->id;
    mind.pressed = false;
    mind.may_read = tries_to_read(c, fighter, seen, choice);
    mind.maneuver_slot =
        static_cast<std::uint8_t>(choice.option.maneuver_slot.value_or(maneuver_slots));
    mind.think_at = c.now + c.tuning.ai_plan_ticks;
    mind.steer_at = c.now;
    mind.noticed = seen.tell != nullptr ? seen.tell->doing.blow : mind.noticed;
}

Choice puppet_choice(const Fighter& puppet, const Situation& seen) {
    constexpr EnumTable<Action, Intent> intents{
        Intent::guard,      Intent::attack,    Intent::guard, Intent::brace,
        Intent::reposition, Intent::disengage, Intent::attack};
    Choice choice{intents[puppet.mind.puppet], {.about = seen.target}};
    if (puppet.mind.puppet == Action::maneuver && puppet.maneuvers[0]) {
        choice.option.maneuver_slot = 0;
    }
    return choice;
}

void think(Context& c, Fighter& fighter) {
    const Situation seen = assess_situation(c, fighter);
    if (seen.target == nullptr || (fighter.mind.is_puppet && fighter.mind.puppet == Action::none)) {
        fighter.mind.focus = {};
        fighter.mind.pressed = false;
        fighter.mind.think_at = c.now + fighter.mind.delay;
    } else if (fighter.mind.is_puppet) {
        adopt(c, fighter, seen, puppet_choice(fighter, seen));
    } else {
        Decision* decision = c.trace != nullptr ? &c.trace->decisions.emplace_back() : nullptr;
        const std::uint64_t bits =
            draw_bits(c.world.progress.seed, key_for(Purpose::whim, fighter.id, c.now));
        adopt(c, fighter, seen, choose(c, fighter, seen, bits, decision));
    }
}

bool is_time_to_think(Context& c, const Fighter& fighter) {
    const Mind& mind = fighter.mind;
    if (c.now >= mind.think_at) {
        return true;
    }
    if (mind.is_puppet || !mind.focus) {
        return false;
    }
    const Fighter* focus = find_fighter(c.world, mind.focus);
    const Fighter* tell = seen_tell(c, fighter);
    const bool done = mind.pressed && mind.intent != Intent::disengage;
    return done || focus == nullptr || !is_fighting(*focus) || focus->room != fighter.room ||
           (tell != nullptr && tell->doing.blow != mind.noticed);
}

void drive(Context& c, Fighter& fighter) {
    Controls& controls = fighter.controls;
    const Activity activity = fighter.doing.activity;
    if (activity == Activity::windup) {
        close_in(c, fighter);
    } else if (activity == Activity::guard || activity == Activity::brace) {
        controls.holds_guard = controls.holds_brace =
            c.now - fighter.doing.since < stance_length(c.tuning, fighter);
    } else if (activity != Activity::idle || controls.pressed != Action::none) {
        return;
    } else if (fighter.next_step || is_helpless(c.rules, fighter)) {
        halt(fighter);
    } else if (!faces_foes(c, fighter) && !fighter.states.has(State::fleeing)) {
        roam(c, fighter);
    } else if (is_leaving(fighter)) {
        run_for_door(c, fighter);
    } else {
        if (is_time_to_think(c, fighter)) {
            think(c, fighter);
        }
        follow_intent(c, fighter);
        if (fighter.flags.has(Capability::keeps_guard)) {
            keep_guard(c, fighter);
        }
    }
}

} // namespace

// Flattened and unrolled, each intent's code is compiled on its own, with no switch.
[[gnu::flatten]] Choice choose(const Context& c, const Fighter& fighter, const Situation& seen,
                               std::uint64_t whim_bits, Decision* decision) {
    std::optional<Choice> best;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < count_of<Intent>; ++index) {
        const auto intent = static_cast<Intent>(index);
        const Option option = option_for(c, fighter, seen, intent);
        const bool offered = option.not_offered.empty();
        if (!offered && decision == nullptr) {
            continue;
        }
        IntentScore* listed = decision != nullptr ? &decision->scores[index] : nullptr;
        const int score =
            score_intent(c, fighter, seen, intent, option, whim_for(c.tuning, whim_bits, index),
                         listed != nullptr ? &listed->contributions : nullptr);
        if (offered && (!best || score > best->score)) {
            best = {intent, option, score};
        }
        if (listed != nullptr) {
            listed->intent = intent;
            listed->score = score;
            listed->target = option.about != nullptr ? option.about->id : FighterId{};
            listed->maneuver =
                option.maneuver_slot ? fighter.maneuvers[*option.maneuver_slot] : ManeuverId{};
            listed->not_offered = option.not_offered;
        }
    }
    if (decision != nullptr) {
        decision->tick = c.now;
        decision->fighter = fighter.id;
        decision->entity = fighter.entity;
        decision->chosen = best->intent;
    }
    return *best; // attack, or for the fleeing disengage, is always on offer
}

void run_ai(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        // The AI does not enter a fight for a watcher who has dropped out.
        if (can_be_hurt(fighter) && !is_played(fighter)) {
            drive(c, fighter);
        }
    }
}

} // namespace riposte::sim
