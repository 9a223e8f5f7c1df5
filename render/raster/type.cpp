#include "render/raster/type.h"

#include "render/art/art_files.h"
#include "render/palette.h"

#include <algorithm>
#include <array>
#include <stb/stb_truetype.h>
#include <stdexcept>
#include <unistd.h>
#include <unordered_map>

namespace riposte::render {
namespace {

constexpr int replacement_letter = 0xfffd;
constexpr std::array<const char*, 6> face_files{
    "Inter-Regular.otf",     "Inter-Medium.otf",         "Inter-Bold.otf",
    "EBGaramond12-Bold.otf", "EBGaramond12-Regular.otf", "EBGaramond12-Italic.otf"};
// Where Debian, Fedora and Arch put the two families.
constexpr std::array<const char*, 7> font_folders{"opentype/inter/",
                                                  "opentype/ebgaramond/",
                                                  "rsms-inter-fonts/",
                                                  "eb-garamond-fonts/",
                                                  "inter/",
                                                  "OTF/",
                                                  ""};

struct Face {
    std::string bytes;
    stbtt_fontinfo info{};
    float ems_a_unit = 0;
    float capital_height = 0; // in ems
    std::unordered_map<int, float> kerning;
};

struct Glyph {
    Face* face = nullptr;
    int index = 0;
    float advance = 0; // in ems
};

[[noreturn]] void refuse_font(const std::string& fault) {
    throw std::runtime_error("the font " + fault +
                             "; install the packages fonts-inter and fonts-ebgaramond");
}

void load_face(Face& face, const std::string& path) {
    face.bytes = read_art_file(path).value_or("");
    const auto* data = reinterpret_cast<const unsigned char*>(face.bytes.data());
    if (face.bytes.empty() || stbtt_InitFont(&face.info, data, 0) == 0) {
        refuse_font(path + " is damaged");
    }
    face.ems_a_unit = stbtt_ScaleForMappingEmToPixels(&face.info, 1);
    int top = 0;
    stbtt_GetCodepointBox(&face.info, 'H', nullptr, nullptr, nullptr, &top);
    face.capital_height = static_cast<float>(top) * face.ems_a_unit;
}

// Steps over one letter. A byte that begins none counts as a letter that cannot be shown.
int next_letter(std::string_view words, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(words[at++]);
    if (lead < 0x80) {
        return lead < ' ' ? ' ' : lead;
    }
    const int following = std::countl_one(lead) - 1;
    if (following < 1 || following > 3) {
        return replacement_letter;
    }
    int letter = lead & (0x3f >> following);
    for (int count = 0; count < following; ++count, ++at) {
        if (at == words.size() || (words[at] & 0xc0) != 0x80) {
            return replacement_letter;
        }
        letter = letter << 6 | (words[at] & 0x3f);
    }
    return letter;
}

float kerning_of(const Glyph& before, const Glyph& after) {
    if (before.face != after.face) {
        return 0;
    }
    Face& face = *after.face;
    const auto [entry, fresh] = face.kerning.try_emplace(before.index << 15 ^ after.index, 0.0F);
    if (fresh) {
        entry->second =
            face.ems_a_unit *
            static_cast<float>(stbtt_GetGlyphKernAdvance(&face.info, before.index, after.index));
    }
    return entry->second;
}

void print_glyph(Image& image, const Glyph& glyph, Point pen, float em, Pixel colour) {
    const float zoom = glyph.face->ems_a_unit * em;
    const float left = std::floor(pen.x);
    Spot size{0, 0};
    Spot offset{0, 0};
    unsigned char* cover =
        stbtt_GetGlyphBitmapSubpixel(&glyph.face->info, zoom, zoom, pen.x - left, 0, glyph.index,
                                     &size.x, &size.y, &offset.x, &offset.y);
    const Spot corner = image.anchor + nearest({left, pen.y}) + offset;
    for (int y = std::max(0, -corner.y); y < std::min(size.y, image.height - corner.y); ++y) {
        for (int x = std::max(0, -corner.x); x < std::min(size.x, image.width - corner.x); ++x) {
            // Light letters on a dark ground look thin unless part coverage counts for more.
            const unsigned share = cover[y * size.x + x];
            Pixel& pixel = image.row(corner.y + y)[corner.x + x];
            pixel = over(scaled(colour, share + share * (255 - share) / 700 + share / 255), pixel);
        }
    }
    stbtt_FreeBitmap(cover, nullptr);
}

Image slanted(const Image& upright, float slant) {
    Image leaning{{upright.width, upright.height}, upright.anchor};
    for (int y = 0; y < upright.height; ++y) {
        const float shift = static_cast<float>(y - upright.anchor.y) * slant;
        const int whole = static_cast<int>(std::floor(shift));
        const auto part = static_cast<unsigned>((shift - static_cast<float>(whole)) * 256);
        for (int x = std::max(0, -whole); x < upright.width - std::max(0, whole + 1); ++x) {
            const Pixel* from = upright.row(y) + x + whole;
            leaning.row(y)[x] = scaled(from[0], 256 - part) + scaled(from[1], part);
        }
    }
    return leaning;
}

} // namespace

std::string font_path(Font font) {
    const std::string file = face_files.at(static_cast<std::size_t>(font));
    for (const std::string root : {"/usr/share/fonts/", "/usr/local/share/fonts/"}) {
        for (const char* folder : font_folders) {
            std::string path = (root + folder).append(file);
            if (access(path.c_str(), R_OK) == 0) {
                return path;
            }
        }
    }
    refuse_font(file + " is not under /usr/share/fonts");
}

struct Typesetter::Faces {
    std::array<Face, face_files.size()> all;
    std::unordered_map<int, Glyph> glyphs;

