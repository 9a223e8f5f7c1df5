// The key under which a replay stores each field of what it holds. A key never changes, though the
// member that it names may. A new field gets a new key, and a default that suits older files.
#pragma once

#include "sim/choreography.h"
#include "sim/command.h"
#include "sim/stage.h"
#include "sim/start.h"

namespace riposte::game {

using sim::Is;

// An array that has one item for each value of an enum is stored by the values' words.
template <class Enum> void stored_by_word(auto& key, const std::string& name, auto& items) {
    for (const Enum value : sim::values_of<Enum>) {
        key(name + '.' + std::string(name_of(value)), items[index_of(value)]);
    }
}

// Shared pieces.

void stored_fields(auto& key, Is<sim::Vec2> auto& r) {
    key("x", r.x), key("y", r.y);
}
void stored_fields(auto& key, Is<sim::Heading> auto& r) {
    key("x", r.x), key("y", r.y);
}
void stored_fields(auto& key, Is<sim::Box> auto& r) {
    key("min", r.min), key("max", r.max);
}
void stored_fields(auto& key, Is<sim::FighterId> auto& r) {
    key("slot", r.slot), key("generation", r.generation);
}
void stored_fields(auto& key, Is<sim::Area> auto& r) {
    key("origin", r.origin), key("heading", r.heading), key("reach", r.reach),
        key("width", r.width), key("shape", r.shape), key("stops_at_walls", r.stops_at_walls),
        key("arc_degrees", r.arc_degrees);
}
void stored_fields(auto& key, Is<sim::Zone> auto& r) {
    key("area", r.area), key("since", r.since), key("until", r.until), key("owner", r.owner),
        key("blow", r.blow), key("room", r.room), key("hazard", r.hazard), key("tags", r.tags),
        key("spared", r.spared), key("spares", r.spares), key("grows_from", r.grows_from),
        key("grows_to", r.grows_to), key("grown_at", r.grown_at), key("statuses", r.statuses);
}

// Each tick.

// Gives a tick's commands the shape of a record with lists, as a choreography has.
struct TickCommands {
    std::vector<sim::Command> commands;
};

void stored_fields(auto& key, Is<TickCommands> auto& r) {
    key("commands", r.commands);
}
void stored_fields(auto& key, Is<sim::Command> auto& r) {
    key("player", r.player), key("kind", r.what);
}
void stored_fields(auto& key, Is<sim::Cue> auto& r) {
    key("id", r.id), key("tick", r.tick), key("source", r.source), key("target", r.target),
        key("blow", r.blow), key("position", r.position), key("direction", r.direction),
        key("source_entity", r.source_entity), key("target_entity", r.target_entity),
        key("source_player", r.source_player), key("target_player", r.target_player),
        key("room", r.room), key("maneuver", r.maneuver), key("source_side", r.source_side),
        key("target_side", r.target_side), key("kind", r.what);
}
void stored_fields(auto& key, Is<sim::Figure> auto& r) {
    key("id", r.id), key("target", r.target), key("position", r.position), key("facing", r.facing),
        key("moving", r.moving), key("radius", r.radius),
        key("activity_elapsed", r.activity_elapsed), key("activity_length", r.activity_length),
        key("hp", r.hp), key("max_hp", r.max_hp), key("entity", r.entity), key("room", r.room),
        key("player", r.player), key("weapon", r.weapon), key("maneuver", r.maneuver),
        key("states", r.states), key("engagement", r.engagement), key("morale", r.morale),
        key("phase", r.phase), key("side", r.side), key("status", r.presence),
        key("activity", r.activity), key("action", r.action), key("intent", r.intent),
        key("participation", r.participation), key("hit_style", r.hit_style),
        key("buffered", r.buffered), key("invulnerable", r.invulnerable), key("braced", r.braced),
        key("readable", r.readable), key("disarmed", r.disarmed), key("shield", r.shield),
        key("morale_threshold", r.morale_threshold), key("gathered_percent", r.gathered_percent),
        key("broken", r.broken), key("finishable", r.finishable), key("airborne", r.airborne),
        key("armor", r.armor);
}
void stored_fields(auto& key, Is<sim::Badge> auto& r) {
    key("bearer", r.bearer), key("since", r.since), key("until", r.until), key("status", r.status),
        key("stacks", r.stacks);
}
void stored_fields(auto& key, Is<sim::Telegraph> auto& r) {
    key("blow", r.blow), key("source", r.source), key("target", r.target), key("area", r.area),
        key("landing", r.landing), key("elapsed", r.elapsed), key("length", r.length),
        key("room", r.room), key("maneuver", r.maneuver), key("kind", r.kind), key("side", r.side),
        key("locked", r.locked), key("readable", r.readable), key("gathered", r.gathered),
        key("hits_own_side", r.hits_own_side);
}
void stored_fields(auto& key, Is<sim::Missile> auto& r) {
    key("blow", r.blow), key("source", r.source), key("position", r.position),
        key("heading", r.heading), key("speed", r.speed), key("width", r.width),
        key("range_left", r.range_left), key("room", r.room), key("weapon", r.weapon),
        key("side", r.side), key("unguardable", r.unguardable), key("combo", r.combo),
        key("maneuver", r.maneuver), key("shot", r.shot), key("returned", r.returned),
        key("reserved", r.reserved);
}
void stored_fields(auto& key, Is<sim::ManeuverSlot> auto& r) {
    key("maneuver", r.maneuver), key("refusal", r.refusal), key("cooldown_left", r.cooldown_left),
        key("cooldown", r.cooldown);
}
void stored_fields(auto& key, Is<sim::ResourceBar> auto& r) {
    key("resource", r.resource), key("amount", r.amount);
}
void stored_fields(auto& key, Is<sim::PlayerPanel> auto& r) {
    key("player", r.player), key("fighter", r.fighter), key("stamina", r.stamina),
        key("max_stamina", r.max_stamina), key("combo", r.combo), key("swing_in", r.swing_in),
        key("swing_interval", r.swing_interval), key("flee_window_left", r.flee_window_left),
        key("autoattack", r.autoattack), key("prompt", r.prompt),
        key("has_reaction", r.has_reaction), key("readied", r.readied), key("away", r.away),
        key("maneuvers", r.maneuvers), key("resources", r.resources), key("chain", r.chain),
        key("last_read", r.last_read), key("has_deck", r.has_deck),
        key("cards_to_draw", r.cards_to_draw), key("cards_discarded", r.cards_discarded);
    stored_by_word<sim::RollKind>(key, "meters", r.meters);
}
void stored_fields(auto& key, Is<sim::RoomState> auto& r) {
    key("fixtures_used", r.fixtures_used), key("unlocked", r.unlocked),
        key("fight_begun", r.fight_begun);
}
void stored_fields(auto& key, Is<sim::ObjectiveView> auto& r) {
    key("kind", r.kind), key("progress", r.progress), key("goal", r.goal), key("room", r.room),
        key("ward", r.ward);
}
void stored_fields(auto& key, Is<sim::Choreography> auto& r) {
    key("tick", r.tick), key("round", r.round), key("enemies_left", r.enemies_left),
        key("encounter", r.encounter), key("outcome", r.outcome), key("metered", r.metered),
        key("objective", r.objective), key("figures", r.figures), key("telegraphs", r.telegraphs),
        key("missiles", r.missiles), key("zones", r.zones), key("players", r.players),
        key("rooms", r.rooms), key("cues", r.cues), key("badges", r.badges);
}

// The stage. An art_folder is a path, so it stays at home.

void stored_fields(auto& key, Is<sim::Colour> auto& r) {
    key("red", r.red), key("green", r.green), key("blue", r.blue);
}
void stored_fields(auto& key, Is<sim::Speech> auto& r) {
    key("speaker", r.speaker), key("text", r.text);
}
void stored_fields(auto& key, Is<sim::Talk> auto& r) {
    key("when", r.when), key("about", r.about), key("phase", r.phase), key("lines", r.lines);
}
void stored_fields(auto& key, Is<sim::ActorLook> auto& r) {
    key("id", r.id), key("name", r.name), key("description", r.description),
        key("figure", r.figure), key("role", r.role), key("tint", r.tint),
        key("scale_percent", r.scale_percent), key("proper_name", r.proper_name),
        key("phase_names", r.phase_names), key("pronoun", r.pronoun), key("body", r.body),
        key("title", r.title), key("voice", r.voice), key("music", r.music), key("talk", r.talk);
}
void stored_fields(auto& key, Is<sim::WeaponLook> auto& r) {
    key("name", r.name), key("damage_type", r.damage_type), key("missile", r.missile),
        key("ranged", r.ranged), key("id", r.id), key("description", r.description),
        key("icon", r.icon), key("held", r.held), key("sound", r.sound), key("verbs", r.verbs);
}
void stored_fields(auto& key, Is<sim::ArmorLook> auto& r) {
    key("id", r.id), key("name", r.name), key("description", r.description), key("icon", r.icon),
        key("worn", r.worn);
}
void stored_fields(auto& key, Is<sim::ManeuverLook> auto& r) {
    key("id", r.id), key("name", r.name), key("description", r.description), key("icon", r.icon),
        key("colour", r.colour), key("step", r.step), key("string", r.string),
        key("of_weapon", r.of_weapon), key("pose", r.pose);
}
void stored_fields(auto& key, Is<sim::StatusLook> auto& r) {
    key("id", r.id), key("name", r.name), key("description", r.description), key("icon", r.icon),
        key("colour", r.colour), key("sound", r.sound), key("harmful", r.harmful),
        key("hidden", r.hidden), key("flags", r.flags);
}
void stored_fields(auto& key, Is<sim::ResourceLook> auto& r) {
    key("name", r.name), key("description", r.description), key("colour", r.colour),
        key("max", r.max);
}
void stored_fields(auto& key, Is<sim::HazardLook> auto& r) {
    key("name", r.name), key("style", r.style);
}
void stored_fields(auto& key, Is<sim::Obstacle> auto& r) {
    key("box", r.box), key("kind", r.kind);
}
void stored_fields(auto& key, Is<sim::Door> auto& r) {
    key("position", r.position), key("to", r.to), key("locked", r.locked);
}
void stored_fields(auto& key, Is<sim::Fixture> auto& r) {
    key("kind", r.kind), key("position", r.position), key("hazard", r.hazard);
}
void stored_fields(auto& key, Is<sim::Room> auto& r) {
    key("id", r.id), key("name", r.name), key("size", r.size), key("tags", r.tags),
        key("obstacles", r.obstacles), key("zones", r.zones), key("doors", r.doors),
        key("fixtures", r.fixtures);
}
void stored_fields(auto& key, Is<sim::PropLook> auto& r) {
    key("prop", r.prop), key("position", r.position), key("flipped", r.flipped);
}
void stored_fields(auto& key, Is<sim::RoomLook> auto& r) {
    key("floor", r.floor), key("wall", r.wall), key("floor_colour", r.floor_colour),
        key("wall_colour", r.wall_colour), key("ambient", r.ambient), key("props", r.props),
        key("ambience", r.ambience);
}
void stored_fields(auto& key, Is<sim::EncounterLook> auto& r) {
    key("id", r.id), key("name", r.name), key("goal", r.goal), key("hint", r.hint),
        key("music", r.music), key("kind", r.kind), key("rooms", r.rooms),
        key("consequences", r.consequences), key("talk", r.talk);
}
void stored_fields(auto& key, Is<sim::Feedback> auto& r) {
    key("hit_stop", r.hit_stop), key("shake_pixels", r.shake_pixels),
        key("flash_percent", r.flash_percent), key("sparks", r.sparks),
        key("rumble_percent", r.rumble_percent), key("sound", r.sound);
}
void stored_fields(auto& key, Is<sim::Wording> auto& r) {
    key("line", r.line), key("text", r.text);
}
void stored_fields(auto& key, Is<sim::UsedPack> auto& r) {
    key("id", r.id);
}
void stored_fields(auto& key, Is<sim::Stage> auto& r) {
    key("pack_id", r.pack_id), key("pack_name", r.pack_name), key("stat_names", r.stat_names),
        key("actors", r.actors), key("weapons", r.weapons), key("maneuvers", r.maneuvers),
        key("resources", r.resources), key("hazards", r.hazards), key("rooms", r.rooms),
        key("room_looks", r.room_looks), key("encounters", r.encounters),
        key("narration", r.narration), key("statuses", r.statuses), key("lines", r.lines),
        key("uses", r.uses), key("armor", r.armor);
    stored_by_word<sim::Impact>(key, "feedback", r.feedback);
}

// The setup.

void stored_fields(auto& key, Is<sim::Dose> auto& r) {
    key("status", r.status), key("stacks", r.stacks);
}
void stored_fields(auto& key, Is<sim::Loadout> auto& r) {
    key("entity", r.entity), key("weapon", r.weapon), key("armor", r.armor),
        key("maneuvers", r.maneuvers), key("level", r.level), key("statuses", r.statuses),
        key("hp", r.hp), key("deck", r.deck), key("player", r.player);
}
void stored_fields(auto& key, Is<sim::Opinion> auto& r) {
    key("reputation", r.reputation), key("alert", r.alert);
}
void stored_fields(auto& key, Is<sim::Rumor> auto& r) {
    key("about", r.about), key("change", r.change);
}
void stored_fields(auto& key, Is<sim::Standing> auto& r) {
    key("factions", r.factions), key("safety", r.safety), key("rumors", r.rumors);
}
void stored_fields(auto& key, Is<sim::Setup> auto& r) {
    key("encounter", r.encounter), key("seed", r.seed), key("party", r.party),
        key("standing", r.standing);
}

// The shapes that a field can have, besides a number, an enum or a text.

template <class T>
concept Stored = requires(sim::IgnoreFields key, T& record) { stored_fields(key, record); };
// Ticks, ids and the like wrap one number.
template <class T>
concept WrapsNumber =
    sim::Record<T> && requires(T wrapper) { requires sizeof(wrapper.value) == sizeof(T); };
template <class T>
concept EnumSet = requires(T set) { set.bits; };
template <class T>
concept OneOfKinds = requires(T any) { any.valueless_by_exception(); };
template <class T>
concept List = requires(T list) { list.emplace_back(); };

} // namespace riposte::game
