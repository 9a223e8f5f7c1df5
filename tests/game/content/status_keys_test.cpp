// What the keys of statuses, steps and decks compile to, and the mistakes that can be made in them.
#include "game/content/describe.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

using namespace sim;

std::string with_trigger(const std::string& trigger) {
    return "resources: [{id: ki}]\nstatuses: [{id: s, triggers: [{" + trigger + "}]}]";
}

std::string with_steps(const std::string& steps) {
    return "maneuvers: [{id: m, steps: [" + steps + "]}]";
}

std::string described(const std::string& keys, int stacks = 1) {
    const SharedPack pack = pack_of("statuses: [{id: s, " + keys + "}, {id: slow, tags: cold}]");
    return content::describe_status(*pack, find_id<StatusId>(pack->rules.statuses, "s"), stacks);
}

TEST(StatusKeys, AModifierIsInItsMeasuresUnitAndMayNameAStat) {
    const SharedPack pack = load_pack(every_key_file);
    const std::vector<Modifier>& list = row_in(pack->rules.statuses, "veteran").modifiers;
    EXPECT_EQ(std::tuple(list.at(0).of, list.at(0).add), std::tuple(Measure::reach, 250));
    EXPECT_EQ(std::tuple(list.at(1).of, list.at(1).add), std::tuple(Measure::precision, 2));
}

TEST(StatusKeys, ATriggersGainsGoToItsBearerAndTheRestToTheOther) {
    const auto recipient = [](const std::string& when, const std::string& effect) {
        const SharedPack pack =
            pack_of(with_trigger("when: " + when + ", effects: [" + effect + "]"));
        return row_in(pack->rules.statuses, "s").triggers.at(0).effects.at(0).recipient;
    };
    for (const char* gain : {"{kind: heal, amount: 1}", "{kind: stamina, amount: 5}", "draw",
                             "remove_status", "revive", "ready_swing"}) {
        EXPECT_EQ(recipient("kill", gain), Recipient::self) << gain;
    }
    for (const char* harm : {"{amount: 1}", "{kind: morale, amount: -5}", "push",
                             "{kind: remove_status, status: s}"}) {
        EXPECT_EQ(recipient("wounded", harm), Recipient::other) << harm;
        EXPECT_EQ(recipient("dashed", harm), Recipient::self) << harm;
    }
}

TEST(StatusKeys, ATagIsOneWordHoweverItIsSpelt) {
    const SharedPack pack = pack_of("damage_types: [Hell-Fire]\nstatuses: [{id: a, tags: "
                                    "[hell_fire, Cold]}, {id: b, immune_to: [HELL_FIRE, cold]}]");
    const std::vector<std::string> spelt{"Hell-Fire", "Cold"};
    EXPECT_EQ(row_in(pack->rules.statuses, "a").tags, spelt);
    EXPECT_EQ(row_in(pack->rules.statuses, "b").immune_to, spelt);
    const LoadResult unknown = try_text("id: t\nstatuses: [{id: a, resists: [thunder]}]");
    EXPECT_TRUE(unknown.pack);
    EXPECT_TRUE(mentions(all_said(unknown.diagnostics), "2:30: warning"));
}

TEST(StatusKeys, ABuiltInStatusCanBeChanged) {
    const SharedPack pack =
        pack_of("statuses: [{id: harsh, modifiers: [{of: damage_taken, percent: 200}]}]");
    const std::vector<Modifier>& harsh = pack->rules.statuses[harsh_status.index()].modifiers;
    ASSERT_EQ(harsh.size(), 1U);
    EXPECT_EQ(harsh[0].percent, 200);
    EXPECT_EQ(pack->stage.statuses[gentle_status.index()].name, "Gentle");
}

TEST(StatusKeys, RowsThatAPackDoesNotNameComeLastAndSayWhereTheyAreFrom) {
    const SharedPack pack = pack_of(R"(statuses: [{id: rend}]
weapons: [{id: axe, steps: [{}, {percent: 150}], riposte: {}}]
entities: [{id: e, phases: [{bend: haste}]}]
maneuvers:
  - {id: rend, effects: [damage, {kind: damage_over_time, amount: 1}]}
  - {id: combo, stamina: 9, steps: [{}, {range: 3, answer: brace}, {stance: brace}]})");
    EXPECT_EQ(pack->maneuver_paths,
              (std::vector<std::string>{"maneuvers.combo.steps.1", "maneuvers.rend",
                                        "maneuvers.combo.steps.2", "maneuvers.combo.steps.3",
                                        "weapons.axe.steps.1", "weapons.axe.steps.2",
                                        "weapons.axe.riposte"}));
    EXPECT_EQ(std::vector(pack->status_paths.begin() + 4, pack->status_paths.end()),
              (std::vector<std::string>{"statuses.rend", "maneuvers.rend.effects.2",
                                        "entities.e.phases.1.bend"}));
    EXPECT_EQ(pack->rules.statuses[5].id, "rend-2");
    const std::vector<Maneuver>& rows = pack->rules.maneuvers;
    EXPECT_EQ(std::tuple(rows[0].stamina, rows[0].next.value, rows[2].next.value,
                         rows[3].next.value, rows[4].next.value, rows[5].next.value),
              std::tuple(9, 2, 3, -1, 5, -1));
    EXPECT_EQ(std::tuple(rows[0].swings, rows[1].swings, rows[2].swings, rows[6].swings),
              std::tuple(true, false, false, true));
    EXPECT_EQ(rows[5].effects.at(0).percent, 150);
    EXPECT_TRUE(rows[3].effects.empty());
    EXPECT_EQ(pack->stage.maneuvers[2].string,
              (std::vector{Answer::guard, Answer::brace, Answer::strike}));
    EXPECT_TRUE(pack->stage.maneuvers[6].of_weapon);
}

