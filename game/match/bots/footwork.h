// Getting out of the way.
#pragma once

#include "game/match/bots/perception.h"

#include <span>

namespace riposte::game::bots {

inline constexpr int compass_points = 12;
sim::Heading compass(int point);

// Grows with the number and nearness of foes round a point, leaving one out.
int crowding(const Perception& view, sim::Vec2 point, const sim::Figure* but_for = nullptr);

bool is_in_any(const sim::Room& room, std::span<const sim::Area> areas, sim::Vec2 point);

// The shortest straight walk that ends outside every one of these areas.
std::optional<sim::Heading> way_out(const Perception& view, std::span<const sim::Area> areas);

// A dash that leaves the areas and the crowd behind, and does not circle the target.
sim::Heading dash_heading(const Perception& view, std::span<const sim::Area> areas);

// `wanted`, bent as little as will keep it out of the areas; (0, 0) to wait for them to pass.
sim::Heading step_round(const Perception& view, sim::Heading wanted,
                        std::span<const sim::Area> areas);

// A step that leaves fewer foes close by, or (0, 0) when no step does.
sim::Heading give_ground(const Perception& view);

} // namespace riposte::game::bots
