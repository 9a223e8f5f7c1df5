// The end of a fight: its figures and, after a fall, the last blows and the missed answer.
#include "render/reads.h"
#include "sim/narration/glossary.h"
#include "ui/menus/company.h"
#include "ui/menus/pictures.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

constexpr float results_centre = render::screen_width / 2;
constexpr float verdict_bottom = 178;
constexpr float company_row = 30;

void draw_verdict(const Pen& pen, sim::Outcome outcome, const std::string& subtitle) {
    const Rgba ink = outcome == sim::Outcome::victory  ? colour::gold
                     : outcome == sim::Outcome::defeat ? pen.signals.foe
                                                       : pen.signals.disengage;
    pen.canvas.glow({results_centre, 90}, {520, 140}, faded(colour::night, 0.75F));
    pen.canvas.glow({results_centre, 72}, {330, 80}, faded(ink, 0.22F));
    write(pen,
          {{capitalised(sim::name_of(outcome)), mixed(ink, colour::ivory, 0.3F), Font::display}},
          {results_centre, 66}, {78 / pen.zoom, 800, Align::centre});
    draw_flourish(pen, {results_centre, 122}, 560, ink);
    write(pen, {plain(subtitle)}, {results_centre, 146}, {17, 1100, Align::centre, true});
}

Line reads_phrase(const Pen& pen, const FightSummary& summary) {
    Line line;
    for (const render::ReadKind& kind : render::read_kinds) {
        append(line, {plain(line.empty() ? "" : "  "), action_phrase(pen, kind.answer).front(),
                      quiet(std::to_string(summary.reads.at(sim::index_of(kind.feat))))});
    }
    return line;
}

struct Tally {
    const char* glyph;
    Rgba ink;
    const char* label;
    std::string figure;
    Line detail;
};

// A row along the foot, which leaves the field in view.
void draw_tally(const Pen& large, const FightSummary& summary, Rect box) {
    const Pen pen = with_zoom_at_most(large, 1.3F);
    const std::array<Tally, 6> tallies{{
        {"glyph_wait", colour::quiet, "Time", clock_text(summary.length)},
        {"glyph_attack", pen.signals.attack, "Damage dealt", std::to_string(summary.dealt)},
        {"glyph_heavy", pen.signals.foe, "Damage taken", std::to_string(summary.taken)},
        {"glyph_guard",
         pen.signals.guard,
         "Stopped",
         std::to_string(summary.stopped),
         {quiet("by guard and armor")}},
        {"glyph_cast", colour::gold, "Reads", std::to_string(summary.read_count),
         reads_phrase(pen, summary)},
        {"glyph_finish", colour::quiet, "Foes felled", std::to_string(summary.felled)},
    }};
    const float height = 20 + 84 * pen.zoom;
    const Rect plate{box.x, box.bottom() - height, box.width, height};
    const float step = plate.width / real(tallies.size());
    draw_plate(pen, plate);
    float x = plate.x + step / 2;
    for (const Tally& tally : tallies) {
        const auto put = [&](const Line& line, float size, float down) {
            write(pen, line, {x, plate.y + 10 + down * pen.zoom}, {size, step - 16, Align::centre});
        };
        put({icon_span(tally.glyph, tally.ink), strong(tally.figure)}, 28, 22);
        put({named(tally.label, colour::text)}, 18, 52);
        put(tally.detail, 12, 73);
        if (&tally != &tallies.front()) {
            pen.canvas.fill(Rect{x - step / 2, plate.y + 16, 1, height - 32}, colour::well);
        }
        x += step;
    }
}

