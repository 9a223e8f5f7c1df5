// Everything that touches the renderer: the fit of the screen to the output, a cache of pictures
// that forgets the least recently drawn, and a layer for what is different in every frame.
#pragma once

#include "render/canvas.h"
#include "render/raster/key.h"
#include "render/raster/painter.h"

#include <unordered_map>

struct SDL_Texture;

namespace riposte::render {

struct TextureDeleter {
    void operator()(SDL_Texture* texture) const;
};
using Texture = std::unique_ptr<SDL_Texture, TextureDeleter>;

struct Sprite {
    Texture texture; // null for an empty picture
    Spot size{0, 0};
    Spot anchor{0, 0};
    std::uint64_t last_frame = 0;
};

enum class Backing : std::uint8_t { clear, solid };

class Textures {
public:
    explicit Textures(SDL_Renderer* renderer);

    void begin_frame();
    void end_frame();
    void forget();
    [[nodiscard]] Capture capture() const;

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] Point corner() const { return Point{corner_}; } // of the screen, in the output
    // On a whole pixel, where a cached picture is found again and its edges are sharp.
    [[nodiscard]] Point snap(Point place) const { return Point{nearest(place * scale_)} / scale_; }
    void set_clip(std::optional<Rect> clip);
    float opacity = 1;
    std::optional<Rect> viewport; // in the output's pixels

    // A sprite stays valid until the next frame begins.
    const Sprite* find(Key key);
    const Sprite& add(Key key, const Image& image, Backing backing = Backing::clear);
    template <class Make> const Sprite& sprite(Key key, const Make& make) {
        const Sprite* known = find(key);
        return known != nullptr ? *known : add(key, make());
    }
    // `zoom` stretches it, which is slow without a GPU.
    void draw(const Sprite& sprite, Point place, float fade = 1, float zoom = 1);
    void fill(Rect box, Rgba colour);

    // Paint on the layer, with the point (0, 0) at `origin` on the screen, and then show it.
    Painter layer(Point origin);
    void show_layer();

private:
    void fit();
    void trim();

    SDL_Renderer* renderer_;
    float scale_ = 1;
    Spot corner_{0, 0};
    Spot size_{0, 0};
    std::uint64_t frame_ = 0;
    std::size_t cached_bytes_ = 0;
    std::unordered_map<std::uint64_t, Sprite> sprites_;
    std::vector<Pixel> staging_;
    Image layer_;
    Touched touched_;
    Texture layer_texture_;
};

} // namespace riposte::render
