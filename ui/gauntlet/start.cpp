// Choosing a hero: to begin a run, or to join one.
#include "ui/gauntlet/tokens.h"
#include "ui/menus/pictures.h"
#include "ui/menus/text_entry.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr Rect hero_row{page_body.x, 106, page_body.width, 262};
constexpr Rect hero_words{page_body.x + 40, 382, page_body.width - 80, 72};
constexpr float form_top = 462;
constexpr float form_row = 52;
constexpr std::size_t longest_seed = 19;

// The hero stands on a plinth that bears the name.
void draw_hero_card(const Pen& large, const HeroCard& hero, bool chosen, Rect box, Look look) {
    const Pen pen = with_zoom_at_most(large, 1.25F);
    const float x = box.centre().x;
    const bool locked = !hero.locked_by.empty();
    const Rect plinth{box.x, box.bottom() - 68, box.width, 68};
    if (chosen) {
        pen.canvas.glow({x, box.y + 110}, {150, 160}, faded(colour::gold, 0.5F));
    }
    draw_face(pen, plinth, look == Look::focused ? look : chosen ? Look::selected : Look::resting);
    if (const std::optional<sim::ActorLook>& figure = hero.token.figure) {
        draw_standing(pen, in_shade(*figure, locked), {x, plinth.y - 1},
                      zoom_within(pen, *figure, 1.55F, 175), chosen ? "guard" : "idle");
    }
    if (chosen) {
        draw_tick(pen, {plinth.right() - 14, plinth.y}, 11);
    }
    write(pen, {named(hero.token.name, locked ? colour::quiet : colour::ivory)}, {x, plinth.y + 24},
          {24, box.width - 20, Align::centre});
    write(pen, {locked ? quiet("Locked") : plain(hero.token.note, colour::gold)},
          {x, plinth.y + 51}, {14, box.width - 20, Align::centre});
}

// Choosing one moves the focus to the first widget that is added after these.
void add_heroes(Page& page, MenuState& state) {
    GauntletInfo& info = state.data.gauntlet;
    const auto card_at = [&](std::size_t row, Rect box) -> std::vector<Widget> {
        const HeroCard& hero = info.heroes[row];
        const auto paint = [&hero, chosen = row == info.form.hero](const Pen& pen, Rect at,
                                                                   Look look) {
            draw_hero_card(pen, hero, chosen, at, look);
        };
        const auto press = [&state, &info, row] {
            info.form.hero = row;
            state.visits.back().focus = info.heroes.size();
        };
        return {{hero.token.name, box, paint,
                 hero.locked_by.empty() ? press : std::function<void()>()}};
    };
    add_list(page, state, {.viewport = hero_row, .rows = info.heroes.size(), .across = true}, 190,
             card_at);
    page.first_focus = info.form.hero;
    const std::size_t focus = state.visits.back().focus.value_or(info.form.hero);
    page.paint = [&info,
                  row = focus < info.heroes.size() ? focus : info.form.hero](const Pen& pen) {
        if (row < info.heroes.size()) {
            const HeroCard& hero = info.heroes[row];
            const std::string lock = hero.locked_by.empty() ? "" : "\nTo unlock: " + hero.locked_by;
            pen.canvas.glow(hero_words.centre(), {700, 80}, faded(colour::night, 0.95F));
            write_paragraph(pen, {plain(hero.token.description), strong(lock, colour::gold)},
                            hero_words, {.size = 18, .align = Align::centre, .rimmed = true}, 0.5F);
        }
    };
}

void add_name_and_colour(Page& page, MenuState& state, float top) {
    RunForm& form = state.data.gauntlet.form;
    add_field(page, state, {"Your name", &form.name, Letters::any, longest_player_name},
              "The hero's", {page_body.x, top, 570, form_row});
    const auto turn = [&form](int way) {
        form.colour = cycled(form.colour, way, run_colours.size());
    };
    const NamedColour& chosen = run_colours.at(form.colour);
    Widget widget =
        dial({"Colour", chosen.name, {}, turn}, {page_body.x + 582, top, 570, form_row});
    widget.paint = [paint = widget.paint, &chosen](const Pen& pen, Rect box, Look look) {
        paint(pen, box, look);
        draw_disc(pen, {box.x + 220, box.centre().y}, 12, chosen.colour);
    };
    widget.help = "It marks you out among friends.";
    page.widgets.push_back(std::move(widget));
}