Line blow_circumstances(const Pen& pen, const FightInfo& fight, const BlowTaken& blow) {
    Line line;
    const auto add = [&line](bool holds, std::string words, Rgba ink = colour::quiet) {
        if (holds) {
            append(line, {quiet(line.empty() ? "" : " · "), plain(std::move(words), ink)});
        }
    };
    add(blow.maneuver && !blow.status, row_or_blank(fight.stage->maneuvers, blow.maneuver).name);
    add(blow.over_time,
        blow.status ? row_or_blank(fight.stage->statuses, blow.status).name : "over time");
    add(blow.marks.has(sim::Mark::backstab), "from behind", pen.signals.reposition);
    add(blow.shove, "a shove", pen.signals.reposition);
    add(blow.marks.has(sim::Mark::slam), "thrown into it");
    add(blow.marks.has(sim::Mark::unguardable), "unguardable", pen.signals.unguardable);
    add(blow.marks.has(sim::Mark::ranged), "a shot");
    add(blow.marks.has(sim::Mark::critical), "critical", pen.signals.attack);
    add(blow.marks.has(sim::Mark::glance), "a glance");
    add(met_a_guard(blow), "through your guard", pen.signals.guard);
    add(blow.states.has(sim::State::exposed), "you were exposed", colour::warning);
    add(blow.states.has(sim::State::off_balance), "you were off-balance", colour::warning);
    add(blow.activity == sim::Activity::windup, "you were swinging");
    add(blow.activity == sim::Activity::brace, "you were braced");
    add(line.empty(), "unguarded");
    return line;
}

void draw_blow(const Pen& pen, const FightInfo& fight, const BlowTaken& blow, Rect row) {
    const sim::ActorLook& attacker = row_or_blank(fight.stage->actors, blow.attacker);
    const float y = row.centre().y;
    const sim::Ticks before = fight.summary.length - blow.tick;
    write(pen, {quiet(before.value > 0 ? "−" + seconds_text(before) + " s" : "last")},
          {row.x + 62, y}, {13, 62, Align::right});
    if (blow.attacker) {
        draw_medallion(pen, attacker, {row.x + 100, y}, 22, colour::foe_ring);
    } else {
        pen.canvas.icon("intent_heavy", {row.x + 100, y}, 56);
    }
    const float left = row.x + 136;
    const float words = row.right() - 170 - left;
    write(pen, {named(blow.attacker ? attacker.name : "A hazard")}, {left, y - 10 * pen.zoom},
          {20, words});
    write(pen, blow_circumstances(pen, fight, blow), {left, y + 11 * pen.zoom}, {13, words});
    write(pen, {strong(signed_text(-blow.damage), colour::warning)}, {row.right() - 100, y},
          {22, 64, Align::right});
    draw_bar(pen, {row.right() - 88, y - 4, 88, 8},
             {share_of(blow.hp_left, blow.max_hp), pen.signals.party, 1,
              share_of(blow.hp_left + blow.damage, blow.max_hp)});
}

void draw_last_blows(const Pen& pen, const FightInfo& fight, Rect box) {
    box = draw_section(pen, "The last blows", box, 20);
    // The rows run from the caption's rule, and a little into the plate's margin.
    float y = box.y - 10;
    const float step = std::min(110.F, (box.height + 20) / real(fight.summary.last_blows.size()));
    for (const BlowTaken& blow : fight.summary.last_blows) {
        if (&blow != &fight.summary.last_blows.front()) {
            draw_rule(pen, {box.x, y}, box.width);
        }
        draw_blow(pen, fight, blow, {box.x, y, box.width, step});
        y += step;
    }
}

void draw_advice(const Pen& pen, const Advice& advice, const Prompts& prompts, Rect box) {
    const Rgba ink = action_colour(pen, advice.answer);
    box = draw_section(pen, "The missed answer", box, 20, ink);
    const float x = box.centre().x;
    const Point badge{x, box.y + 104 - 34 * pen.zoom};
    pen.canvas.glow(badge, {90, 70}, faded(ink, 0.35F));
    pen.canvas.icon(icon_of(advice.answer), badge, 84);
    const float name_y = badge.y + 52 + 14 * pen.zoom;
    write(pen,
          {strong(fmt::format("{}  ", sim::label_of(advice.answer)), ink),
           key_span(prompts.of(control_of(advice.answer)))},
          {x, name_y}, {20, box.width, Align::centre});
    const float top = name_y + 26 * pen.zoom;
    write_paragraph(pen, {plain(advice.text)}, {box.x, top, box.width, box.bottom() - top},
                    {.size = 17, .align = Align::centre});
}

