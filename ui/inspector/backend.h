// Joins Dear ImGui to SDL: its context, its fonts, and drawing through SDL_Renderer.
#pragma once

#include "render/shapes.h"

#include <array>
#include <cstdint>

struct ImFont;
struct ImGuiContext;
struct SDL_Renderer;
struct SDL_Texture;
union SDL_Event;

namespace riposte::ui::inspector {

enum class Face : std::uint8_t { regular, bold, small };
using Faces = std::array<ImFont*, 3>;

render::Point output_pixels_of(SDL_Renderer* renderer);
SDL_Event in_pixels(SDL_Event event, SDL_Renderer* renderer); // a mouse event counts in points

// Each version of Dear ImGui is told of the keyboard in its own way. `key` is an ImGuiKey.
void set_key(int key, bool down);
void set_modifiers(bool control, bool shift);

class Backend {
public:
    explicit Backend(SDL_Renderer* renderer);
    ~Backend();
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;

    // Makes this the current context, with fonts and style at `scale` pixels a unit.
    void prepare(float scale);
    void drop_texture(); // after a render reset
    void render();
    [[nodiscard]] const Faces& faces() const { return faces_; }

private:
    void upload_fonts();

    SDL_Renderer* renderer_;
    ImGuiContext* context_;
    SDL_Texture* atlas_ = nullptr;
    Faces faces_{};
    float scale_ = 0;
};

} // namespace riposte::ui::inspector
