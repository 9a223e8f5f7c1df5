#include "tests/game/match/fights.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace riposte::game {
namespace {

using namespace sim;

constexpr const char* sparring_yaml = R"(
format: 1
id: sparring
entities: [{id: hero, hp: 60}, {id: foe, hp: 90}, {id: medic, role: healer}]
encounters:
  - {id: duel, party: [{entity: hero, at: [9, 6]}], enemies: [{entity: foe, at: [10.4, 6]}]}
  - id: ward
    party: [{entity: hero, at: [9, 6]}]
    enemies: [{entity: foe, at: [10.4, 6]}, {entity: medic, at: [15, 6]}]
  - id: two-rooms
    rooms: [hall, vault]
    party: [{entity: hero, at: [3, 6]}]
    enemies: [{entity: medic, room: vault}]
rooms:
  - id: hall
    obstacles: [{kind: wall, rect: [9, 0, 1, 9]}]
    fixtures: [{kind: lever, at: [4, 11]}]
    doors: [{at: [17, 0], to: vault, locked: true}]
  - {id: vault, doors: [{at: [3, 0], to: hall}]}
)";

const SharedPack& sparring() {
    static const SharedPack pack = compile_pack_text(sparring_yaml);
    return pack;
}

// A still picture of the duel, into which a test paints what the bot is to see.
struct Tableau {
    BotFight fight;
    Choreography& seen = fight.match.choreography;
    Figure& hero = figure_on(Side::party);
    Figure& foe = figure_on(Side::enemies);

    explicit Tableau(BotKind kind = BotKind::skilled) : fight(sparring(), "duel", kind, 1) {
        hero.target = foe.id;
        seen.players[0].autoattack = Autoattack::attacking;
    }

    Figure& figure_on(Side side) {
        return *std::find_if(seen.figures.begin(), seen.figures.end(),
                             [side](const Figure& figure) { return figure.side == side; });
    }

    void show_tell(TellKind kind, Ticks length) {
        seen.telegraphs = {
            {.blow = {1},
             .source = foe.id,
             .target = hero.id,
             .area = {.origin = hero.position, .reach = {2000}, .shape = Shape::circle},
             .length = length,
             .room = hero.room,
             .kind = kind,
             .locked = true,
             .readable = length <= Ticks{12}}};
    }

    struct Response {
        int after_ticks = 0;
        Command command;
    };

    // The first command of this kind, as the picture ages a tick at a time.
    std::optional<Response> first(CommandKind kind) {
        for (int shown = 0; shown < 40; ++shown) {
            std::vector<Command> commands;
            fight.bot(seen, commands);
            for (const Command& command : commands) {
                if (command.kind() == kind) {
                    return Response{shown, command};
                }
            }
            seen.tick += Ticks{1};
            foe.activity_elapsed += Ticks{1};
            for (Telegraph& tell : seen.telegraphs) {
                tell.elapsed += Ticks{1};
                tell.readable = tell.length - tell.elapsed <= Ticks{12};
            }
            std::erase_if(seen.telegraphs,
                          [](const Telegraph& tell) { return tell.elapsed >= tell.length; });
        }
        return std::nullopt;
    }
};

TEST(Skilled, AnswersEachTellWithItsCounterOnTheFifteenthTickAndNoSooner) {
    for (const auto& [kind, answer] :
         {std::pair{TellKind::attack, Action::guard}, std::pair{TellKind::outflank, Action::brace},
          std::pair{TellKind::unguardable, Action::reposition}}) {
        Tableau picture;
        picture.show_tell(kind, Ticks{16});
        const auto response = picture.first(CommandKind::press);
        ASSERT_TRUE(response) << name_of(kind);
        EXPECT_EQ(response->after_ticks, 15);
        EXPECT_EQ(response->command.if_is<command::Press>()->action, answer);
    }
}

TEST(Skilled, CannotAnswerATellShorterThanItsReactionTime) {
    Tableau picture;
    picture.show_tell(TellKind::attack, Ticks{15});
    EXPECT_FALSE(picture.first(CommandKind::press));
}

TEST(Skilled, StartsWalkingOutOfAHazardOnlyOnceItHasNoticedIt) {
    Tableau picture;
    picture.show_tell(TellKind::hazard, Ticks{60});
    const auto response = picture.first(CommandKind::move);
    ASSERT_TRUE(response);
    EXPECT_EQ(response->after_ticks, 15);
}

TEST(Skilled, AnswersEachStanceWithItsCounterOnTheFifteenthTickAndNoSooner) {
    for (const auto& [stance, answer] : {std::pair{Activity::guard, Action::reposition},
                                         std::pair{Activity::brace, Action::attack}}) {
        Tableau picture;
        picture.foe.activity = stance;
        picture.foe.readable = true;
        const auto response = picture.first(CommandKind::press);
        ASSERT_TRUE(response) << name_of(stance);
        EXPECT_EQ(response->after_ticks, 15);
        EXPECT_EQ(response->command.if_is<command::Press>()->action, answer);
    }
}

TEST(Skilled, WithoutItsCountersDodgesWhatItWouldHaveGuarded) {
    Tableau picture{BotKind::no_counters};
    picture.show_tell(TellKind::attack, Ticks{16});
    const auto response = picture.first(CommandKind::press);
    ASSERT_TRUE(response);
    EXPECT_EQ(response->command.if_is<command::Press>()->action, Action::reposition);
}

