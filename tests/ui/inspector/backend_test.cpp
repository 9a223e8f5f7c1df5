#include "render/offscreen.h"
#include "ui/inspector/backend.h"
#include "ui/inspector/versions.h"

#include <gtest/gtest.h>
#include <imgui.h>

namespace riposte::ui {
namespace {

// ImGui shows a letter that a face lacks as '?', which would hide the sign of a score's part.
TEST(InspectorFaces, HoldTheSignsThatScoresAreWrittenWithAtEachSizeOfWindow) {
    const render::Offscreen screen(64, 64);
    inspector::Backend backend(screen.renderer());
    for (const float scale : {1.0F, 2.0F}) {
        backend.prepare(scale);
        ImGui::GetIO().DisplaySize = {64, 64};
        ImGui::NewFrame();
        EXPECT_EQ(ImGui::GetFontSize(), 14 * scale);
        for (ImFont* face : backend.faces()) {
            for (const char16_t sign : {u'−', u'→', u'…'}) {
                EXPECT_TRUE(inspector::has_letter(*face, sign)) << "letter " << int{sign};
            }
            EXPECT_FALSE(inspector::has_letter(*face, u'ế')) << "in Inter, but not in the atlas";
        }
        backend.render();
    }
}

} // namespace
} // namespace riposte::ui
