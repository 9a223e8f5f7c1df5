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
inline std::string layout_faults(Transcript drawn, render::Rect screen = render::whole_screen) {
    std::erase_if(drawn, [](const DrawnText& text) {
        return text.words.find_first_not_of(' ') == std::string::npos;
    });
    std::string faults;
    for (auto text = drawn.begin(); text != drawn.end(); ++text) {
        if (!screen.contains({text->box.x, text->box.y}) ||
            !screen.contains({text->box.right(), text->box.bottom()})) {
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

// Words may stand on a plate's top edge, as a tab does, but not run over a side or the foot.
inline bool spills(render::Rect words, render::Rect plate) {
    return plate.overlaps(words) && words.y >= plate.y &&
           (words.x < plate.x || words.right() > plate.right() || words.bottom() > plate.bottom());
}

// For text that we ship. As well as those, no words may be cut short, run off their plate or be
// hidden by a later one.
inline std::string text_faults(const Transcript& drawn, render::Rect screen) {
    std::string faults = layout_faults(drawn, screen);
    for (auto text = drawn.begin(); text != drawn.end(); ++text) {
        if (text->cut) {
            faults += "\n'" + text->words + "' is cut short";
        }
        if (text->words.find_first_not_of(' ') == std::string::npos) {
            continue;
        }
        const render::Rect box = text->box.inset(0.6F);
        for (auto plate = drawn.begin(); plate != drawn.end(); ++plate) {
            if (plate->is_plate && plate > text && plate->box.overlaps(box)) {
                faults += "\n'" + text->words + "' is under a plate";
            } else if (plate->is_plate && spills(box, plate->box)) {
                faults += "\n'" + text->words + "' runs off its plate";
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