TEST(StatusKeys, ADeckMayRepeatACard) {
    const SharedPack pack = load_pack(every_key_file);
    const std::vector<ManeuverId>& deck = entity_in(*pack, "sharper").deck;
    EXPECT_EQ(deck.size(), 6U);
    EXPECT_EQ(std::ranges::count(deck, find_id<ManeuverId>(pack->rules.maneuvers, "one-two")), 2);
}

// Saves and replays hold this number.
TEST(StatusKeys, APackOfTheFirstReleaseKeepsItsHash) {
    EXPECT_EQ(hash_text(load_pack("tests/game/content/packs/every-key-of-0.2.0.yaml")->hash),
              "91c7dc5a9a018bb0");
}

TEST(StatusKeys, EveryStatusHasANameADescriptionAndAnIcon) {
    const SharedPack pack = load_pack(every_key_file);
    for (const StatusLook& look : pack->stage.statuses) {
        EXPECT_FALSE(look.name.empty() || look.description.empty()) << look.id;
        EXPECT_TRUE(path_exists("assets/icons/" + look.icon + ".svg")) << look.icon;
    }
}

TEST(Descriptions, AreMadeFromTheData) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"name: Mark", "Does nothing by itself."},
        {"duration_ticks: 90, modifiers: [{of: walk_speed, percent: 60}, {of: reach, add: 0.5}]",
         "Lowers walking speed by 40%. Raises reach by 0.5 m. Lasts 1.5 s."},
        {"modifiers: [{of: hit_chance, add: 5, if: {target_states: [exposed, off_balance]}}]",
         "Raises hit chance by 5 points if the foe is off balance or exposed."},
        {"flags: [no_flank], resists: [cold], unless: {own_hp_below_percent: 30}",
         "Cannot be outflanked. Suffers 50% less from cold. Works unless below 30% health."},
        {"triggers: [{when: wounded, chance: 25, effects: [{amount: 3}, {kind: heal, "
         "percent_of_event: 10}]}]",
         "When wounded (25% chance), deals 3 damage to the attacker and gains 10% of the damage as "
         "health."},
        {"triggers: [{when: riposte, effects: [{kind: apply_status, status: slow, recipient: "
         "foes_near, radius: 3, duration_ticks: 120}]}]",
         "On a riposte, gives Slow for 2 s to foes within 3 m."}};
    for (const auto& [keys, text] : cases) {
        EXPECT_EQ(described(keys), text);
    }
}

TEST(Descriptions, TakeTheirNumbersFromTheRowAndGrowWithItsStacks) {
    const std::string data = "modifiers: [{of: damage_dealt, percent: 120}], triggers: [{when: "
                             "pulse, period_ticks: 45, effects: [{kind: stamina, amount: -3}]}]";
    const std::string worded =
        "description: '{+percent}% more, {amount} per {triggers.1.period_ticks} s {a b}', " + data;
    EXPECT_EQ(described(worded), "20% more, 3 per 0.75 s {a b}");
    EXPECT_EQ(described(worded, 2), "44% more, 6 per 0.75 s {a b}");
    EXPECT_EQ(described(data, 2), "Raises damage dealt by 44%. Every 0.75 s, loses 6 stamina.");
}

TEST(Descriptions, AManeuversWrongPlaceholderIsOnlyAWarning) {
    const LoadResult result =
        try_text("id: t\nmaneuvers: [{id: m, range: 2.5, description: '{range} m {sic}'}]");
    EXPECT_EQ(pack_or_throw(result)->stage.maneuvers.at(0).description, "2.5 m {sic}");
    EXPECT_TRUE(mentions(all_said(result.diagnostics), "warning: maneuvers.m.description: {sic}"));
}

