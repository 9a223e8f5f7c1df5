// The map of an act: where the party has been, where it may go, and what waits there.
#include "sim/narration/glossary.h"
#include "support/lists.h"
#include "ui/gauntlet/run_page.h"
#include "ui/gauntlet/stop_panel.h"
#include "ui/menus/chrome.h"
#include "ui/menus/pictures.h"
#include "ui/menus/scenery.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace riposte::ui {
namespace {

constexpr Point route_start{52, 516};
constexpr Point boss_place{1150, 286};

// The map covers the window, so in a wide one the route spreads with it.
Point spread(Rect screen, Point place) {
    const Rect map = render::intersection(screen, map_box(screen));
    return {std::round(map.x + place.x * map.width / render::screen_width), place.y};
}

// The ground narrows towards the boss, which leaves the corner to the panel.
Point place_on_map(Rect screen, const Stop& stop) {
    if (stop.kind == StopKind::boss) {
        return spread(screen, boss_place);
    }
    const float narrowing = std::clamp((stop.along - 0.3F) / 0.35F, 0.F, 1.F);
    const float top = std::lerp(250.F, 212.F, narrowing);
    const float bottom = std::lerp(508.F, 412.F, narrowing);
    return spread(screen,
                  {170 + 950 * stop.along, std::round(std::lerp(top, bottom, stop.across))});
}

const Stop& stop_at(const RouteShown& route, int place) {
    return route.stops.at(static_cast<std::size_t>(place));
}

Point party_place(Rect screen, const RouteShown& route) {
    return route.path.empty() ? spread(screen, route_start) + Point{14, -40}
                              : place_on_map(screen, stop_at(route, route.path.back()));
}

Point along_road(Point from, Point to, float share) {
    const float eased = std::lerp(share, share * share * (3 - 2 * share), 0.55F);
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, eased)};
}

void draw_walked_road(const Pen& pen, Point from, Point to) {
    constexpr int steps = 16;
    render::Path road;
    for (int step = 0; step <= steps; ++step) {
        road.push_back(along_road(from, to, share_of(step, steps)));
    }
    pen.canvas.stroke(road, 13, faded(road_gold, 0.22F));
    pen.canvas.stroke(road, 8, colour::ink);
    pen.canvas.stroke(road, 4.5F, road_gold);
}

void draw_open_road(const Pen& pen, Point from, Point to) {
    const int dashes = std::max(2, static_cast<int>(render::length_of(to - from) / 17));
    for (int dash = 0; dash < dashes; ++dash) {
        const render::Path line{along_road(from, to, real(dash) / real(dashes)),
                                along_road(from, to, (real(dash) + 0.5F) / real(dashes))};
        pen.canvas.stroke(line, 7.5F, colour::ink);
        pen.canvas.stroke(line, 4, colour::ivory);
    }
}

void draw_dotted_road(const Pen& pen, Point from, Point to, float opacity) {
    const Fade fade(pen, opacity);
    const int dots = std::max(2, static_cast<int>(render::length_of(to - from) / 10));
    for (int dot = 1; dot < dots; ++dot) {
        draw_road_dot(pen, along_road(from, to, share_of(dot, dots)));
    }
}

void draw_roads(const Pen& pen, const RouteShown& route) {
    const Rect screen = pen.canvas.visible();
    for (const Stop& stop : route.stops) {
        for (const int place : stop.next) {
            const Stop& next = stop_at(route, place);
            const bool is_ahead = stop.state == StopState::open || stop.state == StopState::ahead;
            if (is_ahead || next.state == StopState::missed || stop.state == StopState::missed) {
                draw_dotted_road(pen, place_on_map(screen, stop), place_on_map(screen, next),
                                 is_ahead ? 1 : 0.25F);
            }
        }
    }
    Point from = spread(screen, route_start);
    for (const int place : route.path) {
        const Point to = place_on_map(screen, stop_at(route, place));
        draw_walked_road(pen, std::exchange(from, to), to);
    }
    for (const Stop& stop : route.stops) {
        if (stop.state == StopState::open) {
            draw_open_road(pen, party_place(screen, route), place_on_map(screen, stop));
        }
    }
}

void draw_party_marker(const Pen& pen, const GauntletInfo& info, const RouteShown& route) {
    const Point at = party_place(pen.canvas.visible(), route);
    pen.canvas.glow(at, {130, 100}, faded(road_gold, 0.2F));
    pen.canvas.fill(render::ellipse_path(at + Point{0, 4}, {37, 19}), colour::ink);
    pen.canvas.fill(render::ellipse_path(at + Point{0, 3}, {35, 17}), rgb(0x9a7a3a));
    pen.canvas.fill(render::ellipse_path(at, {35, 16}), colour::gold);
    pen.canvas.fill(render::ellipse_path(at, {30, 13}), {rgb(0x2a3f9a), rgb(0x3f62d6)});
    float x = -20;
    for (const BuildShown& other : info.party) {
        if (&other != &info.party[info.player] && !other.away) {
            pen.canvas.figure(other.look, at + Point{x, -5}, zoom_to_fit(other.look, 0.55F));
            x = x < 0 ? 22 : 0;
        }
    }
    const sim::ActorLook& hero = info.party[info.player].look;
    pen.canvas.figure(hero, at + Point{0, 5}, zoom_to_fit(hero, 0.74F));
}

