#include "render/fight/words.h"
#include "render/badge.h"
#include "render/easing.h"
#include "render/palette.h"

namespace riposte::render {
namespace {

constexpr std::size_t most_words = 40;
constexpr int reading_ticks = 16; // for which a word holds its place against a lesser one
constexpr float note_size = 11;
constexpr float emblem_size = 26;

void draw_word(Canvas& canvas, const Word& word, const Shot& shot, float blend) {
    const float spent = ticks_old(word.age, blend) / static_cast<float>(word.life);
    Point at = shot.to_screen(word.place + word.drift * eased_out(spent));
    const Rect all = canvas.visible();
    if (!all.inset(-60).contains(at)) {
        return;
    }
    const float pop = word.age < 2 ? 1.35F : word.age < 4 ? 1.15F : 1;
    const TextStyle style{.size = word.size * pop * word.zoom,
                          .colour = word.colour,
                          .font = Font::bold,
                          .align = Align::centre,
                          .outline = word.shines      ? 3.4F
                                     : word.is_number ? 2.6F
                                                      : 2.2F,
                          .tracking = word.is_number ? 0 : 0.8F,
                          .slant = 0.18F};
    const float half = canvas.measure(word.text, style) / 2 + 8;
    at = {std::min(std::max(at.x, all.x + half), all.right() - half), std::max(at.y, all.y + 24)};
    canvas.set_opacity(std::min(word.opacity, 4 - 4 * spent));
    if (word.status) {
        const float size = emblem_size * pop * word.zoom;
        draw_emblem(canvas, *word.status, at - Point{word.text.empty() ? 0 : half - 6, 0}, size);
        at.x += size / 2;
    }
    if (word.shines) {
        canvas.glow(at, {half + 24, style.size}, faded(palette::ink, 0.6F));
    }
    canvas.text(word.text, at, style);
    if (word.shines) { // its upper half is lit
        TextStyle lit = style;
        lit.colour = mixed(word.colour, palette::white, 0.62F);
        canvas.set_clip(Rect{all.x, all.y, all.width, at.y - all.y});
        canvas.text(word.text, at, lit);
        canvas.set_clip(std::nullopt);
    }
    canvas.text(word.note, at + Point{0, style.size * 0.4F + 9 * word.zoom},
                {.size = note_size * word.zoom,
                 .colour = rgb(0xcfe0f8),
                 .font = Font::bold,
                 .align = Align::centre,
                 .outline = 1.8F});
}

} // namespace

Rect Word::box() const {
    const float width = std::max(size * 0.72F * static_cast<float>(text.size()),
                                 note_size * 0.46F * static_cast<float>(note.size()));
    const Point half =
        (status ? Point{width + emblem_size + 4, emblem_size} : Point{width + 4, size}) * zoom /
        (2 * camera_zoom);
    const Point below{0, note.empty() ? 0 : (note_size + 2) * zoom / camera_zoom};
    return bounds_of(
        {place - half, place + half + below, place + drift - half, place + drift + half + below});
}

bool Words::make_way_for(const Word& word) {
    ++offered_;
    const auto rival = [&](const Word& other) {
        return word.has_a_name() && other.has_a_name() && other.about == word.about;
    };
    if (!word.is_number && std::ranges::any_of(all_, [&](const Word& other) {
            return rival(other) && other.size >= word.size && other.age < reading_ticks;
        })) {
        return false;
    }
    std::erase_if(all_, [&](const Word& other) { return rival(other) && !other.is_number; });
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
