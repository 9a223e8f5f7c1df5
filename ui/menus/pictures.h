// The menus' illustrations.
#pragma once

#include "ui/kit/parts.h"
#include "ui/menus/screens.h"

namespace riposte::ui {

// Its picture, name and details.
void draw_gear(const Pen& pen, const GearOption& option, Rect box);
Line counted_name(const CastMember& foe);
// The foes of an encounter, standing in a row with their names and damage types.
void draw_cast(const Pen& pen, const std::vector<CastMember>& foes, Rect box);
// The zoom at which a giant takes no more room than anyone else would at `zoom`.
float zoom_to_fit(const sim::ActorLook& actor, float zoom);
// A figure in a pool of light.
void draw_standing(const Pen& pen, const sim::ActorLook& actor, Point ground, float zoom,
                   std::string_view pose = "idle", Facing facing = Facing::right);
void draw_counter_cycle(const Pen& pen, Rect box, const Prompts& prompts);

} // namespace riposte::ui
