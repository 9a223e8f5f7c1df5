#include "render/raster/textures.h"

#include <SDL_render.h>
#include <algorithm>

namespace riposte::render {
namespace {

constexpr std::size_t cache_bytes_at_720p = std::size_t{80} << 20U;
constexpr std::size_t bytes_a_texture = 8192; // so that tiny ones cannot pile up without end

std::size_t cost_of(const Sprite& sprite) {
    return bytes_a_texture + static_cast<std::size_t>(sprite.size.x) *
                                 static_cast<std::size_t>(sprite.size.y) * sizeof(Pixel);
}

Uint8 byte_of(float share) {
    return static_cast<Uint8>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

SDL_Rect snapped(Rect box, float scale, Spot corner) {
    const Spot least = nearest(Point{box.x, box.y} * scale);
    const Spot size = nearest(Point{box.right(), box.bottom()} * scale) - least;
    return {corner.x + least.x, corner.y + least.y, size.x, size.y};
}

// Runs of touched squares along each row, which it clears.
std::vector<SDL_Rect> take_runs(Touched& touched, Spot size) {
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

Textures::Textures(SDL_Renderer* renderer) : renderer_(renderer) {
    fit();
}

void Textures::fit() {
    Spot output{0, 0};
    SDL_GetRendererOutputSize(renderer_, &output.x, &output.y);
    const Rect box = viewport.value_or(Rect{0, 0, Point{output}.x, Point{output}.y});
    const float scale =
        std::clamp(std::min(box.width / screen_width, box.height / screen_height), 0.05F, 6.0F);
    if (scale != scale_) {
        forget();
    }
    scale_ = scale;
    size_ = nearest(Point{screen_width, screen_height} * scale);
    corner_ = nearest(box.centre() - Point{size_} / 2.0F);
}

void Textures::trim() {
    const auto budget =
        static_cast<std::size_t>(static_cast<float>(cache_bytes_at_720p) * std::max(1.0F, scale_));
    if (cached_bytes_ <= budget) {
        return;
    }
    std::vector<std::pair<std::uint64_t, std::uint64_t>> by_age;
    by_age.reserve(sprites_.size());
    for (const auto& [key, sprite] : sprites_) {
        by_age.emplace_back(sprite.last_frame, key);
    }
    std::sort(by_age.begin(), by_age.end());
    for (const auto& [last_frame, key] : by_age) {
        if (cached_bytes_ <= budget / 16 * 15 || last_frame + 1 >= frame_) {
            break;
        }
        cached_bytes_ -= cost_of(sprites_[key]);
        sprites_.erase(key);
    }
}

void Textures::begin_frame() {
    ++frame_;
    fit();
    trim();
    opacity = 1;
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_SetRenderDrawColor(renderer_, 7, 6, 15, 255);
    SDL_RenderClear(renderer_);
    set_clip(std::nullopt);
}

void Textures::end_frame() {
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_RenderFlush(renderer_);
}

void Textures::forget() {
    sprites_.clear();
    cached_bytes_ = 0;
    layer_texture_.reset();
}

Capture Textures::capture() const {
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
    SDL_Rect box =
        snapped(intersection(clip.value_or(whole_screen), whole_screen), scale_, corner_);
    if (box.w <= 0 || box.h <= 0) { // to some of SDL's renderers an empty clip is no clip
        box = {-1, -1, 1, 1};
    }
    SDL_RenderSetClipRect(renderer_, &box);
}

const Sprite* Textures::find(Key key) {
    const auto found = sprites_.find(key.value);
    if (found == sprites_.end()) {
        return nullptr;
    }
    found->second.last_frame = frame_;
    return &found->second;
}

const Sprite& Textures::add(Key key, const Image& image, Backing backing) {
    Sprite sprite{nullptr, {image.width, image.height}, image.anchor, frame_};
    const bool solid = backing == Backing::solid;
    if (!image.empty()) {
        sprite.texture.reset(
            SDL_CreateTexture(renderer_, solid ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STREAMING, image.width, image.height));
    }
    if (sprite.texture) {
        if (!solid) {
            staging_.resize(std::max(staging_.size(), image.pixels.size()));
            unpremultiply(image.pixels.data(), staging_.data(), image.width * image.height);
        }
        SDL_UpdateTexture(sprite.texture.get(), nullptr,
                          solid ? image.pixels.data() : staging_.data(), image.width * pixel_bytes);
        SDL_SetTextureBlendMode(sprite.texture.get(),
                                solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(sprite.texture.get(), SDL_ScaleModeNearest);
    }
    const auto [place, fresh] = sprites_.try_emplace(key.value, std::move(sprite));
    cached_bytes_ += fresh ? cost_of(place->second) : 0;
    return place->second;
}

void Textures::draw(const Sprite& sprite, Point place, float fade, float zoom) {
    const Uint8 alpha = byte_of(opacity * fade);
    if (!sprite.texture || alpha == 0) {
        return;
    }
    const Spot least = corner_ + nearest(place * scale_) - nearest(Point{sprite.anchor} * zoom);
    const Spot size = nearest(Point{sprite.size} * zoom);
    const SDL_Rect target{least.x, least.y, size.x, size.y};
    SDL_SetTextureAlphaMod(sprite.texture.get(), alpha);
    SDL_RenderCopy(renderer_, sprite.texture.get(), nullptr, &target);
}

void Textures::fill(Rect box, Rgba colour) {
    const Uint8 alpha = faded(colour, opacity).alpha;
    if (alpha == 0 || box.width <= 0 || box.height <= 0) {
        return;
    }
    SDL_Rect target = snapped(box, scale_, corner_);
    target.w = std::max(target.w, 1);
    target.h = std::max(target.h, 1);
    SDL_SetRenderDrawBlendMode(renderer_, alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, alpha);
    SDL_RenderFillRect(renderer_, &target);
}

Painter Textures::layer(Point origin) {
    if (!layer_texture_) {
        layer_ = Image{size_, {0, 0}};
        const Spot squares = (size_ + Touched::side - 1) / Touched::side;
        touched_.columns = squares.x;
        touched_.squares.assign(
            static_cast<std::size_t>(squares.x) * static_cast<std::size_t>(squares.y), 0);
        layer_texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                               SDL_TEXTUREACCESS_STREAMING, size_.x, size_.y));
        SDL_SetTextureBlendMode(layer_texture_.get(), SDL_BLENDMODE_BLEND);
    }
    layer_.anchor = nearest(origin * scale_);
    return {layer_, scale_, &touched_};
}

void Textures::show_layer() {
    const std::vector<SDL_Rect> runs = take_runs(touched_, {layer_.width, layer_.height});
    staging_.resize(
        std::max(staging_.size(), static_cast<std::size_t>(layer_.width) * Touched::side));
    for (const SDL_Rect& run : runs) {
        for (int line = 0; line < run.h; ++line) {
            Pixel* row = layer_.row(run.y + line) + run.x;
            unpremultiply(row, staging_.data() + std::ptrdiff_t{line} * run.w, run.w);
            std::fill_n(row, run.w, 0);
        }
        SDL_UpdateTexture(layer_texture_.get(), &run, staging_.data(), run.w * pixel_bytes);
    }
    for (const SDL_Rect& run : runs) {
        const SDL_Rect target{corner_.x + run.x, corner_.y + run.y, run.w, run.h};
        SDL_RenderCopy(renderer_, layer_texture_.get(), &run, &target);
    }
}

} // namespace riposte::render
