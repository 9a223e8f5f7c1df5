// Everything that touches the renderer: the fit of the screen to the output, a cache of pictures,
// and a layer for what is different in every frame. With a GPU, SDL blends them. Without one we do,
// several times faster than SDL's software renderer, which only shows the result.
#pragma once

#include "render/canvas.h"
#include "render/raster/cache.h"
#include "render/raster/lens.h"
#include "render/raster/painter.h"

#include <utility>

struct SDL_Texture;

namespace riposte::render {

struct TextureDeleter {
    void operator()(SDL_Texture* texture) const;
};
using Texture = std::unique_ptr<SDL_Texture, TextureDeleter>;

struct Sprite {
    Spot size{0, 0};
    Spot anchor{0, 0};
    float scale = 1; // pixels a unit
    Image image;     // without a GPU
    Texture texture; // with one

    [[nodiscard]] std::size_t bytes() const {
        return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * sizeof(Pixel);
    }
};

class Textures {
public:
    explicit Textures(SDL_Renderer* renderer);

    void begin_frame();
    // Spares the clearing, if what is drawn next will cover the whole frame.
    void will_be_covered() { owes_clearing_ = false; }
    void end_frame();
    void forget();
    [[nodiscard]] Capture capture() const;

    // Until it is set again, every place and size is multiplied by its zoom. It lifts the clip.
    void set_lens(const Lens& lens);
    [[nodiscard]] const Lens& lens() const { return lens_; }
    // Pixels a unit: without the lens, and for a picture that is made now.
    [[nodiscard]] float screen_scale() const { return scale_; }
    [[nodiscard]] float scale() const { return scale_ * lens_.stops.at(lens_.nearest); }
    [[nodiscard]] Rect visible() const;
    // Where the point (0, 0) is in the output.
    [[nodiscard]] Point corner() const { return Point{corner_ + inset_}; }
    // On a whole pixel, where a cached picture is found again and its edges are sharp.
    [[nodiscard]] Point snap(Point place) const {
        return Point{nearest(place * shown_scale())} / shown_scale();
    }
    void set_clip(std::optional<Rect> clip);
    float opacity = 1;
    std::optional<Rect> viewport; // in the output's pixels

    // A sprite stays valid until another is added. It is drawn at its true size through any lens.
    const Sprite* find(Key key) { return sprites_.find(key); }
    const Sprite& add(Key key, Image image, float scale);
    const Sprite& add(Key key, Image image) { return add(key, std::move(image), scale()); }
    void erase(Key key) { sprites_.erase(key); }
    // There is one for each scale.
    template <class Make> const Sprite& sprite(Key key, const Make& make) {
        key.add(scale());
        const Sprite* known = find(key);
        return known != nullptr ? *known : add(key, make());
    }
    [[nodiscard]] std::size_t bytes_held() const { return sprites_.bytes(); }

    void draw(const Sprite& sprite, Point place, Rgba tint);
    void draw(const Sprite& sprite, Point place, float fade = 1) {
        draw(sprite, place, faded({}, fade));
    }
    void draw_within(Rect box, const Sprite& sprite, Point place, Rgba tint);
    void fill(Rect box, Rgba colour);

    // Paint on the layer, with the point (0, 0) at `origin` on the screen, and then show it.
    // Draw nothing else between the two: without a GPU the layer is the frame itself.
    Painter layer(Point origin);
    void show_layer();

private:
    [[nodiscard]] float shown_scale() const { return scale_ * lens_.zoom; }
    [[nodiscard]] Spot pixel_at(Point place) const {
        return nearest(place * shown_scale()) + inset_;
    }
    void clip_to(Spot least, Spot most);
    [[nodiscard]] Target frame() const;
    void fit();
    void resize();
    void show_frame() const;

    SDL_Renderer* renderer_;
    bool software_;
    bool in_frame_ = false;
    mutable bool owes_clearing_ = false;
    float scale_ = 0;
    Lens lens_;
    Spot corner_{0, 0}; // of the frame, in the output
    Spot size_{0, 0};
    Spot inset_{0, 0}; // of the point (0, 0), in the frame
    Cache<Sprite> sprites_{0};
    Image layer_; // with a GPU, as are the next two
    Touched touched_;
    Texture layer_texture_;
    Texture frame_; // without one: what is blended on
    Target whole_frame_;
    Target clipped_frame_;
    std::pair<Spot, Spot> clip_; // its least and most pixels
};

} // namespace riposte::render
