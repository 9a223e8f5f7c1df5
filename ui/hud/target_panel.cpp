// The bottom right: the target, the odds against it, and the answer to what it is doing.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

using sim::Action;

Line beats(const Pen& pen, Action answer, Action beaten, bool certain) {
    Line line = action_phrase(pen, answer);
    if (certain) {
        append(line, {strong(" now", colour::ivory), quiet(": a certain read")});
    } else {
        append(line, {quiet(" beats "),
                      strong(std::string(sim::label_of(beaten)), action_colour(pen, beaten))});
    }
    return line;
}

Line step_closer(const Pen& pen, const Contender& player, Action answer) {
    const bool walled = answer == Action::attack && is_walled_off(player);
    const Span glyph = action_phrase(pen, answer).front();
    return {glyph, strong(walled ? "Blocked" : "Too far", colour::warning),
            plain(walled ? ": go round" : ": step closer")};
}

Line answer_to_stance(const Pen& pen, const Contender& player, const sim::Figure& target,
                      Action answer, Action stance) {
    const bool offered = player.seat == nullptr || player.seat->stance_read == sim::ReadOffer::open;
    return falls_short(player, target, answer) ||
                   (player.seat != nullptr &&
                    player.seat->stance_read == sim::ReadOffer::out_of_reach)
               ? step_closer(pen, player, answer)
               : beats(pen, answer, stance,
                       target.readable && offered && can_read_with(player, answer));
}

Line support_phrase(const HudFrame& frame, const sim::Telegraph& tell) {
    const Rgba ink = frame.pen.signals.party;
    const sim::Figure* helped = sim::find_figure(frame.now, tell.target);
    if (helped != nullptr && helped->id != tell.source && helped->side == tell.side) {
        return {icon_span("glyph_heal", ink), plain("Aiding its side")};
    }
    return {icon_span("glyph_cast", ink), quiet("Using "),
            plain(row_or_blank(frame.stage.maneuvers, tell.maneuver).name)};
}

Line answer_to_tell(const HudFrame& frame, const Contender& player, const sim::Telegraph& tell) {
    const Pen& pen = frame.pen;
    const bool readable =
        tell.readable &&
        sim::threatens(row_or_blank(frame.stage.rooms, tell.room), tell, player.figure);
    switch (tell.kind) {
    case sim::TellKind::outflank:
        return beats(pen, Action::brace, Action::reposition,
                     readable && can_read_with(player, Action::brace));
    case sim::TellKind::shove: {
        if (readable && can_read_with(player, Action::brace)) {
            return beats(pen, Action::brace, Action::reposition, true);
        }
        Line line = action_phrase(pen, Action::brace);
        append(line, {quiet(" beats "), strong("a shove", pen.signals.reposition)});
        return line;
    }
    case sim::TellKind::unguardable:
    case sim::TellKind::hazard: {
        Line line = action_phrase(pen, Action::reposition);
        append(line, {quiet(": "), strong("cannot be guarded", pen.signals.unguardable)});
        return line;
    }
    case sim::TellKind::support:
        return support_phrase(frame, tell);
    default:
        return beats(pen, Action::guard, Action::attack,
                     readable && can_read_with(player, Action::guard));
    }
}

Line answer_to(const HudFrame& frame, const Contender& player, const sim::Figure& target) {
    const Pen& pen = frame.pen;
    for (const sim::Telegraph& tell : frame.now.telegraphs) {
        if (tell.source == target.id) {
            return answer_to_tell(frame, player, tell);
        }
    }
    if (player.seat != nullptr && player.seat->finisher == sim::ReadOffer::open) {
        Line line = action_phrase(pen, Action::attack);
        append(line, {strong(" now", colour::ivory), quiet(": a finisher")});
        return line;
    }
    if (target.states.has(sim::State::guarded)) {
        if (cannot_outflank(player, target)) {
            return {icon_span("glyph_guard", pen.signals.guard), quiet("Guarding, and "),
                    strong("cannot be outflanked")};
        }
        return answer_to_stance(pen, player, target, Action::reposition, Action::guard);
    }
    if (target.activity == sim::Activity::brace) {
        return answer_to_stance(pen, player, target, Action::attack, Action::brace);
    }
    if (target.states.has(sim::State::fleeing)) {
        return {icon_span("glyph_flee", colour::quiet), quiet("Running for a way out")};
    }
    if (falls_short(player, target, Action::attack)) {
        return step_closer(pen, player, Action::attack);
    }
    if (target.states.has(sim::State::exposed) || target.states.has(sim::State::off_balance) ||
        target.states.has(sim::State::staggered)) {
        Line line = action_phrase(pen, Action::attack);
        line.push_back(quiet(" while it is open"));
        return line;
    }
    return {icon_span("glyph_wait", colour::dim), plain("Watch for its tell", colour::dim)};
}