void add_run_terms(Page& page, MenuState& state) {
    GauntletInfo& info = state.data.gauntlet;
    RunForm& form = info.form;
    const float top = form_top + form_row + 8;
    add_field(page, state, {"Seed", &form.seed, Letters::digits, longest_seed}, "A new one",
              {page_body.x, top, 570, form_row});
    page.widgets.back().help = "The same seed and the same choices give the same run.";
    page.widgets.push_back(dial({"Clock",
                                 form.turns ? "Turns" : "Real time",
                                 {},
                                 [&form](int /*way*/) { form.turns = !form.turns; }},
                                {page_body.x + 582, top, 380, form_row}));
    page.widgets.back().help = "On Turns, time waits for each choice. It is for one player.";
    const std::string heat = fmt::format("Heat {}", std::ranges::count(form.heat, true));
    page.widgets.push_back(
        button(info.heat_open && !info.heat.empty()
                   ? leading_to(state, heat, Screen::heat, "Conditions that make the run harder.")
                   : Choice{"Heat", {}, "Win a run to open heat: conditions that make it harder."},
               {page_body.x + 974, top, 178, form_row}));
}

Choice beginning(MenuState& state, std::string label, request::BeginRun begin, std::string help) {
    const std::string& saved = state.data.gauntlet.saved_run;
    if (saved.empty()) {
        return asking(state, std::move(label), begin, std::move(help));
    }
    const Question question{"Give up the run under way?", saved + ". It will count as a loss.",
                            "Begin anew", asker(state, begin)};
    return confirming(state, std::move(label), question, std::move(help));
}

} // namespace

Page gauntlet_page(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    Page page{.heading = info.name,
              .subheading = info.saved_run.empty() ? "Choose a hero. A loss ends the run"
                                                   : "Under way: " + info.saved_run};
    add_heroes(page, state);
    std::vector<Choice> choices{beginning(state, "Begin", {}, "A new run, with this hero."),
                                beginning(state, "Daily run", {.daily = true}, info.daily),
                                beginning(state, "With friends", {.invites = true},
                                          "Begin, and let friends join over the network."),
                                leading_to(state, "Records", Screen::records,
                                           "Your heroes, your feats, and all that you have met.")};
    if (!info.saved_run.empty()) {
        page.first_focus = page.widgets.size() + choices.size();
        choices.push_back(asking(state, "Continue", request::ContinueRun{}, info.saved_run));
    } else if (info.suggests_drills) {
        choices.push_back(asking(state, "Drills first", request::Play{},
                                 "New here? The campaign's drills teach the four answers."));
    }
    add_bottom_buttons(page, state, std::move(choices));
    add_name_and_colour(page, state, form_top);
    add_run_terms(page, state);
    return page;
}

Page enlist_page(MenuState& state) {
    const GauntletInfo& info = state.data.gauntlet;
    Page page{.heading = "Join the run", .subheading = "You get every pick that you have missed"};
    if (info.is_guest) {
        page.back = asker(state, request::Leave{});
    }
    add_heroes(page, state);
    std::vector<Choice> choices{info.party.size() < sim::max_players
                                    ? asking(state, "Join", request::Enlist{})
                                    : Choice{"The party is full"}};
    for (std::size_t player = 0; player < info.party.size(); ++player) {
        if (const BuildShown& build = info.party[player]; build.away) {
            page.first_focus = page.widgets.size() + choices.size();
            choices.push_back(asking(state, "Play as " + build.name, request::Enlist{player},
                                     "With the boons and coins that they have."));
        }
    }
    add_bottom_buttons(page, state, std::move(choices));
    add_name_and_colour(page, state, form_top + 24);
    return page;
}

} // namespace riposte::ui
