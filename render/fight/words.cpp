#include "render/fight/words.h"
#include "render/badge.h"
#include "render/easing.h"
#include "render/palette.h"
#include "render/raster/textures.h"
#include "render/raster/type.h"

#include <utility>

namespace riposte::render {
namespace {

constexpr std::size_t most_words = 40;
constexpr int reading_ticks = 16; // for which a word holds its place against a lesser one
constexpr int glimpse_ticks = 8;  // for which an amount holds its place against any other
constexpr float amount_zoom = 1.5F;
constexpr float note_size = 11;
constexpr float emblem_size = 26;

// Pale at the top and full of colour at the foot, with a thick rim and a shadow, and then turned.
Image lettering_picture(Canvas& canvas, const std::string& text, TextStyle style,
                        const Lettering& lettering) {
    const float scale = canvas.scale();
    const float em = style.size * scale;
    const Rgba colour = std::exchange(style.colour, palette::white);
    const Image plain = canvas.type().rasterise(text, style, scale);
    if (plain.empty()) {
        return {};
    }
    const float rim = 0.07F * em + 0.6F * scale;
    const Spot margin{static_cast<int>(2 * rim) + 3};
    Image face{plain.size() + 2 * margin, plain.anchor + margin};
    // A second stamp, a little to the right, makes the bold face heavier.
    for (const int across : {0, static_cast<int>(em / 30)}) {
        blend(target_of(face), plain, margin + Spot{across, 0});
    }
    for (int y = 0; y < face.height; ++y) {
        const float down = static_cast<float>(y - face.anchor.y) / (0.72F * em) + 0.5F;
        const Pixel shade =
            premultiplied(mixed(mixed(colour, palette::white, 0.85F), colour, down));
        std::transform(face.row(y), face.row(y) + face.width, face.row(y),
                       [shade](Pixel pixel) { return scaled(shade, (pixel >> 24U) + 1); });
    }
    if (lettering.cracked) {
        const float width = static_cast<float>(plain.width) / em;
        Painter{face, em}.stroke({{0, 0.14F},
                                  {width * 0.22F, -0.04F},
                                  {width * 0.38F, 0.12F},
                                  {width * 0.55F, -0.14F},
                                  {width * 0.7F, 0.04F},
                                  {width * 0.94F, -0.18F}},
                                 0.05F, palette::ink);
    }
    add_rim(face, rim, palette::ink);
    const Placing placing = about_anchor(face, lettering.degrees, {1, 1});
    Image turned = image_around(bounds_of(corners_of(placing)));
    lay(turned, face, placing);
    return turned;
}

// The name and the amount are pictures of their own, so that a new amount costs only its digits.
void draw_headline(Canvas& canvas, const Word& word, const Lettering& lettering, Point middle) {
    const TextStyle name{.size = word.size * word.zoom,
                         .colour = word.colour,
                         .font = Font::bold,
                         .tracking = 0.8F,
                         .slant = lettering.slant};
    TextStyle amount = name;
    amount.size *= amount_zoom;
    const float before_amount =
        canvas.measure(word.text, name) + (word.amount.empty() ? 0 : name.size * 0.42F);
    const float half = (before_amount + canvas.measure(word.amount, amount)) / 2;
    const Rect room = canvas.visible().grown({-half - 12, -amount.size});
    middle = {std::min(std::max(middle.x, room.x), room.right()), std::max(middle.y, room.y)};
    Textures& textures = canvas.textures();
    const auto draw = [&](const std::string& text, const TextStyle& style, Point offset) {
        const Sprite& sprite =
            textures.sprite(Key::of("lettering", text, style.size, style.colour, style.slant,
                                    lettering.degrees, lettering.cracked, canvas.scale()),
                            [&] { return lettering_picture(canvas, text, style, lettering); });
        const Point at = middle + rotated(offset, lettering.degrees);
        textures.draw(sprite, at + Point{1, 3}, faded(palette::ink, 0.6F));
        textures.draw(sprite, at);
    };
    draw(word.text, name, {-half, 0});
    // The amount lands a moment after its name.
    const float drop = 14 * (1 - progress_of(word.age, 4));
    draw(word.amount, amount, {before_amount - half, -0.14F * name.size - drop});
}

void draw_word(Canvas& canvas, const Word& word, const Shot& shot, float blend) {
    const float spent = ticks_old(word.age, blend) / static_cast<float>(word.life);
    Point at = shot.to_screen(word.place + word.drift * eased_out(spent));
    const Rect all = canvas.visible();
    if (!all.inset(-60).contains(at)) {
        return;
    }
    canvas.set_opacity(std::min(word.opacity, 4 - 4 * spent));
    if (word.lettering) {
        const float arriving = 1 - eased_out(ticks_old(word.age, blend) / 6);
        return draw_headline(canvas, word, *word.lettering, at + word.lettering->from * arriving);
    }
    const float pop = word.age < 2 ? 1.35F : word.age < 4 ? 1.15F : 1;
    const TextStyle style{.size = word.size * pop * word.zoom,
                          .colour = word.colour,
                          .font = Font::bold,
                          .align = Align::centre,
                          .outline = word.is_number ? 2.6F : 2.2F,
                          .tracking = word.is_number ? 0 : 0.8F,
                          .slant = 0.18F};
    const float half = canvas.measure(word.text, style) / 2 + 8;
    at = {std::min(std::max(at.x, all.x + half), all.right() - half), std::max(at.y, all.y + 24)};
    if (word.status) {
        const float size = emblem_size * pop * word.zoom;
        draw_emblem(canvas, *word.status, at - Point{word.text.empty() ? 0 : half - 6, 0}, size);
        at.x += size / 2;
    }
    canvas.text(word.text, at, style);
    canvas.text(word.note, at + Point{0, style.size * 0.4F + 9 * word.zoom},
                {.size = note_size * word.zoom,
                 .colour = rgb(0xcfe0f8),
                 .font = Font::bold,
                 .align = Align::centre,
                 .outline = 1.8F});
}

} // namespace

Rect Word::box() const {
    const float letters =
        static_cast<float>(text.size()) +
        (amount.empty() ? 0 : 0.5F + amount_zoom * static_cast<float>(amount.size()));
    const float width =
        std::max(size * 0.72F * letters, note_size * 0.46F * static_cast<float>(note.size()));
    const float height = size * (amount.empty() ? 1 : amount_zoom);
    const Point half =
        (status ? Point{width + emblem_size + 4, emblem_size} : Point{width + 4, height}) * zoom /
        (2 * camera_zoom);
    const Point below{0, note.empty() ? 0 : (note_size + 2) * zoom / camera_zoom};
    return bounds_of(
        {place - half, place + half + below, place + drift - half, place + drift + half + below});
}

bool Words::make_way_for(const Word& word) {
    ++offered_;
    const auto rival = [&](const Word& other) {
        return !word.is_number && !other.is_number && other.about == word.about;
    };
    const auto holds = [&](const Word& other) {
        if (!word.amount.empty()) {
            return !other.amount.empty() && other.age < glimpse_ticks;
        }
        if (word.lettering && other.lettering && other.age >= glimpse_ticks) {
            return false;
        }
        return other.size >= word.size && other.age < reading_ticks;
    };
    if (std::ranges::any_of(all_,
                            [&](const Word& other) { return rival(other) && holds(other); })) {
        return false;
    }
    std::erase_if(all_, rival);
    return true;
}

void Words::add(Word word) {
    if (all_.size() >= most_words) {
        all_.erase(all_.begin());
    }
    all_.push_back(std::move(word));
}

void Words::advance(const std::function<bool(Rect)>& hides_a_player) {
    for (Word& word : all_) {
        ++word.age;
        word.opacity = next_label_opacity(word.opacity, hides_a_player(word.box()));
    }
    std::erase_if(all_, [](const Word& word) { return word.age > word.life; });
}

void Words::draw(Canvas& canvas, const Shot& shot, float blend) const {
    for (const Word& word : all_) {
        draw_word(canvas, word, shot, blend);
    }
    canvas.set_opacity(1);
}

} // namespace riposte::render
