// Zones and their hazards.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

inline Flags<Terrain> terrain_at(const Rules& rules, const World& world, RoomId room, Vec2 point) {
    const Room& plan = rules.rooms[room.index()];
    Flags<Terrain> tags = plan.tags;
    for (const Zone& zone : world.zones) {
        if (zone.room == room && covers(plan, zone.area, point)) {
            tags = tags | zone.tags;
        }
    }
    return tags;
}

// Emits a cue of a blow that no fighter swings, such as a hazard's pulse or a status's burst.
void announce_ground(Context& c, const cue::Any& what, BlowId blow, RoomId room, const Area& area);

// Lays the zone in its owner's room. If it `spares` anybody, that is its owner's side.
void add_zone(Context& c, const Fighter& owner, Zone zone, Ticks duration);

// Ticks since the zone's latest telegraph began.
Ticks hazard_phase(const Hazard& hazard, const Zone& zone, Ticks now);

// Grows zones, gives their statuses, telegraphs each hazard's next pulse, gathers the ones that
// land, and ends spent zones.
void pulse_hazards(Context& c);

} // namespace riposte::sim
