#include "game/app/session/talk_view.h"

namespace riposte::game {
namespace {

ui::KeepClear what_talk_must_not_hide(const render::Scene& scene, const sim::Choreography& now) {
    ui::KeepClear boxes{.figures = scene.focus()};
    for (const sim::Telegraph& tell : now.telegraphs) {
        if (tell.room != scene.room() || tell.side == sim::Side::party) {
            continue;
        }
        boxes.tells.push_back(render::bounds_of(scene.to_screen(tell.area)));
        if (const std::optional<render::Rect> body = scene.body_of(tell.source)) {
            boxes.figures.push_back(*body);
        }
    }
    return boxes;
}

} // namespace

void draw_talk(Session& session, double seconds, ui::Transcript* transcript) {
    View& view = session.view;
    if (view.talk.has_more_to_say() || view.talk.entering()) {
        view.talk.draw(ui::pen_for(view.canvas, session.settings, seconds, transcript),
                       session.fight.pack().stage, view.hud.free_room(),
                       what_talk_must_not_hide(view.scene, session.seen()));
    }
}

} // namespace riposte::game
