// What every screen of a run has, and the run's own menu.
#include "ui/gauntlet/run_page.h"

#include "ui/menus/chrome.h"
#include "ui/menus/company.h"
#include "ui/menus/focus.h"
#include "ui/menus/pictures.h"

#include <fmt/format.h>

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
    const Line label{key_span(back_key(state)), plain("  Menu")};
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
        going_back(state, "Resume"),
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

void draw_party(const Pen& pen, const GauntletInfo& info) {
    const float step = std::min(300.F, 720 / real(info.party.size()));
    float x = 860 - step * real(info.party.size() - 1) / 2;
    for (const BuildShown& build : info.party) {
        draw_figure_within(pen, in_shade(build.look, build.away), {x - step / 2, 230, step, 340},
                           Facing::left);
        write(with_zoom_at_most(pen, 1.2F), {named(build.name, build.colour)}, {x, 592},
              {28, step - 12, Align::centre, true});
        write(pen, {plain(build.away ? "Away" : fmt::format("{} / {}", build.hp, build.max_hp))},
              {x, 628}, {16, step - 12, Align::centre, true});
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

Page run_page(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    Page page{.veil = Veil::none, .is_scene = true};
    page.back = [&state] { go_to(state, Screen::run_menu); };
    if (info.player >= info.party.size()) {
        return {.heading = "There is no run"};
    }
    // Over whoever makes the offer, and under the names of any friends.
    page.notices = {14, 8 + 32 * real(info.party.size() - 1), 460, 220};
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
    Page page{.heading = info.name,
              .subheading = "The run is saved after every choice",
              .veil = Veil::left_side};
    add_menu_column(page, state, run_menu_choices(state),
                    {page_body.x + 18, page_body.y + 16, 360, page_body.height - 28});
    page.paint = [&info](const Pen& pen) { draw_party(pen, info); };
    return page;
}

} // namespace riposte::ui
