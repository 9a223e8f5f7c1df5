#include "ui/editor/things.h"

#include "render/plane.h"
#include "render/rows.h"
#include "render/scene.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "ui/editor/values.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace riposte::ui::editor {
namespace {

constexpr std::array<std::string_view, 5> room_lists{"zones", "obstacles", "props", "fixtures",
                                                     "doors"};
constexpr std::array<std::string_view, 2> spawn_lists{"party", "enemies"};

sim::Length length_in(const Data& list, std::size_t index) {
    return {number_in(child_of(list, yaml::step_to(index)), yaml::Unit::metres)};
}

sim::Vec2 pair_in(const Data& list, std::size_t first = 0) {
    return {length_in(list, first), length_in(list, first + 1)};
}

Thing placed_thing(const Data& written, KeyPath path) {
    Thing thing{.path = std::move(path), .key = "at"};
    if (const Data& rect = child_of(written, "rect"); !rect.items.empty()) {
        thing.key = "rect";
        thing.form = Form::rectangle;
        thing.box = {pair_in(rect), pair_in(rect) + pair_in(rect, 2)};
    } else if (const Data& circle = child_of(written, "circle"); !circle.items.empty()) {
        thing.key = "circle";
        thing.form = Form::circle;
        thing.box = grown(sim::Box{pair_in(circle), pair_in(circle)}, length_in(circle, 2));
    } else {
        thing.box = {pair_in(child_of(written, "at")), pair_in(child_of(written, "at"))};
        thing.is_placed = !child_of(written, "at").items.empty();
    }
    return thing;
}

void describe_thing(Thing& thing, const Data& written, std::string_view list) {
    const std::string& kind = child_of(written, "kind").text;
    if (list == "obstacles") {
        thing.label = kind.empty() ? "wall" : kind;
        thing.colour = kind == "water" ? tint::blue : kind == "pit" ? tint::violet : tint::text;
    } else if (list == "zones") {
        const std::string& hazard = child_of(written, "hazard").text;
        const std::string tags = summary_of(child_of(written, "tags"));
        thing.label = !hazard.empty() ? hazard : !tags.empty() ? tags : "zone";
        thing.colour = tint::teal;
    } else if (list == "doors") {
        const std::string& to = child_of(written, "to").text;
        thing.form = Form::door;
        thing.label = to.empty() ? "way out" : "to " + to;
        thing.colour = tint::gold;
    } else if (list == "fixtures") {
        thing.label = kind;
        thing.colour = tint::pink;
    } else {
        thing.label = thing.prop = child_of(written, "prop").text;
        thing.colour = tint::quiet;
    }
}

Thing spawn_thing(const Desk& desk, const Data& written, KeyPath path) {
    Thing thing = placed_thing(written, std::move(path));
    thing.is_spawn = true;
    thing.is_foe = thing.path[2] == "enemies";
    thing.colour = thing.is_foe ? colour_of(0xf08070) : tint::good;
    thing.label = child_of(written, "entity").text;
    thing.count = number_in(child_of(written, "count"), yaml::Unit::whole, 1);
    thing.delay = {number_in(child_of(written, "delay_ticks"), yaml::Unit::ticks)};
    thing.actor = actor_called(desk, thing.label);
    return thing;
}

// Roughly where the game puts those that have no place: down their side's end of the room.
void line_up_unplaced(std::vector<Thing>& spawns, sim::Vec2 room) {
    for (const bool foes : {false, true}) {
        const auto waits = [foes](const Thing& one) {
            return !one.is_placed && one.is_foe == foes;
        };
        const auto places = static_cast<int>(std::ranges::count_if(spawns, waits)) + 1;
        int place = 0;
        for (Thing& spawn : spawns) {
            if (waits(spawn)) {
                spawn.box.min =
                    spawn.box.max = {room.x * (foes ? 3 : 1) / 4, room.y * ++place / places};
            }
        }
    }
}

} // namespace

bool holds_things(std::string_view table, std::string_view key) {
    return table == "rooms" ? contains(room_lists, key)
                            : table == "encounters" && contains(spawn_lists, key);
}

const sim::ActorLook* actor_called(const Desk& desk, std::string_view id) {
    return render::row_with(desk.view.stage.actors, &sim::ActorLook::id, id);
}

KeyPath room_on_show(const Desk& desk) {
    return row_path(desk.view.pack, "rooms", desk.picks.sight.room);
}

KeyPath encounter_on_show(const Desk& desk) {
    const std::optional<std::size_t> encounter = desk.picks.sight.encounter;
    return encounter ? KeyPath{"encounters", yaml::step_to(*encounter)} : KeyPath{};
}

sim::Vec2 written_size(const Data& room) {
    const Data& size = child_of(room, "size");
    return clamped(
        size.items.empty() ? sim::Room{}.size : pair_in(size),
        {{sim::min_room_side, sim::min_room_side}, {sim::max_room_side, sim::max_room_side}});
}

std::vector<Thing> spawns_of(const Desk& desk, bool only_this_room) {
    const KeyPath encounter = encounter_on_show(desk);
    std::vector<Thing> spawns;
    if (encounter.empty()) {
        return spawns;
    }
    const std::vector<std::string> rooms = rooms_of(value_at(desk, encounter));
    for (const std::string_view side : spawn_lists) {
        const KeyPath list = yaml::path_below(encounter, std::string(side));
        const std::vector<Data>& written = value_at(desk, list).items;
        for (std::size_t next = 0; next < written.size(); ++next) {
            const std::string& own = child_of(written[next], "room").text;
            const std::string& room = own.empty() && !rooms.empty() ? rooms.front() : own;
            if (!only_this_room || folded_id(room) == folded_id(desk.picks.sight.room)) {
                spawns.push_back(
                    spawn_thing(desk, written[next], yaml::path_below(list, yaml::step_to(next))));
            }
        }
    }
    line_up_unplaced(spawns, desk.view.room_size);
    return spawns;
}

