#include "render/raster/blend.h"
#include "tests/render/pictures.h"

#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;

// In square logical units.
double white_area(const Screen& screen, const Capture& capture) {
    double sum = 0;
    for (const Rgba pixel : capture.pixels) {
        sum += pixel.red / 255.0;
    }
    return sum / screen.canvas.scale() / screen.canvas.scale();
}

TEST(Canvas, AShapeCoversItsTrueAreaAtAnyScale) {
    for (const int height : {360, 1080}) {
        Screen screen{height * 16 / 9, height};
        const Path disc = ellipse_path({300.3F, 200.7F}, {100, 100});
        EXPECT_NEAR(
            white_area(screen, drawing(screen, [&](Canvas& canvas) { canvas.fill(disc, Rgba{}); })),
            31'416, 250);
        EXPECT_NEAR(
            white_area(screen,
                       drawing(screen, [&](Canvas& canvas) { canvas.outline(disc, 6, Rgba{}); })),
            3770, 60);
    }
}

TEST(Canvas, NothingIsDrawnOutsideTheClip) {
    Screen screen{640, 360};
    const auto area_within = [&](Rect clip) {
        return white_area(screen, drawing(screen, [&](Canvas& canvas) {
                              canvas.set_clip(clip);
                              canvas.fill(rounded_path(whole_screen, 4), Rgba{});
                          }));
    };
    EXPECT_NEAR(area_within({100, 100, 200, 50}), 10'000, 100);
    EXPECT_EQ(area_within({100, 100, 0, 50}), 0);
}

TEST(Blend, ATintColoursThePictureAndNotWhatIsUnderIt) {
    Image under{{2, 1}, {0, 0}};
    under.pixels = {0xff0000c8, 0xff0000c8};
    Image picture{{1, 1}, {0, 0}};
    picture.pixels = {0xffffffff};
    blend(target_of(under), picture, {1, 0}, {200, 100, 0, 128});
    EXPECT_EQ(under.pixels, (std::vector<Pixel>{0xff0000c8, 0xff643264}));
}

TEST(Canvas, WithoutItsAssetsItSaysWhichFileIsMissing) {
    const Offscreen memory{16, 16};
    try {
        const Canvas canvas{memory.renderer(), "nowhere"};
        FAIL();
    } catch (const std::runtime_error& error) {
        EXPECT_STREQ(error.what(), "nowhere/poses.yaml: error: cannot read 'nowhere/poses.yaml': "
                                   "No such file or directory");
    }
}

} // namespace
} // namespace riposte::render
