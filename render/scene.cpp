#include "render/scene.h"

#include "render/art/art.h"
#include "render/fight/frame.h"
#include "render/fight/wall_shadows.h"

#include <list>
#include <utility>

namespace riposte::render {
namespace {

constexpr std::size_t rooms_remembered = 5;
// A frame that comes this many ticks after the last is no part of a motion, and is finished at
// once.
constexpr int ticks_of_a_still = 8;

} // namespace

struct Scene::Parts {
    Canvas& canvas;
    SceneState scene;
    std::vector<Fired> fired;
    std::list<RoomPicture> pictures; // the latest shown first
    std::uint64_t art_stamp = 0;     // of the art that they were painted with
    int ticks_undrawn = ticks_of_a_still;

    // What the camera must know that is no part of the fight.
    void fit_camera() {
        constexpr Rect walls{-40, -wall_height, 80, wall_height + 40}; // round a floor of no size
        scene.camera.set_window(canvas.visible());
        scene.camera.fix_on(std::nullopt);
        if (scene.options.frame) {
            const Rect floor = on_plane(*scene.options.frame);
            scene.camera.fix_on(
                united(walls.moved(floor.corner()), walls.moved(floor.far_corner())));
        }
    }

    const RoomPicture& picture_of(sim::RoomId room) {
        const sim::RoomLook& look = row_or_blank(scene.stage.room_looks, room);
        const sim::Room& plan = row_or_blank(scene.stage.rooms, room);
        const Rect bounds = scene.camera.bounds_for(plan.size);
        const float finest = canvas.scale() * scene.camera.closest_zoom();
        const Key key = room_key(scene.stage, plan, look, bounds, finest);
        const auto found = std::ranges::find(pictures, key, &RoomPicture::key);
        if (found != pictures.end()) {
            pictures.splice(pictures.begin(), pictures, found);
        } else {
            pictures.resize(std::min(pictures.size(), rooms_remembered - 1));
            pictures.push_front(
                lay_out_room(canvas.art(), scene.stage, plan, look, bounds, finest));
        }
        return pictures.front();
    }

