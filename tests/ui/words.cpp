#include "tests/ui/words.h"

#include "render/offscreen.h"
#include "support/text.h"

namespace riposte::ui::test {

render::Canvas& test_canvas() {
    // Words are laid out in logical units, so a small picture reads the same and draws sooner.
    static const render::Offscreen screen(320, 180);
    static render::Canvas canvas(screen.renderer(), "assets");
    return canvas;
}

std::string joined(const Transcript& transcript) {
    std::string all;
    for (const DrawnText& text : transcript) {
        all += text.words;
    }
    return replace_all(all, "\u00a0", " ");
}

testing::AssertionResult has_words(const Transcript& transcript, std::string_view words) {
    const std::string all = joined(transcript);
    return testing::AssertionResult(all.find(words) != std::string::npos) << all;
}

} // namespace riposte::ui::test
