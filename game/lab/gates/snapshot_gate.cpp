// A twin of the fight is saved and loaded afresh before every tick, and must never part from it.
#include "game/lab/gates/gate.h"
#include "game/replay/difference.h"
#include "sim/state/snapshot.h"

namespace riposte::game {
namespace {

std::string first_difference(const Match& original, const Match& twin) {
    const std::vector<FieldDifference> fields =
        differences(original.pack->stage, original.world, twin.world);
    return fields.empty() ? "a byte that no field list covers"
                          : describe_difference(fields.front());
}

// What went wrong, or nothing.
std::string reload_and_step(Match& twin, const Match& after, std::span<const sim::Command> commands,
                            Plant plant) {
    sim::LoadedWorld loaded = sim::load_world(twin.pack->rules, sim::save_world(twin.world));
    if (!loaded.world) {
        return "the saved world was refused: " + loaded.error;
    }
    if (plant == Plant::lossy_save) {
        for (sim::Fighter& fighter : loaded.world->fighters) {
            fighter.controls.pressed = sim::Action::none;
        }
    }
    Match fresh = resume_match(twin.pack, std::move(*loaded.world));
    if (fresh.hash != twin.hash) {
        return "saving and loading changed " + first_difference(twin, fresh) +
               "; add the field to its record's RIPOSTE_FIELDS";
    }
    game::advance(fresh, commands);
    if (fresh.hash != after.hash) {
        return "the loaded world stepped differently: " + first_difference(after, fresh) +
               "; something outside World carries state from tick to tick";
    }
    twin.world = std::move(fresh.world);
    twin.hash = fresh.hash;
    return {};
}

} // namespace

Verdict snapshot_gate(const Trial& trial) {
    Verdict verdict{.unit = "ticks", .detail = "saved and loaded, under skilled and flail"};
    for (const BotKind bot : {BotKind::skilled, BotKind::flail}) {
        const Bout bout{trial.pack, trial.encounter, bot, trial.first_seed};
        Match match = start_bout(bout);
        Match twin = match;
        play_out(match, bot_for(bout), [&](const Match& now, auto commands) {
            if (!verdict.faults.empty()) {
                return;
            }
            ++verdict.checked;
            const std::string fault = reload_and_step(twin, now, commands, trial.plant);
            if (!fault.empty()) {
                verdict.fault("differs", "{} {}", fault,
                              bout_and_tick(bout, now.choreography.tick));
            }
        });
    }
    return verdict;
}

} // namespace riposte::game