    // The origin is on a whole pixel, so that the room and all that stands in it move as one.
    Frame frame_of(sim::RoomId room, Shot shot, float blend, float seconds) {
        const float pixels = canvas.scale() * shot.lens.zoom;
        shot.origin = Point{nearest(shot.origin * pixels)} / pixels;
        return {canvas, picture_of(room), shot.lens, shot.origin, shot.to_plane(canvas.visible()),
                blend,  seconds};
    }
};

Scene::Scene(Canvas& canvas) : parts_(std::make_unique<Parts>(Parts{canvas})) {}

Scene::~Scene() = default;

void Scene::set_stage(const sim::Stage& stage) {
    parts_->scene.stage = stage;
    if (parts_->canvas.art().set_pack_folder(stage.art_folder, stage.uses)) {
        parts_->canvas.reset();
    }
    if (const std::uint64_t stamp = parts_->canvas.art().stamp(); stamp != parts_->art_stamp) {
        parts_->art_stamp = stamp;
        parts_->pictures.clear();
    }
    restart();
}

void Scene::set_options(const SceneOptions& options) {
    parts_->scene.options = options;
    parts_->fit_camera();
}

void Scene::set_spoiled_reads(sim::Flags<sim::Action> answers) {
    parts_->scene.spoiled_reads = answers;
}

void Scene::feed(const sim::Choreography& choreography) {
    SceneState& scene = parts_->scene;
    parts_->fit_camera();
    observe(scene, choreography, parts_->canvas.art());
    parts_->fired.clear();
    for (const sim::Cue& cue : choreography.cues) {
        if (cue.room == scene.room) {
            parts_->fired.push_back(play_cue(scene, cue));
        }
    }
    finish_tick(scene);
    const bool entered = scene.left.ticks_left == room_fade_ticks;
    parts_->ticks_undrawn =
        entered ? ticks_of_a_still : std::min(parts_->ticks_undrawn + 1, ticks_of_a_still);
}

void Scene::restart() {
    SceneState& scene = parts_->scene;
    scene = {.stage = std::move(scene.stage), .options = std::move(scene.options)};
    parts_->ticks_undrawn = ticks_of_a_still;
    parts_->fired.clear();
}

void Scene::preview(const sim::Cue& cue) {
    parts_->fired = {play_cue(parts_->scene, cue)};
}

std::span<const Fired> Scene::fired() const {
    return parts_->fired;
}

void Scene::draw(float blend) {
    SceneState& scene = parts_->scene;
    blend = blend > 0 ? std::min(blend, 1.0F) : 0;
    // The tick wraps before a float would lose the blend.
    const float seconds =
        (static_cast<float>(scene.now.tick.value & 0x3ffff) + blend) / sim::ticks_per_second;
    parts_->fit_camera();
    Shot shot = scene.camera.shot(blend);
    shot.origin += shake() / shot.lens.zoom;
    shot.lens.spreads_work = std::exchange(parts_->ticks_undrawn, 0) < ticks_of_a_still;
    Art& art = parts_->canvas.art();
    art.set_headroom(
        std::max(1.0F, scene.camera.closest_zoom() / shot.lens.stops.at(shot.lens.nearest)));
    draw_scene(parts_->frame_of(scene.room, shot, blend, seconds), scene);
    art.set_headroom(1);
    if (const RoomLeft& left = scene.left; left.ticks_left > 0) {
        const float share = (static_cast<float>(left.ticks_left) - blend) / room_fade_ticks;
        draw_room_left(parts_->frame_of(left.room, left.shot, blend, seconds), scene,
                       share * share);
    }
}

void Scene::draw_backdrop(sim::RoomId room, float seconds) {
    parts_->fit_camera();
    const Shot shot =
        parts_->scene.camera.still_of(row_or_blank(parts_->scene.stage.rooms, room).size);
    SceneState empty;
    draw_scene(parts_->frame_of(room, shot, 1, seconds), empty);
}

float Scene::zoom() const {
    return parts_->scene.camera.shot().lens.zoom;
}

Point Scene::shake() const {
    return parts_->scene.camera.shaken();
}

sim::RoomId Scene::room() const {
    return parts_->scene.room;
}

Point Scene::to_screen(sim::Vec2 floor) const {
    return parts_->scene.camera.shot().to_screen(on_plane(floor));
}

sim::Vec2 Scene::to_floor(Point screen) const {
    return from_plane(parts_->scene.camera.shot().to_plane(screen));
}

Path Scene::to_screen(const sim::Area& area) const {
    const Shot shot = parts_->scene.camera.shot();
    Path outline = outline_in(row_or_blank(parts_->scene.stage.rooms, room()), area);
    for (Point& point : outline) {
        point = shot.to_screen(point);
    }
    return outline;
}

// By true places, not held ones, so that a hit-stop cannot change what a click means.
std::optional<Rect> Scene::body_of(sim::FighterId fighter) const {
    const Actor* actor = parts_->scene.actor(fighter);
    if (actor == nullptr) {
        return std::nullopt;
    }
    const Rect body = actor->body();
    const Point feet = on_plane(actor->figure.position);
    return parts_->scene.camera.shot().to_screen(
        Rect{feet.x - body.width / 2, feet.y - actor->height(), body.width, body.height});
}

std::vector<Rect> Scene::focus() const {
    return focus_of(parts_->scene);
}

sim::FighterId Scene::pick(Point screen) const {
    sim::FighterId picked;
    float closest = screen_width;
    for (const auto& [number, actor] : parts_->scene.actors) {
        const Rect body = body_of(actor.figure.id).value_or(Rect{});
        const float distance = length_of((screen - body.centre()) / body.size());
        if (actor.fighting() && body.contains(screen) && distance < closest) {
            picked = actor.figure.id;
            closest = distance;
        }
    }
    return picked;
}

sim::Ticks Scene::hold_left(sim::FighterId fighter) const {
    const Actor* actor = parts_->scene.actor(fighter);
    return {actor != nullptr && actor->hold.length > 0
                ? actor->hold.left() + std::min(actor->hold.spent, 1)
                : 0};
}

} // namespace riposte::render
