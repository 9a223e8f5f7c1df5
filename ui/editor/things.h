// What stands in the room on show, read from the pack as it is written, whether or not it loads.
#pragma once

#include "ui/editor/desk.h"

namespace riposte::ui::editor {

enum class Form : std::uint8_t { spot, door, rectangle, circle };

struct Thing {
    KeyPath path;
    std::string key; // that places it: at, rect or circle
    Form form = Form::spot;
    sim::Box box; // a spot's has no size
    ImU32 colour = tint::text;
    std::string label;
    std::string prop;
    const sim::ActorLook* actor = nullptr; // a spawn's, if its entity is known
    bool is_spawn = false;
    bool is_foe = false;
    bool is_placed = true; // or else the game finds the spawn a place
    int count = 1;
    sim::Ticks delay;
};

bool holds_things(std::string_view table, std::string_view key);
const sim::ActorLook* actor_called(const Desk& desk, std::string_view id); // or null
KeyPath room_on_show(const Desk& desk);      // empty unless it is a row of this pack
KeyPath encounter_on_show(const Desk& desk); // or empty
sim::Vec2 written_size(const Data& room);

std::vector<Thing> things_in_room(const Desk& desk);
std::vector<Thing> spawns_of(const Desk& desk, bool only_this_room);
std::optional<Thing> thing_at(const Desk& desk, const KeyPath& path);

sim::Vec2 snapped(const Desk& desk, sim::Vec2 place);
sim::Vec2 on_nearest_edge(sim::Vec2 place, sim::Vec2 room_size);
sim::Box shifted(const Desk& desk, const Thing& thing, sim::Vec2 by); // and kept in the room
Data place_data(Form form, sim::Box box);

// Between the floor and the window's pixels.
struct Plan {
    explicit Plan(const Desk& desk);
    [[nodiscard]] ImVec2 pixel(sim::Vec2 floor) const;
    [[nodiscard]] sim::Vec2 floor(ImVec2 pixel) const;
    [[nodiscard]] render::Rect pixels(sim::Box box) const;
    [[nodiscard]] float art_zoom() const; // pixels a unit of art

    render::Point origin;
    render::Point a_millimetre;
};

// The pointer's work in the room. It returns what is drawn of it.
struct Handling {
    std::optional<Thing> held; // where it would be put now
    const Thing* hovered = nullptr;
    std::optional<sim::Vec2> room_size; // that it would get
};
Handling work_room(Desk& desk, const Plan& plan, const std::vector<Thing>& things);

struct Grip {
    int x = 0;
    int y = 0;
    sim::Vec2 place;
};
std::vector<Grip> grips_of(const Thing& thing); // by which it is resized

} // namespace riposte::ui::editor
