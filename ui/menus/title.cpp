// The title, and the dialogs that may lie over any screen.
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

void draw_embers(const Pen& pen) {
    constexpr int embers = 26;
    for (int ember = 0; ember < embers; ++ember) {
        const double seed = ember * 0.618034;
        const auto age =
            static_cast<float>(std::fmod(pen.seconds / (7 + ember % 5) + seed * 3.7, 1));
        const Point at{520 + 740 * static_cast<float>(std::fmod(seed, 1)) +
                           26 * std::sin(age * 9 + real(ember)),
                       700 - 620 * age};
        const Fade fade(pen, std::min(age * 6, 1 - age));
        pen.canvas.glow(at, Point{real(4 + ember % 3)}, rgb(0xffc46b));
    }
}

void draw_title(const Pen& pen, const MenuData& data) {
    if (!data.worlds.empty()) {
        const WorldCard& world = data.worlds.front();
        // The duel stands in the dark before the room, whatever lies on its floor.
        pen.canvas.fill(Rect{0, 400, render::screen_width, 170},
                        {faded(colour::night, 0), colour::night});
        pen.canvas.fill(Rect{0, 570, render::screen_width, 150}, colour::night);
        pen.canvas.glow({830, 608}, {400, 70}, faded(rgb(0xff9942), 0.3F));
        if (const sim::ActorLook* rival = rival_in(world)) {
            draw_standing(pen, *rival, {965, 600}, 235 / real(std::max(100, rival->scale_percent)),
                          "windup", Facing::left);
        }
        draw_standing(pen, world.hero, {690, 615}, 2.6F, "guard");
    }
    draw_embers(pen);
    pen.canvas.glow({270, 125}, {260, 100}, faded(rgb(0xff8c1a), 0.16F));
    write(pen, {{"Riposte", colour::ivory, Font::display}}, {82, 118}, {122 / pen.zoom, 600});
    draw_flourish(pen, {270, 205}, 400);
    write(pen, {{"Read the tell. Choose the answer.", colour::gold, Font::italic}}, {270, 232},
          {22, 420, Align::centre});
    write(pen, {quiet(data.version)}, {page_body.right(), 26}, {12, 300, Align::right, true});
}

Page dialog(const MenuState& state, std::string title, std::string text,
            std::vector<Choice> choices) {
    const float zoom = text_zoom(state.settings);
    // The layout has no font to measure with; a letter is about half an em wide.
    const float lines = std::ceil(real(text.size()) * 8.6F * zoom / 680) +
                        real(std::count(text.begin(), text.end(), '\n'));
    const float words = std::clamp(lines * 24 * zoom, 30.F, 330.F);
    const float height = 60 + 40 * zoom + words + 50 + button_height(state);
    const Rect box{250, std::round((660 - height) / 2), 780, std::round(height)};
    Page page;
    page.paint = [box, words, title = std::move(title), text = std::move(text)](const Pen& pen) {
        const float rule = box.y + 36 + 40 * pen.zoom;
        draw_plate(pen, box);
        write(pen, {named(title)}, {box.centre().x, box.y + 22 + 20 * pen.zoom},
              {32, box.width - 60, Align::centre});
        draw_flourish(pen, {box.centre().x, rule}, 440);
        write_paragraph(pen, {plain(text)}, {box.x + 40, rule + 22, box.width - 80, words + 10},
                        {.size = 17, .align = Align::centre});
    };
    add_button_row(page, std::move(choices),
                   {box.x + 30, box.bottom() - 26 - button_height(state), box.width - 60,
                    button_height(state)});
    return page;
}

Choice going_back(MenuState& state, std::string label) {
    return {std::move(label), [&state] { go_back(state); }};
}

} // namespace

Page title_page(MenuState& state) {
    const MenuData& data = state.data;
    const bool started = !data.worlds.empty() && data.worlds.front().campaign_started;
    Page page{.paint = [&data](const Pen& pen) { draw_title(pen, data); }, .veil = Veil::left_side};
    const auto play = [&state] {
        state.world = 0;
        ask_for(state, RequestKind::play);
    };
    const auto replays = [&state] {
        ask_for(state, RequestKind::list_replays);
        go_to(state, Screen::replays);
    };
    add_menu_column(
        page, state,
        {{started ? "Continue" : "Play", play, data.worlds.empty() ? "" : data.worlds.front().name},
         leading_to(state, "Worlds", Screen::worlds, "Pick any world and any fight."),
         leading_to(state, "Co-op", Screen::coop, "Up to four, on one couch or over the network."),
         {"Replays", replays, "Every fight is recorded."},
         leading_to(state, "How to fight", Screen::guide,
                    "What beats what, and what each sign means."),
         leading_to(state, "Settings", Screen::settings, "Text, sound, assists and controls."),
         asking(state, "Quit", RequestKind::quit)},
        {page_body.x, 282, 400, 370});
    return page;
}

Page message_page(MenuState& state) {
    return dialog(state, state.data.message_title, state.data.message,
                  {going_back(state, "Close")});
}

Page confirm_page(MenuState& state) {
    const auto agree = [&state] {
        const Question question = std::move(state.question);
        go_back(state);
        if (question.then) {
            question.then();
        }
    };
    return dialog(state, state.question.title, state.question.text,
                  {going_back(state, "Cancel"), {state.question.yes, agree}});
}

Page save_problem_page(MenuState& state) {
    const SaveProblem& problem = state.data.save_problem;
    const Choice leave = going_back(state, "Not now");
    const Choice restart = asking(state, "Start again", RequestKind::restart_campaign);
    switch (problem.trouble) {
    case SaveTrouble::newer:
        return dialog(state, "This save is from a newer Riposte",
                      "It is left as it is. Update the game to carry on with it.\n" +
                          problem.detail,
                      {going_back(state, "Close")});
    case SaveTrouble::damaged_with_backup:
        return dialog(
            state, "This save is damaged",
            "It is set aside, and the save before it is whole.\n" + problem.detail,
            {asking(state, "Use the earlier save", RequestKind::use_backup_save), restart, leave});
    case SaveTrouble::damaged:
        break;
    }
    return dialog(state, "This save is damaged",
                  "It is set aside, and there is no earlier save.\n" + problem.detail,
                  {restart, leave});
}

} // namespace riposte::ui
