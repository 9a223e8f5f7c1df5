// The camera, in every shipped fight as a bot plays it.
#include "game/match/danger.h"
#include "game/match/play_out.h"
#include "tests/game/app/bench/laps.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct Framed {
    int ticks = 0;
    int player_cut_off = 0;
    int tells = 0;          // a tell counts on each of its ticks
    int tells_unseen = 0;   // neither its source nor its area is in view, and nobody to mark
    int sources_marked = 0; // out of view, and so marked at the edge
};

void note_framing(Framed& framed, const render::Scene& scene, render::Rect window,
                  const sim::Choreography& now) {
    const sim::Figure* self = figure_of(now, sim::PlayerId{0});
    const std::optional<render::Rect> body = self ? scene.body_of(self->id) : std::nullopt;
    if (!body) {
        return;
    }
    ++framed.ticks;
    framed.player_cut_off +=
        window.contains(body->corner()) && window.contains(body->far_corner()) ? 0 : 1;
    for (const sim::Telegraph& tell : now.telegraphs) {
        if (tell.target != self->id || tell.room != self->room) {
            continue;
        }
        const std::optional<render::Rect> source = scene.body_of(tell.source);
        ++framed.tells;
        framed.sources_marked += source && !window.contains(source->centre()) ? 1 : 0;
        framed.tells_unseen +=
            !source && !render::bounds_of(scene.to_screen(tell.area)).overlaps(window) ? 1 : 0;
    }
}

TEST(Framing, ThePlayerAndEveryTellAtThemAreInViewOrMarkedInEveryShippedFight) {
    Rig rig;
    show_title(rig.app);
    render::Scene& scene = rig.app.view.scene;
    const render::Rect window = rig.app.view.canvas.visible();
    Framed framed;
    for (const FightPlan& plan : every_encounter(rig.app)) {
        Match match = start_match(plan.pack, plan.setup);
        scene.set_stage(plan.pack->stage);
        const auto watch = [&](const Match& after, std::span<const sim::Command> /*commands*/) {
            scene.feed(after.choreography);
            note_framing(framed, scene, window, after.choreography);
        };
        play_out(match, make_bot(BotKind::skilled, plan.pack, sim::PlayerId{0}, 1), watch, {500});
        ASSERT_EQ(framed.player_cut_off + framed.tells_unseen, 0)
            << plan.pack->stage.encounters[plan.setup.encounter.index()].id;
    }
    EXPECT_GT(framed.tells, 2000);
    EXPECT_LT(framed.sources_marked, framed.tells / 50);
}

} // namespace
} // namespace riposte::game
