// What the pointer does in the room.
#include "render/art/art.h"
#include "ui/editor/tools.h"
#include "ui/editor/values.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace riposte::ui::editor {
namespace {

constexpr float grip_reach = 8; // units
constexpr sim::Length least_side{100};

sim::Box box_between(sim::Vec2 a, sim::Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

sim::Box circle_through(const Desk& desk, sim::Vec2 middle, sim::Vec2 pointer) {
    const sim::Length radius = snapped(desk, {distance(middle, pointer), {}}).x;
    return grown(sim::Box{middle, middle}, std::max(radius, least_side));
}

// What the tool would add. A click with no drag gives a shape two metres across.
Thing new_thing(const Desk& desk, sim::Vec2 from, sim::Vec2 pointer) {
    const Tool tool = desk.picks.tool;
    const sim::Box room{{}, desk.view.room_size};
    const sim::Vec2 start = clamped(snapped(desk, from), room);
    const sim::Vec2 end = clamped(snapped(desk, pointer), room);
    Thing thing{.key = "at",
                .form = facts_of(tool).form,
                .box = {end, end},
                .colour = tint::gold,
                .label = facts_of(tool).label};
    constexpr sim::Length usual{2000};
    if (thing.form == Form::rectangle) {
        thing.key = "rect";
        thing.box = box_between(start, end);
        if (start.x == end.x || start.y == end.y) {
            const sim::Length thin = start == end ? usual : std::max(desk.picks.snap, least_side);
            thing.box.max +=
                {start.x == end.x ? thin : sim::Length{}, start.y == end.y ? thin : sim::Length{}};
            thing.box = shifted(desk, thing, {});
        }
    } else if (thing.form == Form::circle) {
        thing.key = "circle";
        thing.box =
            start == end ? grown(thing.box, usual / 2) : circle_through(desk, start, pointer);
    } else if (thing.form == Form::door) {
        thing.box.min = thing.box.max = on_nearest_edge(end, room.max);
    } else if (tool == Tool::prop) {
        thing.label = thing.prop = desk.picks.prop;
    } else if (places_spawns(tool)) {
        thing.label = entity_for(desk, tool);
        thing.is_spawn = true;
        thing.is_foe = tool == Tool::foe;
        thing.actor = actor_called(desk, thing.label);
    }
    return thing;
}

Thing dragged(const Desk& desk, Thing thing, const Drag& drag, sim::Vec2 pointer) {
    thing.is_placed = true;
    if (drag.grip_x == 0 && drag.grip_y == 0) {
        const sim::Vec2 anchor = thing.form == Form::rectangle ? thing.box.min : centre(thing.box);
        thing.box = shifted(desk, thing, snapped(desk, anchor + pointer - drag.from) - anchor);
    } else if (thing.form == Form::circle) {
        thing.box = circle_through(desk, centre(thing.box), pointer);
    } else {
        const sim::Vec2 to = clamped(snapped(desk, pointer), {{}, desk.view.room_size});
        const auto pull = [](int grip, sim::Length& least, sim::Length& most, sim::Length goal) {
            least = grip < 0 && goal < most ? goal : least;
            most = grip > 0 && goal > least ? goal : most;
        };
        pull(drag.grip_x, thing.box.min.x, thing.box.max.x, to.x);
        pull(drag.grip_y, thing.box.min.y, thing.box.max.y, to.y);
    }
    return thing;
}

// The doors in the two edges that move go with them.
void resize_room(Desk& desk, const std::vector<Thing>& things, sim::Vec2 size) {
    const sim::Vec2 before = desk.view.room_size;
    request_edit(desk, Change::set, yaml::path_below(room_on_show(desk), "size"),
                 metres_data({size.x, size.y}));
    for (const Thing& door : things) {
        const sim::Vec2 at = door.box.min;
        const sim::Vec2 to = sim::clamped(
            {at.x == before.x ? size.x : at.x, at.y == before.y ? size.y : at.y}, {{}, size});
        if (door.form == Form::door && to != at) {
            request_edit(desk, Change::set, yaml::path_below(door.path, "at"),
                         metres_data({to.x, to.y}));
        }
    }
}

// In pixels: where a click takes hold of it.
render::Rect reach_of(const Desk& desk, const Plan& plan, const Thing& thing) {
    const render::Rect box = plan.pixels(thing.box);
    const float zoom = plan.art_zoom();
    if (thing.actor != nullptr) {
        return {box.x - 28 * zoom, box.y - 100 * zoom, 56 * zoom, 106 * zoom};
    }
    if (const render::Prop* prop =
            thing.prop.empty() ? nullptr : desk.canvas.art().prop(thing.prop);
        prop != nullptr && !prop->on_wall) {
        return render::Rect{-prop->ground.x, -prop->ground.y, prop->size.x, prop->size.y}
            .scaled(zoom)
            .moved(box.corner());
    }
    return box.inset(-2);
}

bool is_near(const Desk& desk, ImVec2 pixel) {
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    return std::hypot(pixel.x - pointer.x, pixel.y - pointer.y) <= grip_reach * desk.pen.scale();
}

// A marker comes first, and otherwise the smallest thing under the pointer.
const Thing* thing_under_pointer(const Desk& desk, const Plan& plan,
                                 const std::vector<Thing>& things) {
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const Thing* best = nullptr;
    float least_area = FLT_MAX;
    for (const Thing& thing : things) {
        const render::Rect reach = reach_of(desk, plan, thing);
        const bool on_marker =
            thing.box.min == thing.box.max && is_near(desk, plan.pixel(thing.box.min));
        const bool inside = thing.form == Form::circle
                                ? within(plan.floor(pointer), centre(thing.box),
                                         (thing.box.max.x - thing.box.min.x) / 2)
                                : reach.contains({pointer.x, pointer.y});
        const float rank =
            on_marker ? (thing.path == desk.picks.selection ? -1.0F : 0.0F) : reach.area();
        if ((on_marker || inside) && rank <= least_area) {
            best = &thing;
            least_area = rank;
        }
    }
    return best;
}

void press(Desk& desk, const Plan& plan, const std::vector<Thing>& things, const Thing* hovered) {
    EditorPicks& picks = desk.picks;
    Drag& drag = picks.drag.emplace(Drag{.from = plan.floor(ImGui::GetIO().MousePos)});
    if (picks.tool != Tool::select) {
        return;
    }
    if (const auto selected = std::ranges::find(things, subject_of(desk), &Thing::path);
        selected != things.end()) {
        for (const Grip& grip : grips_of(*selected)) {
            if (is_near(desk, plan.pixel(grip.place))) {
                drag = {selected->path, drag.from, grip.x, grip.y};
                return;
            }
        }
    }
    const KeyPath room = room_on_show(desk);
    drag.sizes_room = !room.empty() && is_near(desk, plan.pixel(desk.view.room_size));
    if (hovered != nullptr && !drag.sizes_room) {
        drag.path = hovered->path;
        select_path(picks, hovered->path);
    } else if (!room.empty() || picks.sight.encounter) {
        select_path(picks, room.empty() ? encounter_on_show(desk) : room);
    }
}

void let_go(Desk& desk, const std::vector<Thing>& things, const Handling& handling) {
    EditorPicks& picks = desk.picks;
    if (handling.room_size) {
        resize_room(desk, things, *handling.room_size);
    } else if (handling.held && picks.tool != Tool::select) {
        select_path(picks, add_thing(desk, picks.tool, *handling.held));
    } else if (const std::optional<Thing>& held = handling.held) {
        request_edit(desk, Change::set, yaml::path_below(held->path, held->key),
                     place_data(held->form, held->box));
    }
    picks.drag.reset();
}

void move_view(Desk& desk, const Plan& plan) {
    EditorPicks& picks = desk.picks;
    const ImGuiIO& io = ImGui::GetIO();
    const sim::Vec2 room = desk.view.room_size;
    const sim::Vec2 pointer = plan.floor(io.MousePos);
    sim::Vec2 middle = picks.centre.value_or(room / 2);
    if (io.MouseDown[1] && !io.MouseClicked[1]) {
        middle += plan.floor({io.MousePos.x - io.MouseDelta.x, io.MousePos.y - io.MouseDelta.y}) -
                  pointer;
        picks.centre = clamped(middle, {{}, room});
    }
    if (io.MouseWheel != 0) {
        const float closest =
            std::max(1.0F, static_cast<float>(std::max(room.x, room.y).value) / 5000);
        const float before = picks.zoom;
        picks.zoom = std::clamp(before * std::pow(1.3F, io.MouseWheel), 0.5F, closest);
        const auto toward = [&](sim::Length from, sim::Length to) {
            return to + sim::Length{static_cast<int>(static_cast<float>((from - to).value) *
                                                     before / picks.zoom)};
        };
        picks.centre =
            picks.zoom <= 1.01F
                ? room / 2
                : sim::clamped({toward(middle.x, pointer.x), toward(middle.y, pointer.y)},
                               {{}, room});
    }
}

} // namespace

Handling work_room(Desk& desk, const Plan& plan, const std::vector<Thing>& things) {
    EditorPicks& picks = desk.picks;
    const bool is_over = ImGui::IsItemHovered();
    const sim::Vec2 pointer = plan.floor(ImGui::GetIO().MousePos);
    picks.tool = can_use(desk, picks.tool) ? picks.tool : Tool::select;
    Handling handling;
    if (is_over && !picks.drag) {
        move_view(desk, plan);
        handling.hovered =
            picks.tool == Tool::select ? thing_under_pointer(desk, plan, things) : nullptr;
    }
    if (ImGui::IsItemActivated()) {
        press(desk, plan, things, handling.hovered);
    }
    if (!picks.drag) {
        if (is_over && picks.tool != Tool::select) {
            handling.held = new_thing(desk, pointer, pointer);
        }
        return handling;
    }
    Drag& drag = *picks.drag;
    drag.has_moved |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3 * desk.pen.scale());
    const auto held = std::ranges::find(things, drag.path, &Thing::path);
    if (picks.tool != Tool::select) {
        handling.held = new_thing(desk, drag.from, pointer);
    } else if (drag.has_moved && drag.sizes_room) {
        handling.room_size =
            clamped(snapped(desk, pointer), {{sim::min_room_side, sim::min_room_side},
                                             {sim::max_room_side, sim::max_room_side}});
    } else if (drag.has_moved && held != things.end()) {
        handling.held = dragged(desk, *held, drag, pointer);
    }
    if (!ImGui::IsItemActive()) {
        let_go(desk, things, handling);
    }
    return handling;
}

void nudge_selected(Desk& desk, int x, int y) {
    if (const std::optional<Thing> thing = thing_at(desk, subject_of(desk))) {
        const sim::Length step =
            ImGui::GetIO().KeyShift ? least_side : std::max(desk.picks.snap, least_side);
        request_edit(desk, Change::set, yaml::path_below(thing->path, thing->key),
                     place_data(thing->form, shifted(desk, *thing, {step * x, step * y})));
    }
}

} // namespace riposte::ui::editor
