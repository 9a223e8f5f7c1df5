// While the turns clock holds: what is about to happen, in initiative order.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

using sim::PendingAction;

constexpr std::size_t pending_listed = 4;
constexpr float most_turn_zoom = 1.25F;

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
        return strong(is_finisher(pending) ? "finish now" : "read it now", colour::gold);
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

// Who, what and when, one over another.
void draw_pending(const HudFrame& frame, const PendingAction& pending, const Contender& player,
                  Rect cell) {
    const Pen pen = with_zoom_at_most(frame.pen, most_turn_zoom);
    const sim::Figure* fighter = sim::find_figure(frame.now, pending.fighter);
    const sim::Figure* target = sim::find_figure(frame.now, pending.target);
    pen.canvas.fill(Rect{cell.x, cell.y, 1, cell.height}, colour::rule);
    if (pending.threatens_player) {
        pen.canvas.fill(cell, faded(pen.signals.foe, 0.16F));
    }
    const Type type{12, cell.width - 12};
    Line deed = pending_deed(frame, pending);
    if (pending.tell && (pending.threatens_player || target == &player.figure)) {
        append(deed, {quiet(" at "), strong("you")});
    } else if (target != nullptr && pending.tell) {
        deed.push_back(quiet(" at " + sim::fighter_name(frame.stage, target->entity)));
        if (width_of(pen, deed, 10) > type.width) {
            deed.pop_back();
        }
    }
    Point at{cell.x + 8, cell.y + cell.height / 6};
    for (const Line& line :
         {Line{plain(fighter != nullptr ? actor_of(frame, *fighter).name : "The ground")}, deed,
          Line{timing_of(pending)}}) {
        write(pen, line, at, type);
        at.y += cell.height / 3;
    }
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

// A low strip along the back wall, which leaves the floor to the tells.
float draw_turn(const HudFrame& frame, const Contender& player, float top) {
    constexpr float head = 116;
    const Pen pen = with_zoom_at_most(frame.pen, most_turn_zoom);
    const std::vector<PendingAction> shown = most_pressing(*frame.view.turn);
    const std::size_t hidden = frame.view.turn->size() - shown.size();
    const float cell =
        std::min(190 * pen.zoom, (centre_width - head) / std::max(1.F, real(shown.size())));
    const float width = head + cell * real(shown.size()) + 8;
    const Rect box{hud_centre - width / 2, top, width, 3 * line_height(pen, 12) + 10};
    const Fade fade(pen, std::max(0.55F, giving_way(frame, frame.overhangs.turn, box)));
    draw_plate(pen, box);
    const Point middle{box.x + head / 2 + 2, box.centre().y};
    const float step = line_height(pen, 12);
    const Type type{11, head - 12, Align::centre};
    write(pen, {named("Your move", colour::gold)},
          middle - Point{0, step * (hidden > 0 ? 1 : 0.6F)}, {18, type.width, Align::centre});
    write(pen, {key_span(player.seat->prompts.of(Control::wait)), quiet("  waits")},
          middle + Point{0, step * (hidden > 0 ? 0.1F : 0.7F)}, type);
    if (hidden > 0) {
        write(pen, {quiet(fmt::format("{} more act", hidden))}, middle + Point{0, step + 1}, type);
    }
    for (std::size_t place = 0; place < shown.size(); ++place) {
        draw_pending(frame, shown[place], player,
                     {box.x + head + cell * real(place), box.y + 5, cell, box.height - 10});
    }
    return box.bottom() + 6;
}

} // namespace riposte::ui
