// The selected fighter's statuses, and giving or taking one.
#include "sim/rules/modifiers.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

constexpr float detail_start = 22;

void request_status(Context& context, sim::StatusId status, int stacks) {
    context.requests.commands.push_back(
        {sim::PlayerId{0}, sim::command::GiveStatus{context.picks.fighter, status, stacks}});
}

std::string modifier_text(const sim::Modifier& modifier) {
    std::string words = words_of(modifier.of);
    if (modifier.add != 0) {
        const bool is_length = sim::row_of(modifier.of).unit == sim::NumberUnit::millimetres;
        words += is_length ? fmt::format(" {}{} m", modifier.add < 0 ? "−" : "+",
                                         metres_text({std::abs(modifier.add)}))
                           : " " + signed_text(modifier.add);
    }
    if (modifier.percent != 100) {
        words += fmt::format(" × {}%", modifier.percent);
    }
    const bool conditional = modifier.conditions.only_if || modifier.conditions.unless;
    return conditional ? words + ", on a condition" : words;
}

std::string trigger_text(const sim::Trigger& trigger) {
    const auto kind = [](const sim::Effect& effect) { return words_of(effect.kind); };
    return fmt::format("when {}: {}", words_of(trigger.when), joined(trigger.effects, ", ", kind));
}

void draw_detail(Context& context, std::string_view words, std::string_view place = {}) {
    const Row row = context.pen.row(14);
    const float end = row.text(row.width, place, {.colour = tint::accent, .align = Align::right});
    row.text(detail_start, words, {.colour = tint::quiet, .room = end - detail_start});
    row.tip(words);
}

void draw_parts_of(Context& context, sim::StatusId id) {
    const sim::Status& status = sim::status_row(*context.view.rules, id);
    for (const sim::Modifier& modifier : status.modifiers) {
        draw_detail(context, modifier_text(modifier));
    }
    if (status.flags.any()) {
        draw_detail(context, words_of(status.flags));
    }
    for (const auto& [verb, words] : {std::pair{"immune to", &status.immune_to},
                                      {"resists", &status.resists},
                                      {"weak to", &status.weak_to}}) {
        if (!words->empty()) {
            draw_detail(context, fmt::format("{} {}", verb, joined(*words, ", ")));
        }
    }
    for (std::size_t index = 0; index < status.triggers.size(); ++index) {
        draw_detail(context, trigger_text(status.triggers[index]),
                    place_of_trigger(context, id, index));
    }
}

void draw_heading(Context& context, const sim::Badge& badge) {
    const sim::StatusLook& look = look_of(context, badge.status);
    const Row row = context.pen.row(20);
    float end = row.width;
    if (can_edit(context)) {
        end -= 42;
        if (row.part(end + 4, 38).button("take " + look.id, "Take", Lit::no)) {
            request_status(context, badge.status, 0);
        }
    }
    end = row.text(end,
                   badge.until < sim::forever
                       ? fmt::format("{} ticks left", (badge.until - context.now.tick).value)
                       : "for good",
                   {.colour = tint::quiet, .align = Align::right});
    row.icon(0, look.icon, 18);
    row.text(detail_start,
             badge.stacks > 1 ? fmt::format("{} ×{}", look.name, badge.stacks) : look.name,
             {.colour = look.harmful ? tint::bad : tint::good,
              .face = Face::bold,
              .room = end - detail_start});
    row.part(0, end).tip(look.description);
}

// A world has more than the badges show: hidden statuses, givers and what each is made of.
void draw_held(Context& context, const sim::Fighter& bearer) {
    for (const sim::HeldStatus& held : sim::statuses_of(bearer)) {
        draw_heading(context, {bearer.id, held.since, held.until, held.status, held.stacks});
        const std::string giver = held.of_weapon ? "from its weapon"
                                  : held.source  ? "from " + tag_of(context, held.source)
                                                 : "its own";
        draw_detail(context, fmt::format("{}, since t={}", giver, held.since.value),
                    place_of_status(context, held.status));
        draw_parts_of(context, held.status);
        context.pen.gap(2);
    }
}

void draw_gift_form(Context& context) {
    // Ids tell apart statuses of one name, such as two that a maneuver's effects compile to.
    const auto options = mapped(context.stage.statuses, &sim::StatusLook::id);
    std::size_t& gift = context.picks.gift;
    gift = gift < options.size() ? gift : 0;
    const Row row = context.pen.row(20);
    gift = row.part(0, row.width - 92).choice("status", options.at(gift), options).value_or(gift);
    if (row.part(row.width - 88, 88).button("Give a stack")) {
        request_status(context, sim::StatusId::at(gift), 1);
    }
}

} // namespace

void draw_statuses(Context& context) {
    const sim::Figure* const figure = sim::find_figure(context.now, context.picks.fighter);
    if (figure == nullptr) {
        context.pen.paragraph("The selected fighter is not in the fight on this tick.");
        return;
    }
    const Row title = context.pen.row(18);
    title.text(0, tag_of(context, figure->id), bold_ink);
    if (figure->shield > 0) {
        title.text(title.width, fmt::format("shield {}", figure->shield),
                   {.colour = tint::blue, .align = Align::right});
    }
    if (can_edit(context)) {
        draw_gift_form(context);
    }
    context.pen.rule();
    context.pen.scrolling("held", context.pen.height_left(), [&] {
        const sim::Fighter* const bearer = fighter_of(context, figure->id);
        const auto badges = sim::badges_of(context.now, figure->id);
        if (bearer != nullptr && bearer->status_count > 0) {
            draw_held(context, *bearer);
        } else if (badges.empty()) {
            context.pen.paragraph("It has no statuses.");
        } else {
            for (const sim::Badge& badge : badges) {
                draw_heading(context, badge);
            }
        }
    });
}

} // namespace riposte::ui::inspector
