// Draws what stands on the floor. Posed figures are cached, and only a few new ones are assembled
// in a frame: the rest keep their last picture a moment longer.
#include "render/art/art.h"
#include "render/fight/frame.h"

namespace riposte::render {
namespace {

constexpr int corpse_ticks = 200;
constexpr float assembly_budget = 11; // figures of the hero's size, unzoomed, at 1280x720
constexpr float near_screen = 300;    // where a piece's tiles are made or dropped

// One of the three.
struct Standing {
    float depth = 0;
    const Piece* piece = nullptr;
    const Flame* flame = nullptr;
    const Actor* actor = nullptr;
};

Key key_of(const Actor& actor, const Finish& finish) {
    const Spot offset = nearest(actor.pose.offset * 2.0F);
    Key key =
        Key::of(actor.model->key.value, finish.zoom, finish.tint, finish.faces_left, finish.flash,
                finish.halo, actor.pose.layering, offset.x, offset.y, std::lround(actor.pose.tilt),
                actor.pose.frame.value_or(0), actor.pose.scattered, actor.pose.burnt);
    for (std::size_t bone = 0; bone < actor.model->bones.size(); ++bone) {
        key.add(std::lround(actor.pose.angles[bone]));
    }
    return key;
}

// A figure takes a little of the room's light, in a few steps; a player takes none.
Rgba lit_tint(const Frame& frame, const SceneState& scene, const Actor& actor) {
    const bool dim = !scene.crowded && !actor.figure.player &&
                     frame.picture.light.tint_at(actor.place, 0.3F).red < 222;
    const Rgba shade = !actor.fighting() && actor.death < Death::dissolve ? rgb(0xb4acc4)
                       : dim                                              ? rgb(0xe0e2f6)
                                                                          : palette::white;
    const auto both = [](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a * b / 255);
    };
    return {both(actor.tint.red, shade.red), both(actor.tint.green, shade.green),
            both(actor.tint.blue, shade.blue)};
}

Finish finish_of(const Frame& frame, const SceneState& scene, const Actor& actor) {
    Finish finish{.zoom = actor.zoom * frame.canvas.scale(),
                  .tint = lit_tint(frame, scene, actor),
                  .faces_left = actor.faces_left};
    if (actor.flashed_ago < std::max(5, actor.hold.length) && actor.flash.alpha > 0) {
        finish.flash = faded(actor.flash, actor.flashed_ago < 2 ? 1 : 0.5F);
        finish.halo =
            mixed(faded(actor.flash, 0), {actor.flash.red, actor.flash.green, actor.flash.blue},
                  static_cast<float>(actor.flash.alpha) / 90);
    } else if (actor.fighting() && actor.figure.finishable && !scene.crowded) {
        finish.halo = palette::ivory;
    } else if (actor.fighting() && actor.figure.gathered_percent >= 100) {
        finish.halo = scene.signals().attack;
    }
    return finish;
}

// Those who have waited longest go first, and among equals a fresh wound, then a player.
void refresh_sprites(const Frame& frame, const SceneState& scene, std::vector<Actor*> actors) {
    const auto urgency = [](const Actor* actor) {
        return 2 * actor->stale_frames + (actor->figure.player ? 1 : 0) +
               (actor->flashed_ago < 2 ? 2 : 0);
    };
    std::ranges::stable_sort(actors, std::greater{}, urgency);
    Textures& textures = frame.canvas.textures();
    const float budget = assembly_budget * textures.screen_scale();
    float spent = 0;
    for (Actor* actor : actors) {
        const Finish finish = finish_of(frame, scene, *actor);
        const Key key = key_of(*actor, finish);
        if (textures.find(key) == nullptr) {
            const float cost =
                textures.scale() * textures.scale() * actor->girth() * actor->height() / (36 * 116);
            // In a crowd, where there is always a queue, a player does not wait in it.
            const bool waits = frame.lens.spreads_work && spent > 0 && spent + cost > budget &&
                               !(scene.crowded && actor->figure.player);
            if (waits && textures.find(actor->sprite) != nullptr) {
                ++actor->stale_frames;
                continue;
            }
            spent += cost;
            textures.add(key, frame.canvas.art().assemble(*actor->model, actor->pose, finish));
        }
        actor->sprite = key;
        actor->stale_frames = 0;
    }
}

float presence_of(const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    if (actor.plunged_ago) {
        return 1 - progress_of(*actor.plunged_ago - plunge_ticks / 2, plunge_ticks / 2);
    }
    if (actor.pose.burnt >= 1) {
        return 0;
    }
    if (figure.presence == sim::Presence::down && actor.death != Death::grand &&
        figure.side == sim::Side::enemies) {
        const int lies_for = scene.crowded ? corpse_ticks / 4 : corpse_ticks;
        return 1 - progress_of(actor.motion_ticks - lies_for, 20);
    }
    return figure.participation == sim::Participation::observing && figure.player &&
                   scene.now.players.size() > 1
               ? 0.7F
               : 1;
}

void draw_afterimages(const Frame& frame, const SceneState& scene, const Actor& actor) {
    Textures& textures = frame.canvas.textures();
    const Rgba colour = actor.figure.activity == sim::Activity::intercept
                            ? scene.signals().guard
                            : scene.signals().reposition;
    const Sprite& ghost = textures.sprite(
        Key::of("ghost", actor.model->key.value, actor.zoom, actor.faces_left, colour), [&] {
            Pose pose = actor.model->pose(Stance::run_a);
            pose.tilt = dash_tilt;
            Image image = frame.canvas.art().assemble(
                *actor.model, pose,
                {.zoom = actor.zoom * textures.scale(), .faces_left = actor.faces_left});
            make_silhouette(image, colour);
            return image;
        });
    for (int back = 8; back > actor.dashed_ago && back > 1; back -= 3) {
        textures.draw(ghost, frame.origin + actor.footsteps.at(static_cast<std::size_t>(back)),
                      0.4F - 0.036F * static_cast<float>(back));
    }
}

// One that has been struck trembles for as long as it is held.
Point standing_place(const Frame& frame, const SceneState& scene, const Actor& actor) {
    const bool trembles = actor.hold.length > 0 && actor.flashed_ago < actor.hold.length &&
                          scene.options.shake_percent > 0;
    const float tremble = !trembles ? 0 : actor.hold.spent % 2 == 1 ? 4.0F : -1.5F;
    return frame.origin + frame.feet_of(actor) + actor.knocked * tremble;
}

// Among bodies that are nearly level, a player is in front.
float depth_of(const SceneState& scene, const Actor& actor) {
    constexpr float nearly_level = 42;
    float depth = actor.place.y - (actor.fighting() ? 0.0F : 24.0F);
    if (!actor.figure.player || !actor.fighting()) {
        return depth;
    }
    for (const auto& [number, other] : scene.actors) {
        if (!other.figure.player && other.place.y < actor.place.y + nearly_level &&
            other.body().overlaps(actor.body())) {
            depth = std::max(depth, other.place.y + 0.1F);
        }
    }
    return depth;
}

// A player's picture once more, over what has been drawn since. Where nothing has, nothing changes.
void show_through(const Frame& frame, const SceneState& scene, const Actor& player, float opacity) {
    Textures& textures = frame.canvas.textures();
    if (const Sprite* sprite = textures.find(player.sprite)) {
        textures.draw(*sprite, standing_place(frame, scene, player),
                      0.88F * opacity * presence_of(scene, player));
    }
}

// The arms, weapon and cloak of one who towers reach far past its body.
void show_players_behind(const Frame& frame, const SceneState& scene, const Actor& actor) {
    const Rect spread = actor.body().grown({1.5F * actor.girth(), 0.25F * actor.height()});
    for (const sim::PlayerPanel& panel : scene.now.players) {
        const Actor* player = scene.actor(panel.fighter);
        if (player != nullptr && player->fighting() && actor.towers_over(*player) &&
            spread.overlaps(player->body()) && depth_of(scene, actor) > depth_of(scene, *player)) {
            show_through(frame, scene, *player, 1);
        }
    }
}

void draw_actor(const Frame& frame, const SceneState& scene, const Actor& actor) {
    if (actor.dashed_ago < 8) {
        draw_afterimages(frame, scene, actor);
    }
    Textures& textures = frame.canvas.textures();
    const Sprite* sprite = textures.find(actor.sprite);
    if (sprite == nullptr) {
        return;
    }
    Point place = standing_place(frame, scene, actor);
    if (actor.plunged_ago) { // it goes over the brink, and sinks out of sight
        const float share = progress_of(*actor.plunged_ago, plunge_ticks);
        place += actor.plunge_way * plunge_reach * eased_out(share);
        const Rect all = textures.visible();
        textures.set_clip(Rect{all.x, all.y, all.width, place.y + 8 - all.y});
        place.y += actor.height() * share * share;
    }
    textures.draw(*sprite, place, presence_of(scene, actor));
    if (actor.plunged_ago) {
        textures.set_clip(std::nullopt);
    }
    draw_burning(frame, scene, actor);
    show_players_behind(frame, scene, actor);
}

float share_hidden(const Actor& actor, float depth, const std::vector<Actor*>& actors) {
    const Rect body = actor.body();
    float hidden = 0;
    for (const Actor* other : actors) {
        if (other->fighting() && other != &actor && other->place.y > depth) {
            hidden += intersection(body, other->body()).area() / body.area();
        }
    }
    return hidden;
}

// A player's outline shows through those who stand in front, and always in a crowd.
void outline_player(const Frame& frame, const SceneState& scene, const Actor& player,
                    const std::vector<Actor*>& actors) {
    const float opacity =
        scene.crowded
            ? 1
            : eased((share_hidden(player, depth_of(scene, player), actors) - 0.15F) / 0.2F);
    if (opacity <= 0) {
        return;
    }
    const Finish finish{.zoom = player.zoom * frame.canvas.scale(),
                        .faces_left = player.faces_left,
                        .halo = scene.player_colour(player.figure.player),
                        .halo_only = true};
    Textures& textures = frame.canvas.textures();
    const Sprite& outline = textures.sprite(key_of(player, finish).with("outline"), [&] {
        return frame.canvas.art().assemble(*player.model, player.pose, finish);
    });
    textures.draw(outline, standing_place(frame, scene, player),
                  opacity * presence_of(scene, player));
}

bool is_present(Presence presence, sim::RoomState state) {
    using enum Presence::When;
    const bool is_used = (state.fixtures_used >> presence.fixture & 1) != 0;
    return presence.when == always || presence.when == (state.unlocked ? unlocked : locked) ||
           presence.when == (is_used ? used : unused);
}

// A tall prop turns faint rather than hide a fighter.
void draw_piece(const Frame& frame, const Piece& piece, const std::vector<Actor*>& actors) {
    const Rect box = piece.picture.bounds.moved(piece.ground);
    const bool hides = std::ranges::any_of(actors, [&](const Actor* actor) {
        return actor->fighting() && actor->place.y < piece.depth &&
               (box.inset(16).contains(actor->chest()) ||
                intersection(box.inset(8), actor->body()).area() > 0.3F * actor->body().area());
    });
    draw_tiled(frame.canvas.textures(), piece.picture, frame.origin + piece.ground,
               faded(piece.tint, hides ? 0.5F : 1));
}

} // namespace