TEST(Mistakes, InStatusesAreRefused) {
    const std::string on_hit = "when: hit_landed, effects: ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"statuses: [{id: s, modifiers: [{of: walk_sped, add: 1}]}]", "did you mean 'walk_speed'?"},
        {"statuses: [{id: s, modifiers: [{of: reach}]}]", "needs 'add' or 'percent'"},
        {"statuses: [{id: s, modifiers: [{of: armor, add: 1.5}]}]", "a whole number"},
        {"statuses: [{id: s, modifiers: [{of: reach, add: 10%}]}]", "takes no % sign"},
        {"statuses: [{id: s, max_stacks: 5}]", "unless stacking is stack"},
        {"statuses: [{id: s, unless: {}}]", "is empty"},
        {"statuses: [{id: s, if: {at_least: 3}}]", "name the resource"},
        {"statuses: [{id: s, if: {has_reaction: false}}]", "write unless"},
        {"statuses: [{id: s, tags: poison, immune_to: posion}]", "did you mean 'poison'?"},
        {"statuses: [{id: s, resists: slashing, weak_to: slashing}]", "already under resists"},
        {"statuses: [{id: s, description: '{amount}'}]", "it has none"},
        {"statuses: [{id: s, duration_ticks: 9, description: '{+duration_ticks}'}]", "takes no +"},
        {"statuses: [{id: s, description: '{add}', modifiers: [{of: reach, add: 1}, {of: armor, "
         "add: 1}]}]",
         "could be modifiers.1.add or modifiers.2.add"},
        {with_trigger("when: beat, effects: []"), "at least one effect"},
        {with_trigger("when: beat, period_ticks: 9, effects: draw"), "unless when is pulse"},
        {with_trigger("when: resource_rose, effects: draw"), "name the resource"},
        {with_trigger("when: resource_rose, resource: ki, mark: 101, effects: draw"), "above"},
        {with_trigger("when: dashed, effects: [{amount: 1, recipient: other}]"), "no other"},
        {with_trigger("when: dashed, effects: [{percent_of_event: 5}]"), "has no amount"},
        {with_trigger(on_hit + "damage"), "rolls no weapon"},
        {with_trigger(on_hit + "heal"), "needs 'amount'"},
        {with_trigger(on_hit + "[{amount: 1, percent_of_event: 5}]"), "not both"},
        {with_trigger(on_hit + "[{amount: 1, radius: 3}]"), "allies_near or foes_near"},
        {with_trigger(on_hit + "[{amount: 1, needs_hit: true}]"), "could miss"},
        {"maneuvers: [{id: m, effects: [{percent_of_event: 5}]}]", "only a trigger has an event"},
        {"maneuvers: [{id: m, effects: remove_status}]", "name the status"},
        {"rooms: [{id: r, zones: [{rect: [1, 1, 2, 2], ring: true}]}]", "only a circle"},
        {"rooms: [{id: r, zones: [{circle: [1, 1, 2], grows_to: 5}]}]", "give both"}};
    for (const auto& [body, words] : cases) {
        EXPECT_TRUE(refused(body, words)) << body;
    }
}

TEST(Mistakes, InStepsAndDecksAreRefused) {
    const std::string card = "maneuvers: [{id: m}]\nentities: [{id: e, ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {with_steps("{}, {feint: true}"), "there is none"},
        {with_steps("{feint: true, effects: push}, {}"), "never lands"},
        {with_steps("{stance: guard, percent: 50}"), "in a stance"},
        {with_steps("{stance: guard, effects: draw}"), "touches nobody"},
        {with_steps("{motion: outflank, answer: guard}"), "always answered by a brace"},
        {with_steps("{unguardable: true, answer: brace}"), "keep one"},
        {with_steps("{spread_degrees: 9}"), "without shots"},
        {with_steps("{shots: 2, shape: line}"), "unless shape is none"},
        {with_steps("{percent: 50, effects: damage}"), "not both"},
        {with_steps("{modifiers: [{of: walk_speed, percent: 50}]}"), "use a status"},
        {"maneuvers: [{id: m, range: 3, steps: [{}]}]", "write it on a step"},
        {"maneuvers: [{id: m, needs: {blow: [melee]}}]", "unknown key 'blow'"},
        {"weapons: [{id: w, riposte: {stance: guard}}]", "in a riposte"},
        {card + "deck: [{maneuver: m, count: 64}, m]}]", "at most 64 cards"},
        {card + "deck: m, maneuvers: m}]", "not both"}};
    for (const auto& [body, words] : cases) {
        EXPECT_TRUE(refused(body, words)) << body;
    }
}

TEST(Mistakes, TooManyRowsForAnIdAreRefused) {
    std::string effects;
    for (int amount = 1; amount <= 16; ++amount) {
        effects += "{kind: heal_over_time, amount: " + std::to_string(amount) + "},";
    }
    std::string body = "templates: [&e [" + effects + "]]\nmaneuvers:\n";
    std::string weapons = "weapons:\n";
    for (int row = 0; row < 940; ++row) {
        body += "- {id: m" + std::to_string(row) + ", effects: *e}\n";
        weapons += "- {id: w" + std::to_string(row) + ", riposte: {effects: *e}}\n";
    }
    EXPECT_TRUE(refused(body + weapons, "at most 30000 statuses"));
}

} // namespace
} // namespace riposte::game
