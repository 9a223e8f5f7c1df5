// Inspecting any fighter while paused.
#include "sim/narration/glossary.h"
#include "ui/menus/pictures.h"
#include "ui/menus/widgets.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

std::string breaking_point(const sim::Sheet& sheet) {
    return sheet.flee_threshold < 0 ? ", never breaks"
                                    : fmt::format(", breaks at {}", sheet.flee_threshold);
}

constexpr Rect roster_box{page_body.x, page_body.y, 330, page_body.height};
constexpr Rect sheet_box{page_body.x + 354, page_body.y, page_body.width - 354, page_body.height};

// The party first, then the viewer's target, then the rest.
std::vector<const sim::Figure*> roster_of(const FightInfo& fight) {
    const sim::Figure* viewer = player_figure(*fight.now, fight.viewer);
    const auto rank = [viewer](const sim::Figure* figure) {
        if (figure->side == sim::Side::party) {
            return figure == viewer ? 0 : 1;
        }
        return viewer != nullptr && figure->id == viewer->target ? 2 : 3;
    };
    auto roster = rows_where(fight.now->figures, [](const sim::Figure& figure) {
        return figure.presence != sim::Presence::gone;
    });
    std::ranges::stable_sort(roster, {}, rank);
    return roster;
}

template <class Term>
void add_conditions(Line& line, sim::Flags<Term> held, const sim::Tuning& tuning) {
    for (const Term term : members_of(held)) {
        append(line, {icon_span(icon_of(term)), strong(fmt::format("{}  ", sim::label_of(term))),
                      plain(sim::explain(term, tuning) + "\n")});
    }
}

void add_odds(Line& line, const sim::Stage& stage, const char* whose, const sim::Forecast& odds,
              Rgba ink) {
    line.push_back(strong(fmt::format("{} {}%  ", whose, odds.hit.total), ink));
    append(line, terms_phrase(stage, odds.hit.terms));
    line.push_back(strong(fmt::format("\nfor {}  ", damage_text(odds)), ink));
    append(line, damage_terms_phrase(stage, odds));
    line.push_back(quiet(fmt::format("   glance {}% · critical {}%\n", odds.glance, odds.crit)));
}

Line situation_of(const Pen& pen, const FightInfo& fight, const sim::Figure& figure,
                  const FighterSheet* sheet) {
    const sim::Tuning tuning = fight.tuning != nullptr ? *fight.tuning : sim::default_tuning();
    Line line;
    add_conditions(line, figure.states, tuning);
    add_conditions(line, figure.engagement, tuning);
    std::string statuses;
    for (const sim::Badge& badge : sim::badges_of(*fight.now, figure.id)) {
        statuses +=
            (statuses.empty() ? "" : ", ") + row_or_blank(fight.stage->statuses, badge.status).name;
    }
    if (!statuses.empty()) {
        append(line, {strong("Statuses  "), plain(statuses + "\n")});
    }
    if (sheet != nullptr && sheet->attacked_by_player) {
        const sim::Forecast& odds = *sheet->attacked_by_player;
        add_odds(line, *fight.stage, "You hit", odds, pen.signals.attack);
        line.push_back(
            strong(fmt::format("You outflank {}%  ", odds.outflank.total), pen.signals.reposition));
        append(line, terms_phrase(*fight.stage, odds.outflank.terms));
        line.push_back(strong(fmt::format("\nYou disengage {}%  ", odds.disengage.total)));
        append(line, terms_phrase(*fight.stage, odds.disengage.terms));
        line.push_back(plain("\n"));
    }
    if (sheet != nullptr && sheet->attacking_player) {
        add_odds(line, *fight.stage, "Hits you", *sheet->attacking_player, colour::warning);
    }
    if (line.empty()) {
        return {quiet(fmt::format(
            "Nothing hinders or helps {} just now.",
            sim::pronouns_of(row_or_blank(fight.stage->actors, figure.entity).pronoun).object))};
    }
    line.back().text.pop_back(); // the last newline
    return line;
}

float height_of_numbers(const Pen& pen) {
    return 2 * (line_height(pen, 10) + line_height(pen, 16) + 4);
}

void draw_numbers(const Pen& pen, const FightInfo& fight, const FighterSheet& sheet, Rect box) {
    const sim::Sheet& own = sheet.sheet;
    const std::array<std::string, 3>& stats = fight.stage->stat_names;
    const std::array<std::pair<std::string, std::string>, 10> cells{{
        {stats[0], std::to_string(sheet.stats.attack)},
        {stats[1], std::to_string(sheet.stats.precision)},
        {stats[2], std::to_string(sheet.stats.resolve)},
        {"Swings every", seconds_text(own.attack_interval) + " s"},
        {"Guard stops", percent_text(own.guard_reduction)},
        {"Counter", percent_text(own.counter)},
        {"Stabilize", percent_text(own.stabilize)},
        {"Reposition", percent_text(own.reposition)},
        {"Disengage", percent_text(own.disengage)},
        {"Intercept", percent_text(own.intercept)},
    }};
    const float column = box.width / 5;
    const float label_row = line_height(pen, 10);
    const float step = height_of_numbers(pen) / 2;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Point at{box.x + column * real(index % 5), box.y + step * real(index / 5)};
        write_caption(pen, spaced(cells[index].first), {at.x, at.y + label_row / 2},
                      {10, column - 8});
        write(pen, {strong(cells[index].second, index < 3 ? colour::gold : colour::ivory)},
              {at.x, at.y + (step + label_row) / 2 - 2}, {16, column - 8});
    }
}

