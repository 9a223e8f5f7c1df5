// The panels in their windows and tabs.
#pragma once

#include "ui/inspector/context.h"
#include "ui/inspector/layout.h"

namespace riposte::ui::inspector {

void draw_windows(Context& context, const Layout& layout, const render::Scene& scene,
                  render::Canvas& canvas);

} // namespace riposte::ui::inspector
