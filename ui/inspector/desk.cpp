#include "ui/inspector/desk.h"

#include "render/rows.h"
#include "sim/state/world.h"

#include <cctype>

namespace riposte::ui::inspector {

const sim::ActorLook& look_of(const Desk& desk, sim::EntityId entity) {
    return render::row_or_blank(desk.stage.actors, entity);
}

std::string tag_of(const Desk& desk, sim::FighterId fighter, sim::EntityId entity) {
    if (!fighter) {
        return "nobody";
    }
    const std::string& name = look_of(desk, entity).name;
    return fmt::format("#{}{}{}", fighter.number(), name.empty() ? "" : " ", name);
}

std::string tag_of(const Desk& desk, sim::FighterId fighter) {
    const sim::Figure* const figure = sim::find_figure(desk.now, fighter);
    return tag_of(desk, fighter, figure != nullptr ? figure->entity : sim::EntityId{});
}

std::string maneuver_name(const Desk& desk, sim::ManeuverId maneuver) {
    return render::row_or_blank(desk.stage.maneuvers, maneuver).name;
}

std::string words_of_term(const Desk& desk, std::string_view term) {
    return spaced(sim::term_name(desk.stage, term));
}

std::string metres_text(sim::Length length) {
    return fmt::format("{}", length.value / double{sim::millimetres_per_metre});
}

std::string place_text(sim::Vec2 place) {
    return fmt::format("{}, {} m", metres_text(place.x), metres_text(place.y));
}

bool mentions(std::string_view text, std::string_view filter) {
    const auto same = [](unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    };
    return filter.empty() ||
           std::search(text.begin(), text.end(), filter.begin(), filter.end(), same) != text.end();
}

const sim::Fighter* fighter_of(const Desk& desk, sim::FighterId fighter) {
    return desk.view.world != nullptr ? sim::find_fighter(*desk.view.world, fighter) : nullptr;
}

const Choice* choice_on_show(const Desk& desk) {
    const std::deque<Choice>& choices = desk.history.track(desk.picks.fighter).choices;
    const std::size_t made = count_through(choices, desk.now.tick);
    return made == 0 ? nullptr : &choices[made - 1];
}

std::vector<sim::Zone> zones_in(const Desk& desk, sim::RoomId room) {
    std::vector<sim::Zone> zones = render::row_or_blank(desk.stage.rooms, room).zones;
    std::copy_if(desk.now.zones.begin(), desk.now.zones.end(), std::back_inserter(zones),
                 [room](const sim::Zone& zone) { return zone.room == room; });
    return zones;
}

void select_fighter(Desk& desk, sim::FighterId fighter) {
    desk.picks.fighter = fighter;
    desk.picks.intent.reset();
    desk.picks.blow.reset();
    desk.picks.tune.subject.clear();
}

void seek(Desk& desk, sim::Ticks tick) {
    if (desk.view.controls_time) {
        desk.requests.seek = std::max(desk.view.first_tick, std::min(tick, desk.view.last_tick));
    }
}

bool can_reach(const Desk& desk, sim::Ticks tick) {
    return desk.view.controls_time && tick >= desk.view.first_tick;
}

std::string why_out_of_reach(const Desk& desk, sim::Ticks tick) {
    if (!desk.view.controls_time || tick >= desk.view.first_tick || !desk.history.hash_at(tick)) {
        return {};
    }
    return fmt::format(
        "The rules changed on tick {}, so earlier ticks cannot be shown. Retry plays them anew.",
        desk.view.first_tick.value);
}

void go_to(Desk& desk, sim::Ticks tick) {
    if (can_reach(desk, tick)) {
        seek(desk, tick);
    }
}

bool can_edit(const Desk& desk) {
    return desk.view.editable && desk.view.world != nullptr;
}

} // namespace riposte::ui::inspector
