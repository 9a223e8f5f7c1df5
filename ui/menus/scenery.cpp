#include "ui/menus/scenery.h"

#include "ui/kit/clip.h"
#include "ui/menus/pictures.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

// The scenes are painted wider and taller than the screen, and end in darkness.
constexpr Rect painted_room{-220, -40, 1720, 800};
constexpr Rect painted_ridge{-220, 300, 1720, 460};
constexpr Point camp_fire{430, 540};

void fill_round(const Pen& pen, Rect screen, Rect hole) {
    hole = render::intersection(screen, hole.inset(1));
    for (const Rect side :
         {Rect{screen.x, screen.y, screen.width, hole.y - screen.y},
          Rect{screen.x, hole.bottom(), screen.width, screen.bottom() - hole.bottom()},
          Rect{screen.x, hole.y, hole.x - screen.x, hole.height},
          Rect{hole.right(), hole.y, screen.right() - hole.right(), hole.height}}) {
        if (side.width > 0 && side.height > 0) {
            pen.canvas.fill(side, colour::night);
        }
    }
}

// The map keeps its sky in a window of any shape, and the ridge hides the rest of it.
void draw_view_from_ridge(const Pen& pen, const Scenery& scenery, Rect screen) {
    constexpr float skyline = 480;
    Rect box = map_box(screen);
    box.y = std::max(screen.y, skyline - box.height);
    {
        const Clip sky(pen, {screen.x, screen.y, screen.width, skyline - screen.y});
        draw_world_map(pen, scenery.map, box);
    }
    pen.canvas.picture("scenes", sim::name_of(scenery.locale), painted_ridge);
    fill_round(pen, screen, {box.x, box.y, box.width, painted_ridge.bottom() - box.y});
}

void draw_fireside(const Pen& pen, const CampaignInfo& campaign) {
    constexpr std::array<std::array<float, 2>, 6> seats{
        {{150, 14}, {280, 2}, {70, -42}, {-300, -6}, {-70, -44}, {215, -46}}};
    for (std::size_t seat = std::min(seats.size(), campaign.companions.size()); seat-- > 0;) {
        const auto [across, down] = seats.at(seat);
        const sim::ActorLook& look = campaign.companions[seat];
        draw_standing(pen, look, camp_fire + Point{across, down},
                      zoom_within(pen, look, 1.7F + down / 200, 230), "idle",
                      across > 0 ? Facing::left : Facing::right);
    }
    // A few sizes in turn, each of which is painted once.
    const auto flicker = [&pen](int flame) {
        return real(static_cast<int>(std::fmod(pen.seconds * 9, 600) + flame * 2) * 3 % 5) / 25;
    };
    {
        const Fade fade(pen, 0.8F + flicker(0));
        pen.canvas.glow(camp_fire - Point{0, 40}, {190, 160}, faded(rgb(0xff8c1a), 0.45F));
    }
    pen.canvas.prop("flame", camp_fire + Point{-22, -4}, 1.6F + flicker(1));
    pen.canvas.prop("flame", camp_fire + Point{22, -4}, 1.7F + flicker(2));
    pen.canvas.prop("flame", camp_fire, 2.6F + flicker(0));
    draw_embers(pen, {camp_fire.x - 40, camp_fire.y - 260, 80, 210}, 9);
    draw_dressed(pen, {campaign.hero, campaign.held, campaign.worn}, camp_fire + Point{-150, 24},
                 zoom_within(pen, campaign.hero, 1.85F, 250));
}

// A patron appears in a room of the world, and so does a choice between worlds.
std::optional<Scenery> scenery_of_run(const GauntletInfo& info) {
    const Place place = info.ending ? Place::rest : info.offer.place;
    if (!info.route || place == Place::patron || place == Place::worlds) {
        return std::nullopt;
    }
    const bool is_on_map = place == Place::route || place == Place::waiting;
    return Scenery{is_on_map ? Locale::map : Locale::ridge, info.route->map};
}

} // namespace

