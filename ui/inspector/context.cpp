#include "ui/inspector/context.h"

#include "sim/rules/rules.h"
#include "sim/state/world.h"
#include "support/text.h"

namespace riposte::ui::inspector {
namespace {

std::string place_within(const Context& context, sim::StatusId status, const std::string& key) {
    const InspectorView& view = context.view;
    return view.place_of && status.index() < view.status_paths.size()
               ? view.place_of(view.status_paths[status.index()] + key)
               : "";
}

} // namespace

const sim::ActorLook& look_of(const Context& context, sim::EntityId entity) {
    return render::row_or_blank(context.stage.actors, entity);
}

const sim::StatusLook& look_of(const Context& context, sim::StatusId status) {
    return render::row_or_blank(context.stage.statuses, status);
}

sim::StatusId status_behind(const Context& context, std::string_view term) {
    return sim::find_id<sim::StatusId>(context.stage.statuses, term);
}

std::string place_of_status(const Context& context, sim::StatusId status) {
    const std::string place = place_within(context, status, "");
    return place.empty() ? "built in" : place;
}

std::string place_of_trigger(const Context& context, sim::StatusId status, std::size_t trigger) {
    const std::string place =
        place_within(context, status, fmt::format(".triggers.{}", trigger + 1));
    return place.empty() ? place_of_status(context, status) : place;
}

std::string tag_of(const Context& context, sim::FighterId fighter, sim::EntityId entity) {
    if (!fighter) {
        return "nobody";
    }
    std::string name = look_of(context, entity).name;
    if (render::direction_of(name) == render::Direction::right_to_left) {
        name += "\u200e"; // or an arrow after it would be drawn before it
    }
    return fmt::format("#{}{}{}", fighter.number(), name.empty() ? "" : " ", name);
}

std::string tag_of(const Context& context, sim::FighterId fighter) {
    const sim::Figure* const figure = sim::find_figure(context.now, fighter);
    return tag_of(context, fighter, figure != nullptr ? figure->entity : sim::EntityId{});
}

std::string maneuver_name(const Context& context, sim::ManeuverId maneuver) {
    return render::row_or_blank(context.stage.maneuvers, maneuver).name;
}

std::string words_of_term(const Context& context, std::string_view term) {
    if (const sim::StatusId status = status_behind(context, term)) {
        return look_of(context, status).name;
    }
    return spaced(sim::term_name(context.stage, term));
}

std::string metres_text(sim::Length length) {
    return fmt::format("{}", length.value / double{sim::millimetres_per_metre});
}

std::string place_text(sim::Vec2 place) {
    return fmt::format("{}, {} m", metres_text(place.x), metres_text(place.y));
}

bool mentions(std::string_view text, std::string_view filter) {
    return filter.empty() || folded(text).find(folded(filter)) != std::string::npos;
}

const sim::Fighter* fighter_of(const Context& context, sim::FighterId fighter) {
    return context.view.world != nullptr ? sim::find_fighter(*context.view.world, fighter)
                                         : nullptr;
}

const Choice* choice_on_show(const Context& context) {
    const std::deque<Choice>& choices = context.history.track(context.picks.fighter).choices;
    const std::size_t made = count_through(choices, context.now.tick);
    return made == 0 ? nullptr : &choices[made - 1];
}

std::vector<sim::Zone> zones_in(const Context& context, sim::RoomId room) {
    std::vector<sim::Zone> zones = render::row_or_blank(context.stage.rooms, room).zones;
    std::erase_if(zones, sim::grows); // the choreography has those as they are now
    std::ranges::copy_if(context.now.zones, std::back_inserter(zones),
                         [room](const sim::Zone& zone) { return zone.room == room; });
    return zones;
}

void select_fighter(Context& context, sim::FighterId fighter) {
    context.picks.fighter = fighter;
    context.picks.intent.reset();
    context.picks.blow.reset();
    context.picks.tune.subject.clear();
}

void seek(Context& context, sim::Ticks tick) {
    if (context.view.controls_time) {
        context.requests.seek =
            std::max(context.view.first_tick, std::min(tick, context.view.last_tick));
    }
}

bool can_reach(const Context& context, sim::Ticks tick) {
    return context.view.controls_time && tick >= context.view.first_tick;
}

std::string why_out_of_reach(const Context& context, sim::Ticks tick) {
    if (!context.view.controls_time || tick >= context.view.first_tick ||
        !context.history.hash_at(tick)) {
        return {};
    }
    return fmt::format(
        "The rules changed on tick {}, so earlier ticks cannot be shown. Retry plays them anew.",
        context.view.first_tick.value);
}

void go_to(Context& context, sim::Ticks tick) {
    if (can_reach(context, tick)) {
        seek(context, tick);
    }
}

bool can_edit(const Context& context) {
    return context.view.editable && context.view.world != nullptr;
}

} // namespace riposte::ui::inspector
