#include "game/harness/event_player.h"

#include "game/match/danger.h"
#include "ui/kit/phrases.h"

#include <SDL.h>
#include <cmath>
#include <utility>

namespace riposte::game {
namespace {

// Far enough that a whole pixel cannot turn a dash, and near enough that a shaken camera does.
constexpr float dash_cursor_points = 32;

// Only the mouse can say which foe is meant.
ui::Input input_for(const ui::Bindings& bindings, ui::Control control) {
    const ui::Input second = bindings.at(control, ui::BindingSlot::second_key);
    return second.kind == ui::InputKind::mouse_button ? second
                                                      : bindings.at(control, ui::BindingSlot::key);
}

} // namespace

void EventPlayer::act_out(std::span<const sim::Command> commands) {
    for (const sim::Command& command : commands) {
        if (const std::optional<ui::Control> control = ui::control_that_sends(command.what)) {
            tap(*control);
        } else if (const auto* move = command.if_is<sim::command::Move>()) {
            walking_ = move->heading;
        } else if (const auto* pressed = command.if_is<sim::command::Press>()) {
            press(command.player, *pressed);
        } else if (const auto* release = command.if_is<sim::command::Release>()) {
            set(ui::control_of(release->action), false);
        } else {
            // No key says it, so it goes in as a designer's command does.
            app_.session()->queued.push_back(command);
        }
    }
    walk(walking_);
}

void EventPlayer::press(sim::PlayerId player, const sim::command::Press& command) {
    const sim::Choreography& seen = app_.session()->fight.seen();
    switch (command.action) {
    case sim::Action::attack:
        if (const sim::Figure* foe = sim::find_figure(seen, command.target)) {
            point_at(foe->position);
        }
        return tap(ui::Control::attack);
    case sim::Action::reposition:
        if (const sim::Figure* self = figure_of(seen, player)) {
            const auto in_points = [this](sim::Vec2 floor) {
                const View& view = app_.view;
                return view.window.to_points(view.canvas.to_pixel(view.scene.to_screen(floor)));
            };
            const sim::Length metre{sim::millimetres_per_metre};
            const render::Point step =
                in_points(self->position + sim::Vec2{{}, metre}) - in_points(self->position);
            const auto reach =
                static_cast<int>(dash_cursor_points / step.y * sim::millimetres_per_metre);
            point_at(self->position + command.aim * sim::Length{reach});
        }
        walk({});
        return tap(ui::Control::reposition);
    default:
        return set(ui::control_of(command.action), true);
    }
}

void EventPlayer::walk(sim::Heading heading) {
    set(ui::Control::move_left, heading.x < 0);
    set(ui::Control::move_right, heading.x > 0);
    set(ui::Control::move_up, heading.y < 0);
    set(ui::Control::move_down, heading.y > 0);
}

void EventPlayer::point_at(sim::Vec2 floor) {
    const View& view = app_.view;
    render::Point cursor = view.scene.to_screen(floor);
    on_cursor_(cursor);
    const render::Point points = view.window.to_points(view.canvas.to_pixel(cursor));
    mouse_points_ = {std::round(points.x), std::round(points.y)};
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION,
                    .x = static_cast<int>(mouse_points_.x),
                    .y = static_cast<int>(mouse_points_.y)};
    SDL_PushEvent(&event);
}

void EventPlayer::tap(ui::Control control) {
    set(control, true);
    set(control, false);
}

void EventPlayer::set(ui::Control control, bool down) {
    if (std::exchange(down_[sim::index_of(control)], down) == down) {
        return;
    }
    const ui::Input input = input_for(app_.settings.bindings, control);
    const Uint8 state = down ? SDL_PRESSED : SDL_RELEASED;
    SDL_Event event{};
    if (input.kind == ui::InputKind::mouse_button) {
        event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                        .button = static_cast<Uint8>(input.code),
                        .state = state,
                        .x = static_cast<int>(mouse_points_.x),
                        .y = static_cast<int>(mouse_points_.y)};
    } else {
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                     .state = state,
                     .keysym = {.scancode = static_cast<SDL_Scancode>(input.code)}};
    }
    SDL_PushEvent(&event);
}

} // namespace riposte::game