TEST(Skilled, GoesPastTheNearFoeForTheHealer) {
    BotFight fight{sparring(), "ward", BotKind::skilled, 1};
    fight.tick();
    const Choreography& seen = fight.match.choreography;
    const Figure* target = find_figure(seen, find_figure(seen, seen.players[0].fighter)->target);
    ASSERT_NE(target, nullptr);
    EXPECT_EQ(target->entity, entity_named(*sparring(), "medic"));
}

// The sparring pack, wrong about everything that a player could not know of a foe.
SharedPack misinformed() {
    auto pack = std::make_shared<Pack>(*sparring());
    Rules& rules = pack->rules;
    for (Entity& entity : rules.entities) {
        entity = {.role = entity.role == Role::healer ? Role::boss : Role::healer,
                  .hp = 1000 - entity.hp,
                  .stats = {99, 0, 50},
                  .accuracy = -100,
                  .dodging = 100,
                  .read_chance = 100,
                  .interrupt_chance = 100,
                  .speed_percent = 0,
                  .radius = widest_body,
                  .morale = 1,
                  .windup = Ticks{300},
                  .puppet = Action::brace,
                  .immortal = true,
                  .backliner = true,
                  .weapon = unarmed,
                  .biases = {BiasId::at(0)},
                  .phases = {{.announced_as = Bend::no_flank}}};
    }
    std::ranges::reverse(rules.biases);
    std::ranges::reverse(rules.roles);
    for (Encounter& encounter : rules.encounters) {
        encounter.enemies.assign(5, {.entity = EntityId::at(0), .count = 9, .delay = {600}});
    }
    return pack;
}

// Whether a bot that is given the true pack and one given the wrong pack send the same commands.
bool plays_alike_when_misinformed(const std::function<Bot(SharedPack)>& make) {
    BotFight fight{sparring(), "ward", BotKind::idle, 3};
    fight.bot = make(sparring());
    const Bot twin = make(misinformed());
    while (fight.running()) {
        std::vector<Command> commands;
        twin(fight.match.choreography, commands);
        fight.tick();
        if (commands != fight.commands) {
            return false;
        }
    }
    return true;
}

TEST(Skilled, KnowsNothingOfItsFoesThatTheChoreographyDoesNotShow) {
    for (const BotKind kind : {BotKind::skilled, BotKind::expert, BotKind::one_trick}) {
        EXPECT_TRUE(plays_alike_when_misinformed([kind](SharedPack pack) {
            return make_bot(kind, std::move(pack), first_player, 1);
        })) << bot_name(kind);
    }
}

TEST(Skilled, WouldBeCaughtIfItLookedUpAFoesStats) {
    EXPECT_FALSE(plays_alike_when_misinformed([](const SharedPack& pack) -> Bot {
        return [pack, honest = make_bot(BotKind::skilled, pack, first_player, 1)](
                   const Choreography& seen, std::vector<Command>& commands) {
            const auto foe = std::ranges::find(seen.figures, Side::enemies, &Figure::side);
            if (pack->rules.entities[foe->entity.index()].stats.attack < 10) {
                honest(seen, commands);
            }
        };
    }));
}

TEST(Bots, PullTheLeverAndSearchTheNextRoomWhenTheirOwnIsEmpty) {
    for (const BotKind kind : {BotKind::autoattack, BotKind::flail, BotKind::skilled}) {
        BotFight fight{sparring(), "two-rooms", kind, 1};
        const Choreography& seen = fight.match.choreography;
        const RoomId vault = find_id<RoomId>(sparring()->rules.rooms, "vault");
        while (fight.running() && find_figure(seen, seen.players[0].fighter)->room != vault) {
            fight.tick();
        }
        EXPECT_EQ(find_figure(seen, seen.players[0].fighter)->room, vault) << bot_name(kind);
        EXPECT_LT(seen.tick.value, 900) << bot_name(kind);
    }
}

TEST(Bots, IdleSendsNothingAndAutoPressesOnlyAttack) {
    BotFight idle{sparring(), "duel", BotKind::idle, 1};
    while (idle.running()) {
        idle.tick();
        ASSERT_TRUE(idle.commands.empty());
    }
    BotFight autoattack{sparring(), "duel", BotKind::autoattack, 1};
    std::vector<Action> pressed;
    while (autoattack.running()) {
        autoattack.tick();
        for (const Command& command : autoattack.commands) {
            if (command.kind() == CommandKind::press) {
                pressed.push_back(command.if_is<command::Press>()->action);
            }
        }
    }
    EXPECT_TRUE(pressed == std::vector{Action::attack});
}

TEST(Bots, PlayTheSameFightFromTheSameSeed) {
    const auto final_hash = [](BotKind kind, std::uint64_t seed) {
        BotFight fight{sparring(), "ward", kind, seed};
        fight.finish();
        return fight.match.hash;
    };
    for (const BotKind kind : {BotKind::autoattack, BotKind::flail, BotKind::novice}) {
        EXPECT_EQ(final_hash(kind, 5), final_hash(kind, 5));
        EXPECT_NE(final_hash(kind, 5), final_hash(kind, 6));
    }
}

TEST(Bots, GoByTheNamesOnTheCommandLine) {
    EXPECT_EQ(parse_bot("auto"), BotKind::autoattack);
    EXPECT_EQ(bot_name(BotKind::no_counters), "no_counters");
    EXPECT_FALSE(parse_bot("clever"));
}

} // namespace
} // namespace riposte::game
