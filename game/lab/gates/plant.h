// Faults planted on purpose, so that anyone can watch each gate fail.
#pragma once

#include "game/content/pack.h"
#include "sim/state/world.h"

namespace riposte::game {

RIPOSTE_ENUM(Plant, none,
             view_writes,      // view: drawing a frame changes the world
             hold_pauses,      // view: the loop stops its clock during a hit-stop
             hold_drops,       // view: a press during a hit-stop is lost
             wall_time,        // view: the wall clock reaches the hash
             shaken_aim,       // view: the cursor goes through the shaken camera
             lossy_save,       // snapshot: loading forgets a waiting press
             short_tell,       // telegraphs: the AI winds up too fast
             short_step,       // telegraphs: the later steps of a string wind up too fast
             short_heavy_tell, // telegraphs: teal and crimson tells and bursts are a tick short
             bunched_tells,    // telegraphs: blows at the player land together
             long_reach,       // telegraphs: areas are shown smaller than they hit
             false_colour,     // telegraphs: a blow that goes through a guard is shown in amber
             untold_burst,     // telegraphs: bursts and hazards show no tell
             hidden_status,    // telegraphs: statuses show no badge
             stray_push,       // telegraphs: the player is pushed by nobody
             mute,             // feedback: no sound is played
             long_buffer,      // grace: a press waits a tick too long
             short_buffer,     // grace: a press is dropped a tick early
             long_iframes,     // grace: i-frames last a tick too long
             short_iframes,    // grace: i-frames end a tick early
             spongy_foes,      // pacing: fighters have ten times their health
             harmless_foes)    // skill: the party cannot fall, so any bot wins

// The pack that is really played when the fault is one of the rules; the gate still holds it to
// the original's promises.
SharedPack with_plant(const SharedPack& pack, Plant plant);

// Between two ticks: the faults that are in what is shown, or in the world.
void plant_in_tick(Plant plant, const sim::Rules& rules, sim::World& world,
                   sim::Choreography& seen);

} // namespace riposte::game
