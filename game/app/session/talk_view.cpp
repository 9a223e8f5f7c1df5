#include "game/app/session/talk_view.h"

namespace riposte::game {
namespace {

// The ground of each hostile tell, the pin over its source, and the players.
std::vector<render::Rect> what_talk_must_not_hide(const render::Scene& scene,
                                                  const sim::Choreography& now) {
    constexpr float pin_height = 70;
    std::vector<render::Rect> boxes;
    for (const sim::Telegraph& tell : now.telegraphs) {
        if (tell.room != scene.room() || tell.side == sim::Side::party) {
            continue;
        }
        boxes.push_back(render::bounds_of(scene.to_screen(tell.area)));
        if (const std::optional<render::Rect> body = scene.body_of(tell.source)) {
            boxes.push_back(
                {body->x, body->y - pin_height, body->width, pin_height + body->height});
        }
    }
    for (const sim::PlayerPanel& panel : now.players) {
        if (const std::optional<render::Rect> body = scene.body_of(panel.fighter)) {
            boxes.push_back(body->inset(body->width / 4));
        }
    }
    return boxes;
}

} // namespace

float draw_talk(Session& session, double seconds, ui::Transcript* transcript) {
    View& view = session.view;
    if (!view.talk.has_more_to_say() && !view.talk.entering()) {
        return 0;
    }
    return view.talk.draw(ui::pen_for(view.canvas, session.settings, seconds, transcript),
                          session.fight.pack().stage, view.hud.talk_floor(),
                          what_talk_must_not_hide(view.scene, session.seen()));
}

} // namespace riposte::game