std::vector<Line> odds_rows(const HudFrame& frame, const sim::Forecast& odds,
                            const sim::Figure& target) {
    Line hit{strong(fmt::format("Hit {}%  ", odds.hit.total), frame.pen.signals.attack)};
    append(hit, terms_phrase(frame.stage, odds.hit.terms));
    Line damage{strong(damage_text(odds) + " dmg  ")};
    append(damage, damage_terms_phrase(frame.stage, odds));
    const auto add = [](Line& line, const char* name, int chance) {
        if (chance > 0) {
            line.push_back(plain(fmt::format("  {}\u00a0{}%", name, chance)));
        }
    };
    add(damage, "Crit", odds.crit);
    if (target.states.has(sim::State::guarded)) {
        add(damage, "Counter", odds.defender.counter);
        add(damage, "Break", odds.breakthrough);
    }
    add(damage, "Intercept", odds.intercept);
    return {hit, damage};
}

// Named while there is room for it.
Line state_badges(const Pen& pen, const sim::Figure& target, float room) {
    if (target.broken) {
        return {shouted("BROKEN", colour::morale)};
    }
    Line labelled;
    Line bare;
    for (const sim::State state : members_of(target.states)) {
        bare.push_back(icon_span(icon_of(state)));
        append(labelled, {plain(" "), bare.back(), quiet(std::string(sim::label_of(state)))});
    }
    return width_of(pen, labelled, 11) <= room ? labelled : bare;
}

void draw_no_target(const HudFrame& frame, const Contender& player) {
    if (player.seat == nullptr || frame.view.transport || frame.now.enemies_left == 0 ||
        player.figure.presence != sim::Presence::fighting) {
        return;
    }
    const Prompts& prompts = player.seat->prompts;
    draw_chip(frame.pen,
              {key_span(prompts.of(Control::attack)), quiet("  or  "),
               key_span(prompts.of(Control::next_target)), quiet("  picks a target")},
              {render::screen_width - hud_margin, hud_floor - 13 * frame.pen.zoom},
              {13, 310, Align::right});
}

} // namespace

void draw_target_panel(const HudFrame& frame, const Contender& player, float width) {
    const Pen& pen = frame.pen;
    const sim::Figure* target = sim::find_figure(frame.now, player.figure.target);
    if (target == nullptr || target->presence != sim::Presence::fighting) {
        draw_no_target(frame, player);
        return;
    }
    const Type small{.size = 11, .width = width - 80};
    std::vector<Line> rows;
    if (player.seat != nullptr && player.seat->forecast) {
        for (const Line& row : odds_rows(frame, *player.seat->forecast, *target)) {
            // A row that is a little too long shrinks, which keeps the panel off the floor.
            const bool squeezes = width_of(pen, row, small.size) < small.width * 1.14F;
            const std::vector<Line> lines =
                squeezes ? std::vector<Line>{row} : wrap(pen, row, small);
            rows.insert(rows.end(), lines.begin(), lines.end());
        }
    }
    const float name_row = 25 * pen.zoom;
    const float step = line_height(pen, small.size);
    const float answer_row = line_height(pen, 12) + 5;
    const float height = std::max(80.F, name_row + 5 + step * real(rows.size()) + answer_row);
    const Rect box{render::screen_width - hud_margin - width, hud_floor - height, width, height};
    draw_plate(pen, box);

    const sim::ActorLook& actor = actor_of(frame, *target);
    draw_medallion(pen, actor, {box.x + 34, box.bottom() - 55}, 20, colour::foe_ring);
    write(pen, {plain(fmt::format("{}/{}", target->hp, target->max_hp))},
          {box.x + 34, box.bottom() - 24}, {10, 52, Align::centre});
    draw_bar(pen, {box.x + 12, box.bottom() - 17, 44, 4}, health_bar(frame, *target));
    draw_bar(pen, {box.x + 12, box.bottom() - 10, 44, 3}, morale_bar(*target));
    draw_badges(frame, frame.overhangs.target_badges, target->id, box, true);

    const float left = box.x + 68;
    const float name_y = box.y + name_row * 0.55F;
    const Line name{named(actor.name)};
    const Line badges = state_badges(pen, *target, small.width - width_of(pen, name, 19) - 4);
    const float taken =
        write(pen, badges, {left + small.width, name_y}, {11, small.width, Align::right});
    write(pen, name, {left, name_y}, {19, small.width - taken - 4});
    draw_rule(pen, {left, box.y + name_row}, small.width);
    float y = box.y + name_row + 3 + step / 2;
    for (const Line& row : rows) {
        // The odds are those of a swing that reaches.
        const Fade fade(pen, falls_short(player, *target, Action::attack) ? 0.6F : 1);
        write(pen, row, {left, y}, small);
        y += step;
    }
    write(pen, answer_to(frame, player, *target), {left, box.bottom() - answer_row / 2 - 2},
          {12, small.width});
}

} // namespace riposte::ui