void draw_boss_emblem(const Pen& pen, const Stop& stop, Point at) {
    pen.canvas.glow(at, {170, 170}, faded(rgb(0xf0304f), 0.35F));
    pen.canvas.icon("node_boss", at, 176);
    const auto chief = std::ranges::find(stop.foes, stop.name, &Token::name);
    if (const Token* foe = chief != stop.foes.end() ? &*chief
                           : stop.foes.empty()      ? nullptr
                                                    : &stop.foes.front();
        foe != nullptr && foe->figure) {
        draw_disc(pen, at, 63, {rgb(0xa82444), rgb(0x4a1230)});
        pen.canvas.portrait(*foe->figure, at, 62);
        pen.canvas.outline(render::ellipse_path(at, {64, 64}), 7, colour::ink);
        pen.canvas.outline(render::ellipse_path(at, {64, 64}), 4, colour::gold);
    }
    const Rect box{at.x - 108, at.y + 70, 216, 34};
    draw_ribbon(pen, box, 10, {rgb(0x9c2444), rgb(0x641634)}, colour::gold);
    write(with_zoom_at_most(pen, 1), {named(stop.name)}, box.centre(),
          {24, box.width - 28, Align::centre});
}

float stop_size(const Stop& stop) {
    constexpr sim::EnumTable<StopState, float> sizes{60.F, 60.F, 80.F, 60.F, 48.F};
    return stop.kind == StopKind::boss ? 170 : sizes[stop.state];
}

void draw_stop(const Pen& pen, const Stop& stop) {
    const Point at = place_on_map(pen.canvas.visible(), stop);
    const float size = stop_size(stop);
    if (stop.kind == StopKind::boss) {
        draw_boss_emblem(pen, stop, at);
    } else if (stop.state != StopState::here) {
        const Fade fade(pen, stop.state == StopState::missed ? 0.42F : 1);
        if (stop.state == StopState::open) {
            pen.canvas.glow(at, {64, 64}, faded(colour::ivory, 0.45F));
        }
        pen.canvas.icon(icon_of(stop.kind), at, size + (stop.kind == StopKind::elite ? 4.F : 8.F));
        const Point badge = at + Point{0.38F, 0.3F} * size;
        if (stop.state == StopState::visited) {
            draw_tick(pen, badge, 10);
        } else {
            pen.canvas.icon(stop.reward.icon, badge,
                            size * (stop.reward.icon == "coin" ? 0.42F : 0.62F));
        }
    }
}

void draw_focus_on(const Pen& pen, const Stop& stop, Rect box, Look look) {
    if (look == Look::focused) {
        draw_brackets(pen, render::box_around(box.centre(), Point{stop_size(stop) / 2 + 8}));
    }
}

// Where the party is, and the name of each stop that it can go to, wherever there is room for it.
// The panel names the one that it shows.
void draw_map_labels(const Pen& large, const RouteShown& route, const Stop* shown) {
    const Pen pen = with_zoom_at_most(large, 1.1F);
    const Rect screen = pen.canvas.visible();
    const Point party = party_place(screen, route);
    std::vector<Rect> taken{
        stop_panel_in(screen), sky_in(screen), render::box_around(party, {24, 24}),
        render::box_around(spread(screen, boss_place) + Point{0, 87}, {108, 17})};
    const auto label = [&](const Span& name, Point at, std::initializer_list<Point> offsets) {
        const Point radii{std::min(115.F, width_of(pen, {name}, 15) / 2 + 12), 15};
        for (const Point offset : offsets) {
            const Rect box = render::box_around(at + offset * (Point{radii.x + 46, 1}), radii);
            if (std::ranges::none_of(taken, [box](Rect other) { return other.overlaps(box); })) {
                draw_chip(pen, {name}, box.centre(), {15, 230, Align::centre});
                taken.push_back(box);
                return;
            }
        }
    };
    label(named("You are here", colour::gold), party, {{0, route.path.empty() ? 40 : 58}, {-1, 0}});
    for (const Stop& stop : route.stops) {
        // Another's label just above or below the stop on show would be read as its name.
        taken.push_back(render::box_around(place_on_map(screen, stop),
                                           &stop == shown ? Point{48, 80} : Point{24, 24}));
    }
    for (const Stop& stop : route.stops) {
        if (stop.state == StopState::open && stop.kind != StopKind::boss && &stop != shown) {
            const float outward = stop.across < 0.5F ? -52 : 52;
            label(named(stop.name), place_on_map(screen, stop),
                  {{0, outward}, {0, -outward}, {0.3F, outward}, {0.3F, -outward}, {1, 0}});
        }
    }
}

