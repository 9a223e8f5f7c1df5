#include "sim/ai/conduct.h"

#include "sim/ai/options.h"
#include "sim/ai/steering.h"
#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/actions.h"
#include "sim/systems/dashes.h"
#include "sim/systems/doors.h"
#include "sim/systems/maneuvers.h"
#include "sim/systems/morale.h"
#include "sim/systems/resources.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void carry_out(Context& c, Fighter& fighter, Action action, Heading aim = {}) {
    Mind& mind = fighter.mind;
    constexpr int most_repeats = 6;
    mind.repeats = static_cast<std::uint8_t>(
        repeats_last(mind, mind.intent) ? std::min(mind.repeats + 1, most_repeats) : 1);
    mind.last_done = mind.intent;
    mind.pressed = true;
    if (mind.is_puppet) { // a pupil needs a pause between one lesson and the next
        mind.think_at =
            c.now +
            (action == Action::attack ? Ticks{} : c.tuning.beat_ticks * c.tuning.round_beats);
    }
    halt(fighter);
    press(c, fighter, action, mind.maneuver_slot, aim);
}

// Claims one of the tells that the foe may face, since others decide before this press fires.
bool claim_tell(const Context& c, const Fighter& fighter, const Fighter& foe, Ticks lands_at) {
    if (foe.side == fighter.side || !foe.player) {
        return true;
    }
    if (!may_add_tell(c, foe, lands_at)) {
        return false;
    }
    c.scratch.incoming.push_back({&foe, lands_at, true});
    return true;
}

bool is_patient(const Context& c) {
    return idle_beats(c) < c.tuning.ai_patience_beats;
}

// Where it waits between blows: in its band, at its post, or in its foe's face.
void take_up_position(Context& c, Fighter& fighter, const Fighter& foe, Length reach) {
    const Length edge = band_edge(c.rules, fighter);
    const bool has_allies = present(c, fighter.room, fighter.side) > 1;
    const bool hangs_back = edge.value > 0 && (reach > edge || (has_allies && is_patient(c)));
    const bool holds_post =
        fighter.terrain.has(Terrain::chokepoint) &&
        entity_of(c.rules, fighter).role == Role::sentinel && is_patient(c) &&
        c.now - fighter.timers.wounded_at > c.tuning.beat_ticks * c.tuning.round_beats;
    if (hangs_back && in_reach(c.rules, fighter, foe, edge)) {
        back_away(c, fighter, foe);
    } else if (holds_post) {
        approach(c, fighter, foe,
                 within(fighter.position, foe.position, reach * 3 / 2) ? reach : any_distance);
    } else if (hangs_back) {
        fighter.mind.station = no_station;
        approach(c, fighter, foe, std::max(reach, edge * 3 / 2));
    } else {
        confront(c, fighter, foe, reach,
                 c.now >= fighter.timers.swing_at &&
                     foe.tells_aimed_here < c.tuning.tells_per_player);
    }
}

bool strikes(Context& c, Fighter& fighter, Fighter& foe, Length reach) {
    if (c.now < fighter.timers.swing_at) {
        return false;
    }
    const bool runs = foe.traits.has(Trait::walking) &&
                      along(foe.position - fighter.position, foe.controls.move).value > 0;
    const Length stretch =
        runs && can_lunge(c.rules, fighter) ? c.tuning.lunge_distance / 2 : Length{};
    if (!in_reach(c.rules, fighter, foe, reach + stretch) ||
        !claim_tell(c, fighter, foe,
                    foe.player ? landing_time(c, fighter, foe, next_swing(c.rules, fighter))
                               : Ticks{})) {
        return false;
    }
    carry_out(c, fighter, Action::attack);
    return true;
}

void use_maneuver(Context& c, Fighter& fighter, Fighter& subject) {
    const std::size_t slot = fighter.mind.maneuver_slot;
    if (own_refusal(c.rules, fighter, slot, c.now) != Refusal::none) {
        fighter.mind.think_at = c.now;
        return;
    }
    const Maneuver& maneuver = c.rules.maneuvers[fighter.maneuvers[slot].index()];
    const Length range =
        maneuver.aim == Aim::self ? any_distance : working_range(c.rules, fighter, maneuver);
    const bool placed = maneuver.aim == Aim::self || in_reach(c.rules, fighter, subject, range);
    if (placed && c.now >= fighter.timers.swing_at &&
        (maneuver.aim != Aim::enemy || is_stance(maneuver) ||
         claim_tell(c, fighter, subject,
                    landing_time(c, fighter, subject, fighter.maneuvers[slot])))) {
        carry_out(c, fighter, Action::maneuver);
    } else if (subject.side == fighter.side) {
        approach(c, fighter, subject, range);
    } else {
        take_up_position(c, fighter, subject, range);
    }
}

void take_stance(Context& c, Fighter& fighter, const Fighter& foe, Action stance) {
    const Fighter* tell = seen_tell(c, fighter);
    // A stance that nobody could get at would ask no question.
    const bool offers_it =
        fighter.mind.is_puppet ||
        (foe.player && tell == nullptr && band_of(c.rules, fighter) == RangeBand::engaged);
    if (offers_it && !in_reach(c.rules, fighter, foe, c.tuning.melee_reach)) {
        confront(c, fighter, foe, c.tuning.melee_reach * 9 / 10);
    } else if (fighter.mind.may_read && tell != nullptr &&
               tell->doing.until - c.now >= c.tuning.read_ticks) {
        halt(fighter); // it waits for the read window
    } else {
        carry_out(c, fighter, stance);
    }
}

