#include "render/offscreen.h"

#include <SDL_render.h>
#include <stb/stb_image_write.h>
#include <stdexcept>

namespace riposte::render {

Offscreen::Offscreen(int width_pixels, int height_pixels)
    : surface_(SDL_CreateRGBSurfaceWithFormat(0, width_pixels, height_pixels, 32,
                                              SDL_PIXELFORMAT_RGB888)),
      renderer_(surface_ == nullptr ? nullptr : SDL_CreateSoftwareRenderer(surface_)) {
    if (renderer_ == nullptr) {
        SDL_FreeSurface(surface_);
        throw std::runtime_error(std::string{"cannot draw into memory: "} + SDL_GetError());
    }
}

Offscreen::~Offscreen() {
    SDL_DestroyRenderer(renderer_);
    SDL_FreeSurface(surface_);
}

std::string encode_png(const Capture& capture) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data),
                                              static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &bytes, capture.width, capture.height, 4, capture.pixels.data(),
                           0);
    return bytes;
}

} // namespace riposte::render
