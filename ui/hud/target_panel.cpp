// The bottom right: the target, the odds against it, and the answer to what it is doing.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/format.h>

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
    const Span glyph = action_phrase(pen, answer).front();
    if (answer != Action::attack) {
        return {glyph, strong("Too far", colour::warning), plain(": step closer")};
    }
    const std::optional<sim::Length> range = player.seat->range;
    return {glyph, strong(why_out_of_reach(player), colour::warning),
            plain(is_walled_off(player) ? ": go round"
                  : range               ? ": get within " + distance_text(*range)
                                        : ": step closer")};
}

bool cannot_be_guarded(const sim::Telegraph& tell) {
    return tell.kind == sim::TellKind::unguardable || tell.kind == sim::TellKind::hazard;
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
        return {icon_span("glyph_heal", ink), plain("Aiding an ally")};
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
    case sim::TellKind::hazard:
        return {action_phrase(pen, Action::reposition).front(),
                strong("Dash clear", pen.signals.reposition), quiet(": no guard stops it")};
    case sim::TellKind::support:
        return support_phrase(frame, tell);
    default:
        return beats(pen, Action::guard, Action::attack,
                     readable && can_read_with(player, Action::guard));
    }
}

Line answer_to(const HudFrame& frame, const Contender& player, const sim::Figure& target) {
    const Pen& pen = frame.pen;
    // Nothing that the target offers is worth standing in such a blow for.
    for (const sim::Telegraph& tell : frame.now.telegraphs) {
        if (cannot_be_guarded(tell) &&
            sim::threatens(row_or_blank(frame.stage.rooms, tell.room), tell, player.figure)) {
            return answer_to_tell(frame, player, tell);
        }
    }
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
    if (target.gathered_percent >= 100) {
        return {icon_span("state_gathered"), strong("Gathered", pen.signals.attack),
                quiet(": a heavier blow next")};
    }
    if (falls_short(player, target, Action::attack)) {
        return step_closer(pen, player, Action::attack);
    }
    if (target.broken || target.states.has(sim::State::exposed) ||
        target.states.has(sim::State::off_balance) || target.states.has(sim::State::staggered)) {
        Line line = action_phrase(pen, Action::attack);
        constexpr sim::EnumTable<sim::Pronoun, const char*> is{"it is", "he is", "she is",
                                                               "they are"};
        line.push_back(plain(fmt::format(" while {} open", is[actor_of(frame, target).pronoun])));
        return line;
    }
    return {icon_span("glyph_wait", colour::quiet), quiet("Watch for a tell")};
}

Line terms_of(const HudFrame& frame, const sim::Forecast& odds, const sim::Figure& target) {
    Line terms{strong(fmt::format("Hit {}%  ", odds.hit.total), frame.pen.signals.attack)};
    append(terms, terms_phrase(frame.stage, odds.hit.terms));
    terms.push_back(strong("\n" + damage_text(odds) + " dmg  "));
    append(terms, damage_terms_phrase(frame.stage, odds));
    const auto add = [&terms](const char* name, int chance) {
        if (chance > 0) {
            terms.push_back(plain(fmt::format("  {}\u00a0{}%", name, chance)));
        }
    };
    add("Crit", odds.crit);
    if (target.states.has(sim::State::guarded)) {
        add("Counter", odds.defender.counter);
        add("Break", odds.breakthrough);
    }
    add("Intercept", odds.intercept);
    return terms;
}

// Over the card, with the details: the target's gear, and what makes up the odds.
float draw_terms(const HudFrame& frame, const Contender& player, const sim::Figure& target,
                 Rect card) {
    const Pen& pen = frame.pen;
    const float height = 4 * line_height(pen, 11) + 14;
    const Rect box{card.x, card.y - 6 - height, card.width, height};
    draw_plate(pen, box, colour::trim);
    draw_weapon(frame, target, {box.x + 24, box.centre().y - 16});
    draw_armor(frame, target, {box.x + 24, box.centre().y + 16});
    if (const sim::Forecast* odds = odds_of(player)) {
        write_paragraph(pen, terms_of(frame, *odds, target),
                        {box.x + 46, box.y + 7, box.width - 56, height - 14}, {11}, 0.5F);
    }
    return box.y;
}

void draw_no_target(const HudFrame& frame, const Contender& player, Rect box) {
    if (player.seat == nullptr || frame.view.transport || frame.now.enemies_left == 0 ||
        player.figure.presence != sim::Presence::fighting) {
        return;
    }
    const Pen& pen = frame.pen;
    const Prompts& prompts = player.seat->prompts;
    const Point apart{0, 13 * pen.zoom};
    draw_plate(pen, box, colour::trim);
    write(pen, {named("No foe chosen", colour::quiet)}, box.centre() - apart,
          {21, box.width - 24, Align::centre});
    write(pen,
          {key_span(prompts.of(Control::attack)), quiet("  or  "),
           key_span(prompts.of(Control::next_target)), quiet("  picks a target")},
          box.centre() + apart, {13, box.width - 24, Align::centre});
}

} // namespace

float draw_target_panel(const HudFrame& frame, const Contender& player, float width) {
    const Pen& pen = frame.pen;
    const float name_row = 4 + 26 * pen.zoom;
    const float step = line_height(pen, 13) + 3;
    const float height = name_row + 19 + 2 * step;
    const Rect box{frame.screen.right() - hud_margin - width, floor_of(frame) - height, width,
                   height};
    const sim::Figure* target = sim::find_figure(frame.now, player.figure.target);
    if (target == nullptr || target->presence != sim::Presence::fighting) {
        draw_no_target(frame, player, box);
        return box.y - badge_row;
    }
    draw_plate(pen, box);
    const Rect inner = box.grown({-15, 0});
    draw_name_and_health(frame, named(actor_of(frame, *target).name), *target,
                         {inner.x, box.y + name_row * 0.52F}, {21, inner.width});
    const float y = box.y + name_row;
    draw_bar(pen, {inner.x, y + 1, inner.width, 6}, health_bar(frame, *target));
    draw_bar(pen, {inner.x, y + 10, inner.width, 3}, morale_bar(*target));
    explain(frame, {inner.x, y + 7, inner.width, 9}, [&] { return morale_meaning(*target); });
    if (const sim::Forecast* odds = odds_of(player)) {
        // The odds are those of a swing that reaches.
        const Fade fade(pen, falls_short(player, *target, Action::attack) ? 0.6F : 1);
        write(pen,
              {strong(percent_text(odds->hit.total)), quiet(" to hit for "),
               strong(damage_text(*odds))},
              {inner.x, y + 15 + step / 2}, {13, inner.width});
    }
    write(pen, answer_to(frame, player, *target), {inner.x, y + 14 + step * 1.5F},
          {14, inner.width});

    const float top = frame.details ? draw_terms(frame, player, *target, box) : box.y;
    return std::min(top - badge_row, draw_badges(frame, frame.overhangs.target_badges, *target,
                                                 {box.x, top, width, 0}, true));
}

} // namespace riposte::ui
