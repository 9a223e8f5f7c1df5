// What the game has to say to one player right now.
#include "sim/narration/glossary.h"
#include "support/lists.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr sim::Ticks refusal_life{80};
constexpr sim::Ticks mistiming_life{150};
constexpr std::size_t duels_listed = 3;

Line interact_callout(const Contender& player) {
    const Prompts& prompts = player.seat->prompts;
    const auto offer = [&prompts](const char* what) {
        return Line{key_span(prompts.of(Control::interact)), plain(std::string("  ") + what)};
    };
    switch (player.panel.prompt) {
    case sim::Prompt::door:
        return offer(player.seat->at_way_out ? "Way out: leave the fight" : "Go through");
    case sim::Prompt::held_door:
        return {key_span(prompts.of(Control::disengage)), plain("  Disengage before you leave")};
    case sim::Prompt::locked_door:
        return {quiet("Locked: find the lever")};
    case sim::Prompt::lever:
        return offer("Pull the lever");
    case sim::Prompt::brazier:
        return offer("Kick the brazier over");
    case sim::Prompt::join_fight:
        return offer("Join the fight");
    case sim::Prompt::none:
        break;
    }
    return {};
}

Line mistiming_callout(const Pen& pen, sim::Action answer) {
    const bool late = answer == sim::Action::reposition;
    Line line{strong(late ? "Too late for a read.  " : "Too early for a read.  ", colour::warning)};
    append(line, action_phrase(pen, answer));
    line.push_back(plain(late ? " sooner" : " later"));
    return line;
}

// A press does not say which maneuver it was, so each that cannot be paid for is named.
std::string refusal_text(const HudFrame& frame, const Contender& player, sim::Refusal refusal) {
    std::vector<std::string> needs;
    for (const sim::ManeuverSlot& slot : player.panel.maneuvers) {
        const sim::Maneuver* priced = priced_maneuver(frame, slot.maneuver);
        if (refusal == sim::Refusal::resource && priced != nullptr &&
            slot.refusal == sim::Refusal::resource) {
            needs.push_back(row_or_blank(frame.stage.maneuvers, slot.maneuver).name + " needs " +
                            price_text(frame, *priced));
        }
    }
    return needs.empty() ? std::string(sim::refusal_reason(refusal)) : joined(needs, ". ");
}

// The last try is old news once there is a read to be made.
bool has_read_on_offer(const HudFrame& frame, const Contender& player) {
    const sim::Figure* target = sim::find_figure(frame.now, player.figure.target);
    const auto is_open = [](const sim::PendingAction& pending) {
        return pending.read == sim::ReadOffer::open;
    };
    return (target != nullptr && target->readable) ||
           std::ranges::any_of(frame.now.telegraphs, &sim::Telegraph::readable) ||
           (frame.view.turn && std::ranges::any_of(*frame.view.turn, is_open));
}

} // namespace

std::vector<Line> callouts_for(const HudFrame& frame, const Contender& player) {
    std::vector<Line> lines;
    if (frame.now.outcome != sim::Outcome::unfinished) {
        return lines;
    }
    if (player.figure.presence == sim::Presence::down) {
        return {{quiet("You are down. The others fight on.")}};
    }
    const SeatMemory& seat = seat_memory(frame, player);
    if (fading(frame, seat.refused_at, refusal_life) > 0) {
        lines.push_back({strong(refusal_text(frame, player, seat.refusal), colour::warning)});
    }
    if (is_off_balance(player)) {
        lines.push_back({icon_span(icon_of(sim::State::off_balance)),
                         strong("Off-balance", colour::warning), plain(": no answer is a read")});
    }
    if (fading(frame, seat.mistimed_at, mistiming_life) > 0 && !has_read_on_offer(frame, player)) {
        lines.push_back(mistiming_callout(frame.pen, seat.mistimed));
    }
    if (Line line = interact_callout(player); !line.empty()) {
        lines.push_back(std::move(line));
    }
    if (player.panel.flee_window_left > sim::Ticks{0}) {
        lines.push_back({icon_span("glyph_disengage"), plain("Reach a door: "),
                         strong(seconds_text(player.panel.flee_window_left) + " s", colour::gold)});
    }
    return lines;
}

Line who_fights_whom(const HudFrame& frame, const Contender& observer) {
    if (observer.panel.prompt != sim::Prompt::join_fight &&
        (observer.figure.participation != sim::Participation::observing ||
         observer.panel.flee_window_left > sim::Ticks{0} || frame.now.players.size() < 2)) {
        return {};
    }
    Line line{strong("You are watching. ", colour::gold)};
    std::size_t listed = 0;
    for (const sim::Figure& figure : frame.now.figures) {
        const sim::Figure* foe =
            figure.side == sim::Side::party ? sim::find_figure(frame.now, figure.target) : nullptr;
        if (foe != nullptr && foe->side != figure.side && figure.id != observer.figure.id &&
            figure.room == observer.figure.room && figure.presence == sim::Presence::fighting &&
            listed++ < duels_listed) {
            line.push_back(plain(fmt::format("{} fights {}. ", actor_of(frame, figure).name,
                                             sim::fighter_name(frame.stage, foe->entity))));
        }
    }
    line.push_back(quiet("Join in, support an ally, or leave by a door."));
    return line;
}

} // namespace riposte::ui
