// Brief messages that show over the fight and the menus alike: draw them last.
#pragma once

#include "ui/settings.h"

#include <string>
#include <vector>

namespace riposte::render {
class Canvas;
}

namespace riposte::ui {

enum class Tone : std::uint8_t { plain, warning };

class Notices {
public:
    void post(std::string text, Tone tone = Tone::plain);
    void draw(render::Canvas& canvas, const Settings& settings, double seconds);

    struct Notice {
        std::string text;
        Tone tone = Tone::plain;
        std::optional<double> shown_at; // its time runs from the first frame that shows it
    };
    [[nodiscard]] const std::vector<Notice>& pending() const { return notices_; }

private:
    std::vector<Notice> notices_;
};

} // namespace riposte::ui
