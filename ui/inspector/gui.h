// What the inspector and the editor share: a context of Dear ImGui, its input and its frames.
#pragma once

#include "render/shapes.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct SDL_KeyboardEvent;
struct SDL_Renderer;
union SDL_Event;

namespace riposte::render {
class Canvas;
}

namespace riposte::ui::inspector {

class Pen;

class Gui {
public:
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    // These tell of the latest frame.
    [[nodiscard]] std::optional<render::Rect> field_pixels() const; // of the one being typed in
    [[nodiscard]] bool has_list_open() const;
    // So that a test can use the panels as a person does: the middle of the control with this
    // name, in pixels, and every piece of text, one a line.
    [[nodiscard]] std::optional<render::Point> locate(std::string_view control) const;
    [[nodiscard]] const std::string& transcript() const;

protected:
    Gui(SDL_Renderer* renderer, render::Canvas& canvas); // it costs nothing until its first frame
    ~Gui();

    [[nodiscard]] render::Point output_pixels() const;
    [[nodiscard]] render::Point pointer() const; // in pixels, as of the latest event
    [[nodiscard]] Pen& pen();

    void take(const SDL_Event& event); // of any kind
    void release_all();                // keys and buttons whose release it will not see

    // Returns the keys that go down on this frame.
    std::vector<SDL_KeyboardEvent> begin_frame(float elapsed_seconds);
    void end_frame(bool keeps_typing = false); // even though no field has the keyboard

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace riposte::ui::inspector
