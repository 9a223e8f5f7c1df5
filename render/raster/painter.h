// Fills and strokes outlines on an image, with exact area coverage at their edges.
// Cairo draws the same shapes, but takes three times as long over strokes and glows.
#pragma once

#include "render/raster/blend.h"

namespace riposte::render {

// Which squares of an image have been painted on.
struct Touched {
    static constexpr int side = 16;
    int columns = 0;
    std::vector<std::uint8_t> squares;
};

class Painter {
public:
    // A point is painted `scale` pixels a unit from the image's anchor.
    Painter(Image& image, float scale, Touched* touched = nullptr);
    Painter(Target target, Spot anchor, float scale);

    [[nodiscard]] Painter clipped(Rect box) const;
    [[nodiscard]] Rect view() const; // a little more than all that it can paint on
    [[nodiscard]] float scale() const { return scale_; }

    void fill(const Path& outline, const Paint& paint);
    void fill(Rect box, const Paint& paint);
    void stroke(const Path& line, float width, const Paint& paint);
    void outline(const Path& outline, float width, const Paint& paint);
    void glow(Point centre, Point radii, Rgba colour);
    // Diagonal stripes inside the outline, `pitch` apart and half as wide.
    void hatch(const Path& outline, float pitch, Rgba colour);
    // Its anchor goes on the pixel nearest to `place`, and each of its pixels is `zoom` wide.
    void stamp(const Image& picture, Point place, float zoom = 1);

private:
    template <class Span> void scan(const Path& outline, const Span& span);

    Spot anchor_;
    float scale_;
    Touched* touched_ = nullptr;
    Target target_;
};

} // namespace riposte::render
