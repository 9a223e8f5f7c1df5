// What the Intent and History panels both open with.
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {

void draw_decision_header(Desk& desk) {
    const std::deque<Choice>& choices = desk.history.track(desk.picks.fighter).choices;
    const std::size_t made = count_through(choices, desk.now.tick);
    const std::size_t earlier = count_through(choices, desk.now.tick - sim::Ticks{1});
    const Row row = desk.pen.row(18);
    const Row words = row.part(0, row.width - 46);
    const std::string name = choices.empty()
                                 ? tag_of(desk, desk.picks.fighter)
                                 : tag_of(desk, desk.picks.fighter, choices.front().entity);
    float x = words.text(0, name, {.face = Face::bold, .room = 140});
    if (made > 0) {
        const Choice& choice = choices[made - 1];
        if (const sim::Role role = look_of(desk, choice.entity).role; role != sim::Role::none) {
            x = words.text(x + 2, words_of(role), quiet_ink);
        }
        words.text(x + 2, fmt::format("decided at t={}", choice.tick.value), quiet_ink);
    }
    const bool back = earlier > 0 && can_reach(desk, choices[earlier - 1].tick);
    const bool on = made < choices.size() && can_reach(desk, choices[made].tick);
    if (row.part(row.width - 42, 20).button("previous decision", "←", enabled_if(back))) {
        seek(desk, choices[earlier - 1].tick);
    }
    if (row.part(row.width - 20, 20).button("next decision", "→", enabled_if(on))) {
        seek(desk, choices[made].tick);
    }
}

std::string_view why_no_decision(const Desk& desk) {
    const sim::Figure* const figure = sim::find_figure(desk.now, desk.picks.fighter);
    if (desk.view.world == nullptr) {
        return "This replay cannot be re-simulated, so it holds no scores.";
    }
    if (figure != nullptr && figure->player) {
        return "A player makes this fighter's choices. Select another to see the AI's scores.";
    }
    return "It has made no decision by this tick.";
}

} // namespace riposte::ui::inspector
