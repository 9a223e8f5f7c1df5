// Blows are gathered first and resolved together, so two fighters can fell each other.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Makes a contact with each fighter of `side` in the area who is not in i-frames, the one it was
// `aimed_at` first. True if anybody was there at all.
bool gather_area(Context& c, Contact contact, RoomId room, Side side, const Area& area,
                 FighterId aimed_at = {});

void resolve_blows(Context& c);

// Announces a certain answer, and counts it toward a drill.
void note_read(Context& c, const Fighter& reader, const Fighter& other, Feat feat, BlowId blow);
void count_feat(Context& c, const Fighter& fighter, Feat feat);

} // namespace riposte::sim
