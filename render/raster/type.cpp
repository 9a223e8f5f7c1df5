#include "render/raster/type.h"

#include "render/palette.h"
#include "render/raster/cache.h"
#include "render/raster/fonts.h"
#include "render/raster/owned.h"
#include "support/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <utility>

namespace riposte::render {
namespace {

constexpr int most_letters = 2000; // Pango wraps an unbroken word in quadratic time

// All text is shaped at one size and then scaled, so a layout is the same in every window, and
// fontconfig is asked once a face.
constexpr int shaped_pixels = 16;
constexpr float pango_units_an_em = shaped_pixels * PANGO_SCALE;
// Inter would draw "3x9" as "3×9" and "->" as an arrow, and Garamond's own 10 reads as "Io".
constexpr const char* plain_forms = "calt=0,liga=0,lnum=1";

// Valid and composed, so that an accent comes from its letter's font. Each control character but
// the one that is `kept` becomes a space, and an ellipsis stands for all past `room` letters.
std::string drawable(std::string_view words, int room = most_letters, std::string_view kept = {}) {
    std::string text;
    for (int count = 0; !words.empty() && count < room; ++count) {
        const Letter letter = pop_letter(words);
        const bool control =
            g_unichar_iscntrl(letter.code) != 0 || letter.code == 0x2028 || letter.code == 0x2029;
        text += control && letter.bytes != kept ? " " : utf8_of(letter.code);
    }
    text += words.empty() ? "" : "…";
    return Owned<char, g_free>(g_utf8_normalize(text.c_str(), -1, G_NORMALIZE_NFC)).get();
}

int pango_units(float ems) {
    return static_cast<int>(std::clamp(ems, -1e4F, 1e4F) * pango_units_an_em);
}

float ems_of(int units) {
    return static_cast<float>(units) / pango_units_an_em;
}

PangoAttribute* font_attribute(Font font, float ems) {
    const Owned<PangoFontDescription, pango_font_description_free> description(
        pango_font_description_from_string(font_description(font)));
    pango_font_description_set_absolute_size(description.get(), ems * pango_units_an_em);
    return pango_attr_font_desc_new(description.get());
}

// Text with its attributes, put together a run at a time.
struct StyledText {
    std::string text;
    Owned<PangoAttrList, pango_attr_list_unref> attributes{pango_attr_list_new()};

    // `words` will stand `offset` bytes past the end of the text so far.
    void add(std::string_view words, PangoAttribute* attribute, std::size_t offset = 0) const {
        attribute->start_index = static_cast<guint>(text.size() + offset);
        attribute->end_index = static_cast<guint>(text.size() + offset + words.size());
        pango_attr_list_insert(attributes.get(), attribute);
    }

    // The bold Garamond has only old-style figures, so it borrows Inter's at its capitals' height.
    void add_lining_figures(std::string_view words) const {
        constexpr std::string_view digits = "0123456789";
        for (std::size_t at = 0;
             (at = words.find_first_of(digits, at)) != std::string_view::npos;) {
            const std::string_view number =
                words.substr(at, words.find_first_not_of(digits, at) - at);
            add(number, font_attribute(Font::medium, 0.88F), at);
            at += number.size();
        }
    }

    void add_words(std::string_view words, Font font, float tracking_ems) {
        add(words, font_attribute(font, 1));
        if (font == Font::name) {
            add_lining_figures(words);
        }
        add(words, pango_attr_insert_hyphens_new(FALSE));
        if (!has_joined_letters(words)) {
            add(words, pango_attr_font_features_new(plain_forms));
            add(words, pango_attr_letter_spacing_new(pango_units(tracking_ems)));
        }
        text += words;
    }

