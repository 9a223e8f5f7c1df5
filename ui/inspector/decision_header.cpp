// What the Intent and History panels both open with.
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {

void draw_decision_header(Context& context) {
    const std::deque<Choice>& choices = context.history.track(context.picks.fighter).choices;
    const std::size_t made = count_through(choices, context.now.tick);
    const std::size_t earlier = count_through(choices, context.now.tick - sim::Ticks{1});
    const Row row = context.pen.row(18);
    const Row words = row.part(0, row.width - 46);
    const std::string name = choices.empty()
                                 ? tag_of(context, context.picks.fighter)
                                 : tag_of(context, context.picks.fighter, choices.front().entity);
    float x = words.text(0, name, {.face = Face::bold, .room = 140});
    if (made > 0) {
        const Choice& choice = choices[made - 1];
        if (const sim::Role role = look_of(context, choice.entity).role; role != sim::Role::none) {
            x = words.text(x + 2, words_of(role), quiet_ink);
        }
        words.text(x + 2, fmt::format("decided at t={}", choice.tick.value), quiet_ink);
    }
    const bool back = earlier > 0 && can_reach(context, choices[earlier - 1].tick);
    const bool on = made < choices.size() && can_reach(context, choices[made].tick);
    if (row.part(row.width - 42, 20).button("previous decision", "←", enabled_if(back))) {
        seek(context, choices[earlier - 1].tick);
    }
    if (row.part(row.width - 20, 20).button("next decision", "→", enabled_if(on))) {
        seek(context, choices[made].tick);
    }
}

std::string_view why_no_decision(const Context& context) {
    const sim::Figure* const figure = sim::find_figure(context.now, context.picks.fighter);
    if (context.view.world == nullptr) {
        return "This replay cannot be re-simulated, so it holds no scores.";
    }
    if (figure != nullptr && figure->player) {
        return "A player makes this fighter's choices. Select another to see the AI's scores.";
    }
    return "It has made no decision by this tick.";
}

} // namespace riposte::ui::inspector
