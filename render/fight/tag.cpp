#include "render/fight/tag.h"

#include "render/fight/frame.h"
#include "render/rows.h"

namespace riposte::render {
namespace {

constexpr float towering_height = 110; // in a crowd, only those taller keep their bars

// A fighter that is simply closing to attack has no pin until it winds up.
Pin intent_pin(const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    if (figure.player) {
        return {};
    }
    const bool foe = figure.side == sim::Side::enemies;
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        if (tell.source == figure.id && (foe || tell.maneuver) &&
            tell.kind != sim::TellKind::hazard) {
            return scene.crowded && tell.kind == sim::TellKind::attack ? Pin{}
                                                                       : pin_of(scene, tell);
        }
    }
    if (scene.crowded || scene.now.outcome != sim::Outcome::unfinished) {
        return {};
    }
    if (figure.states.has(sim::State::fleeing)) {
        return {"intent_flee"};
    }
    constexpr sim::EnumTable<sim::Intent, const char*> icons{nullptr,
                                                             "intent_guard",
                                                             "intent_brace",
                                                             "intent_disengage",
                                                             "intent_reposition",
                                                             "intent_pressure",
                                                             "intent_protect",
                                                             "intent_finish"};
    return {foe || figure.intent == sim::Intent::protect ? row_or_first(icons, figure.intent)
                                                         : nullptr};
}

std::vector<std::string> badges_of(const sim::Figure& figure) {
    std::vector<std::string> icons;
    for (const sim::State state : members_of(figure.states)) {
        icons.push_back(state_icon(state));
    }
    if (figure.disarmed) {
        icons.emplace_back("maneuver_disarm");
    }
    return icons;
}

void draw_pin(Canvas& canvas, const Pin& pin, Point centre) {
    centre = canvas.textures().snap(centre);
    if (pin.readable) {
        canvas.glow(centre, {27, 27}, faded(palette::white, 0.85F));
    }
    const float size = pin.filled > 0 ? 38 : 30;
    canvas.icon(pin.icon, centre, size);
    if (pin.filled > 0) {
        canvas.stroke(arc_path(centre, Point{size / 3}, -90, std::ceil(pin.filled * 24) * 15), 3,
                      pin.readable ? palette::white : pin.colour);
    }
}

void draw_bar(Canvas& canvas, const SceneState& scene, const Actor& actor, Rect bar) {
    const sim::Figure& figure = actor.figure;
    const bool has_nerve = !figure.player && !scene.crowded;
    const auto part = [&](float share, float y, float height, Rgba colour) {
        canvas.fill(Rect{bar.x, bar.y + y, bar.width * std::clamp(share, 0.0F, 1.0F), height},
                    colour);
    };
    const Rect plate{bar.x - 1.5F, bar.y - 1.5F, bar.width + 3, has_nerve ? 10.0F : 7.0F};
    if (const sim::PlayerId targeter = scene.targeter_of(actor)) {
        canvas.fill(plate.inset(-3), palette::ink);
        canvas.fill(plate.inset(-2), player_colour(targeter));
    }
    canvas.fill(plate, palette::ink);
    part(1, 0, 4, rgb(0x322c48));
    const auto full = static_cast<float>(std::max(1, figure.max_hp));
    part(actor.draining_hp / full, 0, 4, palette::white);
    part(static_cast<float>(figure.hp) / full, 0, 4, health_colour(scene.signals(), figure.side));
    if (has_nerve) {
        part(from_percent(figure.morale), 5, 2, palette::morale);
    }
}

void draw_seat(Canvas& canvas, const SceneState& scene, sim::PlayerId player, Point at) {
    canvas.text(std::string{"P"}.append(std::to_string(player.value + 1)), at,
                {.size = seat_label_size(scene),
                 .colour = player_colour(player),
                 .font = Font::bold,
                 .align = Align::centre,
                 .outline = 2});
}

void draw_tag(Canvas& canvas, const SceneState& scene, const Actor& actor, const Tag& tag,
              Point top) {
    const Point left = canvas.textures().snap(top - Point{tag.row_width() / 2, 0});
    if (tag.bar_width > 0) {
        draw_bar(canvas, scene, actor, {left.x, left.y, tag.bar_width, 4});
    }
    Point badge = left + Point{tag.bar_width + 14, 2};
    for (const std::string& icon : tag.badges) {
        canvas.icon(icon, badge, 18);
        badge.x += badge_pitch;
    }
    if (tag.pin.icon != nullptr) {
        draw_pin(canvas, tag.pin, top - Point{0, tag.badges.empty() ? 20 : 25});
    }
    if (tag.seated) {
        draw_seat(canvas, scene, actor.figure.player,
                  top - Point{0, 7.5F + seat_label_size(scene) / 2});
    }
}

// The ink goes under the colour, which would otherwise be lost in a mark so small.
void paint_mark(Painter& paint, const Path& edge, Rgba colour) {
    paint.outline(edge, 3, palette::ink);
    paint.fill(edge, colour);
}

Point tag_place(const Frame& frame, const Actor& actor) {
    const TagPlace& tag = actor.tag;
    return frame.place_of(actor) + tag_home(actor) + tag.shift_before +
           (tag.shift - tag.shift_before) * frame.blend;
}

bool shows_tag(const Frame& frame, const Actor& actor) {
    return actor.tag.shown && frame.sees(actor.chest(), 40);
}

// Where something off the screen is marked, with a pointer toward it; nothing if it is in view.
std::optional<Point> mark_edge(const Frame& frame, const Actor& actor, Rgba colour,
                               float distance) {
    constexpr Rect rim{34, 104, screen_width - 68, 496};
    const Point place = frame.origin + actor.chest();
    if (Rect{0, 0, screen_width, 650}.contains(place)) {
        return std::nullopt;
    }
    const Point at{std::clamp(place.x, rim.x, rim.right()),
                   std::clamp(place.y, rim.y, rim.bottom())};
    const float degrees = std::round(degrees_of(place - at) / 15) * 15;
    const Point base = frame.canvas.textures().snap(at);
    const Path pointer = moved({rotated({distance + 10, 0}, degrees),
                                rotated({distance, -7}, degrees), rotated({distance, 7}, degrees)},
                               base);
    frame.canvas.outline(pointer, 2.4F, palette::ink);
    frame.canvas.fill(pointer, colour);
    return at;
}

} // namespace

