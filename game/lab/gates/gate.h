// A gate is one promise, checked on one encounter against what really happens in bot fights.
#pragma once

#include "game/lab/bout.h"
#include "game/lab/gates/plant.h"

namespace riposte::game {

RIPOSTE_ENUM(Gate, view, snapshot, telegraphs, feedback, grace, pacing, skill)

std::optional<Gate> gate_that_catches(Plant plant);

inline constexpr int default_gate_seeds = 50;

struct Trial {
    SharedPack pack;
    sim::EncounterId encounter;
    std::uint64_t first_seed = 1;
    int seeds = default_gate_seeds; // for `skill`; the gates that watch every tick play a tenth
    Plant plant = Plant::none;
};

// One cause, however often it showed.
struct Finding {
    std::string cause; // tells findings apart
    std::string text;  // the first time that it showed, and the fix
    int times = 1;
    bool blind = false; // the gate could not look, as when a run died
};

struct Reading {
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
    std::vector<Reading> readings;
    std::vector<Finding> faults;
    std::vector<Finding> warnings;
};

// Having checked nothing is not a pass.
bool passed(const Verdict& verdict);
void add_finding(std::vector<Finding>& findings, std::string cause, std::string text);
void add_blind_fault(Verdict& verdict, std::string cause, std::string text);

const sim::Encounter& encounter_of(const Trial& trial);
// The bouts of a gate that watches every tick: each of the four bots, on a tenth of the seeds.
std::vector<Bout> watched_bouts(const Trial& trial);
// "skilled, seed 3, tick 412", which is enough to see it again with `run` or `play`.
std::string moment_of(const Bout& bout, sim::Ticks tick);
// The key path, with its file and line when the pack spells it out.
std::string key_at(const Pack& pack, const std::string& path);

Verdict snapshot_gate(const Trial& trial);
Verdict telegraphs_gate(const Trial& trial);
Verdict grace_gate(const Trial& trial);
Verdict pacing_gate(const Trial& trial);
Verdict skill_gate(const Trial& trial);

} // namespace riposte::game
