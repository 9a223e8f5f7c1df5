// What is drawn over the painted room.
#include "ui/editor/things.h"
#include "ui/editor/values.h"
#include "ui/inspector/versions.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

ImDrawList& room_list() {
    return *ImGui::GetWindowDrawList();
}

// Words on a dark plate, centred under a pixel.
void draw_plate(Desk& desk, ImVec2 top, std::string_view words, ImU32 colour) {
    const float scale = desk.pen.scale();
    const float width = (std::min(desk.pen.measure(words, Face::small), 220.0F) + 8) * scale;
    const float least = ImGui::GetWindowPos().x;
    if (top.x < least || top.x > least + ImGui::GetWindowWidth()) {
        return;
    }
    const float x =
        std::max(least, std::min(top.x - width / 2, least + ImGui::GetWindowWidth() - width));
    const Row plate = desk.pen.row_at({std::round(x), top.y, width, 13 * scale});
    plate.fill(tint::ink);
    plate.centred(words, {.colour = colour, .face = Face::small});
}

void draw_grid(const Desk& desk, const Plan& plan, sim::Vec2 room) {
    constexpr float least_gap = 12;
    sim::Length step{1000};
    while (static_cast<float>(step.value) * plan.a_millimetre.y < least_gap * desk.pen.scale()) {
        step = step * 2;
    }
    const auto rule = [&](sim::Vec2 from, sim::Vec2 to) {
        const ImVec2 end = plan.pixel(to);
        room_list().AddRectFilled(plan.pixel(from), {end.x + 1, end.y + 1},
                                  colour_of(0xffffff, 26));
    };
    for (sim::Length x = step; x < room.x; x += step) {
        rule({x, {}}, {x, room.y});
    }
    for (sim::Length y = step; y < room.y; y += step) {
        rule({{}, y}, {room.x, y});
    }
}

void draw_cut_off(Desk& desk, const Plan& plan) {
    const std::span<const sim::Box> boxes = desk.view.cut_off;
    for (const sim::Box& box : boxes) {
        room_list().AddRectFilled(plan.pixel(box.min), plan.pixel(box.max),
                                  colour_of(0x700818, 130));
    }
    if (!boxes.empty()) {
        draw_plate(desk, plan.pixel(centre(boxes[boxes.size() / 2])), "out of reach", tint::bad);
    }
}

void draw_shape(const Desk& desk, const Plan& plan, const Thing& thing, ImU32 colour, bool is_lit) {
    const float scale = desk.pen.scale();
    const float width = (is_lit ? 2 : 1) * std::max(1.0F, std::floor(scale));
    const render::Rect box = plan.pixels(thing.box);
    const ImVec2 least{box.x, box.y};
    if (thing.form == Form::rectangle) {
        room_list().AddRectFilled(least, {box.right(), box.bottom()},
                                  with_alpha(colour, is_lit ? 40 : 0));
        room_list().PathRect({box.x + 0.5F, box.y + 0.5F},
                             {box.right() - 0.5F, box.bottom() - 0.5F});
        stroke_path(room_list(), colour, width, ImDrawFlags_Closed);
    } else if (thing.form == Form::circle) {
        for (const render::Point point : render::ellipse_path(box.centre(), box.size() / 2.0F)) {
            room_list().PathLineTo({point.x, point.y});
        }
        stroke_path(room_list(), colour, width, ImDrawFlags_Closed);
    } else {
        const float radius = (is_lit ? 5.5F : thing.prop.empty() ? 4.5F : 3) * scale;
        const int corners = thing.form == Form::door ? 4 : 12;
        room_list().AddCircleFilled(least, radius + 1.5F * scale, tint::ink, corners);
        if (thing.is_placed) {
            room_list().AddCircleFilled(least, radius, colour, corners);
        } else {
            room_list().AddCircle(least, radius, colour, corners, width);
        }
    }
}

// A spawn's fighter, or a prop that is on its way to a new place.
void draw_picture(Desk& desk, const Plan& plan, const Thing& thing, float opacity) {
    const render::Facing facing = thing.is_foe ? render::Facing::left : render::Facing::right;
    desk.pen.paint(plan.pixel(thing.box.min), plan.art_zoom() / desk.pen.scale(),
                   [actor = thing.actor, prop = thing.prop, facing,
                    opacity](render::Canvas& canvas, render::Point ground, float zoom) {
                       canvas.set_opacity(opacity);
                       if (actor != nullptr) {
                           canvas.figure(*actor, ground, zoom, "idle", facing);
                       } else if (!prop.empty()) {
                           canvas.prop(prop, ground, zoom);
                       }
                       canvas.set_opacity(1);
                   });
}

std::string caption_of(const Thing& thing, bool with_name) {
    std::string caption = with_name ? thing.label : "";
    if (thing.count > 1) {
        caption += fmt::format(" ×{}", thing.count);
    }
    if (thing.delay.value > 0) {
        caption += caption.empty() ? "" : " at";
        caption += fmt::format(" {:.3g} s", thing.delay.value / double{sim::ticks_per_second});
    }
    return caption.substr(caption.starts_with(' ') ? 1 : 0);
}

