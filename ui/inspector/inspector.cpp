#include "ui/inspector/inspector.h"

#include "ui/inspector/panels.h"
#include "ui/inspector/tunables.h"
#include "ui/inspector/windows.h"

#include <SDL_events.h>
#include <utility>

namespace riposte::ui {

using namespace inspector;

struct Inspector::Parts {
    render::Canvas& canvas;
    const render::Scene& scene;
    History history;
    Tallies tallies{};
    Picks picks;
    bool open = false;
    bool fight_is_new = true;

    bool paused = false; // as of the latest frame

    // Input since that frame.
    std::optional<render::Point> scene_click;
    std::vector<SDL_Keycode> shortcuts;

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
    : Gui(renderer, canvas), parts_(new Parts{.canvas = canvas, .scene = scene}) {}

Inspector::~Inspector() = default;

void Inspector::set_open(bool open) {
    if (open != parts_->open) {
        parts_->open = open;
        parts_->scene_click.reset();
        parts_->shortcuts.clear();
        parts_->picks.spawn.placing = false;
        parts_->picks.later.clear();
        release_all();
    }
}

bool Inspector::is_open() const {
    return parts_->open;
}

void Inspector::show_every_layer() {
    for (const Layer layer : sim::values_of<Layer>) {
        parts_->picks.layers.set(layer);
    }
}

render::Rect Inspector::scene_pixels() const {
    const render::Point output = output_pixels();
    return parts_->open ? layout_for(output).scene : render::Rect{0, 0, output.x, output.y};
}

bool Inspector::keeps_click(const SDL_MouseButtonEvent& press, bool under_menu) {
    if (has_list_open() || !scene_pixels().contains(pointer())) {
        return true;
    }
    if (under_menu) {
        return false;
    }
    if (press.button == SDL_BUTTON_LEFT) {
        parts_->scene_click = pointer();
    }
    return parts_->paused || parts_->picks.spawn.placing;
}

bool Inspector::handle(const SDL_Event& event, bool under_menu) {
    if (!parts_->open && event.type != SDL_RENDER_DEVICE_RESET) {
        return false;
    }
    if (event.type == SDL_KEYDOWN && is_shortcut(event.key.keysym.sym)) {
        if (event.key.repeat == 0 || event.key.keysym.sym != SDLK_F5) {
            parts_->shortcuts.push_back(event.key.keysym.sym);
        }
        return true;
    }
    take(event);
    switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
        return keeps_click(event.button, under_menu);
    case SDL_MOUSEWHEEL:
        return !under_menu || !scene_pixels().contains(pointer()) || has_list_open();
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
        return field_pixels().has_value();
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
    begin_frame(elapsed_seconds);
    Context context{view,          *view.stage,   *view.choreography,
                    parts.history, parts.tallies, parts.picks,
                    pen(),         requests};
    parts.act_on_input(context);
    draw_windows(context, layout_for(output_pixels()), parts.scene, parts.canvas);
    parts.paused = view.paused;
    end_frame();
    return requests;
}

} // namespace riposte::ui