    void add_gap(float ems) {
        constexpr std::string_view object = "\ufffc";
        const PangoRectangle box{0, 0, pango_units(ems), 0};
        add(object, pango_attr_shape_new(&box, &box));
        text += object;
    }
};

bool has_colour_font(const PangoLayoutLine& line) {
    FcBool colour = FcFalse;
    for (const GSList* run = line.runs; run != nullptr && colour == FcFalse; run = run->next) {
        if (PangoFont* font = static_cast<PangoGlyphItem*>(run->data)->item->analysis.font) {
            FcPatternGetBool(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_COLOR, 0, &colour);
        }
    }
    return colour != FcFalse;
}

// `baseline` is in pixels below the image's anchor.
void draw_line(Image& image, PangoLayoutLine& line, const TextStyle& style, float em,
               float baseline) {
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(image.pixels.data()), CAIRO_FORMAT_ARGB32, image.width,
        image.height, image.width * pixel_bytes));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    const float zoom = em / shaped_pixels;
    const Point origin = Point{image.anchor} + Point{-style.slant * baseline, baseline};
    const cairo_matrix_t placed{zoom, 0, -style.slant * zoom, zoom, origin.x, origin.y};
    cairo_set_matrix(cairo.get(), &placed);
    const Rgba ink{style.colour.red, style.colour.green, style.colour.blue};
    cairo_set_source_rgb(cairo.get(), ink.red / 255.0, ink.green / 255.0, ink.blue / 255.0);
    if (has_colour_font(line)) { // emoji, which have no outlines
        pango_cairo_show_layout_line(cairo.get(), &line);
        return;
    }
    // Cairo puts glyphs on whole pixels, which spaces small letters unevenly; outlines are exact.
    pango_cairo_layout_line_path(cairo.get(), &line);
    cairo_fill(cairo.get());
    // Light letters on a dark ground look thin unless part coverage counts for more.
    const Pixel solid = premultiplied(ink);
    for (Pixel& pixel : image.pixels) {
        const unsigned cover = pixel >> 24U;
        pixel = scaled(solid, cover + cover * (255 - cover) / 700 + cover / 255);
    }
}

} // namespace

struct Typesetter::Parts {
    Owned<PangoContext, g_object_unref> context{
        pango_font_map_create_context(pango_cairo_font_map_get_default())};
    Owned<PangoLayout, g_object_unref> layout{pango_layout_new(context.get())};
    std::array<float, sim::count_of<Font>> capital_ems{};
    Cache<float> widths{4096 * least_entry_bytes}; // in ems
    Cache<std::string> shortened{512 * least_entry_bytes};
    Cache<WrappedText> wrapped{512 * least_entry_bytes};

