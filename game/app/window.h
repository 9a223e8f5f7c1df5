// The SDL window and its renderer.
#pragma once

#include "render/shapes.h"

#include <memory>
#include <optional>
#include <string_view>

struct SDL_Renderer;
struct SDL_Window;

namespace riposte::render {
struct Image;
}

namespace riposte::game {

enum class Display : std::uint8_t { real, none };

struct WindowOptions {
    Display display = Display::real;
    int width = 1280;
    int height = 720;
    bool fullscreen = false;
    bool gamepads = true;
    std::string_view without_display = "use `riposte run` to fight"; // what to do instead
};

// What the game asks of the desktop just now.
struct DesktopNeeds {
    bool stays_awake = false; // no screensaver: a desktop does not count a pad as activity
    bool shows_pointer = true;
    // The field being typed in. Without one, an input method must not swallow the fight's keys.
    std::optional<render::Rect> field_pixels;
};

// For a player who has no terminal to read it in. It waits for them, and needs no Window.
void show_error_box(std::string_view message);

class Window {
public:
    // Throws BadInput when a real display is asked for and there is none.
    explicit Window(const WindowOptions& options);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    [[nodiscard]] std::string_view renderer_name() const; // such as "opengl" or "software"

    // Events count in the window's points, which a high-DPI screen draws with several pixels.
    [[nodiscard]] render::Point to_pixels(render::Point points) const;
    [[nodiscard]] render::Point to_points(render::Point pixels) const;
    // Frames drawn faster than this would never be seen.
    [[nodiscard]] double least_frame_seconds() const;
    void ask_desktop_for(const DesktopNeeds& needs); // once a frame
    void raise();
    void set_fullscreen(bool on);
    void set_icon(const render::Image& image);

private:
    struct Subsystems {
        explicit Subsystems(const WindowOptions& options);
        ~Subsystems();
        Subsystems(const Subsystems&) = delete;
        Subsystems& operator=(const Subsystems&) = delete;
        std::uint32_t started;
    };

    Subsystems subsystems_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
    std::optional<render::Point> field_corner_; // as the input method was last told
};

} // namespace riposte::game
