// Faults planted on purpose, so that anyone can watch each gate fail.
#pragma once

#include "game/content/pack.h"

namespace riposte::game {

RIPOSTE_ENUM(Plant, none,
             view_writes,   // view: drawing a frame changes the world
             hold_pauses,   // view: the loop stops its clock during a hit-stop
             hold_drops,    // view: a press during a hit-stop is lost
             wall_time,     // view: the wall clock reaches the hash
             shaken_aim,    // view: the cursor goes through the shaken camera
             lossy_save,    // snapshot: loading forgets a waiting press
             short_tell,    // telegraphs: the AI winds up too fast
             long_reach,    // telegraphs: areas are shown smaller than they hit
             mute,          // feedback: no sound is played
             long_buffer,   // grace: a press waits a tick too long
             short_buffer,  // grace: a press is dropped a tick early
             long_iframes,  // grace: i-frames last a tick too long
             short_iframes, // grace: i-frames end a tick early
             spongy_foes,   // pacing: fighters have ten times their health
             harmless_foes) // skill: the party cannot fall, so any bot wins

// The pack that is really played when the fault is one of the rules; the gate still holds it to
// the original's promises.
SharedPack with_plant(const SharedPack& pack, Plant plant);

} // namespace riposte::game
