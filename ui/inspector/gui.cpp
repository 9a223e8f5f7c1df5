#include "ui/inspector/gui.h"

#include "ui/inspector/input_queue.h"
#include "ui/inspector/pen.h"

#include <SDL_events.h>
#include <SDL_render.h>
#include <algorithm>

namespace riposte::ui::inspector {

struct Gui::State {
    SDL_Renderer* renderer;
    Pen pen;
    std::optional<Backend> backend;
    InputQueue input;
    render::Point pointer{};
    bool typing = false;
    bool list_open = false;
};

Gui::Gui(SDL_Renderer* renderer, render::Canvas& canvas)
    : state_(new State{.renderer = renderer, .pen = Pen(canvas)}) {}

Gui::~Gui() = default;

std::optional<render::Rect> Gui::field_pixels() const {
    return state_->typing ? std::optional(state_->pen.edited_field) : std::nullopt;
}

bool Gui::has_list_open() const {
    return state_->list_open;
}

std::optional<render::Point> Gui::locate(std::string_view control) const {
    return state_->pen.locate(control);
}

const std::string& Gui::transcript() const {
    return state_->pen.transcript();
}

render::Point Gui::output_pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(state_->renderer, &width, &height);
    return {width, height};
}

render::Point Gui::pointer() const {
    return state_->pointer;
}

Pen& Gui::pen() {
    return state_->pen;
}

void Gui::take(const SDL_Event& event) {
    State& state = *state_;
    SDL_Event queued = event;
    // A mouse event counts in points, of which a dense screen has fewer than it has pixels.
    const auto queue_in_pixels = [&](int& x, int& y) {
        int width = 0;
        int height = 0;
        if (SDL_Window* const window = SDL_RenderGetWindow(state.renderer)) {
            SDL_GetWindowSize(window, &width, &height);
        }
        if (width > 0 && height > 0) {
            const render::Point pixel =
                render::Point{x, y} * output_pixels() / render::Point{width, height};
            x = static_cast<int>(pixel.x);
            y = static_cast<int>(pixel.y);
        }
        state.pointer = {x, y};
        state.input.push(queued);
    };
    switch (event.type) {
    case SDL_MOUSEMOTION:
        queue_in_pixels(queued.motion.x, queued.motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        queue_in_pixels(queued.button.x, queued.button.y);
        break;
    case SDL_MOUSEWHEEL:
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
        state.input.push(event);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            state.input.release_all();
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        if (state.backend) {
            state.backend->drop_texture();
        }
        break;
    default:
        break;
    }
}

void Gui::release_all() {
    state_->input.release_all();
    state_->typing = false;
}

std::vector<SDL_KeyboardEvent> Gui::begin_frame(float elapsed_seconds) {
    State& state = *state_;
    Backend& backend = state.backend ? *state.backend : state.backend.emplace(state.renderer);
    const render::Point output = output_pixels();
    const float scale = scale_for(output);
    backend.prepare(scale);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {output.x, output.y};
    io.DeltaTime = std::clamp(elapsed_seconds, 0.001F, 0.1F);
    std::vector<SDL_KeyboardEvent> pressed = state.input.deliver();
    ImGui::NewFrame();
    state.pen.begin_frame(scale, backend.faces());
    return pressed;
}

void Gui::end_frame(bool keeps_typing) {
    State& state = *state_;
    state.list_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (state.backend) {
        state.backend->render();
    }
    state.typing = ImGui::GetIO().WantTextInput || keeps_typing;
}

} // namespace riposte::ui::inspector
