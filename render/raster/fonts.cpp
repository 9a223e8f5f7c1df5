#include "render/raster/fonts.h"

#include "render/raster/owned.h"
#include "support/error.h"

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <utility>

namespace riposte::render {
namespace {

struct FontNames {
    const char* pango;
    const char* fontconfig;
};

constexpr sim::EnumTable<Font, FontNames> font_names{
    FontNames{"Inter,sans-serif,", "Inter:weight=80:roman"},
    FontNames{"Inter,sans-serif, Medium", "Inter:medium:roman"},
    FontNames{"Inter,sans-serif, Bold", "Inter:bold:roman"},
    FontNames{"EB Garamond 12,Inter,serif, Bold", "EB Garamond 12:bold:roman"},
    FontNames{"EB Garamond 12,Inter,serif,", "EB Garamond 12:weight=80:roman"},
    FontNames{"EB Garamond 12,Inter,serif, Italic", "EB Garamond 12:weight=80:italic"}};

// The file with the pattern's first family, weight and slant; empty if none has all three.
std::string exact_file(FcPattern* wanted) {
    const Owned<FcPattern, FcPatternDestroy> face(FcPatternCreate());
    for (const char* property : {FC_FAMILY, FC_WEIGHT, FC_SLANT}) {
        if (FcValue value{}; FcPatternGet(wanted, property, 0, &value) == FcResultMatch) {
            FcPatternAdd(face.get(), property, value, FcTrue);
        }
    }
    const Owned<FcFontSet, FcFontSetDestroy> found(FcFontList(nullptr, face.get(), nullptr));
    FcChar8* file = nullptr;
    if (found && found->nfont > 0) {
        FcPatternGetString(found->fonts[0], FC_FILE, 0, &file);
    }
    return file != nullptr ? reinterpret_cast<const char*>(file) : "";
}

// Fontconfig ranks the user's language above weight, and the bold Garamond has too few accents to
// count as supporting any. A file outranks both.
void name_exact_file(FcPattern* pattern, gpointer /*unused*/) {
    if (const std::string file = exact_file(pattern); !file.empty()) {
        FcPatternAddString(pattern, FC_FILE, reinterpret_cast<const FcChar8*>(file.c_str()));
    }
}

} // namespace

const char* font_description(Font font) {
    return font_names[font].pango;
}

std::string font_path(Font font) {
    const std::string_view name = font_names[font].fontconfig;
    const Owned<FcPattern, FcPatternDestroy> pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>(name.data())));
    std::string file = exact_file(pattern.get());
    if (file.empty()) {
        throw BadInput(fmt::format("the font {} is not installed; install the packages "
                                   "fonts-inter and fonts-ebgaramond",
                                   name.substr(0, name.find(':'))));
    }
    return file;
}

void prefer_exact_faces() {
    // Setting it empties Pango's caches.
    if (thread_local bool done = false; !std::exchange(done, true)) {
        pango_fc_font_map_set_default_substitute(
            PANGO_FC_FONT_MAP(pango_cairo_font_map_get_default()), name_exact_file, nullptr,
            nullptr);
    }
}

} // namespace riposte::render
