#include "ui/editor/editor.h"

#include "ui/editor/desk.h"
#include "ui/shortcuts.h"

#include <SDL_events.h>
#include <algorithm>
#include <cmath>

namespace riposte::ui {

using namespace editor;

namespace {

// In pixels.
struct EditorLayout {
    render::Rect bar;
    render::Rect rows;
    render::Rect tools;
    render::Rect scene;
    render::Rect reports;
    render::Rect form;
};

EditorLayout editor_layout(render::Point output) {
    const float scale = scale_for(output);
    const auto pixels = [scale](float units) { return std::round(units * scale); };
    const float width = std::max(output.x, 320.0F);
    const float height = std::max(output.y, 180.0F);
    const float top = pixels(26);
    const float left = pixels(190);
    const float right = width - pixels(346);
    const float scene_top = top + pixels(51);
    const float scene_bottom = height - pixels(158);
    return {.bar = {0, 0, width, top},
            .rows = {0, top, left, height - top},
            .tools = {left, top, right - left, scene_top - top},
            .scene = {left, scene_top, right - left, scene_bottom - scene_top},
            .reports = {left, scene_bottom, right - left, height - scene_bottom},
            .form = {right, top, width - right, height - top}};
}

void escape(Desk& desk) {
    EditorPicks& picks = desk.picks;
    if (picks.drag) {
        picks.drag.reset();
    } else if (picks.tool != Tool::select) {
        picks.tool = Tool::select;
    } else {
        picks.selection.resize(std::min<std::size_t>(picks.selection.size(), 2));
    }
}

// Those that a field would take for itself.
void work_idle_key(Desk& desk, const SDL_KeyboardEvent& event, SDL_Keycode key) {
    const bool control = (event.keysym.mod & KMOD_CTRL) != 0;
    const bool shift = (event.keysym.mod & KMOD_SHIFT) != 0;
    const int across = static_cast<int>(key == SDLK_RIGHT) - static_cast<int>(key == SDLK_LEFT);
    const int down = static_cast<int>(key == SDLK_DOWN) - static_cast<int>(key == SDLK_UP);
    const SDL_Scancode place = event.keysym.scancode;
    if (control && (key == SDLK_z || key == SDLK_y)) {
        desk.requests.order = key == SDLK_y || shift ? EditorOrder::redo : EditorOrder::undo;
    } else if (across != 0 || down != 0) {
        nudge_selected(desk, across, down);
    } else if (control && key == SDLK_d && event.repeat == 0) {
        duplicate_selected(desk);
    } else if (key == SDLK_DELETE && subject_of(desk).size() > 2) {
        delete_selected(desk); // a click on bare floor selects the room, which takes the button
    } else if (key == SDLK_ESCAPE) {
        escape(desk);
    } else if (key == SDLK_HOME) {
        desk.picks.zoom = 1;
        desk.picks.centre.reset();
    } else if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        pick_tool_by_key(desk, static_cast<char>('1' + (place - SDL_SCANCODE_1)));
    } else if (!control && key >= SDLK_a && key <= SDLK_z) {
        pick_tool_by_key(desk, static_cast<char>('A' + (key - SDLK_a)));
    }
}

void work_key(Desk& desk, const SDL_KeyboardEvent& event, bool is_busy) {
    const SDL_Keycode key = shortcut_key(event.keysym);
    const bool saves = key == SDLK_s && (event.keysym.mod & KMOD_CTRL) != 0;
    if (desk.view.question != EditorQuestion::none) {
        desk.requests.order = key == SDLK_ESCAPE ? EditorOrder::cancel : desk.requests.order;
    } else if (saves || key == SDLK_F2 || key == SDLK_F3) {
        if (event.repeat == 0) {
            desk.requests.order = saves            ? EditorOrder::save
                                  : key == SDLK_F2 ? EditorOrder::play
                                                   : EditorOrder::sweep;
        }
    } else if (!is_busy) {
        work_idle_key(desk, event, key);
    } else if (key == SDLK_ESCAPE) {
        desk.picks.typing.reset();
    }
}

} // namespace

struct Editor::Parts {
    render::Canvas& canvas;
    const render::Scene& scene;
    EditorPicks picks;
};

Editor::Editor(SDL_Renderer* renderer, render::Canvas& canvas, const render::Scene& scene)
    : Gui(renderer, canvas), parts_(new Parts{.canvas = canvas, .scene = scene}) {}

Editor::~Editor() = default;

void Editor::handle(const SDL_Event& event) {
    take(event);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        parts_->picks.drag.reset();
    }
}

void Editor::let_go() {
    release_all();
    parts_->picks.drag.reset();
}

void Editor::select(const yaml::KeyPath& path) {
    select_path(parts_->picks, path);
}

const EditorSight& Editor::look_at(const yaml::Data& pack) {
    follow_selection(parts_->picks, pack);
    return parts_->picks.sight;
}

render::Rect Editor::scene_pixels() const {
    return editor_layout(output_pixels()).scene;
}

sim::Box Editor::frame_in(sim::Vec2 room_size) const {
    const auto half = [this](sim::Length side) {
        return sim::Length{
            static_cast<int>(static_cast<float>(side.value) / 2 / parts_->picks.zoom)};
    };
    const sim::Vec2 middle = parts_->picks.centre.value_or(room_size / 2);
    const sim::Vec2 reach{half(room_size.x), half(room_size.y)};
    return {middle - reach, middle + reach};
}

EditorRequests Editor::draw(const EditorView& view, float elapsed_seconds) {
    Parts& parts = *parts_;
    EditorPicks& picks = parts.picks;
    const EditorLayout layout = editor_layout(output_pixels());
    const std::vector<SDL_KeyboardEvent> keys = begin_frame(elapsed_seconds);
    EditorRequests requests;
    Desk desk{view, picks, pen(), requests, parts.canvas, parts.scene};
    if (picks.typing) {
        picks.typing->goes_on = false;
    }
    // A selection that is made after these two is revealed on the next frame.
    const KeyPath selection = picks.selection;
    in_panel(pen(), "form", layout.form, [&] { draw_form(desk); });
    in_panel(pen(), "rows", layout.rows, [&] { draw_rows(desk); });
    picks.reveals = picks.selection != selection;
    in_panel(pen(), "tools", layout.tools, [&] { draw_tools(desk); });
    in_whole(pen(), "scene", layout.scene, [&](const Row& whole) { draw_room(desk, whole); });
    in_panel(pen(), "reports", layout.reports, [&] { draw_reports(desk); });
    in_whole(pen(), "bar", layout.bar, [&](const Row& whole) { draw_top_bar(desk, whole); });
    draw_question(desk);
    for (const SDL_KeyboardEvent& key : keys) {
        work_key(desk, key, field_pixels() || has_list_open());
    }
    // Not on a press, which would move the form under the pointer before the click is complete.
    if (!requests.edits.empty() || requests.order != EditorOrder::none || picks.reveals) {
        picks.refusal = {};
    }
    if (picks.typing && (!picks.typing->goes_on || requests.order != EditorOrder::none)) {
        finish_typing(desk);
    }
    if (requests.order == EditorOrder::sweep) {
        picks.report = Report::sweep;
    }
    end_frame(picks.typing.has_value());
    return requests;
}

} // namespace riposte::ui