std::optional<Scenery> scenery_of(const MenuState& state) {
    const MenuData& data = state.data;
    const auto below =
        std::find_if(state.visits.rbegin(), state.visits.rend(), [](const Visit& at) {
            return at.screen != Screen::confirm && at.screen != Screen::message &&
                   at.screen != Screen::keypad;
        });
    if (below == state.visits.rend() || data.fight.stage != nullptr) {
        return std::nullopt;
    }
    const auto map_of = [&data](std::size_t world) {
        return world < data.worlds.size() ? data.worlds[world].map : "";
    };
    switch (below->screen) {
    case Screen::title:
        return Scenery{Locale::ridge, map_of(0)};
    case Screen::encounters:
        return Scenery{Locale::ridge, map_of(state.world)};
    case Screen::camp:
    case Screen::credits:
        return Scenery{Locale::camp, data.campaign.map};
    case Screen::difficulty:
    case Screen::recruit:
    case Screen::level:
    case Screen::ending:
        return Scenery{Locale::ridge, data.campaign.map};
    case Screen::journey:
        return Scenery{Locale::map, data.campaign.map};
    case Screen::run:
        return scenery_of_run(data.gauntlet);
    case Screen::run_menu:
        return Scenery{Locale::ridge, data.gauntlet.route ? data.gauntlet.route->map : ""};
    case Screen::gear:
    case Screen::gauntlet:
    case Screen::enlist:
    case Screen::build:
        return Scenery{Locale::armoury};
    case Screen::worlds:
    case Screen::replays:
    case Screen::guide:
    case Screen::records:
        return Scenery{Locale::archive};
    case Screen::settings:
    case Screen::heat:
        return Scenery{Locale::winch_room};
    case Screen::coop:
    case Screen::host:
    case Screen::join:
    case Screen::invite:
        return Scenery{Locale::tavern};
    default:
        return std::nullopt;
    }
}

void draw_scenery(const Pen& pen, const Scenery& scenery, const MenuState& state) {
    const Rect screen = state.screen;
    if (scenery.locale == Locale::map) {
        draw_world_map(pen, scenery.map, map_box(screen));
        fill_round(pen, screen, map_box(screen));
    } else if (scenery.locale == Locale::ridge || scenery.locale == Locale::camp) {
        draw_view_from_ridge(pen, scenery, screen);
    } else {
        pen.canvas.picture("scenes", sim::name_of(scenery.locale), painted_room);
        fill_round(pen, screen, painted_room);
    }
    if (scenery.locale == Locale::camp) {
        draw_fireside(pen, state.data.campaign);
    }
}

Rect map_box(Rect screen) {
    const Rect whole = render::whole_screen;
    const float zoom = std::min(std::max(screen.width / whole.width, screen.height / whole.height),
                                painted_room.width / whole.width);
    return render::box_around(whole.centre(), whole.size() * zoom / 2.F);
}

void draw_world_map(const Pen& pen, const std::string& map, Rect box) {
    if (!pen.canvas.picture("maps", map, box)) {
        pen.canvas.picture("maps", "wilds", box);
    }
}

void draw_embers(const Pen& pen, Rect box, int count, Rgba ink) {
    for (int ember = 0; ember < count; ++ember) {
        const double seed = ember * 0.618034;
        const double life = (7 + ember % 5) * double{box.height} / 620;
        const auto age = static_cast<float>(std::fmod(pen.seconds / life + seed * 3.7, 1));
        const Point at{box.x + box.width * static_cast<float>(std::fmod(seed, 1)) +
                           26 * age * std::sin(age * 9 + real(ember)),
                       box.bottom() - box.height * age};
        const Fade fade(pen, std::min(age * 6, 1 - age));
        pen.canvas.glow(at, Point{real(4 + ember % 3)}, ink);
    }
}

void draw_keeper(const Pen& pen, const MenuData& data) {
    if (!data.worlds.empty() && data.fight.stage == nullptr) {
        const sim::ActorLook& hero = data.worlds.front().hero;
        draw_standing(pen, hero, {1090, 615}, zoom_within(pen, hero, 2.4F, 330), "idle",
                      Facing::left);
    }
}

} // namespace riposte::ui
