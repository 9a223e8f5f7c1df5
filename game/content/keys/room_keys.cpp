#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

using namespace sim;

Type rectangle() {
    return lengths("[x, y, width, height]", 4);
}

const Record& prop_record() {
    const KeysOf<PropDraft> key;
    static const Record keys{
        "prop",
        "A thing that stands in a room or hangs on its back wall.",
        {key("prop", &PropLook::prop, new_id(), "NAME in props/NAME.svg").required(),
         key("at", &PropLook::position, point(), "Its foot; one on the wall uses only x")
             .required(),
         key("flipped", &PropLook::flipped, flag(), "It faces the other way"),
         key("solid", &PropDraft::solid, flag(), "It stops walkers and projectiles")
             .otherwise("true if it has a footprint"),
         key("footprint", &PropDraft::footprint, lengths("[width, depth]", 2, 100),
             "The floor that it takes, centred on its foot")
             .otherwise("[0.8, 0.6]")}};
    return keys;
}

const Record& obstacle_record() {
    const KeysOf<Obstacle> key;
    static const Record keys{"obstacle",
                             "Floor that nobody can walk on. Walkers keep 0.4 m from it.",
                             {key("kind", &Obstacle::kind, keyword({ObstacleKind::prop}),
                                  "Only a wall stops blows and shots"),
                              key("rect", &Obstacle::box, rectangle(), "Where it is").required()}};
    return keys;
}

const Record& zone_record() {
    const KeysOf<ZoneDraft> key;
    static const Record keys{
        "zone",
        "A patch of a room with ground of its own. It has a rect or a circle.",
        {key("rect", &ZoneDraft::rect, rectangle(), "Where it is"),
         key("circle", &ZoneDraft::circle, lengths("[x, y, radius]", 3), "Where it is"),
         key("tags", &ZoneDraft::tags, ground_tags(), "What the ground does"),
         key("hazard", &ZoneDraft::hazard, reference(Table::hazard), "What pulses here"),
         key("spares", &ZoneDraft::spares, keyword<Side>(), "The side that the hazard spares")
             .otherwise("neither"),
         key("statuses", &ZoneDraft::statuses, status_list(fixed_statuses),
             "Whoever stands here has these"),
         key("ring", &ZoneDraft::ring, flag(), "It is all the ground outside the circle"),
         key("grows_to", &ZoneDraft::grows_to, millimetres(0, max_room_millimetres),
             "The radius that the circle grows or shrinks to"),
         key("grow_ticks", &ZoneDraft::grow_time, ticks(1),
             "How long that takes, from the start of the fight")
             .otherwise("")}};
    return keys;
}

const Record& door_record() {
    const KeysOf<Door> key;
    static const Record keys{
        "door",
        "A way from one room to another. Give the other room a door back.",
        {key("at", &Door::position, point(), "A place on the room's edge").required(),
         key("to", &Door::to, reference(Table::room),
             "A room outside the encounter is a way out of the fight")
             .otherwise("a way out"),
         key("locked", &Door::locked, flag(), "Shut until a lever in this room is pulled")}};
    return keys;
}

const Record& fixture_record() {
    const KeysOf<Fixture> key;
    static const Record keys{
        "fixture",
        "A lever unlocks its room's doors. A brazier tips over into a hazard.",
        {key("kind", &Fixture::kind, keyword<FixtureKind>(), "Which it is").required(),
         key("at", &Fixture::position, point(), "Where it stands").required(),
         key("hazard", &Fixture::hazard, reference(Table::hazard), "What it spills")
             .only(FixtureKind::brazier)
             .required()},
        "",
        "kind"};
    return keys;
}

} // namespace

Type terrain_list() {
    return list(keyword<Terrain>(), count_of<Terrain>);
}

Type ground_tags() {
    return list(keyword({Terrain::safe, Terrain::no_pursuit}), count_of<Terrain>);
}

const Record& room_record() {
    const KeysOf<RoomDraft> key;
    static const Record keys{
        "room",
        "A floor plan and its look. Places are measured from the top left corner; y points down.",
        {key.id(), key("name", &Room::name, short_text(), shown_name).otherwise(from_the_id),
         key("size", &Room::size, lengths("[width, height]", 2, min_room_side.value),
             "From 4 to 300 each way")
             .otherwise("[20, 12]"),
         key("tags", &Room::tags, list(keyword({Terrain::hazard}), count_of<Terrain>),
             "What all of its ground does"),
         key("obstacles", &Room::obstacles, list(record(obstacle_record()), max_obstacles),
             "Walls, water and pits; solid props count toward the limit"),
         key("zones", &RoomDraft::written_zones, list(record(zone_record()), max_room_zones),
             "Patches of special ground"),
         key("doors", &Room::doors, list(record(door_record()), max_doors), "Ways out"),
         key("fixtures", &Room::fixtures, list(record(fixture_record()), max_fixtures),
             "Levers and braziers"),
         key("props", &RoomDraft::props, list(record(prop_record()), max_props), "Scenery")
             .otherwise("the game dresses the walls"),
         key.look("floor", &RoomLook::floor, keyword<FloorStyle>(), "How the floor is painted"),
         key.look("wall", &RoomLook::wall, keyword<WallStyle>(), "How the walls are painted"),
         key.look("floor_colour", &RoomLook::floor_colour, colour(), "Of the floor")
             .otherwise("the style's"),
         key.look("wall_colour", &RoomLook::wall_colour, colour(), "Of the walls")
             .otherwise("the style's"),
         key.look("ambient", &RoomLook::ambient, colour(), "The light away from flames"),
         key.look("ambience", &RoomLook::ambience, new_id(), "The sound that loops here")}};
    return keys;
}

} // namespace riposte::game::content
