#include "render/raster/textures.h"

#include <SDL_render.h>
#include <algorithm>
#include <glm/common.hpp>

namespace riposte::render {
namespace {

constexpr Rgba letterbox = rgb(0x07060f);

// The cache's budget is these bytes and this many screens.
constexpr std::size_t sprite_bytes = std::size_t{64} << 20U;
constexpr std::size_t sprite_screens = 12;

bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

// One for premultiplied colours.
Texture gpu_texture(SDL_Renderer* renderer, Spot size) {
    Texture texture{SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                      size.x, size.y)};
    const SDL_BlendFactor rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_SetTextureBlendMode(texture.get(), SDL_ComposeCustomBlendMode(
                                               SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD,
                                               SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD));
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    return texture;
}

SDL_Rect sdl_rect(Spot corner, Spot size) {
    return {corner.x, corner.y, size.x, size.y};
}

// Through SDL's software renderer, which blends only colours that are not premultiplied.
void copy_to_output(SDL_Renderer* renderer, Image image, Spot corner, Rgba tint) {
    multiply(image, tint);
    unpremultiply(image.pixels.data(), image.pixels.data(), image.width * image.height);
    const Texture texture{SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, image.width,
                                            image.height)};
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.width * pixel_bytes);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    const SDL_Rect place = sdl_rect(corner, image.size());
    SDL_RenderCopy(renderer, texture.get(), nullptr, &place);
}

// Runs of touched squares along each row, which it clears.
std::vector<SDL_Rect> drain_runs(Touched& touched, Spot size) {
    std::vector<SDL_Rect> runs;
    for (std::size_t index = 0; index < touched.squares.size(); ++index) {
        if (touched.squares[index] == 0) {
            continue;
        }
        touched.squares[index] = 0;
        const int x = static_cast<int>(index) % touched.columns * Touched::side;
        const int y = static_cast<int>(index) / touched.columns * Touched::side;
        if (runs.empty() || runs.back().y != y || runs.back().x + runs.back().w != x) {
            runs.push_back({x, y, 0, std::min(Touched::side, size.y - y)});
        }
        runs.back().w += std::min(Touched::side, size.x - x);
    }
    return runs;
}

} // namespace

void TextureDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

Textures::Textures(SDL_Renderer* renderer) : renderer_(renderer), software_(is_software(renderer)) {
    fit();
}

void Textures::fit() {
    Spot output{0, 0};
    SDL_GetRendererOutputSize(renderer_, &output.x, &output.y);
    const Rect box = viewport.value_or(Rect{0, 0, Point{output}.x, Point{output}.y});
    const float scale =
        std::clamp(std::min(box.width / screen_width, box.height / screen_height), 0.05F, 6.0F);
    const Spot size = glm::max(nearest(box.size()), 1);
    if (scale != scale_ || size != size_) {
        scale_ = scale;
        size_ = size;
        resize();
    }
    corner_ = nearest(box.corner());
}

void Textures::resize() {
    inset_ = nearest((Point{size_} - whole_screen.size() * scale_) / 2.0F);
    layer_ = software_ ? Image{} : Image{size_, {0, 0}};
    const Spot squares = (layer_.size() + Touched::side - 1) / Touched::side;
    touched_.columns = squares.x;
    touched_.squares.assign(
        static_cast<std::size_t>(squares.x) * static_cast<std::size_t>(squares.y), 0);
    forget();
    if (software_) {
        frame_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, size_.x, size_.y));
        // A software texture is plain memory, so it can be shown while it is locked.
        void* pixels = nullptr;
        int pitch = 0;
        whole_frame_ = SDL_LockTexture(frame_.get(), nullptr, &pixels, &pitch) == 0
                           ? Target{static_cast<Pixel*>(pixels), pitch / pixel_bytes, {0, 0}, size_}
                           : Target{};
        clipped_frame_ = whole_frame_;
    }
}

void Textures::forget() {
    sprites_ = Cache<Sprite>{sprite_bytes + sprite_screens * Sprite{size_}.bytes()};
    layer_texture_ = software_ ? nullptr : gpu_texture(renderer_, size_);
}

void Textures::begin_frame() {
    fit();
    in_frame_ = true;
    opacity = 1;
    SDL_RenderSetClipRect(renderer_, nullptr);
    if (!software_ || viewport) {
        SDL_SetRenderDrawColor(renderer_, letterbox.red, letterbox.green, letterbox.blue, 255);
        SDL_RenderClear(renderer_);
    }
    owes_clearing_ = software_;
    set_lens({});
}

void Textures::set_lens(const Lens& lens) {
    lens_ = lens;
    set_clip(std::nullopt);
}

Rect Textures::visible() const {
    return bounds_of({Point{-inset_} / shown_scale(), Point{size_ - inset_} / shown_scale()});
}

// What may be drawn on now, without a GPU.
Target Textures::frame() const {
    if (std::exchange(owes_clearing_, false)) {
        blend(whole_frame_, letterbox);
    }
    return clipped_frame_;
}

void Textures::show_frame() const {
    if (software_) {
        static_cast<void>(frame());
        const SDL_Rect place = sdl_rect(corner_, size_);
        SDL_RenderCopy(renderer_, frame_.get(), nullptr, &place);
    }
}

