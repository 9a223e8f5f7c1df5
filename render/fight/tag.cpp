#include "render/fight/tag.h"

#include "render/badge.h"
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
    if (const sim::Telegraph* crimson = foe ? crimson_round(scene, figure) : nullptr;
        crimson != nullptr && !scene.crowded) {
        return pin_of(scene, *crimson);
    }
    if (figure.finishable && foe && (!scene.crowded || scene.targeter_of(actor))) {
        return {"intent_finish"};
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

// The HUD has a great bar for one boss.
bool is_the_one_boss(const SceneState& scene, const Actor& actor) {
    return scene.is_boss(actor) && std::ranges::count_if(scene.actors, [&scene](const auto& entry) {
                                       return entry.second.fighting() &&
                                              scene.is_boss(entry.second);
                                   }) == 1;
}

std::vector<std::string> state_icons_of(const sim::Figure& figure) {
    std::vector<std::string> icons;
    for (const sim::State state : members_of(figure.states)) {
        icons.push_back(state_icon(state));
    }
    if (figure.gathered_percent >= 100) {
        icons.emplace_back("state_gathered");
    }
    return icons;
}

// Those that will pass come first. What a player has for good is on their card instead.
void add_statuses(Tag& tag, const SceneState& scene, const Actor& actor) {
    tag.statuses = actor.badges;
    const auto lasting = std::ranges::stable_partition(tag.statuses, is_timed);
    if (actor.figure.player) {
        tag.statuses.erase(lasting.begin(), lasting.end());
    }
    const std::size_t room = scene.crowded && !tag.pressing ? 2 : 5;
    if (tag.statuses.size() > room) {
        tag.more_statuses = tag.statuses.size() - (room - 1);
        tag.statuses.resize(room - 1);
    }
}

void add_string(Tag& tag, const SceneState& scene, const Actor& actor) {
    const sim::ManeuverLook& look = row_or_blank(scene.stage.maneuvers, actor.figure.maneuver);
    const auto step = static_cast<std::size_t>(look.step);
    // The last blow has landed once it is no longer being told or held.
    const bool spent =
        step + 1 >= look.string.size() &&
        (actor.figure.activity == sim::Activity::recovery || step >= look.string.size());
    if (actor.figure.side == sim::Side::enemies && look.string.size() > 1 && !spent &&
        (!scene.crowded || tag.pressing || tag.bar_width > 0)) {
        tag.string = look.string;
        tag.step = step;
    }
}

float string_width(const Tag& tag) {
    return tag.string.empty() ? 0 : pip_pitch * static_cast<float>(tag.string.size()) + 14;
}

void draw_pip(Canvas& canvas, const SceneState& scene, sim::Answer answer, Point centre,
              bool is_past) {
    constexpr sim::EnumTable<sim::Answer, const char*> glyphs{"glyph_attack", "glyph_reposition",
                                                              "glyph_heavy",  "glyph_guard",
                                                              "glyph_brace",  "glyph_cast"};
    const Rgba colour = colour_answered_by(scene.signals(), answer);
    canvas.fill(ellipse_path(centre, Point{10.5F}),
                is_past ? Paint{mixed(colour, palette::panel, 0.72F)}
                        : Paint{mixed(colour, palette::ivory, 0.3F), colour});
    canvas.icon(row_or_first(glyphs, answer), centre, 19, palette::ink);
}

// A pip for each step, on a plate. The step that is being told has the pin in its place. Returns
// where that is.
Point draw_string(Canvas& canvas, const SceneState& scene, const Actor& actor, const Tag& tag,
                  Point centre) {
    centre = canvas.textures().snap(centre);
    const Point half{string_width(tag) / 2, 15};
    const Path plate = chamfered_path(box_around(centre, half), 9);
    canvas.outline(plate, 4, palette::ink);
    canvas.fill(plate, palette::panel);
    canvas.outline(plate, 1.2F, rgb(0x8e7850));
    const auto place = [&](std::size_t step) {
        return centre + Point{pip_pitch * (static_cast<float>(step) + 0.5F) + 7 - half.x, 0};
    };
    canvas.fill(Rect{place(0).x, centre.y - 1, 2 * (centre.x - place(0).x), 2}, palette::quiet);
    const bool landed = actor.figure.activity == sim::Activity::recovery;
    for (std::size_t step = 0; step < tag.string.size(); ++step) {
        draw_pip(canvas, scene, tag.string[step], place(step), step < tag.step + (landed ? 1 : 0));
    }
    return place(tag.step);
}

void draw_bar(Canvas& canvas, const SceneState& scene, const Actor& actor, Rect bar) {
    const sim::Figure& figure = actor.figure;
    const bool has_nerve = !figure.player && !scene.crowded;
    const auto part = [&](float share, float y, float height, Rgba colour) {
        canvas.fill(Rect{bar.x, bar.y + y, bar.width * std::clamp(share, 0.0F, 1.0F), height},
                    colour);
    };
    const Rect plate{bar.x - 1.5F, bar.y - 1.5F, bar.width + 3, has_nerve ? 11.0F : 7.0F};
    if (const sim::PlayerId targeter = scene.targeter_of(actor)) {
        canvas.fill(plate.inset(-3), palette::ink);
        canvas.fill(plate.inset(-2), scene.player_colour(targeter));
    }
    canvas.fill(plate, palette::ink);
    part(1, 0, 4, rgb(0x322c48));
    const float shielded = static_cast<float>(figure.hp) + static_cast<float>(figure.shield);
    const float full = std::max({1.0F, static_cast<float>(figure.max_hp), shielded});
    part(shielded / full, 0, 4, palette::shield);
    part(actor.draining_hp / full, 0, 4, palette::white);
    part(static_cast<float>(figure.hp) / full, 0, 4, health_colour(scene.signals(), figure.side));
    if (has_nerve) {
        part(figure.broken ? 0 : from_percent(figure.morale), 5, 3, palette::morale);
        if (figure.morale_threshold > 0 && !figure.broken) {
            canvas.fill(Rect{bar.x + bar.width * from_percent(figure.morale_threshold),
                             bar.y + 4.5F, 1.5F, 5},
                        palette::white);
        }
    }
}

void draw_tag(Canvas& canvas, const SceneState& scene, const Actor& actor, const Tag& tag,
              Point top) {
    // Under the feet the row comes first, so that it is still the part nearest to its owner.
    Point pin = top - Point{0, tag.row_width() > tag.bar_width ? 26 : 22};
    if (is_underfoot(actor) && !tag.seated) {
        pin = top - Point{0, 3};
        top.y += tag.box.y + 8;
    }
    const Point left = canvas.textures().snap(top - Point{tag.row_width() / 2, 0});
    if (tag.bar_width > 0) {
        draw_bar(canvas, scene, actor, {left.x, left.y, tag.bar_width, 4});
    }
    Point badge = left + Point{tag.bar_width + (tag.bar_width > 0 ? 14 : badge_pitch / 2), 2};
    for (const std::string& icon : tag.badges) {
        canvas.icon(icon, badge, 18);
        badge.x += badge_pitch;
    }
    for (const sim::Badge& status : tag.statuses) {
        draw_badge(canvas, scene.stage, status, scene.now.tick, badge, 20,
                   scene.stirs.glow({status.bearer, status.status}, scene.now.tick));
        badge.x += badge_pitch;
    }
    if (tag.more_statuses > 0) {
        canvas.text(std::string{"+"}.append(std::to_string(tag.more_statuses)), badge,
                    {.size = 11,
                     .colour = palette::ivory,
                     .font = Font::bold,
                     .align = Align::centre,
                     .outline = 1.8F});
    }
    if (!tag.string.empty()) {
        pin = draw_string(canvas, scene, actor, tag, pin);
    }
    if (tag.pin.icon != nullptr && (tag.string.empty() || tag.pin.filled > 0)) {
        if (actor.feinted_ago < 12) { // the tell has turned, and the eye is drawn to the new one
            canvas.outline(ellipse_path(pin, Point{static_cast<float>(38 - actor.feinted_ago * 2)}),
                           3, tag.pin.colour);
        }
        draw_pin(canvas, tag.pin, pin);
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

} // namespace

Pin pin_of(const SceneState& scene, const sim::Telegraph& tell) {
    constexpr sim::EnumTable<sim::TellKind, const char*> icons{
        "intent_attack", "intent_shoot", "intent_heavy", "intent_reposition",
        "intent_heal",   "intent_cast",  "intent_shove"};
    const sim::ManeuverLook& look = row_or_blank(scene.stage.maneuvers, tell.maneuver);
    const bool spell = tell.maneuver && tell.kind == sim::TellKind::attack && !look.of_weapon &&
                       look.string.empty();
    return {spell ? "intent_cast" : row_or_first(icons, tell.kind),
            colour_of(scene.signals(), tell),
            std::max(0.01F, progress_of(tell.elapsed.value, tell.length.value)),
            calls_for_a_read(scene, tell), tell.gathered};
}

void draw_pin(Canvas& canvas, const Pin& pin, Point centre) {
    centre = canvas.textures().snap(centre);
    if (pin.readable) {
        canvas.glow(centre, {27, 27}, faded(palette::white, 0.85F));
    }
    if (pin.gathered) {
        const Path spikes = star_path(centre, 25, 13, 4, 45);
        canvas.outline(spikes, 2.6F, palette::ink);
        canvas.fill(spikes, pin.colour);
    }
    const float size = pin.filled > 0 ? 38 : 30;
    canvas.icon(pin.icon, centre, size);
    if (pin.filled > 0) {
        canvas.stroke(arc_path(centre, Point{size / 3}, -90, std::ceil(pin.filled * 24) * 15), 3,
                      pin.readable ? palette::white : pin.colour);
    }
}

void draw_seat(Canvas& canvas, const SceneState& scene, sim::PlayerId player, Point at) {
    canvas.text(std::string{"P"}.append(std::to_string(player.value + 1)), at,
                {.size = seat_label_size(scene),
                 .colour = scene.player_colour(player),
                 .font = Font::bold,
                 .align = Align::centre,
                 .outline = 2});
}

Lens lens_for_tags(const Lens& camera) {
    const float zoom = std::sqrt(camera.stops.at(camera.nearest) / camera.stops.front());
    return {zoom, {zoom, zoom, zoom}};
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
        tag.badges = state_icons_of(figure);
    }
    tag.bar_width = is_the_one_boss(scene, actor) ? 0 : tag.bar_width;
    add_statuses(tag, scene, actor);
    add_string(tag, scene, actor);
    const bool may_pin = tag.pin.icon != nullptr ||
                         (figure.side == sim::Side::enemies && !figure.player && !scene.crowded);
    const float width = std::max({tag.row_width(), string_width(tag), may_pin ? 30.0F : 0.0F});
    const float above = may_pin ? 40 : tag.seated ? 9 + seat_label_size(scene) : 8;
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
        const Rgba colour = targeter ? scene.player_colour(targeter)
                                     : health_colour(scene.signals(), actor.figure.side);
        const Point head = frame.feet_of(actor) - Point{0, actor.height() - 4};
        if (length_of(actor.tag.shift) > plainly_its_own && !is_underfoot(actor)) {
            keyed_stroke(paint, {tag_place(frame, actor) + Point{0, 6}, head}, 1.1F, colour);
            paint_mark(paint, ellipse_path(head, {2, 2}), colour);
        }
        if (targeter) {
            paint_mark(paint, moved({{-6, -8}, {6, -8}, {0, 0}}, head), colour);
        }
    }
}

void draw_tags(const Frame& frame, const SceneState& scene) {
    const Lens lens = lens_for_tags(frame.lens);
    frame.canvas.textures().set_lens(lens);
    for (const auto& [number, actor] : scene.actors) {
        if (shows_tag(frame, actor)) {
            frame.canvas.set_opacity(actor.tag.opacity);
            draw_tag(frame.canvas, scene, actor, tag_of(scene, actor),
                     frame.to_screen(tag_place(frame, actor)) / lens.zoom);
        }
    }
    frame.canvas.set_opacity(1);
    frame.canvas.textures().set_lens({});
}

} // namespace riposte::render