// `taken` has the places of the captions so far. Those of one place go one below another.
void draw_thing(Desk& desk, const Plan& plan, const Thing& thing, bool is_lit,
                std::vector<sim::Vec2>& taken) {
    const ImU32 mark = thing.path.empty() ? 0 : mark_within(desk, thing.path);
    const ImU32 colour = mark != 0 ? mark : thing.colour;
    draw_shape(desk, plan, thing, is_lit || mark != 0 ? colour : with_alpha(colour, 190),
               is_lit || mark != 0);
    const bool is_area = thing.box.min != thing.box.max;
    const std::string caption =
        (mark != 0 ? "! " : "") +
        caption_of(thing, is_lit || mark != 0 || thing.form == Form::door ||
                              (!thing.path.empty() && thing.path[2] == "zones"));
    if (!caption.empty()) {
        const ImVec2 at = plan.pixel(centre(thing.box));
        const auto above = static_cast<float>(std::ranges::count(taken, centre(thing.box)));
        taken.push_back(centre(thing.box));
        const float drop = (is_area ? -6.0F : 8.0F) + 13 * above;
        draw_plate(desk, {at.x, at.y + drop * desk.pen.scale()}, caption,
                   colour == tint::quiet ? tint::text : colour);
    }
}

void draw_grip(const Desk& desk, ImVec2 at, ImU32 colour) {
    for (const auto& [half, shade] : {std::pair{4.5F, tint::ink}, std::pair{3.0F, colour}}) {
        const float reach = std::round(half * desk.pen.scale());
        room_list().AddRectFilled({at.x - reach, at.y - reach}, {at.x + reach, at.y + reach},
                                  shade);
    }
}

void draw_room_edge(Desk& desk, const Plan& plan, const Handling& handling) {
    const sim::Vec2 size = handling.room_size.value_or(desk.view.room_size);
    room_list().AddRect(plan.pixel({}), plan.pixel(size),
                        handling.room_size ? tint::gold : colour_of(0xffffff, 70));
    if (!room_on_show(desk).empty()) {
        draw_grip(desk, plan.pixel(size), tint::gold);
    }
}

// The numbers that are being set, or else where the pointer is.
void draw_readout(Desk& desk, const Row& whole, const Plan& plan, const Handling& handling) {
    const sim::Vec2 size = handling.room_size.value_or(desk.view.room_size);
    const std::string& room = desk.picks.sight.room;
    std::string words = fmt::format("{}  {:g} × {:g} m", room.empty() ? "a plain room" : room,
                                    size.x.value / 1000.0, size.y.value / 1000.0);
    if (const std::optional<Thing>& held = handling.held) {
        words += "    " + held->key + " [" + summary_of(place_data(held->form, held->box)) + ']';
    } else if (whole.under_pointer()) {
        const sim::Vec2 at = snapped(desk, plan.floor(ImGui::GetIO().MousePos));
        words += "    [" + summary_of(metres_data({at.x, at.y})) + ']';
    }
    const Row plate = whole.part(0, desk.pen.measure(words) + 12).band(whole.height - 18, 18);
    plate.fill(tint::panel);
    plate.text(6, words, quiet_ink);
    if (!desk.view.loads) {
        const Row banner = whole.band(0, 18);
        banner.fill(dimmed(tint::bad, 0.35F));
        banner.centred("The draft has errors. The outlines are up to date; the picture is from "
                       "when it last loaded.");
    }
}

} // namespace

void draw_room(Desk& desk, const Row& whole) {
    const Plan plan(desk);
    std::vector<Thing> things = things_in_room(desk);
    std::ranges::stable_sort(
        things, {}, [](const Thing& thing) { return thing.is_spawn ? thing.box.min.y.value : -1; });
    const Row floor = whole.control("room");
    const Handling handling = work_room(desk, plan, things);
    const KeyPath selected = subject_of(desk);

    draw_cut_off(desk, plan);
    draw_grid(desk, plan, desk.view.room_size);
    draw_room_edge(desk, plan, handling);
    for (const Thing& thing : things) {
        if (thing.actor != nullptr && !(handling.held && handling.held->path == thing.path)) {
            draw_picture(desk, plan, thing,
                         thing.delay.value > 0 && thing.path != selected ? 0.45F : 1);
        }
    }
    std::vector<sim::Vec2> captioned;
    const Thing* chosen = nullptr;
    for (const Thing& thing : things) {
        if (thing.path == selected) {
            chosen = handling.held && handling.held->path == selected ? nullptr : &thing;
        } else {
            draw_thing(desk, plan, thing, &thing == handling.hovered, captioned);
        }
    }
    if (chosen != nullptr) {
        draw_thing(desk, plan, *chosen, true, captioned);
        for (const Grip& grip : grips_of(*chosen)) {
            draw_grip(desk, plan.pixel(grip.place), tint::text);
        }
    }
    if (handling.held) {
        draw_picture(desk, plan, *handling.held, 0.85F);
        draw_thing(desk, plan, *handling.held, true, captioned);
    }
    draw_readout(desk, floor, plan, handling);
    if (const Thing* const hovered = handling.hovered) {
        const std::string findings = findings_within(desk, hovered->path);
        floor.tip(findings.empty() && !hovered->is_placed
                      ? "The game finds it a place at this end. Drag it to choose one"
                      : findings);
    }
}

} // namespace riposte::ui::editor
