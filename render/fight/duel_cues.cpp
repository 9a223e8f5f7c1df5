// What the cues of a duel look like, but for its hits. The greatest are in coups.cpp.
#include "render/fight/cue_context.h"

namespace riposte::render {
namespace {

using sim::CueKind;

constexpr Rgba spray = rgb(0xb8f0ff);
constexpr std::string_view gathered_notice = "NEXT BLOW IS HEAVIER";

void show_slam(CueContext& c) {
    const sim::Barrier into = c.cue.as<sim::cue::Slammed>().into;
    if (c.target != nullptr) { // a hit-stop may still be holding it where the push began
        c.target->place = on_plane(c.target->figure.position);
        c.target->lag = {0, 0};
    }
    if (!is_fall(into)) {
        burst(c, c.chest(c.target) + c.along * 24.0F, 44, grit);
        return kick_up_dust(c, c.target, 8);
    }
    const bool water = into == sim::Barrier::water;
    const Point brink = c.feet(c.target) + c.along * plunge_reach;
    shatter(c, brink, water ? spray : grit, water ? 18 : 7);
    if (water) {
        quake(c, brink, 62, spray);
    }
    if (c.target != nullptr && !c.target->fighting() && !c.target->figure.player) {
        c.target->plunged_ago = 0;
        c.target->plunge_way = c.along;
    }
}

void show_feint(CueContext& c) {
    for (const sim::Telegraph& tell : c.scene.tells_before) {
        if (tell.blow == c.cue.blow && tell.source == c.cue.source) {
            mark_tell(c, tell, ParticleKind::husk, colour_of(c.signals(), tell));
        }
    }
    if (c.source != nullptr) {
        c.source->feinted_ago = 0;
    }
    c.near_a_player = !c.scene.crowded || c.near_a_player;
    say(c, c.source, "FEINT", palette::ivory, Weight::notice);
}

} // namespace

void drop_stale_notices(SceneState& scene) {
    std::erase_if(scene.words.all(), [&scene](const Word& word) {
        const Actor* about = scene.actor(word.about);
        return word.text == gathered_notice && about != nullptr &&
               about->figure.gathered_percent < 100;
    });
}

void show_duel_cue(CueContext& c) {
    switch (c.cue.kind()) {
    case CueKind::read:
        return show_read(c);
    case CueKind::broken:
        return show_break(c);
    case CueKind::finisher:
        return kick_up_dust(c, c.source, 5);
    case CueKind::slammed:
        return show_slam(c);
    case CueKind::feinted:
        return show_feint(c);
    case CueKind::gathered:
        c.near_a_player = !c.scene.crowded;
        ring(c, c.source, 100, c.signals().attack);
        return say(c, c.source, std::string{gathered_notice}, c.signals().attack, Weight::notice);
    case CueKind::returned:
        leave_echoes(c, c.signals().guard);
        return burst(c, c.chest(c.source) + c.along * 26.0F, 36, bright_gold);
    case CueKind::state_gained:
        if (c.cue.as<sim::cue::StateGained>().state == sim::State::off_balance &&
            c.scene.is_local(c.cue.target_player)) {
            say(c, c.target, "OFF-BALANCE", hostile, Weight::notice);
        }
        return;
    default:
        return;
    }
}

} // namespace riposte::render
