// The bar that fills from one blow to the next, with the combo window at its end.
#include "sim/rules/tuning.h"
#include "ui/hud/frame.h"
#include <algorithm>

namespace riposte::ui {
namespace {

bool winds_up_a_swing(const sim::Figure& figure) {
    return figure.activity == sim::Activity::windup && figure.action == sim::Action::attack;
}

// Without the rules, as in a replay, the wind-up's length is unknown and the bar waits it out full.
sim::Ticks until_blow(const HudFrame& frame, const Contender& player) {
    if (frame.view.tuning == nullptr) {
        return player.panel.swing_in;
    }
    return winds_up_a_swing(player.figure)
               ? player.figure.activity_length - player.figure.activity_elapsed
               : player.panel.swing_in + frame.view.tuning->player_windup_ticks;
}

// How long before the blow it opens on the screen: a press counts on the tick after the one shown,
// and only during the wind-up. 0 when there is no combo.
sim::Ticks combo_window(const HudFrame& frame, const Contender& player) {
    const sim::Tuning* tuning = frame.view.tuning;
    if (tuning == nullptr || player.seat == nullptr || !player.seat->has_combo) {
        return {};
    }
    return std::min(tuning->combo_ticks + sim::Ticks{1}, tuning->player_windup_ticks);
}

} // namespace

bool is_time_to_combo(const HudFrame& frame, const Contender& player) {
    const sim::Ticks window = combo_window(frame, player);
    return window > sim::Ticks{0} && winds_up_a_swing(player.figure) &&
           until_blow(frame, player) <= window;
}

void draw_swing_timer(const HudFrame& frame, const Contender& player, Rect box) {
    const Pen& pen = frame.pen;
    const sim::Ticks interval = player.panel.swing_interval;
    const bool open = is_time_to_combo(frame, player);
    const bool attacking = player.panel.autoattack == sim::Autoattack::attacking;
    draw_bar(pen, box,
             {share_of((interval - until_blow(frame, player)).value, interval.value),
              open        ? colour::white
              : attacking ? pen.signals.attack
                          : colour::dim});
    const float width = box.width * share_of(combo_window(frame, player).value, interval.value);
    if (width > 0) {
        const Rect window{box.right() - width, box.y, width, box.height};
        pen.canvas.outline(render::box_path(window.inset(-1.5F)), open ? 2.4F : 1.2F,
                           open ? colour::white : colour::gold);
    }
}

} // namespace riposte::ui
