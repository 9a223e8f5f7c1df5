#include "sim/systems/ground.h"

#include "sim/systems/blows.h"
#include "sim/systems/roster.h"

namespace riposte::sim {
namespace {

void announce_pulse(Context& c, const cue::Any& what, const Zone& zone) {
    Cue& cue = emit(c, what, nullptr, nullptr, zone.blow);
    cue.room = zone.room;
    cue.position = zone.area.shape == Shape::circle
                       ? zone.area.origin
                       : zone.area.origin + zone.area.heading * (zone.area.reach / 2);
}

void land_pulse(Context& c, Zone& zone) {
    announce_pulse(c, cue::Swing{TellKind::hazard}, zone);
    for (const Side side : {Side::party, Side::enemies}) {
        if (!zone.spares || zone.spared != side) {
            gather_area(c, {.blow = zone.blow, .hazard = zone.hazard, .unguardable = true},
                        zone.room, side, zone.area);
        }
    }
    zone.blow = {};
}

} // namespace

void add_zone(Context& c, const Fighter& owner, const Area& area, Flags<Terrain> tags,
              HazardId hazard, Ticks duration) {
    if (hazard) {
        tags.set(Terrain::hazard);
    }
    c.world.zones.push_back({.area = area,
                             .since = c.now,
                             .until = c.now + duration,
                             .owner = owner.id,
                             .room = owner.room,
                             .hazard = hazard,
                             .tags = tags,
                             .spared = owner.side,
                             .spares = true});
}

Ticks hazard_phase(const Hazard& hazard, const Zone& zone, Ticks now) {
    return {(now - zone.since - Ticks{1}).value % hazard.period.value};
}

void pulse_hazards(Context& c) {
    for (Zone& zone : c.world.zones) {
        if (!zone.hazard || c.now <= zone.since) {
            continue;
        }
        const Hazard& hazard = c.rules.hazards[zone.hazard.index()];
        const Ticks phase = hazard_phase(hazard, zone, c.now);
        if (zone.blow && phase.value == hazard.windup.value % hazard.period.value) {
            land_pulse(c, zone);
        }
        // A room that the party has not reached waits for it.
        if (phase.value == 0 && c.now + hazard.windup <= zone.until &&
            present(c, zone.room, Side::party) > 0) {
            zone.blow = new_hazard_blow(c.world);
            announce_pulse(c, cue::Telegraphed{TellKind::hazard, hazard.windup}, zone);
        }
    }
    std::erase_if(c.world.zones, [&c](const Zone& zone) { return c.now >= zone.until; });
}

} // namespace riposte::sim
