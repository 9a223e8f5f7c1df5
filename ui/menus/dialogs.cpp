// The dialogs that may lie over any screen.
#include "ui/menus/camp.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

Page dialog(const MenuState& state, std::string title, std::string text,
            std::vector<Choice> choices) {
    const float zoom = text_zoom(state.settings);
    // The layout has no font to measure with; a letter is about half an em wide.
    const float lines =
        std::ceil(real(text.size()) * 8.6F * zoom / 680) + real(std::ranges::count(text, '\n'));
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

} // namespace

Page message_page(MenuState& state) {
    std::vector<Choice> choices;
    if (state.data.can_join_again) {
        choices.push_back(asking(state, "Join again", request::JoinAgain{}));
    }
    choices.push_back(going_back(state, "Close"));
    return dialog(state, state.data.message_title, state.data.message, std::move(choices));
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
    switch (problem.trouble) {
    case SaveTrouble::untouchable:
        return dialog(state, "This save cannot be opened", problem.detail,
                      {going_back(state, "Close")});
    case SaveTrouble::damaged_with_backup:
        return dialog(state, "The latest save cannot be used", problem.detail,
                      {asking(state, "Use the earlier save", request::UseBackupSave{}),
                       starting_again(state), leave});
    case SaveTrouble::damaged:
        break;
    }
    return dialog(state, "This save is damaged", problem.detail,
                  {asking(state, "Start again", request::RestartCampaign{}), leave});
}

} // namespace riposte::ui
