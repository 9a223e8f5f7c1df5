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
float height_of(const Pen& pen, const sim::ActorLook& actor); // at zoom 1
// `zoom`, or less if the figure would then be taller than `tallest`.
float zoom_within(const Pen& pen, const sim::ActorLook& actor, float zoom, float tallest);

sim::ActorLook in_shade(sim::ActorLook look, bool shaded); // darker, if it is

struct Dressed {
    const sim::ActorLook& look;
    std::string held; // as a weapon's look names it; empty keeps the figure's
    std::string worn;
};
void draw_dressed(const Pen& pen, const Dressed& figure, Point ground, float zoom,
                  std::string_view pose = "idle");

// A figure in a pool of light.
void draw_standing(const Pen& pen, const sim::ActorLook& actor, Point ground, float zoom,
                   std::string_view pose = "idle", Facing facing = Facing::right);
inline constexpr Rgba road_gold = rgb(0xf6d67a);
void draw_road_dot(const Pen& pen, Point at);               // of a road that lies ahead
void draw_tick(const Pen& pen, Point centre, float radius); // on a gold disc

void draw_counter_cycle(const Pen& pen, Rect box, const Prompts& prompts);

} // namespace riposte::ui