void draw_players_over_flourishes(const Frame& frame, const SceneState& scene) {
    constexpr int fade_ticks = 6;
    for (const sim::PlayerPanel& panel : scene.now.players) {
        const Actor* player = scene.actor(panel.fighter);
        if (player != nullptr && player->fighting() && player->flourished_ago < flourish_ticks) {
            show_through(frame, scene, *player,
                         progress_of(flourish_ticks - player->flourished_ago, fade_ticks));
        }
    }
}

void draw_fighters_left(const Frame& frame, const SceneState& scene) {
    Textures& textures = frame.canvas.textures();
    for (const auto& [number, actor] : scene.left.actors) {
        if (const Sprite* sprite = textures.find(actor.sprite)) {
            textures.draw(*sprite, frame.origin + actor.place, presence_of(scene, actor));
        }
    }
}

void draw_shadows(const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (frame.sees(actor.place, 80) && presence_of(scene, actor) > 0.5F &&
            actor.pose.burnt < 0.3F && !actor.plunged_ago) {
            frame.canvas.glow(frame.origin + frame.place_of(actor),
                              Point{1.3F, 0.48F} * actor.girth(), faded(rgb(0x07060f), 0.8F));
        }
    }
}

void draw_standing(const Frame& frame, SceneState& scene) {
    std::vector<Actor*> actors;
    for (auto& [number, actor] : scene.actors) {
        if (frame.sees(actor.chest(), 60 + actor.height()) && presence_of(scene, actor) > 0) {
            actors.push_back(&actor);
        }
    }
    refresh_sprites(frame, scene, actors);

    const sim::RoomState state = row_or_blank(scene.now.rooms, scene.room);
    std::vector<Standing> all;
    for (const Piece& piece : frame.picture.pieces) {
        const Rect box = piece.picture.bounds.moved(piece.ground);
        if (is_present(piece.presence, state) && box.overlaps(frame.seen.inset(-near_screen))) {
            all.push_back({.depth = piece.depth, .piece = &piece});
        }
    }
    for (const Flame& flame : frame.picture.flames) {
        if (is_present(flame.presence, state) && frame.sees(flame.base, 50 * flame.zoom)) {
            all.push_back({.depth = flame.depth, .flame = &flame});
        }
    }
    for (const Actor* actor : actors) {
        all.push_back({.depth = depth_of(scene, *actor), .actor = actor});
    }
    std::ranges::stable_sort(all, {}, &Standing::depth);
    for (const Standing& one : all) {
        if (one.piece != nullptr) {
            draw_piece(frame, *one.piece, actors);
        } else if (one.flame != nullptr) {
            draw_flame(frame, *one.flame, fraction(one.flame->base.x * 0.137F));
        } else {
            draw_actor(frame, scene, *one.actor);
        }
    }
    for (const Actor* actor : actors) {
        if (actor->figure.player && actor->fighting()) {
            outline_player(frame, scene, *actor, actors);
        }
    }
}

} // namespace riposte::render