std::vector<Thing> things_in_room(const Desk& desk) {
    std::vector<Thing> things;
    if (const KeyPath room = room_on_show(desk); !room.empty()) {
        for (const std::string_view name : room_lists) {
            const KeyPath list = yaml::path_below(room, std::string(name));
            const std::vector<Data>& written = value_at(desk, list).items;
            for (std::size_t next = 0; next < written.size(); ++next) {
                things.push_back(
                    placed_thing(written[next], yaml::path_below(list, yaml::step_to(next))));
                describe_thing(things.back(), written[next], name);
            }
        }
    }
    append(things, spawns_of(desk, true));
    return things;
}

std::optional<Thing> thing_at(const Desk& desk, const KeyPath& path) {
    const std::vector<Thing> things = things_in_room(desk);
    const auto found = std::ranges::find(things, path, &Thing::path);
    return found == things.end() ? std::nullopt : std::optional(*found);
}

sim::Vec2 snapped(const Desk& desk, sim::Vec2 place) {
    constexpr int finest = 10;
    const int step = ImGui::GetIO().KeyShift ? finest : std::max(desk.picks.snap.value, finest);
    const auto to_step = [step](sim::Length length) {
        return sim::Length{step *
                           static_cast<int>(std::lround(length.value / static_cast<double>(step)))};
    };
    return {to_step(place.x), to_step(place.y)};
}

sim::Vec2 on_nearest_edge(sim::Vec2 place, sim::Vec2 room_size) {
    place = clamped(place, {{}, room_size});
    const std::array<sim::Vec2, 4> edges{
        {{{}, place.y}, {room_size.x, place.y}, {place.x, {}}, {place.x, room_size.y}}};
    return std::ranges::min(edges, {},
                            [place](sim::Vec2 edge) { return distance_squared(edge, place); });
}

sim::Box shifted(const Desk& desk, const Thing& thing, sim::Vec2 by) {
    const sim::Vec2 room = desk.view.room_size;
    if (thing.form == Form::rectangle) {
        const sim::Vec2 size = thing.box.max - thing.box.min;
        const sim::Vec2 most{std::max(room.x - size.x, {}), std::max(room.y - size.y, {})};
        const sim::Vec2 corner = clamped(thing.box.min + by, {{}, most});
        return {corner, corner + size};
    }
    const sim::Vec2 middle = centre(thing.box);
    const sim::Vec2 to = thing.form == Form::door ? on_nearest_edge(middle + by, room)
                                                  : clamped(middle + by, {{}, room});
    return {thing.box.min + (to - middle), thing.box.max + (to - middle)};
}

Data place_data(Form form, sim::Box box) {
    const sim::Vec2 size = box.max - box.min;
    const sim::Vec2 middle = centre(box);
    switch (form) {
    case Form::rectangle:
        return metres_data({box.min.x, box.min.y, size.x, size.y});
    case Form::circle:
        return metres_data({middle.x, middle.y, size.x / 2});
    default:
        return metres_data({middle.x, middle.y});
    }
}

std::vector<Grip> grips_of(const Thing& thing) {
    std::vector<Grip> grips;
    const sim::Box& box = thing.box;
    const std::array<sim::Vec2, 3> stops{box.min, centre(box), box.max};
    for (std::size_t across = 0; across < stops.size(); ++across) {
        for (std::size_t down = 0; down < stops.size(); ++down) {
            const Grip grip{static_cast<int>(across) - 1,
                            static_cast<int>(down) - 1,
                            {stops.at(across).x, stops.at(down).y}};
            const int edges = std::abs(grip.x) + std::abs(grip.y);
            if (thing.form == Form::circle ? edges == 1
                                           : thing.form == Form::rectangle && edges > 0) {
                grips.push_back(grip);
            }
        }
    }
    return grips;
}

Plan::Plan(const Desk& desk) : origin(desk.canvas.to_pixel(desk.scene.to_screen(sim::Vec2{}))) {
    constexpr sim::Length far{100'000};
    a_millimetre = (desk.canvas.to_pixel(desk.scene.to_screen(sim::Vec2{far, far})) - origin) /
                   static_cast<float>(far.value);
}

ImVec2 Plan::pixel(sim::Vec2 floor) const {
    const render::Point point = origin + render::Point{floor.x.value, floor.y.value} * a_millimetre;
    return {std::round(point.x), std::round(point.y)};
}

sim::Vec2 Plan::floor(ImVec2 pixel) const {
    const render::Point place = (render::Point{pixel.x, pixel.y} - origin) / a_millimetre;
    const auto length = [](float value) {
        constexpr float most = 1e6F;
        return sim::Length{static_cast<int>(std::clamp(value, -most, most))};
    };
    return {length(place.x), length(place.y)};
}

render::Rect Plan::pixels(sim::Box box) const {
    const ImVec2 least = pixel(box.min);
    const ImVec2 most = pixel(box.max);
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

float Plan::art_zoom() const {
    return a_millimetre.x / render::units_a_millimetre;
}

} // namespace riposte::ui::editor