void reposition(Context& c, Fighter& fighter, Fighter& foe) {
    const Fighter* tell = seen_tell(c, fighter);
    if (wants_distance(c, fighter, foe, tell)) {
        const Vec2 danger = tell != nullptr ? tell->position : foe.position;
        carry_out(c, fighter, Action::reposition,
                  roomiest_escape(c.rules, fighter, danger, c.tuning.dash_distance));
    } else if (can_circle(c.rules, fighter, foe, c.tuning.engaged_range) &&
               (!foe.player || c.now >= fighter.timers.swing_at) &&
               claim_tell(c, fighter, foe, c.now + outflank_tell_length(c.rules, fighter))) {
        carry_out(c, fighter, Action::reposition, heading_to(fighter.position, foe.position));
    } else {
        confront(c, fighter, foe, c.tuning.melee_reach);
    }
}

// Stands between the ally and whoever is nearest it, and strikes that foe.
void protect(Context& c, Fighter& fighter, const Fighter& shielded) {
    Fighter* foe = nearest_foe(c, shielded, c.tuning.near_range * 2);
    if (foe == nullptr) {
        approach(c, fighter, shielded, c.tuning.intercept_range);
        return;
    }
    fighter.target = foe->id;
    const Vec2 post = shielded.position + heading_to(shielded.position, foe->position) *
                                              (shielded.radius + fighter.radius);
    if (!within(fighter.position, shielded.position, c.tuning.intercept_range)) {
        walk_to(c, fighter, post);
    } else if (!strikes(c, fighter, *foe, reach_of(c.rules, fighter))) {
        const bool at_hand = within(shielded.position, foe->position, c.tuning.intercept_range);
        approach(c, fighter, at_hand ? *foe : shielded,
                 at_hand ? reach_of(c.rules, fighter) : c.tuning.intercept_range);
    }
}

void break_off(Context& c, Fighter& fighter) {
    const bool fleeing = fighter.states.has(State::fleeing);
    const bool must_roll =
        !fleeing ||
        (fighter.engagement.has(Engagement::engaged) && way_out(c, fighter) != nullptr &&
         !is_rooted(c.rules, fighter) && can_afford(c.rules, fighter, Action::disengage));
    if (must_roll && !fighter.mind.pressed) {
        carry_out(c, fighter, Action::disengage);
    } else if (fleeing) {
        run_for_door(c, fighter);
    }
}

} // namespace

void follow_intent(Context& c, Fighter& fighter) {
    const Mind& mind = fighter.mind;
    Fighter* subject = find_fighter(c.world, mind.focus);
    if (fighter.states.has(State::fleeing) && !has_broken_nerve(fighter)) {
        keep_away(c, fighter);
    } else if (fighter.states.has(State::fleeing) ||
               (subject != nullptr && mind.intent == Intent::disengage &&
                mind.maneuver_slot >= maneuver_slots)) {
        break_off(c, fighter);
    } else if (subject == nullptr || !is_fighting(*subject) || subject->room != fighter.room ||
               mind.pressed) {
        halt(fighter);
    } else if (mind.maneuver_slot < maneuver_slots) {
        use_maneuver(c, fighter, *subject);
    } else if (subject->side == fighter.side) {
        protect(c, fighter, *subject);
    } else if (mind.intent == Intent::guard || mind.intent == Intent::brace) {
        take_stance(c, fighter, *subject,
                    mind.intent == Intent::guard ? Action::guard : Action::brace);
    } else if (mind.intent == Intent::reposition) {
        reposition(c, fighter, *subject);
    } else if (const Length reach = reach_of(c.rules, fighter);
               !strikes(c, fighter, *subject, reach)) {
        take_up_position(c, fighter, *subject, reach);
    }
}

void keep_guard(Context& c, Fighter& fighter) {
    const Fighter* foe = find_foe(c, fighter, fighter.target);
    if (fighter.controls.pressed == Action::none && c.now < fighter.timers.swing_at &&
        foe != nullptr && in_reach(c.rules, fighter, *foe, c.tuning.engaged_range) &&
        keeps_guard_up(c, fighter)) {
        halt(fighter);
        fighter.mind.may_read = false;
        press(c, fighter, Action::guard);
    }
}

void run_for_door(Context& c, Fighter& fighter) {
    const Door* door = way_out(c, fighter);
    const Vec2 step = door != nullptr ? doorstep(room_of(c.rules, fighter), *door) : Vec2{};
    if (door != nullptr && within(fighter.position, step, c.tuning.interact_range / 2)) {
        pass_door(c, fighter, *door);
    } else if (door == nullptr || !walk_to(c, fighter, step)) {
        halt(fighter);
        if (has_broken_nerve(fighter)) {
            emit(c, cue::Yielded{}, &fighter, nullptr);
            retire(c, fighter, Presence::yielded);
        }
    }
}

} // namespace riposte::sim
