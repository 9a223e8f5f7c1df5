#include "render/offscreen.h"
#include "ui/inspector/backend.h"

#include <gtest/gtest.h>
#include <imgui.h>

namespace riposte::ui {
namespace {

// ImGui shows a letter that a face lacks as '?', which would hide the sign of a score's part.
TEST(InspectorFaces, HoldTheSignsThatScoresAreWrittenWith) {
    const render::Offscreen screen(64, 64);
    inspector::Backend backend(screen.renderer());
    backend.prepare(1);
    for (const ImFont* face : backend.faces()) {
        for (const char16_t sign : {u'−', u'→', u'…'}) {
            EXPECT_NE(face->FindGlyphNoFallback(sign), nullptr) << "letter " << int{sign};
        }
    }
}

} // namespace
} // namespace riposte::ui
