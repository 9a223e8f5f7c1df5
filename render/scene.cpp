#include "render/scene.h"

#include "render/art/art.h"
#include "render/fight/show.h"
#include "render/raster/textures.h"

#include <deque>
#include <list>
#include <unordered_set>

namespace riposte::render {
namespace {

constexpr std::size_t crowd = 24;
constexpr std::size_t cues_remembered = 8192;
constexpr std::size_t rooms_remembered = 5;
constexpr float fight_reach = 620; // foes this near a player are the fight that the camera frames

const sim::Room& plan_of(const sim::Stage& stage, sim::RoomId room) {
    static const sim::Room plain;
    const sim::Room* plan = row_of(stage.rooms, room);
    return plan != nullptr ? *plan : plain;
}

sim::RoomId room_to_show(const Show& show) {
    const std::vector<sim::Figure>& figures = show.now.figures;
    const auto claim = [&](const sim::Figure& figure) {
        const auto& local = show.options.local_players;
        const auto seat = std::find(local.begin(), local.end(), figure.player);
        return std::tuple{figure.player && seat != local.end(), static_cast<bool>(figure.player),
                          figure.status == sim::Status::fighting, local.end() - seat,
                          -figure.id.slot};
    };
    const auto best =
        std::max_element(figures.begin(), figures.end(),
                         [&](const auto& a, const auto& b) { return claim(a) < claim(b); });
    return best == figures.end() || (!best->player && show.room && !show.now.players.empty())
               ? show.room
               : best->room;
}

void dress(Actor& actor, Art& art, const sim::Stage& stage) {
    static const sim::ActorLook plain;
    const sim::ActorLook* known = row_of(stage.actors, actor.figure.entity);
    const sim::ActorLook& look = known != nullptr ? *known : plain;
    actor.model = art.model(look);
    actor.zoom = zoom_of(*actor.model, look);
    actor.tint = tint_of(look);
}

void gather_actors(Show& show, Art& art) {
    for (auto& [number, actor] : show.actors) {
        actor.seen = false;
    }
    std::size_t standing = 0;
    for (const sim::Figure& figure : show.now.figures) {
        if (figure.room != show.room || figure.status == sim::Status::gone) {
            continue;
        }
        const auto [entry, fresh] = show.actors.try_emplace(figure.id.number());
        Actor& actor = entry->second;
        const bool changed = fresh || actor.figure.entity != figure.entity;
        actor.figure = figure;
        actor.seen = true;
        const sim::WeaponLook* weapon = row_of(show.stage.weapons, figure.weapon);
        actor.ranged = weapon != nullptr && weapon->ranged;
        if (changed) {
            dress(actor, art, show.stage);
            cut_to(actor);
        }
        standing += actor.fighting() ? 1U : 0U;
    }
    std::erase_if(show.actors, [](const auto& entry) { return !entry.second.seen; });
    show.crowded = standing > (show.crowded ? crowd - 4 : crowd);
    for (const sim::Telegraph& tell : show.now.telegraphs) {
        if (Actor* actor = tell.kind == sim::TellKind::hazard ? nullptr : show.actor(tell.source)) {
            actor->casting = tell.kind == sim::TellKind::support;
        }
    }
}

void animate_actors(Show& show) {
    const Mood mood{show.crowded, show.now.outcome == sim::Outcome::victory, show.now.tick.value};
    for (auto& [number, actor] : show.actors) {
        animate(actor, mood);
        const bool hurries = actor.motion == Motion::dash || actor.motion == Motion::retreat;
        const bool runs = actor.motion == Motion::run || actor.motion == Motion::flee;
        if ((hurries || (runs && !show.crowded)) && actor.motion_ticks % (hurries ? 3 : 12) == 1) {
            show.effects.add({.kind = Sight::dust,
                              .place = actor.place_before,
                              .velocity = {0, -0.8F},
                              .size = hurries ? 7.0F : 5.0F,
                              .colour = rgb(0xc8bcc0),
                              .life = 22});
        }
    }
}

void aim_camera(Show& show) {
    Path players;
    for (const bool anyone : {false, true}) {
        for (const auto& [number, actor] : show.actors) {
            const bool followed = anyone ? actor.figure.player && players.empty()
                                         : show.is_local(actor.figure.player);
            if (followed) {
                players.push_back(on_plane(actor.figure.position));
            }
        }
    }
    Path fight;
    for (const auto& [number, actor] : show.actors) {
        const Point place = on_plane(actor.figure.position);
        if (actor.fighting() && (players.empty() || length_of((place - players.front()) /
                                                              round_on_floor(1)) < fight_reach)) {
            fight.push_back(place);
        }
    }
    show.camera.follow(view_bounds(plan_of(show.stage, show.room).size), players, fight);
}

void draw_alarm(Canvas& canvas, const Show& show) {
    const float strength =
        std::ceil(share_of(show.alarm_ticks, 18) * share_of(show.options.flash_percent, 100) * 5) /
        5;
    if (strength > 0) {
        const Rgba red = faded(rgb(0xe0203c), 0.5F * strength);
        canvas.fill(Rect{0, 0, 90, screen_height}, {red, faded(red, 0), Flow::right});
        canvas.fill(Rect{screen_width - 90, 0, 90, screen_height},
                    {faded(red, 0), red, Flow::right});
    }
}

void draw_show(const Frame& frame, Show& show) {
    Textures& textures = frame.canvas.textures();
    draw_ground(frame);
    draw_shadows(frame, show);
    Painter paint = textures.layer(frame.origin);
    paint_ambience(paint, frame);
    paint_zones(paint, frame, show);
    show.effects.paint_ground(paint, frame.blend);
    paint_tells(paint, frame, show);
    paint_stances(paint, frame, show);
    textures.show_layer();

    draw_badges(frame, show, Tier::behind);
    draw_standing(frame, show);
    for (const Rect mist : frame.picture.mists) {
        draw_mist(frame, mist);
    }
    for (const sim::Zone& zone : show.now.zones) {
        if (zone.room == show.room && zone.tags.has(sim::Terrain::obscured)) {
            draw_mist(frame, bounds_of(outline_of(zone.area)));
        }
    }
    draw_missiles(frame, show);
    paint_glints(paint, frame, show);
    show.effects.paint_air(paint, frame.blend);
    textures.show_layer();

    draw_badges(frame, show, Tier::in_front);
    show.effects.draw_words(frame.canvas, frame.origin, frame.blend,
                            static_cast<float>(std::clamp(show.options.text_percent, 50, 250)) /
                                100);
    draw_edge_markers(frame, show);
    draw_alarm(frame.canvas, show);
}

} // namespace

struct Scene::Parts {
    Canvas& canvas;
    Show show;
    std::vector<Fired> fired;
    std::unordered_set<std::uint32_t> played;
    std::deque<std::uint32_t> played_in_order;
    std::list<RoomPicture> pictures; // the latest shown first
    std::uint64_t art_stamp = 0;

