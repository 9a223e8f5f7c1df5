// The installed fonts, found through fontconfig: Inter and EB Garamond, then any font that has a
// letter which they lack.
#pragma once

#include "render/canvas.h"

#include <string>

namespace riposte::render {

// A Pango font description, without a size.
const char* font_description(Font font);
// The face's file. Throws BadInput, naming the packages to install, if there is none.
std::string font_path(Font font);
// Makes this thread's Pango fonts prefer a face of exactly the family, weight and slant asked for.
void prefer_exact_faces();

} // namespace riposte::render
