// What floats over a fighter: a small bar, a round pin for its intent, and square badges for
// states.
#include "render/fight/show.h"

namespace riposte::render {
namespace {

struct Pin {
    const char* icon = nullptr;
    Rgba colour;
    float filled = 0;
    bool readable = false;
};

Pin pin_of(const Show& show, const sim::Telegraph& tell) {
    constexpr std::array icons{"intent_attack",     "intent_shoot", "intent_heavy",
                               "intent_reposition", "intent_heal",  "intent_cast"};
    const bool spell = tell.maneuver && tell.kind == sim::TellKind::attack;
    return {spell ? "intent_cast" : icons.at(sim::index_of(tell.kind) % icons.size()),
            colour_of(show.signals(), tell), share_of(tell.elapsed.value, tell.length.value),
            tell.readable && tell.kind != sim::TellKind::unguardable};
}

// A fighter that is simply closing to attack has no pin until it winds up.
Pin pin_of(const Show& show, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    if (figure.player) {
        return {};
    }
    const bool foe = figure.side == sim::Side::enemies;
    for (const sim::Telegraph& tell : show.now.telegraphs) {
        if (tell.source == figure.id && (foe || tell.maneuver) &&
            tell.kind != sim::TellKind::hazard) {
            return show.crowded && tell.kind == sim::TellKind::attack ? Pin{} : pin_of(show, tell);
        }
    }
    if (show.crowded || show.now.outcome != sim::Outcome::unfinished) {
        return {};
    }
    if (figure.states.has(sim::State::fleeing)) {
        return {"intent_disengage"};
    }
    constexpr std::array<const char*, sim::count_of<sim::Intent>> icons{nullptr,
                                                                        "intent_guard",
                                                                        "intent_brace",
                                                                        "intent_disengage",
                                                                        "intent_reposition",
                                                                        "intent_pressure",
                                                                        "intent_protect",
                                                                        "intent_finish"};
    return {foe || figure.intent == sim::Intent::protect
                ? icons.at(sim::index_of(figure.intent) % icons.size())
                : nullptr};
}

void draw_pin(Canvas& canvas, const Pin& pin, Point centre) {
    centre = Point{nearest(centre * canvas.scale())} / canvas.scale();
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

void draw_bar(Canvas& canvas, const Show& show, const Actor& actor, Rect bar) {
    const sim::Figure& figure = actor.figure;
    const bool has_nerve = !figure.player && !show.crowded;
    const auto part = [&](float share, float y, float height, Rgba colour) {
        canvas.fill(Rect{bar.x, bar.y + y, bar.width * std::clamp(share, 0.0F, 1.0F), height},
                    colour);
    };
    canvas.fill(Rect{bar.x - 1.5F, bar.y - 1.5F, bar.width + 3, has_nerve ? 10.0F : 7.0F},
                palette::ink);
    part(1, 0, 4, rgb(0x322c48));
    part(actor.draining_hp / static_cast<float>(std::max(1, figure.max_hp)), 0, 4, palette::white);
    part(share_of(figure.hp, figure.max_hp), 0, 4,
         figure.side == sim::Side::party ? show.signals().party : show.signals().foe);
    if (has_nerve) {
        part(share_of(figure.morale, 100), 5, 2, palette::morale);
    }
}

std::vector<std::string> badges_of(const sim::Figure& figure) {
    std::vector<std::string> icons;
    for (std::size_t index = 0; index < sim::count_of<sim::State>; ++index) {
        if (const auto state = static_cast<sim::State>(index); figure.states.has(state)) {
            icons.push_back(std::string{"state_"}.append(sim::name_of(state)));
        }
    }
    if (figure.disarmed) {
        icons.emplace_back("maneuver_disarm");
    }
    return icons;
}

bool is_selected(const Show& show, const Actor& actor) {
    return std::any_of(
        show.now.players.begin(), show.now.players.end(), [&](const sim::PlayerPanel& panel) {
            const Actor* player = show.is_local(panel.player) ? show.actor(panel.fighter) : nullptr;
            return player != nullptr && player->figure.target == actor.figure.id;
        });
}

bool covers_another(const Show& show, const Actor& actor, Rect box) {
    return std::any_of(show.actors.begin(), show.actors.end(), [&](const auto& entry) {
        const Actor& other = entry.second;
        return &other != &actor && other.fighting() && (other.figure.player || !show.crowded) &&
               other.body().inset(8).overlaps(box);
    });
}

void draw_seat(Canvas& canvas, sim::PlayerId player, Point at) {
    canvas.text(std::string{"P"}.append(std::to_string(player.value + 1)), at,
                {.size = 13,
                 .colour = player_colour(player),
                 .font = Font::bold,
                 .align = Align::centre,
                 .outline = 2});
}

// Whatever would cover another fighter goes behind it, unless the player needs it at once.
void draw_overhead(const Frame& frame, const Show& show, const Actor& actor, Tier tier) {
    Canvas& canvas = frame.canvas;
    const sim::Figure& figure = actor.figure;
    const bool company = show.now.players.size() > 1;
    const bool selected = is_selected(show, actor);
    const bool barred = figure.player ? company : !show.crowded || actor.height() > 110 || selected;
    const std::vector<std::string> badges =
        barred || figure.player ? badges_of(figure) : std::vector<std::string>{};
    const float width = barred ? std::round(std::clamp(actor.girth() * 1.15F, 26.0F, 64.0F)) : 0;
    const float row = width + 20 * static_cast<float>(badges.size());
    const Point top = frame.place_of(actor) - Point{0, actor.height() + 13};
    const auto shows = [&](Rect box, bool urgent) {
        return (tier == Tier::behind) == (!urgent && covers_another(show, actor, box));
    };

    if (row > 0 && shows({top.x - row / 2, top.y - 4, row, 12}, selected || figure.player)) {
        const Point at = Point{nearest((frame.origin + top - Point{row / 2, 0}) * canvas.scale())} /
                         canvas.scale();
        if (barred) {
            draw_bar(canvas, show, actor, {at.x, at.y, width, 4});
        }
        for (std::size_t index = 0; index < badges.size(); ++index) {
            canvas.icon(badges[index], at + Point{width + 12 + 20 * static_cast<float>(index), 2},
                        18);
        }
    }
    if (const Pin pin = pin_of(show, actor);
        pin.icon != nullptr && shows({top.x - 10, top.y - 34, 20, 22}, false)) {
        draw_pin(canvas, pin, frame.origin + top - Point{0, badges.empty() ? 20 : 25});
    }
    if (figure.player && company && tier == Tier::in_front) {
        draw_seat(canvas, figure.player, frame.origin + top - Point{0, 14});
    }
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
    const Point base = Point{nearest(at * frame.canvas.scale())} / frame.canvas.scale();
    const Path pointer = moved({rotated({distance + 10, 0}, degrees),
                                rotated({distance, -7}, degrees), rotated({distance, 7}, degrees)},
                               base);
    frame.canvas.outline(pointer, 2.4F, palette::ink);
    frame.canvas.fill(pointer, colour);
    return at;
}

} // namespace

void draw_badges(const Frame& frame, const Show& show, Tier tier) {
    for (const auto& [number, actor] : show.actors) {
        if (actor.fighting() && frame.sees(actor.chest(), 40)) {
            draw_overhead(frame, show, actor, tier);
        }
    }
}

void draw_edge_markers(const Frame& frame, const Show& show) {
    for (const auto& [number, actor] : show.actors) {
        const sim::Figure& figure = actor.figure;
        if (actor.fighting() && figure.player) {
            if (const auto at = mark_edge(frame, actor, player_colour(figure.player), 14)) {
                draw_seat(frame.canvas, figure.player, *at);
            }
        } else if (actor.fighting() && figure.side == sim::Side::enemies && !show.crowded) {
            mark_edge(frame, actor, show.signals().foe, 17);
        }
    }
    for (const sim::Telegraph& tell : show.now.telegraphs) {
        const Actor* source = tell.side == sim::Side::enemies ? show.actor(tell.source) : nullptr;
        if (const auto at = source != nullptr
                                ? mark_edge(frame, *source, colour_of(show.signals(), tell), 17)
                                : std::nullopt) {
            draw_pin(frame.canvas, pin_of(show, tell), *at);
        }
    }
}

} // namespace riposte::render
