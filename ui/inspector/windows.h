// The panels in their windows and tabs.
#pragma once

#include "ui/inspector/desk.h"
#include "ui/inspector/layout.h"

namespace riposte::ui::inspector {

void draw_windows(Desk& desk, const Layout& layout, const render::Scene& scene,
                  render::Canvas& canvas);

} // namespace riposte::ui::inspector
