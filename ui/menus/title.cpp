// The title screen.
#include "ui/menus/pictures.h"
#include "ui/menus/scenery.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

// The first foe that the world sends to fight in earnest.
const sim::ActorLook* rival_in(const WorldCard& world) {
    const sim::ActorLook* rival = nullptr;
    for (const EncounterCard& encounter : world.encounters) {
        for (const CastMember& foe : encounter.foes) {
            if (foe.look.role == sim::Role::brute && encounter.kind != sim::EncounterKind::drill) {
                return &foe.look;
            }
            rival = &foe.look;
        }
    }
    return rival;
}

void draw_title(const Pen& pen, const MenuData& data) {
    if (!data.worlds.empty()) {
        const WorldCard& world = data.worlds.front();
        if (const sim::ActorLook* rival = rival_in(world)) {
            draw_standing(pen, *rival, {915, 600}, zoom_within(pen, *rival, 2.35F, 370), "windup",
                          Facing::left);
        }
        draw_standing(pen, world.hero, {645, 615}, 2.6F, "guard");
    }
    draw_embers(pen, {520, 80, 740, 620}, 26);
    pen.canvas.glow({270, 125}, {260, 100}, faded(rgb(0xff8c1a), 0.16F));
    write(pen, {{"Riposte", colour::ivory, Font::display}}, {82, 118}, {122 / pen.zoom, 600});
    draw_flourish(pen, {270, 205}, 400);
    write(pen, {{"Read the tell. Choose the answer.", colour::gold, Font::italic}}, {270, 232},
          {22, 420, Align::centre});
    write(pen, {quiet(data.version)}, {page_body.right(), page_body.bottom()},
          {12, 300, Align::right, true});
}

} // namespace

Page title_page(MenuState& state) {
    const MenuData& data = state.data;
    const bool started = !data.worlds.empty() && data.worlds.front().campaign_started;
    Page page{.paint = [&data](const Pen& pen) { draw_title(pen, data); },
              .veil = Veil::left_side,
              .has_back = false,
              .notices = {656, 44, 560, 180}};
    const auto play = [&state] {
        state.world = 0;
        ask_for(state, request::Play{});
    };
    std::vector<Choice> choices{
        {started ? "Continue" : "Play", play, data.worlds.empty() ? "" : data.worlds.front().name}};
    for (const TitleButton& button : title_buttons) {
        const auto press = [&state, &button] {
            if (button.screen) {
                go_to(state, *button.screen);
            }
            if (button.request) {
                ask_for(state, *button.request);
            }
        };
        choices.push_back({button.label, press, button.help});
    }
    choices.push_back(asking(state, "Quit", request::Quit{}));
    add_menu_column(page, state, std::move(choices), {page_body.x, 282, 400, 370});
    return page;
}

} // namespace riposte::ui
