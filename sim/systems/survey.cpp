#include "sim/systems/survey.h"

#include "sim/rules/holding.h"
#include "sim/systems/ground.h"
#include "sim/systems/participation.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void note_tell(Context& c, const Fighter& source) {
    Fighter* target = find_foe(c, source, source.doing.target);
    if (target == nullptr) {
        return;
    }
    const bool flies = target->player && is_shot(c.rules, source);
    count_tell_at(c, *target,
                  source.doing.until +
                      (flies ? flight_time(c.tuning, source.position, target->position) : Ticks{}));
    const Fighter*& soonest = c.scratch.soonest_tell[place_of(c.world, *target)];
    if (soonest == nullptr || source.doing.until < soonest->doing.until) {
        soonest = &source;
    }
}

// Engages two foes, unless one of them only watches or a wall is between them.
bool engage(const Rules& rules, Fighter& fighter, Fighter& foe) {
    if (!can_be_hurt(fighter) || !can_be_hurt(foe) || !has_line_of_effect(rules, fighter, foe)) {
        return false;
    }
    fighter.engagement.set(Engagement::engaged);
    foe.engagement.set(Engagement::engaged);
    return true;
}

// Contact is mutual, so the smaller side can look for it on behalf of both.
void find_every_contact(Context& c) {
    for (const std::uint16_t place : smaller_side(c).places()) {
        Fighter& fighter = c.world.fighters[place];
        for_each_near(c, fighter.room, opposite(fighter.side), fighter.position,
                      c.tuning.engaged_range, [&](Fighter& foe) {
                          if (!(fighter.engagement & foe.engagement).has(Engagement::engaged)) {
                              engage(c.rules, fighter, foe);
                          }
                      });
    }
}

// Where two crowds meet, each fighter has many foes in range and one is enough: most often its
// target. So the cost does not grow with how tightly they stand.
void find_one_contact_each(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (fighter.engagement.has(Engagement::engaged) || !can_be_hurt(fighter)) {
            continue;
        }
        const Length range = c.tuning.engaged_range;
        const auto meets = [&](Fighter& foe) {
            return within(fighter.position, foe.position, range) && foe.room == fighter.room &&
                   engage(c.rules, fighter, foe);
        };
        Fighter* target = find_foe(c, fighter, fighter.target);
        if (target == nullptr || !meets(*target)) {
            c.scratch.crowds[index_of(opposite(fighter.side))].any_candidate(
                fighter.position, range,
                [&](std::size_t place) { return meets(c.world.fighters[place]); });
        }
    }
}

void mark_contact(Context& c) {
    // The two searches agree only while everybody stands where the crowds list them.
    if (smaller_side(c).places().size() > Crowd::few && !c.scratch.door_passed) {
        find_one_contact_each(c);
    } else {
        find_every_contact(c);
    }
}

void mark_protected(Context& c, const Fighter& protector) {
    for_each_in_reach(c, protector, protector.side, c.tuning.protector_range, [&](Fighter& ally) {
        if (ally.id != protector.id) {
            ally.engagement.set(Engagement::covered);
        }
    });
}

void mark_engagement(Context& c, Fighter& fighter) {
    const Entity& entity = entity_of(c.rules, fighter);
    if (entity.backliner && !fighter.engagement.has(Engagement::engaged)) {
        fighter.engagement.set(Engagement::backline);
    }
    if (fighter.terrain.has(Terrain::chokepoint) && can_be_hurt(fighter) &&
        c.world.rooms[fighter.room.index()].fight_begun && faces_foes(c, fighter)) {
        fighter.engagement.set(Engagement::engaged);
    }
    const bool alone =
        fighter.traits.has(Trait::had_allies) && present(c, fighter.room, fighter.side) == 1;
    if (alone || fighter.traits.has(Trait::collapsed)) {
        fighter.engagement.set(Engagement::isolated);
    }
    if (entity.protector && !fighter.states.has(State::fleeing)) {
        mark_protected(c, fighter);
    }
}

void note_shots(Context& c) {
    for (const Projectile& shot : c.world.projectiles) {
        const Fighter* target = find_fighter(c.world, shot.target);
        if (target != nullptr && target->player && shot.missile.shot == 0) {
            c.scratch.incoming.push_back(
                {target, c.now + flight_time(c.tuning, shot.missile.position, target->position)});
        }
    }
}

void find_nearest_ally(Context& c, Fighter& fighter) {
    std::int64_t least = squared({no_limit});
    for_each_in_reach(c, fighter, fighter.side, c.rules.ally_range, [&](const Fighter& ally) {
        least = &ally != &fighter
                    ? std::min(least, distance_squared(fighter.position, ally.position))
                    : least;
    });
    fighter.nearest_ally = {static_cast<std::int32_t>(square_root(least))};
}

// A watcher who walks at a nearby foe has joined in.
void notice_advance(Context& c, Fighter& watcher) {
    const Fighter* foe = nearest_foe(c, watcher, c.tuning.near_range / 2);
    if (foe != nullptr && has_line_of_effect(c.rules, watcher, *foe) &&
        within_angle(normalised(watcher.controls.move), foe->position - watcher.position, {45})) {
        take_part(c, watcher, Participation::engaged);
    }
}

} // namespace

void index_fighters(Context& c) {
    Scratch& scratch = c.scratch;
    scratch.crowds[index_of(Side::party)].rebuild(c.world, Side::party);
    scratch.crowds[index_of(Side::enemies)].rebuild(c.world, Side::enemies);
    scratch.present.assign(c.rules.rooms.size(), {});
    scratch.soonest_tell.assign(c.world.fighters.size(), nullptr);
    scratch.blockers.clear();
    scratch.players.clear();
    scratch.incoming.clear(); // a command can start a tell before the survey
    scratch.door_passed = false;
    for (Fighter& fighter : c.world.fighters) {
        scratch.present[fighter.room.index()][index_of(fighter.side)] +=
            can_be_hurt(fighter) ? 1 : 0;
        if (fighter.player) {
            scratch.players.push_back(&fighter);
        }
    }
}

void survey(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        fighter.terrain = terrain_at(c.rules, c.world, fighter.room, fighter.position);
        fighter.engagement = {};
        fighter.tells_aimed_here = 0;
    }
    c.scratch.incoming.clear();
    note_shots(c);
    mark_contact(c);
    for (Fighter& fighter : c.world.fighters) {
        if (!is_fighting(fighter)) {
            continue;
        }
        mark_engagement(c, fighter);
        if (c.rules.ally_range.value > 0) {
            find_nearest_ally(c, fighter);
        }
        if (fighter.traits.has(Trait::shifting_stats)) {
            refresh_statuses(c.rules, fighter);
        }
        if (fighter.doing.activity == Activity::windup) {
            note_tell(c, fighter);
        } else if (fighter.doing.activity == Activity::brace &&
                   fighter.terrain.has(Terrain::chokepoint)) {
            c.scratch.blockers.push_back(&fighter);
        }
        if (fighter.participation == Participation::observing && fighter.controls.move &&
            fighter.timers.flee_window_until.value == 0) {
            notice_advance(c, fighter);
        }
    }
}

} // namespace riposte::sim
