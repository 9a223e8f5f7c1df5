#include "render/scene.h"

#include "render/art/art.h"
#include "render/fight/frame.h"
#include "render/fight/wall_shadows.h"

#include <list>

namespace riposte::render {
namespace {

constexpr std::size_t rooms_remembered = 5;

} // namespace

struct Scene::Parts {
    Canvas& canvas;
    SceneState scene;
    std::vector<Fired> fired;
    std::list<RoomPicture> pictures; // the latest shown first
    std::uint64_t art_stamp = 0;     // of the art that they were painted with

    const RoomPicture& picture_of(sim::RoomId room) {
        const sim::RoomLook& look = row_or_blank(scene.stage.room_looks, room);
        const sim::Room& plan = row_or_blank(scene.stage.rooms, room);
        const Key key = room_key(scene.stage, plan, look, canvas.scale());
        const auto found = std::ranges::find(pictures, key, &RoomPicture::key);
        if (found != pictures.end()) {
            pictures.splice(pictures.begin(), pictures, found);
        } else {
            pictures.resize(std::min(pictures.size(), rooms_remembered - 1));
            pictures.push_front(
                lay_out_room(canvas.art(), scene.stage, plan, look, canvas.scale()));
        }
        return pictures.front();
    }

    // The origin is on a whole pixel, so that the room and all that stands in it move as one.
    void draw(SceneState& shown, sim::RoomId room, Point origin, float blend, float seconds) {
        draw_scene({canvas, picture_of(room), canvas.textures().snap(origin), blend, seconds},
                   shown);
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
}

void Scene::set_spoiled_reads(sim::Flags<sim::Action> answers) {
    parts_->scene.spoiled_reads = answers;
}

void Scene::feed(const sim::Choreography& choreography) {
    SceneState& scene = parts_->scene;
    observe(scene, choreography, parts_->canvas.art());
    parts_->fired.clear();
    for (const sim::Cue& cue : choreography.cues) {
        if (cue.room == scene.room) {
            parts_->fired.push_back(play_cue(scene, cue));
        }
    }
    finish_tick(scene);
}

void Scene::restart() {
    SceneState& scene = parts_->scene;
    scene = {.stage = std::move(scene.stage), .options = std::move(scene.options)};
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
    parts_->draw(scene, scene.room, scene.camera.origin(blend) + shake(), blend, seconds);
}

void Scene::draw_backdrop(sim::RoomId room, float seconds) {
    const Rect bounds = view_bounds(row_or_blank(parts_->scene.stage.rooms, room).size);
    SceneState empty;
    parts_->draw(empty, room, {screen_width / 2 - bounds.centre().x, -bounds.y}, 1, seconds);
}

Point Scene::shake() const {
    return parts_->scene.camera.shaken();
}

sim::RoomId Scene::room() const {
    return parts_->scene.room;
}

Point Scene::to_screen(sim::Vec2 floor) const {
    return parts_->scene.camera.origin() + on_plane(floor);
}

sim::Vec2 Scene::to_floor(Point screen) const {
    return from_plane(screen - parts_->scene.camera.origin());
}

Path Scene::to_screen(const sim::Area& area) const {
    return moved(outline_in(row_or_blank(parts_->scene.stage.rooms, room()), area),
                 parts_->scene.camera.origin());
}

// By true places, not held ones, so that a hit-stop cannot change what a click means.
std::optional<Rect> Scene::body_of(sim::FighterId fighter) const {
    const Actor* actor = parts_->scene.actor(fighter);
    if (actor == nullptr) {
        return std::nullopt;
    }
    const Rect body = actor->body();
    const Point feet = to_screen(actor->figure.position);
    return Rect{feet.x - body.width / 2, feet.y - actor->height(), body.width, body.height};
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
