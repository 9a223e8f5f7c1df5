// What every screen of a run has, and the run's own menu.
#include "ui/gauntlet/run_page.h"

#include "ui/menus/chrome.h"
#include "ui/menus/company.h"
#include "ui/menus/focus.h"
#include "ui/menus/pictures.h"

#include <SDL_gamecontroller.h>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

void draw_friends(const Pen& large, const GauntletInfo& info, Point at, Align align) {
    const Pen pen = with_zoom_at_most(large, 1.2F);
    for (const BuildShown& other : info.party) {
        if (&other == &info.party[info.player]) {
            continue;
        }
        const char* doing = other.away ? "  away" : other.choosing ? "  choosing" : "";
        draw_chip(pen,
                  {strong(other.name, other.colour),
                   plain(fmt::format("  {} / {}", other.hp, other.max_hp)), quiet(doing)},
                  at, {13, 300, align}, other.colour);
        at.y += 32;
    }
}

void add_menu_button(Page& page, MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    const Line label{key_span(menu_key(state, "Esc", SDL_CONTROLLER_BUTTON_B)), plain("  Menu")};
    const bool has_free_right = info.offer.place == Place::route || info.ending;
    const auto paint = [&info, label, has_free_right](const Pen& pen, Rect box, Look look) {
        draw_face(pen, box, look);
        write(pen, label, box.centre(), {13, box.width - 14, Align::centre});
        draw_friends(pen, info,
                     has_free_right ? box.far_corner() + Point{0, 22}
                                    : pen.canvas.visible().corner() + Point{8, 22},
                     has_free_right ? Align::right : Align::left);
    };
    page.widgets.push_back(
        {"Menu", {state.screen.right() - 104, state.screen.y + 8, 96, 30}, paint, page.back});
}

std::vector<Choice> run_menu_choices(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    std::vector<Choice> choices{
        {"Resume", [&state] { go_back(state); }},
        leading_to(state, "Your build", Screen::build, "Every boon, relic and card."),
        leading_to(state, "How to fight", Screen::guide),
        leading_to(state, "Settings", Screen::settings)};
    if (info.is_guest) {
        choices.push_back(asking(state, "Leave the run", request::Leave{},
                                 "Your hero keeps, in case you come back."));
        choices.push_back(asking(state, "Quit the game", request::Quit{}));
        return choices;
    }
    if (!info.ending) {
        choices.push_back(leading_to(state, "Invite friends", Screen::invite, "Over the network."));
        choices.push_back(leading_to(state, "Add a player", Screen::enlist,
                                     "On this couch. Let them choose with their own gamepad."));
        for (std::size_t player = 0; player < info.party.size(); ++player) {
            if (info.party[player].on_couch) {
                choices.push_back(asking(state, info.party[player].name + " sits out",
                                         request::SitOut{player},
                                         "Their hero keeps, and Add a player brings it back."));
            }
        }
        choices.push_back(giving_up(state));
    }
    choices.push_back(leaving(state, "Save and leave", request::Leave{}));
    choices.push_back(leaving(state, "Quit the game", request::Quit{}));
    return choices;
}

void draw_party_plate(const Pen& pen, const GauntletInfo& info, Rect box) {
    draw_plate(pen, box);
    const float step = std::min(300.F, (box.width - 30) / real(info.party.size()));
    float x = box.centre().x - step * real(info.party.size() - 1) / 2;
    for (const BuildShown& build : info.party) {
        const Fade fade(pen, build.away ? 0.5F : 1);
        draw_figure_within(pen, build.look, {x - step / 2, box.y + 60, step, 330}, Facing::right);
        write(pen, {named(build.name, build.colour)}, {x, box.y + 424},
              {28, step - 12, Align::centre});
        write(pen, {quiet(build.away ? "Away" : fmt::format("{} / {}", build.hp, build.max_hp))},
              {x, box.y + 466}, {16, step - 12, Align::centre});
        x += step;
    }
}

} // namespace

std::string icon_of(StopKind kind) {
    return fmt::format("node_{}", sim::name_of(kind));
}

std::function<void()> taking(MenuState& state, std::size_t option) {
    return state.data.gauntlet.offer.options[option].refusal.empty()
               ? asker(state, request::ChooseOption{option})
               : nullptr;
}

void draw_run_heading(const Pen& large, const std::string& title, Point centre, float width) {
    const Pen pen = with_zoom_at_most(large, 1);
    const float half =
        write(pen, {named(title)}, centre, {38, width - 60, Align::centre, true}) / 2 + 26;
    const float arm = std::max(0.F, width / 2 - half);
    pen.canvas.fill(Rect{centre.x - half - arm, centre.y, arm, 1.5F},
                    fading_in(colour::gold, Flow::right));
    pen.canvas.fill(Rect{centre.x + half, centre.y, arm, 1.5F},
                    fading_out(colour::gold, Flow::right));
    draw_diamond(pen, centre + Point{-half, 0.7F}, 5, colour::gold);
    draw_diamond(pen, centre + Point{half, 0.7F}, 5, colour::gold);
}

void draw_map(const Pen& pen, const std::string& map, Rect box) {
    if (!pen.canvas.picture("maps", map, box)) {
        pen.canvas.fill(box, faded(colour::night, 0.7F));
    }
}

Page run_page(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    Page page{.veil = Veil::none, .is_scene = true};
    page.back = [&state] { go_to(state, Screen::run_menu); };
    if (info.player >= info.party.size()) {
        return {.heading = "There is no run"};
    }
    const Place place = info.offer.place;
    if (info.ending) {
        add_ending(page, state, *info.ending);
    } else if (place == Place::worlds) {
        add_worlds(page, state);
    } else if (info.route && (place == Place::route || place == Place::waiting)) {
        add_route(page, state);
    } else {
        add_offer(page, state);
    }
    const std::size_t focus = state.visits.back().focus.value_or(page.first_focus);
    const std::vector<OptionShown>& options = info.offer.options;
    add_build_bar(page, state, info.party[info.player],
                  focus < options.size() ? options[focus].token.answer : sim::Action::none);
    add_menu_button(page, state);
    if (!info.ending && !options.empty() && options.back().skips) {
        for (Widget& widget : page.widgets) {
            widget.erase = taking(state, options.size() - 1);
        }
    }
    return page;
}

Page run_menu_page(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    Page page{.heading = info.name, .subheading = "The run is saved after every choice"};
    add_menu_column(page, state, run_menu_choices(state),
                    {page_body.x + 18, page_body.y + 16, 360, page_body.height - 28});
    page.paint = [&info](const Pen& pen) {
        draw_plate(pen, {page_body.x, page_body.y, 396, page_body.height});
        draw_party_plate(pen, info,
                         {page_body.x + 412, page_body.y, page_body.width - 412, page_body.height});
    };
    return page;
}

} // namespace riposte::ui
