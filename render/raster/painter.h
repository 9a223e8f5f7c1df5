// Fills and strokes outlines on an image, with exact area coverage at their edges.
#pragma once

#include "render/raster/image.h"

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

    void clip(Rect box);
    void unclip();
    [[nodiscard]] float scale() const { return scale_; }

    void fill(const Path& outline, const Paint& paint);
    void fill(Rect box, const Paint& paint);
    void stroke(const Path& line, float width, const Paint& paint);
    void outline(const Path& outline, float width, const Paint& paint);
    void glow(Point centre, Point radii, Rgba colour);
    // Diagonal stripes inside the outline, `pitch` apart and half as wide.
    void hatch(const Path& outline, float pitch, Rgba colour);
    // A picture made at this painter's scale, unfiltered.
    void stamp(const Image& picture, Point place);

private:
    template <class Span> void scan(const Path& outline, const Span& span);

    Image* image_;
    float scale_;
    Touched* touched_;
    Spot least_{0, 0};
    Spot most_{0, 0};
};

} // namespace riposte::render
