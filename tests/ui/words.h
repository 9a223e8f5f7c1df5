// Reading what a screen has drawn.
#pragma once

#include "render/canvas.h"
#include "ui/kit/transcript.h"

#include <gtest/gtest.h>

namespace riposte::ui::test {

render::Canvas& test_canvas();
std::string joined(const Transcript& transcript);
testing::AssertionResult has_words(const Transcript& transcript, std::string_view words);

} // namespace riposte::ui::test
