// Pictures without a window, for screenshots and tests.
#pragma once

#include "render/canvas.h"

struct SDL_Surface;

namespace riposte::render {

// Draws into memory with the software renderer; needs no display and no SDL_Init.
class Offscreen {
public:
    Offscreen(int width_pixels, int height_pixels);
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }

private:
    SDL_Surface* surface_;
    SDL_Renderer* renderer_;
};

// The bytes of a PNG file.
std::string encode_png(const Capture& capture);

} // namespace riposte::render