std::string fight_caption(const FightInfo& fight) {
    const std::string& name = row_or_blank(fight.stage->encounters, fight.now->encounter).name;
    const sim::Ticks from = fight.summary.counted_from.value_or(sim::Ticks{0});
    return from.value < sim::ticks_per_second
               ? name
               : fmt::format("{} · counted from {}", name, clock_text(from));
}

void draw_results(const Pen& pen, const FightInfo& fight, const Prompts& prompts, Rect body) {
    const FightSummary& summary = fight.summary;
    const sim::Outcome outcome = fight.now->outcome;
    const std::string name = fight_caption(fight);
    const bool lost = outcome == sim::Outcome::defeat;
    if (lost && summary.player_down && !summary.last_blows.empty()) {
        draw_verdict(pen, outcome,
                     fmt::format("{} · {} · dealt {}, took {}", name, clock_text(summary.length),
                                 summary.dealt, summary.taken));
        draw_last_blows(pen, fight, {body.x, body.y, 700, body.height});
        draw_advice(pen, missed_answer(summary.last_blows.back()), prompts,
                    {body.x + 716, body.y, body.width - 716, body.height});
        return;
    }
    const bool lost_ward =
        lost && fight.now->objective.kind == sim::ObjectiveKind::protect && !summary.player_down;
    draw_verdict(pen, outcome, lost_ward ? name + " · the objective is lost" : name);
    draw_tally(pen, summary, body);
}

std::vector<Choice> ways_on(MenuState& state, bool lost) {
    const FightInfo& fight = state.data.fight;
    std::vector<Choice> choices;
    if (fight.has_next) {
        choices.push_back(asking(state, "Continue", request::Next{}));
    }
    if (fight.can_retry) {
        choices.push_back(
            asking(state, "Retry", request::Retry{}, "From the start of this fight."));
    }
    if (fight.can_rewind && lost) {
        const sim::Ticks tick = retry_tick(fight.summary);
        choices.push_back(asking(
            state, "Retry from here", request::RetryFrom{tick},
            fmt::format("Goes back {} seconds.", seconds_text(fight.summary.length - tick))));
    }
    if (fight.invitation && !fight.in_run) {
        choices.push_back(picking_another_fight(state));
    }
    if (fight.replay_kept) {
        choices.push_back({"Replay kept"});
    } else if (fight.can_keep_replay) {
        choices.push_back(asking(state, "Keep replay", request::KeepReplay{},
                                 "It stays under Replays, and is never removed."));
    }
    if (!fight.in_run) {
        choices.push_back(leaving(state, "Leave", request::Leave{}));
    }
    return choices;
}

} // namespace

Page results_page(MenuState& state) {
    const FightInfo& fight = state.data.fight;
    const bool known = fight.stage != nullptr && fight.now != nullptr;
    const bool lost = known && fight.now->outcome == sim::Outcome::defeat;
    Page page{
        .veil = lost ? Veil::whole : Veil::edges, .has_back = false, .notices = {850, 8, 420, 120}};
    const Rect body = add_bottom_buttons(page, state, ways_on(state, lost));
    if (known) {
        page.paint = [&fight, body, prompts = prompts_of(state)](const Pen& pen) {
            const Line company = company_phrase(fight);
            const float bottom = body.bottom() - (company.empty() ? 0 : company_row);
            draw_results(pen, fight, prompts,
                         {body.x, verdict_bottom, body.width, bottom - verdict_bottom});
            write(pen, company, {results_centre, bottom + company_row / 2 + 9},
                  {22 / pen.zoom, body.width, Align::centre, true});
        };
    }
    return page;
}

} // namespace riposte::ui
