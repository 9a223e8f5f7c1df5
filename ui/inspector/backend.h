// Joins Dear ImGui to SDL: its context, its fonts, and drawing through SDL_Renderer.
#pragma once

#include <array>
#include <cstdint>

struct ImFont;
struct ImGuiContext;
struct SDL_Renderer;
struct SDL_Texture;

namespace riposte::ui::inspector {

enum class Face : std::uint8_t { regular, bold, small };
using Faces = std::array<ImFont*, 3>;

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