    // A negative width never wraps.
    void lay_out(const StyledText& styled, Direction direction, int width = -1) const {
        const bool reversed =
            (direction == Direction::neutral ? direction_of(styled.text) : direction) ==
            Direction::right_to_left;
        pango_context_set_base_dir(context.get(),
                                   reversed ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
        pango_layout_set_width(layout.get(), width);
        pango_layout_set_attributes(layout.get(), styled.attributes.get());
        pango_layout_set_text(layout.get(), styled.text.c_str(), -1);
    }

    // It lasts until the next layout.
    [[nodiscard]] PangoLayoutLine* line_of(std::string_view words, const TextStyle& style) const {
        StyledText styled;
        styled.add_words(drawable(words), style.font,
                         style.size > 0 ? style.tracking / style.size : 0);
        lay_out(styled, style.direction);
        return pango_layout_get_line_readonly(layout.get(), 0);
    }
};

Typesetter::Typesetter() : parts_(std::make_unique<Parts>()) {
    prefer_exact_faces();
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(parts_->context.get(), options.get());
    pango_context_set_round_glyph_positions(parts_->context.get(), FALSE);
    pango_layout_set_auto_dir(parts_->layout.get(), FALSE);
    pango_layout_set_wrap(parts_->layout.get(), PANGO_WRAP_WORD_CHAR);
    for (std::size_t index = 0; index < sim::count_of<Font>; ++index) {
        const auto font = static_cast<Font>(index);
        font_path(font); // throws if it is missing
        PangoRectangle ink{};
        pango_layout_line_get_extents(parts_->line_of("H", {.font = font}), &ink, nullptr);
        parts_->capital_ems.at(index) = ems_of(-ink.y);
    }
}

Typesetter::~Typesetter() = default;

float Typesetter::measure(std::string_view words, const TextStyle& style) {
    const Key key = Key::of(words, style.font, style.tracking / style.size);
    return style.size * parts_->widths.find_or_add(key, [&] {
        PangoRectangle logical{};
        pango_layout_line_get_extents(parts_->line_of(words, style), nullptr, &logical);
        return ems_of(logical.width);
    });
}

WrappedText Typesetter::wrap(std::span<const TextRun> runs, float size, float width) {
    Key key = Key::of(size, width);
    for (const TextRun& run : runs) {
        key = key.with(run.words, run.font, run.gap);
    }
    return parts_->wrapped.find_or_add(key, [&] {
        StyledText styled;
        std::vector<std::size_t> ends; // of each run, in the text
        int room = most_letters;
        for (std::size_t run = 0; run < runs.size() && room >= 0; ++run) {
            if (runs[run].gap > 0) {
                styled.add_gap(runs[run].gap / size);
            } else {
                styled.add_words(drawable(runs[run].words, room, "\n"), runs[run].font, 0);
            }
            room -= letters_in(runs[run].words);
            ends.push_back(styled.text.size());
        }
        parts_->lay_out(styled, Direction::neutral, std::max(0, pango_units(width / size)));
        WrappedText lines;
        for (const GSList* link = pango_layout_get_lines_readonly(parts_->layout.get());
             link != nullptr; link = link->next) {
            const auto* line = static_cast<const PangoLayoutLine*>(link->data);
            auto at = static_cast<std::size_t>(line->start_index);
            const std::size_t end = at + static_cast<std::size_t>(line->length);
            for (lines.emplace_back(); at < end; at += lines.back().back().words.size()) {
                const auto run_end = std::ranges::upper_bound(ends, at);
                lines.back().push_back({static_cast<std::size_t>(run_end - ends.begin()),
                                        styled.text.substr(at, std::min(end, *run_end) - at)});
            }
        }
        return lines;
    });
}

std::string Typesetter::shorten(std::string_view words, float width, const TextStyle& style) {
    const auto fits = [&](std::string_view text) { return measure(text, style) <= width + 0.01F; };
    if (fits(words)) {
        return std::string{words};
    }
    const Key key = Key::of(words, style.font, style.size, style.tracking, width);
    return parts_->shortened.find_or_add(key, [&] {
        const std::string text = drawable(words);
        // The mark keeps the ellipsis at the end of an Arabic name inside an English line.
        const char* ellipsis = direction_of(text) == Direction::right_to_left ? "…\u200f" : "…";
        const auto cut_before = [&](std::string_view grapheme) {
            const std::string_view kept{text.data(), grapheme.data()};
            return std::string{kept.substr(0, kept.find_last_not_of(' ') + 1)}.append(ellipsis);
        };
        const std::vector<std::string_view> graphemes = graphemes_of(text);
        const auto too_far = std::ranges::partition_point(graphemes, fits, cut_before);
        return too_far == graphemes.begin() ? ellipsis : cut_before(*std::prev(too_far));
    });
}

Image Typesetter::rasterise(std::string_view words, const TextStyle& style, float scale) {
    const float em = style.size * scale;
    const float rim = style.outline * scale;
    const float baseline = std::round(parts_->capital_ems.at(sim::index_of(style.font)) * em / 2);
    // A line ends well past the screen's edge, which bounds the size of its picture.
    constexpr float longest_line = 2 * screen_width;
    PangoLayoutLine* line = parts_->line_of(shorten(words, longest_line, style), style);
    PangoRectangle ink{};
    pango_layout_line_get_extents(line, &ink, nullptr);
    // Accents can be stacked without end.
    const Rect inked = intersection({ems_of(ink.x) * em, ems_of(ink.y) * em + baseline,
                                     ems_of(ink.width) * em, ems_of(ink.height) * em},
                                    {-em, -1.5F * em, longest_line * scale + 2 * em, 3 * em});
    if (inked.width <= 0 || inked.height <= 0) {
        return {};
    }
    Image image = image_around(inked.inset(-rim - std::abs(style.slant) * em - 2));
    draw_line(image, *line, style, em, baseline);
    if (rim > 0) {
        add_rim(image, rim, palette::ink);
    }
    return image;
}

} // namespace riposte::render
