// While the turns clock holds: what is about to happen, in initiative order.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

using sim::PendingAction;

constexpr std::size_t pending_listed = 4;

bool is_finisher(const PendingAction& pending) {
    return pending.action == sim::Action::none && !pending.tell;
}

Line pending_deed(const HudFrame& frame, const PendingAction& pending) {
    const Pen& pen = frame.pen;
    const std::string& maneuver = row_or_blank(frame.stage.maneuvers, pending.maneuver).name;
    if (pending.tell == sim::TellKind::unguardable || pending.tell == sim::TellKind::hazard) {
        return {icon_span("glyph_heavy", pen.signals.unguardable),
                strong(maneuver.empty() ? "Unguardable" : maneuver, pen.signals.unguardable)};
    }
    if (pending.tell == sim::TellKind::shove || pending.tell == sim::TellKind::outflank) {
        const char* plain_name = pending.tell == sim::TellKind::shove ? "Shove" : "Reposition";
        return {icon_span("glyph_reposition", pen.signals.reposition),
                strong(maneuver.empty() ? plain_name : maneuver, pen.signals.reposition)};
    }
    if (is_finisher(pending)) {
        return {icon_span("glyph_finish", colour::morale), strong("Broken", colour::morale)};
    }
    // A stance in a string, or a weapon's own step, is named for what it is.
    const bool is_stance =
        pending.action == sim::Action::guard || pending.action == sim::Action::brace;
    if (pending.maneuver && !is_stance &&
        !row_or_blank(frame.stage.maneuvers, pending.maneuver).of_weapon) {
        const Rgba ink =
            pending.tell == sim::TellKind::support ? pen.signals.party : pen.signals.attack;
        return {icon_span("glyph_cast", ink), strong(maneuver, ink)};
    }
    return action_phrase(pen, pending.action);
}

Span timing_of(const PendingAction& pending) {
    switch (pending.read) {
    case sim::ReadOffer::open:
        return strong(is_finisher(pending) ? "finish it" : "read it now", colour::gold);
    case sim::ReadOffer::out_of_reach:
        return plain("out of reach", colour::warning);
    case sim::ReadOffer::no_stamina:
        return plain("no stamina", colour::warning);
    case sim::ReadOffer::stance_up:
        return plain(pending.tell && sim::answer_to(*pending.tell) == sim::Answer::brace
                         ? "brace is up"
                         : "guard is up");
    case sim::ReadOffer::just_lowered:
        return plain("too soon", colour::warning);
    case sim::ReadOffer::off_balance:
        return plain("off-balance", colour::warning);
    case sim::ReadOffer::busy:
    case sim::ReadOffer::none:
        break;
    }
    return quiet(pending.lands_in > sim::Ticks{0} ? "in " + seconds_text(pending.lands_in) + " s"
                                                  : "held");
}

void draw_pending(const HudFrame& frame, const PendingAction& pending, const Contender& player,
                  Rect row) {
    const Pen& pen = frame.pen;
    const float y = row.centre().y;
    const sim::Figure* fighter = sim::find_figure(frame.now, pending.fighter);
    const sim::Figure* target = sim::find_figure(frame.now, pending.target);
    if (pending.threatens_player) {
        pen.canvas.fill(row, faded(pen.signals.foe, 0.16F));
    }
    write(pen, {plain(fighter != nullptr ? actor_of(frame, *fighter).name : "The ground")},
          {row.x + 6, y}, {13, row.width * 0.26F});
    Line deed = pending_deed(frame, pending);
    if (pending.tell && (pending.threatens_player || target == &player.figure)) {
        append(deed, {quiet(" at "), strong("you")});
    } else if (target != nullptr && pending.tell) {
        deed.push_back(quiet(" at " + sim::fighter_name(frame.stage, target->entity)));
    }
    write(pen, deed, {row.x + row.width * 0.29F, y}, {13, row.width * 0.47F});
    write(pen, {timing_of(pending)}, {row.right() - 6, y}, {13, row.width * 0.21F, Align::right});
}

// A crowd is cut down to those that the player can answer first, and keeps its order.
std::vector<PendingAction> most_pressing(std::vector<PendingAction> all) {
    for (auto spare = all.end(); all.size() > pending_listed && spare != all.begin();) {
        --spare;
        if (!spare->threatens_player && spare->read != sim::ReadOffer::open) {
            spare = all.erase(spare);
        }
    }
    all.resize(std::min(all.size(), pending_listed));
    return all;
}

} // namespace

float draw_turn(const HudFrame& frame, const Contender& player, float top) {
    const Pen& pen = frame.pen;
    const std::vector<PendingAction> shown = most_pressing(*frame.view.turn);
    const std::size_t hidden = frame.view.turn->size() - shown.size();
    const float step = line_height(pen, 13) + 2;
    const float head = line_height(pen, 13) + 14;
    const float width = 200 + 260 * pen.zoom;
    const Rect box{hud_centre - width / 2, top, width,
                   head + (shown.empty() ? 0 : step * real(shown.size()) + 10)};
    draw_plate(pen, box);
    const float head_y = box.y + head / 2;
    const float hint = write(
        pen, {quiet("Act, move, or wait with  "), key_span(player.seat->prompts.of(Control::wait))},
        {box.right() - 16, head_y}, {12, width / 2, Align::right});
    write(pen,
          {named("Your move", colour::gold),
           named(hidden > 0 ? fmt::format("  {} more act", hidden) : "", colour::quiet)},
          {box.x + 16, head_y}, {18, width - hint - 44});
    if (!shown.empty()) {
        draw_rule(pen, {box.x + 16, box.y + head}, width - 32);
    }
    for (std::size_t row = 0; row < shown.size(); ++row) {
        draw_pending(frame, shown[row], player,
                     {box.x + 10, box.y + head + 4 + step * real(row), width - 20, step});
    }
    return box.bottom();
}

} // namespace riposte::ui