void Textures::end_frame() {
    in_frame_ = false;
    clipped_frame_ = whole_frame_;
    SDL_RenderSetClipRect(renderer_, nullptr);
    show_frame();
    SDL_RenderFlush(renderer_);
}

Capture Textures::capture() const {
    if (in_frame_) {
        show_frame();
    }
    Capture capture;
    SDL_GetRendererOutputSize(renderer_, &capture.width, &capture.height);
    capture.pixels.resize(static_cast<std::size_t>(capture.width) *
                          static_cast<std::size_t>(capture.height));
    SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, capture.pixels.data(),
                         capture.width * pixel_bytes);
    for (Rgba& pixel : capture.pixels) {
        pixel.alpha = 255;
    }
    return capture;
}

void Textures::set_clip(std::optional<Rect> clip) {
    const Rect box = intersection(clip.value_or(visible()), visible());
    clip_to(pixel_at(box.corner()), pixel_at(box.far_corner()));
}

void Textures::clip_to(Spot least, Spot most) {
    clip_ = {least, most};
    clipped_frame_ = whole_frame_.within(least, most);
    // To some of SDL's renderers an empty clip is no clip.
    const SDL_Rect place = most.x > least.x && most.y > least.y
                               ? sdl_rect(corner_ + least, most - least)
                               : SDL_Rect{-1, -1, 1, 1};
    if (!software_) {
        SDL_RenderSetClipRect(renderer_, &place);
    }
}

const Sprite& Textures::add(Key key, Image image, float scale) {
    Sprite sprite{image.size(), image.anchor, scale};
    if (software_) {
        sprite.image = std::move(image);
    } else if (!image.empty()) {
        sprite.texture = gpu_texture(renderer_, sprite.size);
        SDL_UpdateTexture(sprite.texture.get(), nullptr, image.pixels.data(),
                          image.width * pixel_bytes);
    }
    return sprites_.add(key, std::move(sprite));
}

void Textures::draw(const Sprite& sprite, Point place, Rgba tint) {
    tint = faded(tint, opacity);
    const Spot least = pixel_at(place) - sprite.anchor;
    const float stretch = shown_scale() / sprite.scale;
    const Point exact = place * shown_scale() + Point{inset_} - Point{sprite.anchor} * stretch;
    if (software_ && in_frame_ && stretch != 1) {
        blend_stretched(frame(), sprite.image, exact, stretch, tint);
    } else if (software_ && in_frame_) {
        blend(frame(), sprite.image, least, tint);
    } else if (!sprite.image.empty()) { // the inspector's panels lie outside the frame
        copy_to_output(renderer_, sprite.image, corner_ + least, tint);
    } else if (sprite.texture) {
        const Pixel shares = premultiplied(tint);
        SDL_SetTextureColorMod(sprite.texture.get(), static_cast<Uint8>(shares >> 16U),
                               static_cast<Uint8>(shares >> 8U), static_cast<Uint8>(shares));
        SDL_SetTextureAlphaMod(sprite.texture.get(), tint.alpha);
        SDL_SetTextureScaleMode(sprite.texture.get(),
                                stretch == 1 ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        const Point corner = Point{corner_} + (stretch == 1 ? Point{least} : exact);
        const Point size = Point{sprite.size} * stretch;
        const SDL_FRect target{corner.x, corner.y, size.x, size.y};
        SDL_RenderCopyF(renderer_, sprite.texture.get(), nullptr, &target);
    }
}

void Textures::draw_within(Rect box, const Sprite& sprite, Point place, Rgba tint) {
    const auto [least, most] = clip_;
    clip_to(glm::max(least, pixel_at(box.corner())), glm::min(most, pixel_at(box.far_corner())));
    draw(sprite, place, tint);
    clip_to(least, most);
}

void Textures::fill(Rect box, Rgba colour) {
    colour = faded(colour, opacity);
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    const Spot least = pixel_at(box.corner());
    const Spot most = glm::max(pixel_at(box.far_corner()), least + 1);
    if (software_) {
        blend(frame().within(least, most), colour);
        return;
    }
    const SDL_Rect target = sdl_rect(corner_ + least, most - least);
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer_, &target);
}

Painter Textures::layer(Point origin) {
    if (software_) {
        return {frame(), pixel_at(origin), shown_scale()};
    }
    layer_.anchor = pixel_at(origin);
    return {layer_, shown_scale(), &touched_};
}

void Textures::show_layer() {
    const std::vector<SDL_Rect> runs = drain_runs(touched_, size_);
    for (const SDL_Rect& run : runs) {
        SDL_UpdateTexture(layer_texture_.get(), &run, layer_.row(run.y) + run.x,
                          layer_.width * pixel_bytes);
        for (int y = run.y; y < run.y + run.h; ++y) {
            std::fill_n(layer_.row(y) + run.x, run.w, 0);
        }
    }
    // The copies follow all of the updates, because an update flushes SDL's batch.
    for (const SDL_Rect& run : runs) {
        const SDL_Rect target{corner_.x + run.x, corner_.y + run.y, run.w, run.h};
        SDL_RenderCopy(renderer_, layer_texture_.get(), &run, &target);
    }
    if (!in_frame_) { // the inspector paints on the layer after the frame has ended
        show_frame();
    }
}

} // namespace riposte::render
