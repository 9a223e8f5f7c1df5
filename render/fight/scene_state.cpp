#include "render/fight/scene_state.h"
#include "render/art/art.h"
#include "render/fight/cue_context.h"
#include "render/reads.h"

namespace riposte::render {
namespace {

// With more than this many standing, the room is drawn as a crowd until it has thinned out.
constexpr std::size_t crowd = 24;
constexpr std::size_t thinned_crowd = 20;
constexpr float hush_lifting = 0.025F; // a tick

// That of a local player, else of any player, and among those of one who stands.
sim::RoomId room_to_show(const SceneState& scene) {
    const std::vector<sim::Figure>& figures = scene.now.figures;
    const auto claim = [&](const sim::Figure& figure) {
        const auto& local = scene.options.local_players;
        const auto seat = std::ranges::find(local, figure.player);
        return std::tuple{figure.player && seat != local.end(), static_cast<bool>(figure.player),
                          figure.presence == sim::Presence::fighting, local.end() - seat,
                          -figure.id.slot};
    };
    const auto best = std::ranges::max_element(figures, {}, claim);
    return best == figures.end() || (!best->player && scene.room && !scene.now.players.empty())
               ? scene.room
               : best->room;
}

// Nobody makes an entrance in a fight that is joined halfway.
void gather_actors(SceneState& scene, Art& art, bool joins_halfway) {
    for (auto& [number, actor] : scene.actors) {
        actor.seen = false;
        actor.badges.clear();
    }
    std::size_t standing = 0;
    for (const sim::Figure& figure : scene.now.figures) {
        if (figure.room != scene.room || figure.presence == sim::Presence::gone) {
            continue;
        }
        const auto [entry, fresh] = scene.actors.try_emplace(figure.id.number());
        Actor& actor = entry->second;
        dress(actor, scene.stage, figure, art);
        actor.seen = true;
        if (fresh && !joins_halfway) {
            push_for_entrance(scene, actor);
        }
        standing += actor.fighting() ? 1U : 0U;
    }
    std::erase_if(scene.actors, [](const auto& entry) { return !entry.second.seen; });
    for (const sim::Badge& badge : scene.now.badges) {
        if (Actor* actor = scene.actor(badge.bearer)) {
            actor->badges.push_back(badge);
        }
    }
    scene.crowded = standing > (scene.crowded ? thinned_crowd : crowd);
}

void animate_actors(SceneState& scene) {
    const Mood mood{scene.crowded, scene.now.outcome == sim::Outcome::victory,
                    scene.now.tick.value};
    for (auto& [number, actor] : scene.actors) {
        const bool flew = actor.air_ticks > 0;
        animate(actor, mood);
        if (flew != (actor.air_ticks > 0)) {
            scene.particles.add({.kind = ParticleKind::ring,
                                 .place = actor.place,
                                 .size = actor.girth() + 34,
                                 .colour = grit,
                                 .life = 18});
        }
        const bool hurries = !actor.figure.airborne &&
                             (actor.motion == Motion::dash || actor.motion == Motion::retreat);
        const bool runs = actor.motion == Motion::run || actor.motion == Motion::flee;
        if ((hurries || (runs && !scene.crowded)) && actor.motion_ticks % (hurries ? 3 : 12) == 1) {
            scene.particles.add({.kind = ParticleKind::dust,
                                 .place = actor.place_before,
                                 .velocity = {0, -0.8F},
                                 .size = hurries ? 7.0F : 5.0F,
                                 .colour = grit,
                                 .life = 22});
        }
    }
}

} // namespace

sim::PlayerId SceneState::targeter_of(const Actor& target) const {
    for (const sim::PlayerPanel& panel : now.players) {
        const Actor* player = is_local(panel.player) ? actor(panel.fighter) : nullptr;
        if (player != nullptr && player->fighting() && player->figure.target == target.figure.id) {
            return panel.player;
        }
    }
    return {};
}

bool SceneState::hides_a_player(Rect label) const {
    constexpr float thin_edge = 12; // where little but a weapon or a plume is
    return std::ranges::any_of(now.players, [&](const sim::PlayerPanel& panel) {
        const Actor* player = actor(panel.fighter);
        return player != nullptr && player->fighting() &&
               player->body().inset(thin_edge).overlaps(label);
    });
}

bool calls_for_a_read(const SceneState& scene, const sim::Telegraph& tell) {
    const sim::Answer answer = sim::index_of(tell.kind) < sim::count_of<sim::TellKind>
                                   ? sim::answer_to(tell.kind)
                                   : sim::Answer::none;
    return tell.readable && tell.side == sim::Side::enemies &&
           ((answer == sim::Answer::guard && !scene.spoiled_reads.has(sim::Action::guard)) ||
            (answer == sim::Answer::brace && !scene.spoiled_reads.has(sim::Action::brace)));
}

bool calls_for_a_read(const SceneState& scene, const sim::Figure& holder, sim::Action answer) {
    return holder.readable && holder.side == sim::Side::enemies && !scene.spoiled_reads.has(answer);
}

void observe(SceneState& scene, const sim::Choreography& now, Art& art) {
    std::swap(scene.tells_before, scene.now.telegraphs);
    scene.now = now;
    const bool joins_halfway = !scene.room && now.tick.value > 1;
    scene.left.ticks_left = std::max(0, scene.left.ticks_left - 1);
    if (const sim::RoomId room = room_to_show(scene); room != scene.room) {
        scene.left = {scene.room, scene.camera.shot(), scene.room ? room_fade_ticks : 0,
                      std::exchange(scene.actors, {})};
        scene.tells_before.clear();
        scene.room = room;

        scene.particles.clear();
        scene.words.clear();
        scene.camera.cut();
    }
    std::erase_if(scene.now.telegraphs,
                  [&scene](const sim::Telegraph& tell) { return tell.room != scene.room; });
    scene.particles.advance();
    scene.words.advance([&scene](Rect word) { return scene.hides_a_player(word); });
    scene.alarm_ticks = std::max(0, scene.alarm_ticks - 1);
    scene.titled_for = std::max(scene.titled_for - sim::Ticks{1}, {});
    scene.hush = std::max(0.0F, scene.hush - hush_lifting);
    scene.echo.ticks_left = std::max(0, scene.echo.ticks_left - 1);
    scene.stirs.advance(now.tick);
    gather_actors(scene, art, joins_halfway);
    drop_stale_notices(scene);
}

Fired play_cue(SceneState& scene, const sim::Cue& cue) {
    Fired fired{.cue = cue, .impact = sim::impact_of(cue)};
    const sim::Cue* push = push_behind(scene.now, cue);
    const sim::Cue& cause = push != nullptr ? *push : cue;
    CueContext c{scene,
                 cue,
                 scene.actor(cue.source),
                 scene.actor(cue.target),
                 fired.impact ? scene.stage.feedback.at(sim::index_of(*fired.impact))
                              : sim::Feedback{},
                 Dice{Key::of(cue.id, cue.tick.value).value},
                 unit(on_plane(cause.direction)),
                 cause.source_player || cue.target_player};
    sim::Feedback& feedback = c.feedback;
    if (feedback.hit_stop.value > 0) {
        feedback.hit_stop = std::clamp(scene.options.hit_stop.value_or(feedback.hit_stop),
                                       sim::Ticks{}, sim::max_hit_stop);
    }
    const std::size_t shown_before = scene.particles.added() + scene.words.offered();
    act_out(scene, cue);
    show_cue(c);
    fired.sight = scene.particles.added() + scene.words.offered() > shown_before;
    // An archer is not held by what an arrow does far away.
    for (Actor* actor :
         {marks_of(cue).has(sim::Mark::ranged) || marks_of(cue).has(sim::Mark::hazard) ? nullptr
                                                                                       : c.source,
          c.target}) {
        if (actor != nullptr && feedback.hit_stop.value > 0) {
            hold(*actor, feedback.hit_stop.value);
            fired.hit_stop.value = std::max(fired.hit_stop.value, actor->hold.length);
        }
    }
    if (scene.is_local(cause.source_player) || scene.is_local(cue.target_player) ||
        fired.impact == sim::Impact::phase) {
        fired.shake_pixels =
            sim::percent_of(std::clamp(feedback.shake_pixels, 0, sim::max_shake_pixels),
                            std::clamp(scene.options.shake_percent, 0, 100));
        fired.rumble_percent = std::clamp(feedback.rumble_percent, 0, 100);
        scene.camera.shake(static_cast<float>(fired.shake_pixels), c.along);
    }
    if (fired.impact) {
        push_for(scene, cue, *fired.impact);
    }
    return fired;
}

void finish_tick(SceneState& scene) {
    direct_actors(scene);
    animate_actors(scene);
    stage_bosses(scene);
    aim_camera(scene);
    place_tags(scene);
}

} // namespace riposte::render
