#include "sim/systems/ground.h"

#include "sim/systems/blows.h"
#include "sim/systems/roster.h"
#include "sim/systems/statuses.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void land_pulse(Context& c, Zone& zone) {
    announce_ground(c, cue::Swing{TellKind::hazard}, zone.blow, zone.room, zone.area);
    for (const Side side : {Side::party, Side::enemies}) {
        if (!zone.spares || zone.spared != side) {
            gather_area(c, {.blow = zone.blow, .hazard = zone.hazard, .answer = Answer::dash},
                        zone.room, side, zone.area);
        }
    }
    zone.blow = {};
}

void grow(const Context& c, Zone& zone) {
    const std::int64_t length = std::max(1, (zone.grown_at - zone.since).value);
    const std::int64_t elapsed = std::clamp<std::int64_t>((c.now - zone.since).value, 0, length);
    zone.area.reach =
        zone.grows_from +
        Length{static_cast<int>((zone.grows_to - zone.grows_from).value * elapsed / length)};
}

void give_zone_statuses(Context& c, const Zone& zone) {
    const Room& room = c.rules.rooms[zone.room.index()];
    // Freshly laid ground is its own tell, so a player has time to step off it.
    const bool is_fresh = zone.owner && c.now - zone.since < c.tuning.heavy_tell_min_ticks;
    for (const Side side : values_of<Side>) {
        if (zone.spares && zone.spared == side) {
            continue;
        }
        for_each_near(c, zone.room, side, zone.area.origin, zone.area.reach + zone.area.width,
                      [&](Fighter& fighter) {
                          if (!can_be_hurt(fighter) || fighter.doing.airborne ||
                              !covers(room, zone.area, fighter.position)) {
                              return;
                          }
                          for (const StatusId status : zone.statuses) {
                              if (status && !(is_fresh && fighter.player &&
                                              hurts_or_holds(status_row(c.rules, status)))) {
                                  sustain_status(c, find_fighter(c.world, zone.owner), fighter,
                                                 status);
                              }
                          }
                      });
    }
}

void pulse(Context& c, Zone& zone) {
    const Hazard& hazard = c.rules.hazards[zone.hazard.index()];
    const Ticks phase = hazard_phase(hazard, zone, c.now);
    if (zone.blow && phase.value == hazard.windup.value % hazard.period.value) {
        land_pulse(c, zone);
    }
    // A room that the party has not reached waits for it.
    if (phase.value == 0 && c.now + hazard.windup <= zone.until &&
        present(c, zone.room, Side::party) > 0) {
        if (grows(zone)) {
            grow(c, zone);
        }
        zone.blow = new_hazard_blow(c.world);
        announce_ground(c, cue::Telegraphed{TellKind::hazard, hazard.windup}, zone.blow, zone.room,
                        zone.area);
    }
}

} // namespace

void announce_ground(Context& c, const cue::Any& what, BlowId blow, RoomId room, const Area& area) {
    Cue& cue = emit(c, what, nullptr, nullptr, blow);
    cue.room = room;
    cue.position =
        area.shape == Shape::circle ? area.origin : area.origin + area.heading * (area.reach / 2);
}

void add_zone(Context& c, const Fighter& owner, Zone zone, Ticks duration) {
    zone.since = c.now;
    zone.until = c.now + duration;
    zone.owner = owner.id;
    zone.room = owner.room;
    zone.spared = owner.side;
    if (zone.hazard) {
        zone.tags.set(Terrain::hazard);
    }
    if (c.world.zones.size() < max_zones) {
        c.world.zones.push_back(zone);
    }
}

Ticks hazard_phase(const Hazard& hazard, const Zone& zone, Ticks now) {
    return {(now - zone.since - Ticks{1}).value % hazard.period.value};
}

void pulse_hazards(Context& c) {
    for (Zone& zone : c.world.zones) {
        if (grows(zone) && !zone.blow) {
            grow(c, zone);
        }
        if (zone.statuses[0]) {
            give_zone_statuses(c, zone);
        }
        if (zone.hazard && c.now > zone.since) {
            pulse(c, zone);
        }
    }
    std::erase_if(c.world.zones, [&c](const Zone& zone) { return c.now >= zone.until; });
}

} // namespace riposte::sim
