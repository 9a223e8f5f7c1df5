#include "game/app/window.h"

#include "render/raster/image.h"
#include "support/error.h"
#include "support/text.h"

#include <SDL.h>
#include <fmt/format.h>
#include <glob.h>
#include <string_view>
#include <utility>

namespace riposte::game {
namespace {

constexpr int least_window_width = 640;
constexpr int least_window_height = 360;

[[noreturn]] void refuse_without_display(const WindowOptions& options, std::string_view cause) {
    throw BadInput(fmt::format(
        "there is no display to open a window on ({}). Start Riposte from a desktop session, or "
        "{} without one",
        cause, options.without_display));
}

bool is_set(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

// Without a device, OpenGL is emulated on the processor, and is slower than SDL's own drawing.
bool has_gpu() {
#ifdef __linux__
    glob_t devices{};
    const bool found = glob("/dev/{dri/renderD*,nvidia-modeset,dxg}", GLOB_BRACE | GLOB_NOSORT,
                            nullptr, &devices) == 0;
    globfree(&devices);
    return found;
#else
    return true;
#endif
}

bool draws_in_software(Display display) {
    if (display == Display::none) {
        return true;
    }
    return is_set(SDL_HINT_RENDER_DRIVER)
               ? std::string_view(SDL_getenv(SDL_HINT_RENDER_DRIVER)) == "software"
               : !has_gpu();
}

bool driver_shows_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy";
}

// Wayland has none: SDL reaches the screen there only through OpenGL, emulated if need be.
bool has_plain_framebuffer() {
    return std::string_view(SDL_GetCurrentVideoDriver()) == "x11" || driver_shows_nothing();
}

SDL_Window* create_window(const WindowOptions& options) {
    if (draws_in_software(options.display) && has_plain_framebuffer()) {
        // Otherwise SDL copies each finished frame to the screen through emulated OpenGL.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    SDL_Window* window = SDL_CreateWindow("Riposte", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          options.width, options.height, flags);
    if (window == nullptr) {
        throw BadInput(fmt::format("cannot open a window: {}", SDL_GetError()));
    }
    if (options.display == Display::real) {
        SDL_SetWindowMinimumSize(window, least_window_width, least_window_height);
    }
    return window;
}

SDL_Renderer* create_renderer(SDL_Window* window, Display display) {
    SDL_Renderer* renderer = nullptr;
    if (!draws_in_software(display)) {
        // SDL stops batching when SDL_RENDER_DRIVER names the renderer, unless it is told to go on.
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        renderer =
            SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (renderer == nullptr) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    }
    if (renderer == nullptr) {
        throw BadInput(fmt::format("cannot draw in the window: {}", SDL_GetError()));
    }
    return renderer;
}

SDL_RendererInfo info_of(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return info;
}

render::Point pixels_a_point(const Window& window) {
    int points_wide = 0;
    int points_high = 0;
    int pixels_wide = 0;
    int pixels_high = 0;
    SDL_GetWindowSize(window.handle(), &points_wide, &points_high);
    SDL_GetRendererOutputSize(window.renderer(), &pixels_wide, &pixels_high);
    if (points_wide <= 0 || points_high <= 0 || pixels_wide <= 0 || pixels_high <= 0) {
        return {1, 1};
    }
    return render::Point(pixels_wide, pixels_high) / render::Point(points_wide, points_high);
}

} // namespace

void show_error_box(std::string_view message) {
    // SDL's box does not wrap, and a message's clauses make good lines.
    std::string lines = printable_lines(message);
    for (const std::string_view pause : {"; ", ". "}) {
        for (std::size_t at = 0; (at = lines.find(pause, at)) != std::string::npos;) {
            lines[++at] = '\n';
        }
    }
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Riposte has stopped", lines.c_str(), nullptr);
}

Window::Subsystems::Subsystems(const WindowOptions& options)
    : started(SDL_INIT_VIDEO | (options.gamepads ? SDL_INIT_GAMECONTROLLER : 0U)) {
    const Display display = options.display;
    SDL_SetHint(SDL_HINT_APP_NAME, "Riposte");
    // The close button may be asked about; SDL_QUIT is left to mean a signal or a logout.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // A compositor steps aside for a fullscreen window by itself.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); // compositions over 31 bytes
    if (display == Display::none) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        // With no loop of its own to hear SDL_QUIT, a command must still die on Ctrl-C.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    if (SDL_InitSubSystem(started) != 0) {
        refuse_without_display(options, SDL_GetError());
    }
    // With no display SDL quietly falls back to a driver that shows nothing.
    if (display == Display::real && driver_shows_nothing() && !is_set(SDL_HINT_VIDEODRIVER)) {
        SDL_QuitSubSystem(started);
        refuse_without_display(options, "neither X11 nor Wayland answers");
    }
    SDL_StopTextInput(); // SDL starts with it on
}

Window::Subsystems::~Subsystems() {
    SDL_QuitSubSystem(started);
}

Window::Window(const WindowOptions& options)
    : subsystems_(options), window_(create_window(options), SDL_DestroyWindow),
      renderer_(create_renderer(window_.get(), options.display), SDL_DestroyRenderer) {}

std::string_view Window::renderer_name() const {
    return info_of(renderer()).name;
}

render::Point Window::to_pixels(render::Point points) const {
    return points * pixels_a_point(*this);
}

render::Point Window::to_points(render::Point pixels) const {
    return pixels / pixels_a_point(*this);
}

double Window::least_frame_seconds() const {
    constexpr int usual_hertz = 60;
    SDL_DisplayMode mode{};
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode) == 0 &&
                       mode.refresh_rate > 0;
    const double refresh_seconds = 1.0 / (known ? mode.refresh_rate : usual_hertz);
    // A GPU waits for the refresh itself, and sleeping right up to it would make it miss some.
    const bool accelerated = (info_of(renderer()).flags & SDL_RENDERER_ACCELERATED) != 0;
    return accelerated ? refresh_seconds / 2 : refresh_seconds;
}

void Window::ask_desktop_for(const DesktopNeeds& needs) {
    (needs.stays_awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    SDL_ShowCursor(needs.shows_pointer ? SDL_ENABLE : SDL_DISABLE);
    const std::optional<render::Rect>& field = needs.field_pixels;
    if (!field) {
        if (std::exchange(field_corner_, std::nullopt)) {
            SDL_StopTextInput();
        }
        return;
    }
    const render::Point corner = to_points({field->x, field->y});
    if (!field_corner_) {
        SDL_StartTextInput();
    }
    if (std::exchange(field_corner_, corner) != corner) {
        // The input method opens its list of candidates beside this.
        const render::Spot place = render::nearest(corner);
        const render::Spot size = render::nearest(to_points({field->width, field->height}));
        const SDL_Rect box{place.x, place.y, size.x, size.y};
        SDL_SetTextInputRect(&box);
    }
}

void Window::raise() {
    SDL_RaiseWindow(handle());
}

void Window::set_fullscreen(bool on) {
    if (on != ((SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0)) {
        SDL_SetWindowFullscreen(handle(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::set_icon(const render::Image& image) {
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> icon(
        SDL_CreateRGBSurfaceWithFormat(0, image.width, image.height, 32, SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface);
    if (icon && !image.empty()) {
        render::unpremultiply(image.pixels.data(), static_cast<render::Pixel*>(icon->pixels),
                              image.width * image.height);
        SDL_SetWindowIcon(handle(), icon.get());
    }
}

} // namespace riposte::game