Pin pin_of(const SceneState& scene, const sim::Telegraph& tell) {
    constexpr sim::EnumTable<sim::TellKind, const char*> icons{
        "intent_attack", "intent_shoot", "intent_heavy", "intent_reposition",
        "intent_heal",   "intent_cast",  "intent_shove"};
    const bool spell = tell.maneuver && tell.kind == sim::TellKind::attack;
    return {spell ? "intent_cast" : row_or_first(icons, tell.kind),
            colour_of(scene.signals(), tell), progress_of(tell.elapsed.value, tell.length.value),
            calls_for_a_read(tell)};
}

Tag tag_of(const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    Tag tag{.pin = intent_pin(scene, actor),
            .seated = figure.player && scene.now.players.size() > 1,
            .pressing = figure.player || scene.targeter_of(actor)};
    if (figure.player ? tag.seated
                      : !scene.crowded || tag.pressing || actor.height() > towering_height) {
        tag.bar_width = std::round(std::clamp(actor.girth() * 1.15F, 26.0F, 64.0F));
    }
    if (tag.bar_width > 0 || figure.player) {
        tag.badges = badges_of(figure);
    }
    const bool may_pin = tag.pin.icon != nullptr ||
                         (figure.side == sim::Side::enemies && !figure.player && !scene.crowded);
    const float width = std::max(tag.row_width(), may_pin ? 30.0F : 0.0F);
    const float above = may_pin ? 38 : tag.seated ? 9 + seat_label_size(scene) : 8;
    tag.box = width > 0 ? Rect{-width / 2 - 2, -above, width + 4, above + 11} : Rect{};
    return tag;
}

// A thread ties a tag that has moved to its fighter's head, and a pointer there marks a target.
void paint_tag_threads(Painter& paint, const Frame& frame, const SceneState& scene) {
    constexpr float plainly_its_own = 16;
    for (const auto& [number, actor] : scene.actors) {
        if (!shows_tag(frame, actor)) {
            continue;
        }
        const sim::PlayerId targeter = scene.targeter_of(actor);
        const Rgba colour =
            targeter ? player_colour(targeter) : health_colour(scene.signals(), actor.figure.side);
        const Point head = frame.place_of(actor) - Point{0, actor.height() - 4};
        if (length_of(actor.tag.shift) > plainly_its_own) {
            keyed_stroke(paint, {tag_place(frame, actor) + Point{0, 6}, head}, 1.1F, colour);
            paint_mark(paint, ellipse_path(head, {2, 2}), colour);
        }
        if (targeter) {
            paint_mark(paint, moved({{-7, -3}, {7, -3}, {0, 7}}, head), colour);
        }
    }
}

void draw_tags(const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (shows_tag(frame, actor)) {
            frame.canvas.set_opacity(actor.tag.opacity);
            draw_tag(frame.canvas, scene, actor, tag_of(scene, actor),
                     frame.origin + tag_place(frame, actor));
        }
    }
    frame.canvas.set_opacity(1);
}

void draw_edge_markers(const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        const sim::Figure& figure = actor.figure;
        if (actor.fighting() && figure.player) {
            if (const auto at = mark_edge(frame, actor, player_colour(figure.player), 14)) {
                draw_seat(frame.canvas, scene, figure.player, *at);
            }
        } else if (actor.fighting() && figure.side == sim::Side::enemies && !scene.crowded) {
            mark_edge(frame, actor, scene.signals().foe, 17);
        }
    }
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        const Actor* source = tell.side == sim::Side::enemies ? scene.actor(tell.source) : nullptr;
        if (const auto at = source != nullptr
                                ? mark_edge(frame, *source, colour_of(scene.signals(), tell), 17)
                                : std::nullopt) {
            draw_pin(frame.canvas, pin_of(scene, tell), *at);
        }
    }
}

} // namespace riposte::render