    // A letter that a face lacks comes from Garamond's fullest face, or else from Inter.
    const Glyph& glyph(Font font, int letter) {
        const auto [entry, fresh] = glyphs.try_emplace(letter * 8 + static_cast<int>(font));
        if (!fresh) {
            return entry->second;
        }
        Glyph& found = entry->second;
        for (const Font tried : {font, font >= Font::name ? Font::display : font, Font::regular}) {
            if (found.index == 0) {
                found.face = &all.at(static_cast<std::size_t>(tried));
                found.index = stbtt_FindGlyphIndex(&found.face->info, letter);
            }
        }
        int advance = 0;
        stbtt_GetGlyphHMetrics(&found.face->info, found.index, &advance, nullptr);
        found.advance = static_cast<float>(advance) * found.face->ems_a_unit;
        return found;
    }

    // Calls `visit(glyph, left, right, first_byte)` for each letter, until it returns false.
    template <class Visit>
    void walk(std::string_view words, const TextStyle& style, const Visit& visit) {
        Glyph before;
        float pen = 0;
        for (std::size_t at = 0; at < words.size();) {
            const std::size_t first_byte = at;
            const Glyph& letter = glyph(style.font, next_letter(words, at));
            const float left = pen + kerning_of(before, letter) * style.size;
            pen = left + letter.advance * style.size;
            if (!visit(letter, left, pen, first_byte)) {
                return;
            }
            pen += style.tracking;
            before = letter;
        }
    }
};

Typesetter::Typesetter() : faces_(std::make_unique<Faces>()) {
    for (std::size_t index = 0; index < face_files.size(); ++index) {
        load_face(faces_->all.at(index), font_path(static_cast<Font>(index)));
    }
}

Typesetter::~Typesetter() = default;

float Typesetter::measure(std::string_view words, const TextStyle& style) {
    float width = 0;
    faces_->walk(words, style, [&](const Glyph&, float, float right, std::size_t) {
        width = right;
        return true;
    });
    return width;
}

std::size_t Typesetter::fitting(std::string_view words, float width, const TextStyle& style) {
    std::size_t bytes = words.size();
    faces_->walk(words, style, [&](const Glyph&, float, float right, std::size_t first_byte) {
        const bool fits = right <= width + 0.01F;
        bytes = fits ? bytes : first_byte;
        return fits;
    });
    return bytes;
}

std::vector<std::string> Typesetter::wrap(std::string_view words, float width,
                                          const TextStyle& style) {
    std::vector<std::string> lines;
    while (!words.empty()) {
        const std::string_view paragraph = words.substr(0, words.find('\n'));
        std::size_t end = fitting(paragraph, width, style);
        if (end < paragraph.size()) {
            const std::size_t space = paragraph.rfind(' ', end);
            end = space != std::string_view::npos && space > 0 ? space : end;
            if (end == 0) {
                next_letter(paragraph, end);
            }
        }
        lines.emplace_back(paragraph.substr(0, end));
        end = std::min(paragraph.find_first_not_of(' ', end), paragraph.size());
        words.remove_prefix(std::min(words.size(), end == paragraph.size() ? end + 1 : end));
    }
    return lines;
}

std::string Typesetter::shorten(std::string_view words, float width, const TextStyle& style) {
    if (fitting(words, width, style) == words.size()) {
        return std::string{words};
    }
    constexpr std::string_view ellipsis = "…";
    words =
        words.substr(0, fitting(words, width - measure(ellipsis, style) - style.tracking, style));
    return std::string{words.substr(0, words.find_last_not_of(' ') + 1)}.append(ellipsis);
}

Image Typesetter::set(std::string_view words, const TextStyle& style, float scale) {
    const float em = style.size * scale;
    const float rim = style.outline * scale;
    const float margin = em * (0.15F + std::abs(style.slant)) + rim + 2;
    const float width = std::min(measure(words, style), 2 * screen_width) * scale;
    Image image = image_around(
        {-margin, -em * 0.66F - rim - 2, width + 2 * margin, em * 1.34F + 2 * rim + 4});
    const float baseline =
        faces_->all.at(static_cast<std::size_t>(style.font)).capital_height * em / 2;
    const Pixel colour = premultiplied({style.colour.red, style.colour.green, style.colour.blue});
    faces_->walk(words, style, [&](const Glyph& glyph, float left, float, std::size_t) {
        print_glyph(image, glyph, {left * scale, baseline}, em, colour);
        // The bold Garamond has few accents; a borrowed letter is struck twice to match it.
        if (style.font == Font::name &&
            glyph.face == &faces_->all.at(static_cast<std::size_t>(Font::display))) {
            print_glyph(image, glyph, {left * scale + em / 30, baseline}, em, colour);
        }
        return left * scale < width;
    });
    if (style.slant != 0) {
        image = slanted(image, style.slant);
    }
    if (rim > 0) {
        add_rim(image, rim, palette::ink);
    }
    return image;
}

} // namespace riposte::render
