// A gate is one promise, checked on one encounter against what really happens in bot fights.
#pragma once

#include "game/content/threats.h"
#include "game/lab/bout.h"
#include "game/lab/gates/plant.h"

#include <fmt/format.h>
#include <optional>
#include <utility>

namespace riposte::game {

RIPOSTE_ENUM(Gate, view, snapshot, telegraphs, feedback, grace, pacing, skill)

std::optional<Gate> gate_that_catches(Plant plant);

inline constexpr int default_gate_seeds = 50;

// One encounter to be checked, and how.
struct Trial {
    SharedPack pack;
    sim::EncounterId encounter;
    std::uint64_t first_seed = 1;
    int seeds = default_gate_seeds; // for `skill`; the gates that watch every tick play a tenth
    Plant plant = Plant::none;
    // In place of the campaign's variants, for `telegraphs` and `pacing`: a party of the caller's.
    std::optional<CampaignVariant> only;
};

// A fault or a warning. Repeats of one cause are counted, not listed.
struct Finding {
    std::string cause; // findings with the same cause are one
    std::string text;  // the first time that it showed, and the fix
    int times = 1;
    bool inconclusive = false; // the gate could not judge, as when a run died
};

void add_finding(std::vector<Finding>& findings, std::string cause, std::string text);

// A named number for the JSON report.
struct Metric {
    std::string name;
    double value = 0;
};

struct Verdict {
    Gate gate = Gate::view;
    std::string pack;
    std::string encounter;
    std::int64_t checked = 0;
    std::string unit;   // of `checked`, such as "blows"
    std::string detail; // what was covered or measured
    std::string exempt; // why the promise does not apply here, if it does not
    std::vector<Metric> figures;
    std::vector<Finding> faults;
    std::vector<Finding> warnings;

    template <class... Values>
    void fault(std::string cause, fmt::format_string<Values...> text, Values&&... values) {
        add_finding(faults, std::move(cause), fmt::format(text, std::forward<Values>(values)...));
    }
    template <class... Values>
    void warn(std::string cause, fmt::format_string<Values...> text, Values&&... values) {
        add_finding(warnings, std::move(cause), fmt::format(text, std::forward<Values>(values)...));
    }
};

// Having checked nothing is not a pass.
bool passed(const Verdict& verdict);
void add_inconclusive(Verdict& verdict, std::string cause, std::string text);

// Says in the verdict how many of these it played beside the first, which is as written.
void count_variants(Verdict& verdict, const std::vector<CampaignVariant>& variants);

const sim::Encounter& encounter_of(const Trial& trial);
std::vector<CampaignVariant> variants_of(const Trial& trial);
Cast cast_of(const Trial& trial);
int sampled_seeds(const Trial& trial); // a tenth of its seeds
// The bouts of a gate that watches every tick. Each of the four bots plays the encounter as written
// on the sampled seeds, and each other variant on the first seed.
std::vector<Bout> sampled_bouts(const Trial& trial);
// "(skilled, seed 3, tick 412)", and the variant_note.
std::string bout_and_tick(const Bout& bout, sim::Ticks tick);
// " in the variant kit-2...", with the command that plays the bout; empty for one as written.
std::string variant_note(const Bout& bout);
// What brings a member of the cast or a piece of gear into the fight, as a variant_note.
std::string origin_note(const Trial& trial, const Entrant& member, const sim::Loadout& gear);
// The key path, with its file and line when the pack spells it out.
std::string key_at(const Pack& pack, const std::string& path);

Verdict snapshot_gate(const Trial& trial);
Verdict telegraphs_gate(const Trial& trial);
Verdict grace_gate(const Trial& trial);
Verdict pacing_gate(const Trial& trial);
Verdict skill_gate(const Trial& trial);

} // namespace riposte::game
