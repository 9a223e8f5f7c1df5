#include "ui/inspector/inspector.h"

#include "ui/inspector/input_queue.h"
#include "ui/inspector/panels.h"
#include "ui/inspector/tunables.h"
#include "ui/inspector/windows.h"

#include <SDL_render.h>
#include <utility>

namespace riposte::ui {

using namespace inspector;

struct Inspector::Parts {
    SDL_Renderer* renderer;
    render::Canvas& canvas;
    const render::Scene& scene;
    Pen pen{canvas};
    std::optional<Backend> backend; // made on first opening
    InputQueue input;
    History history;
    Tallies tallies{};
    Picks picks;
    bool open = false;
    bool fight_is_new = true;

    // As of the latest frame. They decide whether an event goes to the panels or to the game.
    bool paused = false;
    bool typing = false;
    bool list_open = false;
    // Input since that frame.
    bool over_scene = false; // the pointer
    std::optional<render::Point> scene_click;
    std::vector<SDL_Keycode> shortcuts;

    [[nodiscard]] render::Point output() const { return output_pixels_of(renderer); }
    bool handle_button(SDL_Event event, bool under_menu);
    bool handle_key(const SDL_Event& event);
    void act_on_input(Context& context);
};

namespace {

bool is_shortcut(SDL_Keycode key) {
    return key == SDLK_F5 || key == SDLK_F6 || key == SDLK_F7;
}

// The fighter selected at first: a foe if possible, since most panels are about the AI.
sim::FighterId first_pick(const sim::Choreography& now) {
    const auto rank = [](const sim::Figure& figure) {
        return std::tuple(figure.presence != sim::Presence::fighting,
                          figure.side == sim::Side::party, bool{figure.player}, figure.id.number());
    };
    const auto best = std::ranges::min_element(now.figures, {}, rank);
    return best == now.figures.end() ? sim::FighterId{} : best->id;
}

// A retry keeps what was picked. Another fight, or another pack, may not have it.
void drop_stale_picks(Context& context) {
    Picks& picks = context.picks;
    if (sim::find_figure(context.now, picks.fighter) == nullptr) {
        select_fighter(context, first_pick(context.now));
    }
    if (context.view.rules != nullptr &&
        tunables_of(*context.view.rules, context.stage, picks.tune.subject).empty()) {
        picks.tune.subject.clear();
    }
    if (picks.spawn.entity >= context.stage.actors.size()) {
        picks.spawn.entity = 0;
    }
}

} // namespace

bool Inspector::Parts::handle_button(SDL_Event event, bool under_menu) {
    event = in_pixels(event, renderer);
    const render::Point pixel{event.button.x, event.button.y};
    input.push(event);
    if (event.type == SDL_MOUSEBUTTONUP) {
        return false;
    }
    if (list_open || !layout_for(output()).scene.contains(pixel)) {
        return true;
    }
    if (under_menu) {
        return false;
    }
    if (event.button.button == SDL_BUTTON_LEFT) {
        scene_click = pixel;
    }
    return paused || picks.spawn.placing;
}

bool Inspector::Parts::handle_key(const SDL_Event& event) {
    const bool pressed = event.type != SDL_KEYUP;
    if (event.type == SDL_KEYDOWN && is_shortcut(event.key.keysym.sym)) {
        if (event.key.repeat == 0 || event.key.keysym.sym != SDLK_F5) {
            shortcuts.push_back(event.key.keysym.sym);
        }
        return true;
    }
    input.push(event);
    return typing && pressed;
}

void Inspector::Parts::act_on_input(Context& context) {
    if (std::exchange(fight_is_new, false) || !picks.fighter) {
        drop_stale_picks(context);
    }
    if (const std::optional<render::Point> pixel = std::exchange(scene_click, std::nullopt)) {
        const render::Point point = canvas.to_logical(*pixel);
        if (std::exchange(picks.spawn.placing, false)) {
            request_spawn(context, scene.to_floor(point));
        } else if (const sim::FighterId fighter = scene.pick(point)) {
            select_fighter(context, fighter);
        }
    }
    for (const SDL_Keycode key : std::exchange(shortcuts, {})) {
        if (key != SDLK_F5) {
            step_by(context, key == SDLK_F6 ? -1 : 1);
        } else if (context.view.controls_time) {
            context.requests.pause = !context.view.paused;
        }
    }
}

Inspector::Inspector(SDL_Renderer* renderer, render::Canvas& canvas, const render::Scene& scene)
    : parts_(new Parts{.renderer = renderer, .canvas = canvas, .scene = scene}) {}

Inspector::~Inspector() = default;

void Inspector::set_open(bool open) {
    if (open != parts_->open) {
        parts_->open = open;
        parts_->typing = false;
        parts_->scene_click.reset();
        parts_->shortcuts.clear();
        parts_->picks.spawn.placing = false;
        parts_->picks.later.clear();
        parts_->input.release_all();
    }
}

bool Inspector::is_open() const {
    return parts_->open;
}

std::optional<render::Rect> Inspector::field_pixels() const {
    return parts_->typing ? std::optional(parts_->pen.edited_field) : std::nullopt;
}

void Inspector::show_every_layer() {
    for (std::size_t index = 0; index < sim::count_of<Layer>; ++index) {
        parts_->picks.layers.set(static_cast<Layer>(index));
    }
}

render::Rect Inspector::scene_pixels() const {
    const render::Point output = parts_->output();
    return parts_->open ? layout_for(output).scene : render::Rect{0, 0, output.x, output.y};
}

bool Inspector::handle(const SDL_Event& event, bool under_menu) {
    Parts& parts = *parts_;
    if (event.type == SDL_RENDER_DEVICE_RESET && parts.backend) {
        parts.backend->drop_texture();
    }
    if (!parts.open) {
        return false;
    }
    switch (event.type) {
    case SDL_MOUSEMOTION: {
        const SDL_Event moved = in_pixels(event, parts.renderer);
        parts.input.push(moved);
        parts.over_scene = scene_pixels().contains({moved.motion.x, moved.motion.y});
        return false;
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return parts.handle_button(event, under_menu);
    case SDL_MOUSEWHEEL:
        parts.input.push(event);
        return !under_menu || !parts.over_scene || parts.list_open;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
        return parts.handle_key(event);
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            parts.input.release_all();
        }
        return false;
    default:
        return false;
    }
}

void Inspector::record(const sim::Choreography& choreography, const sim::Trace& trace,
                       std::uint64_t hash) {
    parts_->history.record(choreography, trace, hash);
}

std::optional<sim::Ticks> Inspector::recorded_until() const {
    return parts_->history.last_tick();
}

void Inspector::forget_after(sim::Ticks tick) {
    parts_->history.forget_after(tick);
}

void Inspector::forget_fight() {
    parts_->history.forget_after(sim::long_ago);
    parts_->tallies = {};
    parts_->picks.blow.reset();
    parts_->picks.later.clear();
    parts_->fight_is_new = true;
}

void Inspector::note(const CueFeedback& feedback) {
    add_to_tallies(parts_->tallies, feedback);
}

InspectorRequests Inspector::draw(const InspectorView& view, float elapsed_seconds) {
    Parts& parts = *parts_;
    InspectorRequests requests;
    if (!parts.open || view.stage == nullptr || view.choreography == nullptr) {
        return requests;
    }
    if (!parts.picks.later.empty()) {
        requests = std::move(parts.picks.later.front());
        parts.picks.later.pop_front();
    }
    if (!parts.backend) {
        parts.backend.emplace(parts.renderer);
    }
    const render::Point output = parts.output();
    const Layout layout = layout_for(output);
    parts.backend->prepare(layout.scale);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {output.x, output.y};
    io.DeltaTime = std::clamp(elapsed_seconds, 0.001F, 0.1F);
    parts.input.deliver();

    ImGui::NewFrame();
    parts.pen.begin_frame(layout.scale, parts.backend->faces());
    Context context{view,          *view.stage, *view.choreography, parts.history,
                    parts.tallies, parts.picks, parts.pen,          requests};
    parts.act_on_input(context);
    draw_windows(context, layout, parts.scene, parts.canvas);
    parts.paused = view.paused;
    parts.list_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    parts.backend->render();
    parts.typing = io.WantTextInput;
    return requests;
}

std::optional<render::Point> Inspector::locate(std::string_view control) const {
    return parts_->pen.locate(control);
}

const std::string& Inspector::transcript() const {
    return parts_->pen.transcript();
}

} // namespace riposte::ui
