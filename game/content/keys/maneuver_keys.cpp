#include "game/content/keys/declare.h"
#include "support/lists.h"

namespace riposte::game::content {
namespace {

using namespace sim;

const Record& terrain_bonus_record() {
    const KeysOf<TerrainBonus> key;
    static const Record keys{
        "terrain bonus",
        "What a maneuver gains from the ground under its user.",
        {key("terrain", &TerrainBonus::terrain, keyword<Terrain>(), "The ground").required(),
         key("hit", &TerrainBonus::hit, percent(-100), "Added to the hit chance"),
         key("damage", &TerrainBonus::damage, whole_either_way(max_amount), "Added to damage")}};
    return keys;
}

Type stance_words() {
    return {.kind = Kind::keyword,
            .words = {{"guard", static_cast<int>(Answer::outflank)},
                      {"brace", static_cast<int>(Answer::strike)}}};
}

// A maneuver and a step share the next three groups of keys.
template <class Row> std::vector<Key> reach_keys(const char* usual_range) {
    const KeysOf<Row> key;
    return {key("range", &StepDraft::written_range, millimetres(100, 50'000), "How far it reaches")
                .otherwise(usual_range),
            key("windup_ticks", &Maneuver::windup, ticks(1, 600),
                "The tell, or how long a stance is held")
                .otherwise("the user's")};
}

template <class Row> std::vector<Key> blow_keys() {
    const KeysOf<Row> key;
    return {
        key("shape", &Maneuver::shape, keyword<Shape>(),
            "Its area; with none it touches one target"),
        key("anchor", &Maneuver::anchor, keyword<Anchor>(), "Where it is centred")
            .only(Shape::circle, Shape::ring),
        key("radius", &Maneuver::radius, millimetres(100, 50'000),
            "Its size, or that of the safe ground inside a ring")
            .only(Shape::circle, Shape::ring),
        key("width", &Maneuver::width, millimetres(100, 50'000), "Its width")
            .only(Shape::line, Shape::ring),
        key("arc_degrees", &Maneuver::arc, whole(10, 360), "Its opening").only(Shape::wedge),
        key("shots", &Maneuver::shots, whole(1, max_shots), "It fires this many projectiles")
            .only(Shape::none)
            .otherwise(""),
        key("spread_degrees", &Maneuver::spread, whole(0, 360),
            "Between the first shot and the last")
            .only(Shape::none),
        key("accuracy", &Maneuver::accuracy, percent(-100), "Added to the hit chance"),
        key("answer", &StepDraft::written_answer,
            keyword({Answer::outflank, Answer::strike, Answer::none}),
            "What beats it: guard for a strike, brace for a shove, dash if neither does")
            .otherwise("guard"),
        key("unguardable", &StepDraft::unguardable, flag(), "Short for answer: dash"),
        key("motion", &Maneuver::motion, keyword<Motion>(),
            "As it lands the user rushes along the area, leaps to the target over anything but a "
            "wall, or gets behind the target"),
        key("charge", &StepDraft::charge, flag(), "Short for motion: charge"),
        key("stance", &StepDraft::stance, stance_words(),
            "It is no blow: the user holds this stance"),
        key("feint", &Maneuver::feint, flag(),
            "Its tell turns into the next step's, whose warning starts afresh")};
}

template <class Row> std::vector<Key> outcome_keys() {
    const KeysOf<Row> key;
    return {key("percent", &StepDraft::percent, percent(0, max_percent),
                "Short for a damage effect with this share of the weapon's roll"),
            key("modifiers", &StepDraft::written_modifiers, modifier_list(), "To this blow alone"),
            key("effects", &StepDraft::written_effects, effect_list(), "What it does, in order")
                .otherwise("a plain blow, if it is aimed at an enemy")};
}

// A pack's hash follows the order of its keys here, so released keys stay in their order.
Record make_maneuver_record() {
    const KeysOf<ManeuverDraft> key;
    Record maneuver{
        "maneuver",
        "A special move. It has `steps`, or else the keys of one [step](#step) itself.",
        {key.id(),
         key.look("name", &ManeuverLook::name, short_text(), shown_name).otherwise(from_the_id),
         key.look("description", &ManeuverLook::description, long_text(),
                  "Shown when picking it; it may have [placeholders](statuses.md#descriptions)"),
         key.look("icon", &ManeuverLook::icon, new_id(), "NAME in icons/maneuver_NAME.svg")
             .otherwise(from_the_id),
         key.look("colour", &ManeuverLook::colour, colour(), "Of its card"),
         key.look("pose", &ManeuverLook::pose, new_id(),
                  "The [move](art.md#moves) that its user makes")
             .otherwise("by its kind of tell"),
         key("stamina", &Maneuver::stamina, whole(0, 1000), "Stamina that it costs"),
         key("resource", &Maneuver::resource, reference(Table::resource), "What else it costs"),
         key("resource_cost", &Maneuver::resource_cost, whole(0, max_amount), "How much of that"),
         key("cooldown_ticks", &Maneuver::cooldown, ticks(0), "Time before it can be used again")},
        "",
        "shape"};
    append(maneuver.keys, reach_keys<ManeuverDraft>("1.8; 10 with shots"));
    append(maneuver.keys,
           {key("action_cost", &Maneuver::action_cost, ticks(0, 600), "Added to the swing timer"),
            key("aim", &Maneuver::aim, keyword<Aim>(), "Whom it touches")});
    append(maneuver.keys, blow_keys<ManeuverDraft>());
    append(maneuver.keys,
           {key("stops_autoattack", &Maneuver::stops_autoattack, flag(), "It turns autoattack off"),
            key("intent", &Maneuver::intent, keyword<Intent>(), "What the AI uses it for")
                .otherwise("chosen by its aim and what it does"),
            key("needs", &Maneuver::needs, record(needs_record()), "When it may be used"),
            key("terrain_bonuses", &ManeuverDraft::terrain_bonuses,
                list(record(terrain_bonus_record()), count_of<Terrain>), "Where it works best")});
    append(maneuver.keys, outcome_keys<ManeuverDraft>());
    maneuver.keys.push_back(key("steps", &ManeuverDraft::written_steps, step_list(),
                                "A string of blows, each with its own tell"));
    return maneuver;
}

} // namespace

const Record& step_record() {
    static const Record keys = [] {
        Record step{"step",
                    "One blow of a string. With no shape, range or shots it is the weapon's own "
                    "swing. Its shape decides whether it takes radius, width or arc_degrees.",
                    reach_keys<StepDraft>("the weapon's; 1.8 with a shape; 10 with shots"), "",
                    "shape"};
        step.keys.push_back(KeysOf<StepDraft>{}(
            "delay_ticks", &Maneuver::delay, ticks(0, 600),
            "The pause between the step before, if there is one, and this one's tell"));
        append(step.keys, blow_keys<StepDraft>());
        append(step.keys, outcome_keys<StepDraft>());
        step.keys.push_back(KeysOf<StepDraft>{}("pose", &StepDraft::pose, new_id(),
                                                "The [move](art.md#moves) that its user makes")
                                .otherwise("by its place in the string and its kind of tell"));
        return step;
    }();
    return keys;
}

Type step_list() {
    return list(record(step_record()), max_steps, 1);
}

const Record& maneuver_record() {
    static const Record keys = make_maneuver_record();
    return keys;
}

} // namespace riposte::game::content
