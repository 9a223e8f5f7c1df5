#include "render/raster/blend.h"

#include "render/raster/owned.h"

#include <glm/common.hpp>
#include <pixman.h>

namespace riposte::render {
namespace {

using Pixman = Owned<pixman_image_t, pixman_image_unref>;

Pixman pixman_of(const Pixel* pixels, Spot size, int stride) {
    return Pixman{pixman_image_create_bits(PIXMAN_a8r8g8b8, size.x, size.y,
                                           const_cast<Pixel*>(pixels), stride * pixel_bytes)};
}

Pixman pixman_of(const Image& image) {
    return pixman_of(image.pixels.data(), image.size(), image.width);
}

Pixman pixman_of(Rgba colour) {
    const auto channel = [pixel = premultiplied(colour)](unsigned shift) {
        return static_cast<std::uint16_t>((pixel >> shift & 255U) * 257);
    };
    const pixman_color_t wide{channel(16), channel(8), channel(0), channel(24)};
    return Pixman{pixman_image_create_solid_fill(&wide)};
}

// A mask that scales red, green, blue and alpha each by its own amount.
Pixman channel_mask(Rgba colour) {
    Pixman mask = pixman_of(colour);
    pixman_image_set_component_alpha(mask.get(), 1);
    return mask;
}

void composite(pixman_op_t operation, const Pixman& source, pixman_image_t* mask, Target target,
               Spot corner = {0, 0}) {
    const Spot size = target.most - target.least;
    const Spot from = target.least - corner;
    if (size.x > 0 && size.y > 0) {
        pixman_image_composite32(operation, source.get(), mask,
                                 pixman_of(target.pixels, target.most, target.stride).get(), from.x,
                                 from.y, 0, 0, target.least.x, target.least.y, size.x, size.y);
    }
}

void blend_source(Target target, const Pixman& source, Spot corner, Rgba tint, bool opaque) {
    if (tint == Rgba{}) {
        composite(opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, source, nullptr, target, corner);
        return;
    }
    const Rgba fade{255, 255, 255, tint.alpha};
    const Pixman mask = pixman_of(fade);
    if (tint == fade) {
        composite(PIXMAN_OP_OVER, source, mask.get(), target, corner);
        return;
    }
    // OVER through a coloured mask would tint what is underneath too, so it is done in two halves.
    composite(PIXMAN_OP_OUT_REVERSE, source, tint.alpha == 255 ? nullptr : mask.get(), target,
              corner);
    composite(PIXMAN_OP_ADD, source, channel_mask(tint).get(), target, corner);
}

} // namespace

Target Target::within(Spot from, Spot to) const {
    return {pixels, stride, glm::max(least, from), glm::min(most, to)};
}

Target target_of(Image& image) {
    return {image.pixels.data(), image.width, {0, 0}, image.size()};
}

void blend(Target target, const Image& picture, Spot corner, Rgba tint) {
    blend_source(target.within(corner, corner + picture.size()), pixman_of(picture), corner, tint,
                 picture.opaque);
}

void blend_stretched(Target target, const Image& picture, Point corner, float stretch, Rgba tint) {
    // An opaque tile reaches a hair under the next, so that rounding leaves no gap between them.
    const float lap = picture.opaque && tint.alpha == 255 ? 0.1F : 0;
    target =
        target.within(nearest(corner), nearest(corner + Point{picture.size()} * stretch + lap));
    const Spot size = target.most - target.least;
    if (size.x <= 0 || size.y <= 0 || picture.empty()) {
        return;
    }
    const Point from = (Point{target.least} - corner) / stretch;
    const pixman_fixed_t step = pixman_double_to_fixed(1 / stretch);
    const pixman_transform_t placed{{{step, 0, pixman_double_to_fixed(from.x)},
                                     {0, step, pixman_double_to_fixed(from.y)},
                                     {0, 0, pixman_fixed_1}}};
    const Pixman source = pixman_of(picture);
    pixman_image_set_transform(source.get(), &placed);
    pixman_image_set_filter(source.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    pixman_image_set_repeat(source.get(), PIXMAN_REPEAT_PAD);
    if (tint == Rgba{255, 255, 255, tint.alpha}) {
        blend_source(target, source, target.least, tint, picture.opaque);
        return;
    }
    // Pixman is quick at stretching and at tinting, but not at both together.
    Image stretched{size, {0, 0}};
    composite(PIXMAN_OP_SRC, source, nullptr, target_of(stretched));
    blend(target, stretched, target.least, tint);
}

void blend(Target target, Rgba colour) {
    composite(PIXMAN_OP_OVER, pixman_of(colour), nullptr, target);
}

void multiply(Image& image, Rgba colour) {
    if (colour != Rgba{}) {
        composite(PIXMAN_OP_IN_REVERSE, pixman_of(Rgba{}), channel_mask(colour).get(),
                  target_of(image));
    }
}

void make_silhouette(Image& image, Rgba colour) {
    composite(PIXMAN_OP_IN, pixman_of(colour), nullptr, target_of(image));
}

void cut_out(Image& image, const Image& shape) {
    composite(PIXMAN_OP_OUT_REVERSE, pixman_of(shape), nullptr,
              target_of(image).within({0, 0}, shape.size()));
}

} // namespace riposte::render
