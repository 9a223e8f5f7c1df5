// Tells the camera what the fight is, and when to push in on it.
#include "render/fight/scene_state.h"

namespace riposte::render {
namespace {

constexpr float fight_reach = 760; // foes this near a player are the fight
constexpr float ally_reach = 300;
constexpr int fallen_in_frame_ticks = 70;
// With more foes than these the camera is no closer than the middle stop, and the widest.
constexpr int most_in_a_duel = 3;
constexpr int most_in_a_skirmish = 5;

constexpr Push break_push{0.09F, 22, 0.25F};
constexpr Push finisher_push{0.15F, 30, 0.28F};
constexpr Push entrance_push{0.2F, 70, 0.05F};
constexpr Push phase_push{0.16F, 50, 0.14F};
constexpr Push death_push{0.24F, 110, 0.1F};

// By its true place, so that a hit-stop does not move the camera.
Rect standing_room(const Actor& actor) {
    return actor.body().moved(on_plane(actor.figure.position) - actor.place);
}

void include(std::optional<Rect>& all, Rect box) {
    all = united(all.value_or(box), box);
}

// A boss's tag must fit between its head and its bar.
Rect with_headroom(const SceneState& scene, const Actor& actor) {
    constexpr float headroom = 40;
    const Rect body = standing_room(actor);
    return scene.is_boss(actor) ? united(body, body.moved({0, -headroom})) : body;
}

// The local players who stand; or else those who have fallen; or else any one player.
std::optional<Rect> followed_players(const SceneState& scene) {
    std::optional<Rect> standing;
    std::optional<Rect> fallen;
    std::optional<Rect> other;
    for (const auto& [number, actor] : scene.actors) {
        if (scene.is_local(actor.figure.player)) {
            include(actor.fighting() ? standing : fallen, standing_room(actor));
        } else if (actor.figure.player && !other) {
            other = standing_room(actor);
        }
    }
    if (standing) {
        return standing;
    }
    return fallen ? fallen : other;
}

bool is_in_the_fight(const Actor& actor, const std::optional<Rect>& players) {
    const sim::Figure& figure = actor.figure;
    if (!actor.fighting() && figure.activity_elapsed.value > fallen_in_frame_ticks) {
        return false;
    }
    const bool threatens =
        figure.side == sim::Side::enemies && !figure.states.has(sim::State::fleeing);
    return !players || length_of((standing_room(actor).centre() - players->centre()) /
                                 round_on_floor(1)) < (threatens ? fight_reach : ally_reach);
}

} // namespace

void aim_camera(SceneState& scene) {
    Subject subject{.room_size = row_or_blank(scene.stage.rooms, scene.room).size,
                    .players = followed_players(scene),
                    .settled = scene.now.outcome != sim::Outcome::unfinished};
    subject.fight = subject.players;
    int foes = 0;
    for (const auto& [number, actor] : scene.actors) {
        if (is_in_the_fight(actor, subject.players)) {
            include(subject.fight, with_headroom(scene, actor));
            foes += actor.figure.side == sim::Side::enemies ? 1 : 0;
        }
    }
    const Rect seen = scene.camera.shot().to_plane(scene.camera.window());
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        const Actor* source = scene.actor(tell.source);
        const Actor* target = scene.actor(tell.target);
        if (source != nullptr && target != nullptr && scene.is_local(target->figure.player)) {
            include(subject.fight, standing_room(*source));
            subject.urgent = subject.urgent || !seen.contains(source->chest());
        }
    }
    // With no foe near, the way on is what matters.
    if (foes > 0 && foes <= most_in_a_skirmish && !scene.crowded) {
        subject.closest_stop = foes <= most_in_a_duel ? 2 : 1;
    }
    scene.camera.follow(subject, from_percent(scene.options.camera_percent));
}

void push_for_entrance(SceneState& scene, const Actor& actor) {
    if (actor.fighting() && scene.is_boss(actor)) {
        scene.camera.push(entrance_push, with_headroom(scene, actor));
    }
}

void push_for(SceneState& scene, const sim::Cue& cue, sim::Impact impact) {
    const Actor* target = scene.actor(cue.target);
    const Actor* actor = target != nullptr ? target : scene.actor(cue.source);
    if (actor == nullptr) {
        return;
    }
    const bool boss = scene.is_boss(*actor);
    const bool ours = scene.is_local(cue.source_player) || scene.targeter_of(*actor);
    const bool matters = boss || (ours && !scene.crowded);
    const Rect body = with_headroom(scene, *actor);
    if (impact == sim::Impact::phase) {
        scene.camera.push(phase_push, body);
    } else if (impact == sim::Impact::defeat && boss) {
        scene.camera.push(death_push, body);
    } else if (impact == sim::Impact::finisher && matters) {
        scene.camera.push(finisher_push, body);
    } else if (impact == sim::Impact::broken && matters) {
        scene.camera.push(break_push, body);
    }
}

} // namespace riposte::render