void draw_route_title(const Pen& large, const RouteShown& route) {
    constexpr std::array numerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    const Pen pen = with_zoom_at_most(large, 1.2F);
    const auto act = static_cast<std::size_t>(route.act - 1);
    const Point at = pen.canvas.visible().corner() + Point{32, 0};
    pen.canvas.glow(at + Point{88, 70}, {340, 150}, faded(colour::night, 0.6F));
    write_caption(pen,
                  "Act " + (act < numerals.size() ? numerals.at(act) : std::to_string(route.act)),
                  at + Point{0, 30}, {13, 200, Align::left, true}, colour::gold);
    write(with_zoom_at_most(pen, 1), {named(route.world)}, at + Point{-2, 65},
          {44, 440, Align::left, true});
    pen.canvas.fill(Rect{0, 92, 300, 1.5F}.moved(at), fading_out(colour::gold, Flow::right));
    draw_diamond(pen, at + Point{0, 92.7F}, 4, colour::gold);
    write(pen, {{route.caption, rgb(0xd2cce2), Font::italic}}, at + Point{0, 112},
          {20, 440, Align::left, true});
    write_paragraph(pen, {plain(joined(route.opinions, "\n"), colour::gold)},
                    Rect{0, 130, 440, 54}.moved(at), {.size = 13, .rimmed = true});
}

void draw_legend(const Pen& pen, const RouteShown& route) {
    Line line;
    for (const StopKind kind :
         {StopKind::fight, StopKind::elite, StopKind::event, StopKind::shop, StopKind::rest}) {
        append(line, {icon_span(icon_of(kind)), plain(capitalised(sim::name_of(kind)) + "  ")});
    }
    for (const Stop& stop : route.stops) {
        const Token& patron = stop.reward;
        const Line more{icon_span(patron.icon), plain(short_name(patron.name) + "  ")};
        if (!patron.sigils.empty() && !contains(line, patron.icon, &Span::text) &&
            width_of(pen, line, 12) + width_of(pen, more, 12) < 750 * pen.zoom) {
            append(line, more);
        }
    }
    const Rect panel = stop_panel_in(pen.canvas.visible());
    draw_chip(with_zoom_at_most(pen, 1), line, {panel.x - 12, panel.bottom() - 11},
              {13, 770, Align::right});
}

} // namespace

void add_route(Page& page, MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    if (!info.route) {
        return;
    }
    const RouteShown& route = *info.route;
    std::vector<const Stop*> stops;
    const auto add = [&](const Stop& stop, std::function<void()> press) {
        stops.push_back(&stop);
        page.widgets.push_back(
            {stop.name,
             render::box_around(place_on_map(state.screen, stop), Point{stop_size(stop) / 2.4F}),
             painting(draw_focus_on, std::cref(stop)), std::move(press)});
    };
    for (std::size_t option = 0; option < info.offer.options.size(); ++option) {
        add(stop_at(route, info.offer.options[option].node), taking(state, option));
    }
    for (const Stop& stop : route.stops) {
        if (!contains(stops, &stop)) {
            if (stop.state == StopState::here && info.offer.options.empty()) {
                page.first_focus = stops.size();
            }
            add(stop, {});
        }
    }
    const std::size_t focus = state.visits.back().focus.value_or(page.first_focus);
    const Stop* shown = focus < stops.size() ? stops[focus] : nullptr;
    const std::string key = focus < info.offer.options.size() ? confirm_key(state) : "";
    if (!key.empty()) {
        page.clicked = taking(state, focus);
        page.clickable = go_button_in(state.screen);
    }
    page.notices = sky_in(state.screen);
    page.notices.height = 80;
    const float notices_bottom = state.data.notices_bottom;
    page.paint = [&info, &route, shown, key, notices_bottom](const Pen& pen) {
        draw_roads(pen, route);
        for (const Stop& stop : route.stops) {
            draw_stop(pen, stop);
        }
        draw_party_marker(pen, info, route);
        draw_map_labels(pen, route, shown);
        draw_route_title(pen, route);
        draw_legend(pen, route);
        draw_sky_notes(pen, info.offer.place == Place::waiting ? info.offer.title : "", shown,
                       notices_bottom);
        if (shown != nullptr) {
            draw_stop_panel(pen, *shown, key);
        }
    };
}

} // namespace riposte::ui