Line equipment_of(const FightInfo& fight, const sim::Figure& figure, const FighterSheet* sheet) {
    const sim::ActorLook& actor = row_or_blank(fight.stage->actors, figure.entity);
    const sim::WeaponLook& weapon = row_or_blank(fight.stage->weapons, figure.weapon);
    Line line{plain(weapon.name.empty() ? capitalised(weapon.damage_type)
                                        : fmt::format("{} ({})", weapon.name, weapon.damage_type))};
    if (sheet != nullptr) {
        line.push_back(plain("\n" + (sheet->armor.empty() ? "No armor" : sheet->armor)));
    }
    const std::string about =
        actor.description.empty() ? std::string(sim::explain(actor.role)) : actor.description;
    if (!about.empty()) {
        line.push_back(quiet("\n" + about));
    }
    return line;
}

void draw_sheet(const Pen& pen, const FightInfo& fight, const sim::Figure& figure) {
    const sim::ActorLook& actor = row_or_blank(fight.stage->actors, figure.entity);
    const FighterSheet* sheet = row_with(fight.sheets, &FighterSheet::fighter, figure.id);
    const Rect inner = sheet_box.inset(22);
    const Rect head{inner.x + 168, inner.y, inner.width - 168, 110 + 50 * pen.zoom};
    const Line situation = situation_of(pen, fight, figure, sheet);
    const float rule = head.bottom() + 6 + (sheet != nullptr ? 14 + height_of_numbers(pen) : 0);
    const float told =
        std::min(paragraph_height(pen, situation, {15, inner.width}), inner.bottom() - rule);
    draw_plate(pen, {sheet_box.x, sheet_box.y, sheet_box.width, rule + told + 22 - sheet_box.y});
    draw_standing(pen, actor, {inner.x + 70, head.bottom() - 10},
                  zoom_within(pen, actor, 1.15F, head.height - 14));

    const float name_y = head.y + 12 * pen.zoom;
    const float role =
        write_caption(pen, actor.role == sim::Role::none ? "" : sim::name_of(actor.role),
                      {head.right(), name_y}, {12, 160, Align::right}, colour::gold);
    write(pen, {named(actor.name)}, {head.x, name_y}, {30, head.width - role - 14});
    const float label_y = name_y + 29 * pen.zoom;
    const float half = head.width / 2 - 10;
    const auto gauge = [&](float x, const Line& label, const Bar& bar) {
        write(pen, label, {x, label_y}, {13, half});
        draw_bar(pen, {x, label_y + 11 * pen.zoom, half, 7}, bar);
    };
    gauge(head.x,
          {quiet("Health "), strong(fmt::format("{} / {}", std::max(0, figure.hp), figure.max_hp))},
          {share_of(figure.hp, figure.max_hp), render::health_colour(pen.signals, figure.side)});
    const bool has_nerve = sheet != nullptr && !figure.player;
    gauge(head.right() - half,
          {quiet("Morale "), strong(std::to_string(figure.morale)),
           quiet(has_nerve ? breaking_point(sheet->sheet) : "")},
          {share_of(int{figure.morale}, 100), colour::morale});
    const float words_top = label_y + 11 * pen.zoom + 16;
    write_paragraph(pen, equipment_of(fight, figure, sheet),
                    {head.x, words_top, head.width, head.bottom() - words_top}, {14});

    if (sheet != nullptr) {
        draw_rule(pen, {inner.x, head.bottom() + 6}, inner.width);
        draw_numbers(pen, fight, *sheet, {inner.x, head.bottom() + 16, inner.width, 0});
    }
    draw_rule(pen, {inner.x, rule}, inner.width);
    write_paragraph(pen, situation, {inner.x, rule + 10, inner.width, told}, {15});
}

ListRow fighter_row(const sim::Stage& stage, const sim::Figure& figure) {
    const sim::ActorLook& actor = row_or_blank(stage.actors, figure.entity);
    const bool fighting = figure.presence == sim::Presence::fighting;
    Line note;
    for (const sim::State state : members_of(figure.states)) {
        note.push_back(icon_span(icon_of(state)));
    }
    note.push_back(
        quiet(fighting ? std::to_string(figure.hp) : capitalised(sim::name_of(figure.presence))));
    return {.name = actor.name,
            .note = note,
            .portrait = actor,
            .ring = figure.side == sim::Side::party ? colour::gold : colour::foe_ring,
            .dimmed = !fighting};
}

} // namespace

Page fighters_page(MenuState& state) {
    const FightInfo& fight = state.data.fight;
    Page page{.heading = "Fighters"};
    if (fight.stage == nullptr || fight.now == nullptr) {
        return page;
    }
    const std::vector<const sim::Figure*> roster = roster_of(fight);
    add_list(page, state, {roster_box, roster.size()}, button_height(state) + 6,
             [&](std::size_t row, Rect box) {
                 return std::vector{list_row(fighter_row(*fight.stage, *roster[row]), box)};
             });
    if (!roster.empty()) {
        page.paint = [&fight, figure = roster[state.visits.back().selected]](const Pen& pen) {
            draw_sheet(pen, fight, *figure);
        };
    }
    return page;
}

} // namespace riposte::ui
