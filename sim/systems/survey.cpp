#include "sim/systems/survey.h"

#include "sim/systems/ground.h"
#include "sim/systems/participation.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void count_tell(Context& c, const Fighter& source) {
    Fighter* target = find_foe(c, source, source.doing.target);
    if (target == nullptr) {
        return;
    }
    target->tells_aimed_here =
        static_cast<std::uint8_t>(std::min(255, target->tells_aimed_here + 1));
    const Fighter*& soonest = c.scratch.soonest_tell[place_of(c.world, *target)];
    if (soonest == nullptr || source.doing.until < soonest->doing.until) {
        soonest = &source;
    }
}

// Contact is mutual, so the smaller side looks for it on behalf of both.
void mark_contact(Context& c) {
    for (const std::uint16_t place : smaller_side(c).places()) {
        Fighter& fighter = c.world.fighters[place];
        for_each_near(c, fighter.room, opposite(fighter.side), fighter.position,
                      c.tuning.engaged_range, [&](Fighter& foe) {
                          if (can_be_hurt(foe) && can_be_hurt(fighter)) {
                              fighter.engagement.set(Engagement::engaged);
                              foe.engagement.set(Engagement::engaged);
                          }
                      });
    }
}

void mark_cover(Context& c, const Fighter& protector) {
    for_each_near(c, protector.room, protector.side, protector.position, c.tuning.protector_range,
                  [&](Fighter& ally) {
                      if (ally.id != protector.id) {
                          ally.engagement.set(Engagement::covered);
                      }
                  });
}

void mark_standing(Context& c, Fighter& fighter) {
    const Entity& entity = entity_of(c.rules, fighter);
    fighter.engagement.set(Engagement::backline,
                           entity.backliner && !fighter.engagement.has(Engagement::engaged));
    if (fighter.terrain.has(Terrain::chokepoint) && can_be_hurt(fighter) &&
        c.world.rooms[fighter.room.index()].fight_begun && faces_foes(c, fighter)) {
        fighter.engagement.set(Engagement::engaged);
    }
    const bool alone =
        fighter.traits.has(Trait::had_allies) && present(c, fighter.room, fighter.side) == 1;
    fighter.engagement.set(Engagement::isolated, alone || fighter.traits.has(Trait::collapsed));
    if (entity.protector && !fighter.states.has(State::fleeing)) {
        mark_cover(c, fighter);
    }
}

// A watcher who walks at a nearby foe has joined in.
void notice_advance(Context& c, Fighter& watcher) {
    const Fighter* foe = nearest_foe(c, watcher, c.tuning.near_range / 2);
    if (foe != nullptr &&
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
    scratch.claims.clear();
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
    mark_contact(c);
    for (Fighter& fighter : c.world.fighters) {
        if (!is_fighting(fighter)) {
            continue;
        }
        mark_standing(c, fighter);
        if (fighter.doing.activity == Activity::windup) {
            count_tell(c, fighter);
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
