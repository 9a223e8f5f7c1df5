// Lays a screen out at both ends of the text size and with overlong names.
// With RIPOSTE_SCREENS=FOLDER each is also saved there as a picture, at two sizes.
#pragma once

#include "render/offscreen.h"
#include "tests/ui/sample_fight.h"
#include <cstdlib>
#include <fstream>
#include <functional>
#include <gtest/gtest.h>

namespace riposte::ui::test {

struct Variant {
    const char* name;
    int text_percent;
    Names names;
};

inline constexpr std::array variants{Variant{"usual", 100, Names::usual},
                                     Variant{"large", 150, Names::usual},
                                     Variant{"long", 150, Names::long_and_accented},
                                     Variant{"medium", 110, Names::long_and_accented},
                                     Variant{"scripts", 100, Names::other_scripts}};

// Empty when no words overlap or leave the screen.
inline std::string layout_faults(Transcript drawn) {
    std::erase_if(drawn, [](const DrawnText& text) {
        return text.words.find_first_not_of(' ') == std::string::npos;
    });
    std::string faults;
    for (auto text = drawn.begin(); text != drawn.end(); ++text) {
        if (!render::whole_screen.contains({text->box.x, text->box.y}) ||
            !render::whole_screen.contains({text->box.right(), text->box.bottom()})) {
            faults += "\n'" + text->words + "' leaves the screen";
        }
        for (auto other = text + 1; other != drawn.end(); ++other) {
            if (text->box.inset(0.6F).overlaps(other->box.inset(0.6F))) {
                faults += "\n'" + text->words + "' overlaps '" + other->words + "'";
            }
        }
    }
    return faults;
}

template <class Sample> void save_pictures(Sample& sample, const std::string& name) {
    const char* folder = std::getenv("RIPOSTE_SCREENS");
    if (folder == nullptr) {
        return;
    }
    static const std::array<render::Offscreen, 2> screens{{{1280, 720}, {1920, 1080}}};
    static std::array<render::Canvas, 2> canvases{
        {{screens[0].renderer(), "assets"}, {screens[1].renderer(), "assets"}}};
    for (render::Canvas& canvas : canvases) {
        words_of(sample, canvas);
        const render::Capture picture = canvas.capture();
        std::ofstream(std::string(folder) + "/" + name + "-" + std::to_string(picture.height) +
                          ".png",
                      std::ios::binary)
            << render::encode_png(picture);
    }
}

template <class Sample>
void check_layout(const std::string& name, const std::function<void(Sample&)>& arrange) {
    for (const Variant& variant : variants) {
        Sample sample(variant.names);
        sample.settings.text_percent = variant.text_percent;
        arrange(sample);
        const Transcript drawn = words_of(sample);
        EXPECT_FALSE(drawn.empty()) << name;
        EXPECT_EQ(layout_faults(drawn), "") << name << ", " << variant.name;
        save_pictures(sample, name + "-" + variant.name);
    }
}

} // namespace riposte::ui::test
