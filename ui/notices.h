// Brief messages that show over the fight and the menus alike: draw them last.
#pragma once

#include "ui/kit/giving_way.h"
#include "ui/kit/transcript.h"
#include "ui/settings.h"

#include <string>
#include <vector>

namespace riposte::render {
class Canvas;
}

namespace riposte::ui {

enum class Tone : std::uint8_t { plain, warning };

// Notices hang from the top of the box, and those that do not fit wait their turn. Over a fight
// they give way to the scene's focus.
struct NoticeRoom {
    render::Rect box{340, 10, 600, 300};
    std::vector<render::Rect> focus;
};

class Notices {
public:
    void post(std::string text, Tone tone = Tone::plain);
    void draw(render::Canvas& canvas, const Settings& settings, double seconds,
              const NoticeRoom& room = {}, Transcript* transcript = nullptr);
    [[nodiscard]] float bottom() const { return bottom_; } // of those last drawn; 0 with none

    struct Notice {
        std::string text;
        Tone tone = Tone::plain;
        std::optional<double> shown_at; // its time runs from the first frame that shows it
        GivingWay way;
    };
    [[nodiscard]] const std::vector<Notice>& pending() const { return notices_; }

private:
    std::vector<Notice> notices_;
    float bottom_ = 0;
};

} // namespace riposte::ui