    bool is_new(const sim::Cue& cue) {
        if (!played.insert(cue.id).second) {
            return false;
        }
        played_in_order.push_back(cue.id);
        if (played_in_order.size() > cues_remembered) {
            played.erase(played_in_order.front());
            played_in_order.pop_front();
        }
        return true;
    }

    const RoomPicture& picture_of(sim::RoomId room) {
        static const sim::RoomLook plain;
        const sim::RoomLook* known = row_of(show.stage.room_looks, room);
        const sim::RoomLook& look = known != nullptr ? *known : plain;
        const sim::Room& plan = plan_of(show.stage, room);
        const Key key = room_key(show.stage, plan, look, canvas.scale());
        const auto found =
            std::find_if(pictures.begin(), pictures.end(), [&](const RoomPicture& picture) {
                return picture.key.value == key.value;
            });
        if (found != pictures.end()) {
            pictures.splice(pictures.begin(), pictures, found);
        } else {
            pictures.resize(std::min(pictures.size(), rooms_remembered - 1));
            pictures.push_front(paint_room(canvas.art(), show.stage, plan, look, canvas.scale()));
        }
        return pictures.front();
    }

    // On a whole pixel, so that the room and all that stands in it move as one.
    [[nodiscard]] Point snapped(Point origin) const {
        return Point{nearest(origin * canvas.scale())} / canvas.scale();
    }
};

Scene::Scene(Canvas& canvas) : parts_(std::make_unique<Parts>(Parts{canvas})) {}

Scene::~Scene() = default;

void Scene::set_stage(const sim::Stage& stage) {
    parts_->show.stage = stage;
    parts_->canvas.set_art_folder(stage.art_folder);
    if (const std::uint64_t stamp = art_stamp(stage.art_folder); stamp != parts_->art_stamp) {
        parts_->art_stamp = stamp;
        parts_->pictures.clear();
    }
    restart();
}

void Scene::set_options(const SceneOptions& options) {
    parts_->show.options = options;
}

void Scene::feed(const sim::Choreography& choreography) {
    Show& show = parts_->show;
    std::swap(show.tells_before, show.now.telegraphs);
    show.now = choreography;
    if (const sim::RoomId room = room_to_show(show); room != show.room) {
        show.room = room;
        show.actors.clear();
        show.effects.clear();
        show.camera.cut();
    }
    show.effects.advance();
    show.alarm_ticks = std::max(0, show.alarm_ticks - 1);
    gather_actors(show, parts_->canvas.art());
    parts_->fired.clear();
    for (const sim::Cue& cue : choreography.cues) {
        if (cue.room == show.room && parts_->is_new(cue)) {
            parts_->fired.push_back(play(show, cue));
        }
    }
    animate_actors(show);
    aim_camera(show);
}

void Scene::restart() {
    Show& show = parts_->show;
    show.now = {};
    show.room = {};
    show.actors.clear();
    show.effects.clear();
    show.camera = {};
    show.crowded = false;
    show.alarm_ticks = 0;
    parts_->fired.clear();
    parts_->played.clear();
    parts_->played_in_order.clear();
}

void Scene::preview(const sim::Cue& cue) {
    parts_->fired = {play(parts_->show, cue)};
}

std::span<const Fired> Scene::fired() const {
    return parts_->fired;
}

void Scene::draw(float blend) {
    Show& show = parts_->show;
    blend = blend > 0 ? std::min(blend, 1.0F) : 0;
    const float seconds =
        (static_cast<float>(show.now.tick.value & 0x3ffff) + blend) / sim::ticks_per_second;
    draw_show({parts_->canvas, parts_->picture_of(show.room),
               parts_->snapped(show.camera.origin(blend) + shake()), blend, seconds},
              show);
}

void Scene::draw_backdrop(sim::RoomId room, float seconds) {
    const Rect bounds = view_bounds(plan_of(parts_->show.stage, room).size);
    Show empty;
    draw_show({parts_->canvas, parts_->picture_of(room),
               parts_->snapped({screen_width / 2 - bounds.centre().x, -bounds.y}), 1, seconds},
              empty);
}

Point Scene::shake() const {
    return parts_->show.camera.shaken();
}

sim::RoomId Scene::room() const {
    return parts_->show.room;
}

Point Scene::to_screen(sim::Vec2 floor) const {
    return parts_->show.camera.origin() + on_plane(floor);
}

sim::Vec2 Scene::to_floor(Point screen) const {
    return from_plane(screen - parts_->show.camera.origin());
}

Path Scene::to_screen(const sim::Area& area) const {
    return moved(outline_of(area), parts_->show.camera.origin());
}

// By true places, not held ones, so that a hit-stop cannot change what a click means.
std::optional<Rect> Scene::body_of(sim::FighterId fighter) const {
    const Actor* actor = parts_->show.actor(fighter);
    if (actor == nullptr) {
        return std::nullopt;
    }
    const Rect body = actor->body();
    const Point feet = to_screen(actor->figure.position);
    return Rect{feet.x - body.width / 2, feet.y - actor->height(), body.width, body.height};
}

sim::FighterId Scene::pick(Point screen) const {
    sim::FighterId picked;
    float closest = screen_width;
    for (const auto& [number, actor] : parts_->show.actors) {
        const Rect body = body_of(actor.figure.id).value_or(Rect{});
        const float distance = length_of((screen - body.centre()) / Point{body.width, body.height});
        if (actor.fighting() && body.contains(screen) && distance < closest) {
            picked = actor.figure.id;
            closest = distance;
        }
    }
    return picked;
}

sim::Ticks Scene::hold_left(sim::FighterId fighter) const {
    const Actor* actor = parts_->show.actor(fighter);
    return {actor != nullptr && actor->hold.length > 0
                ? actor->hold.left() + std::min(actor->hold.spent, 1)
                : 0};
}

} // namespace riposte::render
