#include "sim/ai/options.h"

#include "sim/rules/worth.h"
#include "sim/systems/actions.h"
#include "sim/systems/maneuvers.h"
#include "sim/systems/morale.h"
#include "sim/systems/resources.h"

#include <algorithm>

namespace riposte::sim {
namespace {

using namespace std::string_view_literals;

// Unless the pack says otherwise, the intent whose own action it is most like.
Intent intent_served(const Maneuver& maneuver) {
    using enum Intent;
    constexpr EnumTable<Answer, Intent> by_answer{attack, reposition, attack, guard, brace, attack};
    const Intent usual = maneuver.aim == Aim::enemy || is_stance(maneuver)
                             ? by_answer[maneuver.answer]
                         : maneuver.aim == Aim::ally ? protect
                                                     : guard;
    return maneuver.intent.value_or(usual);
}

bool is_hurt(const Context& c, const Fighter& fighter) {
    return fighter.hp * 100 < fighter.max_hp * c.tuning.ai_hurt_percent;
}

// Whom a maneuver would be used on; null when there is nobody that it would do any good.
const Fighter* subject_of(const Context& c, const Fighter& fighter, const Situation& seen,
                          const Maneuver& maneuver, const Fighter* foe) {
    const Fighter* subject = &fighter;
    if (maneuver.aim == Aim::enemy) {
        subject = foe != nullptr && foe->side != fighter.side ? foe : seen.target;
    } else if (maneuver.aim == Aim::ally && seen.most_hurt != nullptr &&
               (is_hurt(c, *seen.most_hurt) || !is_hurt(c, fighter))) {
        subject = seen.most_hurt;
    }
    const bool useful = subject != nullptr && suits_target(maneuver, *subject) &&
                        is_worth_using(c.rules, maneuver, fighter, *subject);
    return useful ? subject : nullptr;
}

[[gnu::noinline]] bool pick_maneuver(const Context& c, const Fighter& fighter,
                                     const Situation& seen, Intent intent, Option& option) {

    for (std::size_t slot = 0; slot < maneuver_slots; ++slot) {
        if (!fighter.maneuvers[slot]) {
            continue;
        }
        const Maneuver& maneuver = c.rules.maneuvers[fighter.maneuvers[slot].index()];
        if (intent_served(maneuver) != intent ||
            own_refusal(c.rules, fighter, slot, c.now) != Refusal::none) {
            continue;
        }
        if (const Fighter* subject = subject_of(c, fighter, seen, maneuver, option.about)) {
            option.about = subject;
            option.maneuver_slot = slot;
            return true;
        }
    }
    return false;
}

const Fighter* usual_subject(const Situation& seen, Intent intent) {
    switch (intent) {
    case Intent::pressure:
        return seen.backliner != nullptr ? seen.backliner : seen.target;
    case Intent::protect:
        return seen.most_hurt;
    case Intent::finish:
        return seen.prey;
    default:
        return seen.target;
    }
}

std::string_view why_unable(const Context& c, const Fighter& fighter, Action action) {
    if (action != Action::guard && action != Action::brace && is_rooted(c.rules, fighter)) {
        return "it is pinned"sv;
    }
    return can_afford(c.rules, fighter, action) ? ""sv : "not enough stamina"sv;
}

bool needs_protection(const Context& c, const Fighter& fighter, const Fighter& ally) {
    const bool beset = ally.engagement.has(Engagement::engaged) || ally.tells_aimed_here > 0;
    const bool on_duty = entity_of(c.rules, fighter).role == Role::bodyguard &&
                         (beset || entity_of(c.rules, ally).backliner);
    return (on_duty || (beset && is_hurt(c, ally))) &&
           band_of(c.rules, fighter) == RangeBand::engaged;
}

std::string_view objection(const Context& c, const Fighter& fighter, const Situation& seen,
                           Intent intent) {
    const bool threatened = seen.foe_close || seen.tell != nullptr;
    switch (intent) {
    case Intent::guard:
        return threatened ? why_unable(c, fighter, Action::guard) : "no foe is close"sv;
    case Intent::brace:
        return threatened ? why_unable(c, fighter, Action::brace) : "no foe is close"sv;
    case Intent::reposition:
        return threatened ? why_unable(c, fighter, Action::reposition) : "no foe is close"sv;
    case Intent::disengage:
        if (never_flees(c, fighter)) {
            return fighter.side == Side::party ? "it stays with the party"sv : "it never flees"sv;
        }
        return why_unable(c, fighter, Action::disengage);
    case Intent::pressure:
        return seen.backliner != nullptr || !seen.foe_close ? ""sv : "no backliner to go for"sv;
    case Intent::protect:
        return seen.most_hurt != nullptr && needs_protection(c, fighter, *seen.most_hurt)
                   ? ""sv
                   : "no ally needs it"sv;
    case Intent::finish:
        return seen.prey != nullptr ? ""sv : "no foe is fleeing or nearly dead"sv;
    case Intent::attack:
        break;
    }
    return ""sv;
}

} // namespace

// Flattened, because a decision calls it for all eight intents.
[[gnu::flatten]] Option option_for(const Context& c, const Fighter& fighter, const Situation& seen,
                                   Intent intent) {
    Option option{.about = usual_subject(seen, intent)};
    if (fighter.states.has(State::fleeing)) {
        option.not_offered = intent == Intent::disengage ? ""sv : "it is fleeing"sv;
    } else if ((!fighter.maneuvers[0] && !fighter.traits.has(Trait::has_deck)) ||
               (intent == Intent::finish && seen.prey == nullptr) ||
               !pick_maneuver(c, fighter, seen, intent, option)) {
        option.not_offered = objection(c, fighter, seen, intent);
    }
    return option;
}

bool wants_distance(const Context& c, const Fighter& fighter, const Fighter& target,
                    const Fighter* tell) {
    return (tell != nullptr && tell->doing.answer == Answer::dash) ||
           band_of(c.rules, fighter) != RangeBand::engaged || target.side == fighter.side;
}

} // namespace riposte::sim
