// Every line of narration: LINE(name, priority, tone, glyph, placeholders, default wording).
// clang-format off

// The fight
LINE("fight.started", normal, plain, "glyph_attack", "room", "The fight begins.")
LINE("fight.victory", high, heal, "glyph_finish", "", "*Victory.*")
LINE("fight.defeat", high, danger, "glyph_finish", "", "*Defeat.*")
LINE("fight.escaped", high, disengage, "glyph_disengage", "", "The party *gets away*.")
LINE("round.summary", low, plain, "glyph_wait", "round dealt taken enemies", "Dealt {dealt}, took {taken}. {enemies} left.")
LINE("round.wounded", low, danger, "glyph_wait", "target", "{target} {are|is} *wounded*.")
LINE("round.stamina_low", low, danger, "glyph_wait", "target", "{target} {are|is} *low on stamina*.")
LINE("round.spent", low, danger, "glyph_wait", "target", "{target} {are|is} *wounded* and *low on stamina*.")
LINE("consequence", high, state, "glyph_pressure", "news", "{news}")
LINE("phase", high, danger, "glyph_heavy", "source phase bend", "{source} {change|changes} tactics: *{phase}*. {bend}")

// Choices
LINE("refused", low, plain, "glyph_wait", "source reason", "{reason}.")
LINE("target.switched", low, plain, "glyph_attack", "source target", "{source} {turn|turns} on {target}.")
LINE("autoattack.attacking", low, plain, "glyph_attack", "source target", "{source} {attack|attacks} {target}.")
LINE("autoattack.paused", low, plain, "glyph_wait", "source", "{source} {wait|waits} for an opening.")
LINE("autoattack.stopped", low, plain, "glyph_wait", "source", "{source} {stop|stops} attacking.")
LINE("readied", low, guard, "glyph_protect", "source", "{source} {ready|readies} a *reaction*.")
LINE("stood_down", low, plain, "glyph_wait", "source", "{source} no longer {hold|holds} a reaction ready.")
LINE("combo", low, damage, "glyph_attack", "source amount", "{source's} combo climbs to *{amount}*.")
LINE("tell.maneuver", low, damage, "glyph_cast", "source maneuver", "{source} {prepare|prepares} *{maneuver}*.")
LINE("tell.unguardable", normal, danger, "glyph_heavy", "source target", "{source} {wind|winds} up a blow that *no guard can stop*.")

// Blows. {stopped} is empty, or says what guard and armor took: ", 2 stopped by armor".
LINE("hit.balanced", normal, damage, "glyph_attack", "source target amount stopped", "{source} {strike|strikes} {target} for *{amount}*{stopped}.")
LINE("hit.precise", normal, damage, "glyph_attack", "source target amount stopped", "{source} {cut|cuts} {target} for *{amount}*{stopped}.")
LINE("hit.forceful", normal, damage, "glyph_attack", "source target amount stopped", "{source} {smash|smashes} {target} for *{amount}*{stopped}.")
LINE("hit.ranged", normal, damage, "glyph_shoot", "source target amount stopped", "{source} {shoot|shoots} {target} for *{amount}*{stopped}.")
LINE("hit.maneuver", normal, damage, "glyph_attack", "source target amount stopped maneuver", "{source's} {maneuver} hits {target} for *{amount}*{stopped}.")
LINE("hit.critical", normal, damage, "glyph_finish", "source target amount stopped", "{source} {land|lands} a *critical* blow on {target} for *{amount}*{stopped}.")
LINE("hit.glance", low, damage, "glyph_attack", "source target amount stopped", "{source} {graze|grazes} {target} for *{amount}*{stopped}.")
LINE("hit.guarded", normal, guard, "glyph_guard", "source target amount stopped", "{target} *{guard|guards}* {source's} blow and {take|takes} {amount}{stopped}.")
LINE("hit.riposte", high, guard, "glyph_guard", "source target amount stopped but", "*Riposte!* {target} {turn|turns} {source's} blow aside{but}.")
LINE("hit.reply", normal, guard, "glyph_attack", "source target amount stopped", "{source} *{strike|strikes} back* at {target} for *{amount}*{stopped}.")
LINE("hit.backstab", high, reposition, "glyph_reposition", "source target amount stopped", "{source} {strike|strikes} {target} *from behind* for *{amount}*{stopped}.")
LINE("hit.finisher", high, damage, "glyph_finish", "source target amount stopped", "*Finisher!* {source} {strike|strikes} {target} for *{amount}*{stopped}.")
LINE("hit.returned", normal, guard, "glyph_shoot", "target amount stopped", "The shot *flies back* into {target} for *{amount}*{stopped}.")
LINE("hit.slam", normal, brace, "glyph_heavy", "target amount stopped", "{target} {take|takes} *{amount}* from the impact{stopped}.")
LINE("hit.hazard", normal, danger, "glyph_heavy", "target amount stopped hazard", "{target} {are|is} caught in {hazard} for *{amount}*{stopped}.")
LINE("miss", low, reposition, "glyph_reposition", "source target", "{target} *{sidestep|sidesteps}* {source's} blow.")
LINE("whiff", low, plain, "glyph_wait", "source", "{source's} blow finds only air.")
LINE("evaded", low, reposition, "glyph_reposition", "target", "{target} *{slip|slips}* the blow unhurt.")
LINE("missile_stopped", low, plain, "glyph_shoot", "source", "{source's} shot hits cover.")
LINE("over_time", low, damage, "glyph_cast", "source target amount maneuver", "{target} {lose|loses} *{amount}* to {maneuver}.")
LINE("healed", normal, heal, "glyph_heal", "source target amount", "{source} {heal|heals} {target} for *{amount}*.")
LINE("recovered", low, heal, "glyph_heal", "target amount", "{target} {recover|recovers} *{amount}*.")

// Counters
LINE("counter", normal, guard, "glyph_guard", "source target", "{source} *{counter|counters}* {target}.")
LINE("guard.broken", high, danger, "glyph_heavy", "source target", "{source} *{break|breaks} through* {target's} guard.")
LINE("read.stand_firm", high, brace, "glyph_brace", "source target", "{source} {read|reads} {target} and *{stand|stands} firm*.")
LINE("read.outflank_guard", high, reposition, "glyph_reposition", "source target", "{source} *{read|reads}* {target's} guard.")
LINE("read.strike_brace", high, damage, "glyph_attack", "source target", "{source} *{read|reads}* {target's} brace, and {break|breaks} it.")
LINE("outflanked", normal, reposition, "glyph_reposition", "source target", "{source} *{outflank|outflanks}* {target}.")
LINE("outflank.failed", normal, brace, "glyph_brace", "source target", "{source} *{fail|fails}* to get round {target}.")
LINE("stabilized", normal, brace, "glyph_brace", "source", "{source's} *brace* holds.")
LINE("intercepted", normal, guard, "glyph_protect", "source target", "{source} *{step|steps} in front* of {target}.")
LINE("reaction.parry", normal, guard, "glyph_guard", "source target", "{source} *{parry|parries}* {target's} blow.")
LINE("reaction.block", normal, guard, "glyph_guard", "source target", "{source} *{block|blocks}* {target's} blow.")
LINE("reaction.counter_step", normal, reposition, "glyph_reposition", "source target", "{source} *{step|steps} clear* of {target's} blow.")
LINE("reaction.glance", normal, guard, "glyph_guard", "source target", "{source} *{roll|rolls} with* {target's} blow.")
LINE("opportunity", normal, damage, "glyph_attack", "source target", "{source} {seize|seizes} the *opening* on {target}.")
LINE("interrupted", normal, state, "state_staggered", "source target", "{target's} wind-up is *broken*.")

LINE("broken", high, state, "state_staggered", "target", "{target} {are|is} *broken*.")
LINE("feinted", normal, danger, "glyph_wait", "source", "{source} *{feint|feints}*.")
LINE("gathered", normal, brace, "glyph_brace", "source", "{source} *{gather|gathers}* for a heavier blow.")
LINE("slammed.wall", normal, brace, "glyph_pressure", "source target", "{target} *{slam|slams}* into the wall.")
LINE("slammed.fighter", normal, brace, "glyph_pressure", "source target", "{target} *{collide|collides}* with another.")
LINE("slammed.pit", high, danger, "glyph_pressure", "source target", "{target} {go|goes} *over the edge*.")
LINE("slammed.water", high, danger, "glyph_pressure", "source target", "{target} {go|goes} *into the water*.")

// Statuses
LINE("status.gained", normal, state, "glyph_cast", "source target status", "{target} {gain|gains} *{status}*.")
LINE("status.lost", low, plain, "glyph_wait", "target status", "{target} {lose|loses} *{status}*.")
LINE("status.resisted", normal, guard, "glyph_protect", "source target status", "{target} {are|is} *immune* to {status}.")
LINE("shield_broken", normal, danger, "glyph_heavy", "source target", "{target's} *shield* breaks.")
LINE("revived", high, heal, "glyph_heal", "source target amount", "{target} *{rise|rises} again*.")
LINE("spoke", high, plain, "glyph_cast", "source words", "{source}: “{words}”")

// States
LINE("state.guarded", low, guard, "state_guarded", "target", "{target} {raise|raises} a *guard*.")
LINE("state.off_balance", normal, state, "state_off_balance", "target", "{target} {are|is} *off-balance*.")
LINE("state.exposed", normal, state, "state_exposed", "target", "{target} {are|is} *exposed*.")
LINE("state.pinned", normal, state, "state_pinned", "target", "{target} {are|is} *pinned*.")
LINE("state.staggered", normal, state, "state_staggered", "target", "{target} {are|is} *staggered*.")
LINE("state.freed", low, state, "state_pinned", "target", "{target} {break|breaks} *free*.")

// Maneuvers' effects
#define EFFECT(...)
#include "sim/effects.inc"
#undef EFFECT

// Defeat and flight
LINE("defeated", high, danger, "glyph_finish", "source target", "{source} *{fell|fells}* {target}.")
LINE("fell", high, danger, "glyph_finish", "target", "{target} *{fall|falls}*.")
LINE("fled", high, disengage, "glyph_flee", "source", "{source} {lose|loses} {your|their} nerve and *{run|runs}*.")
LINE("rallied", high, state, "glyph_pressure", "source", "{source} *{rally|rallies}*.")
LINE("yielded", high, disengage, "glyph_flee", "source", "{source} {have|has} nowhere to run, and *{yield|yields}*.")
LINE("left", normal, disengage, "glyph_disengage", "source", "{source} {are|is} *gone*.")
LINE("routed", normal, state, "engagement_isolated", "target", "{target} {stand|stands} *alone*.")
LINE("collapse.party", high, danger, "engagement_isolated", "", "The party's frontline *collapses*.")
LINE("collapse.enemies", high, state, "engagement_isolated", "", "The enemy frontline *collapses*.")

// Leaving and joining
LINE("disengaged", normal, disengage, "glyph_disengage", "source", "{source} *{break|breaks} away*.")
LINE("disengage.failed", normal, danger, "glyph_disengage", "source", "{source} *{fail|fails}* to break away.")
LINE("reengaged", normal, danger, "engagement_engaged", "source", "{source} {are|is} *drawn back* into the fight.")
LINE("room.entered", low, plain, "glyph_disengage", "source room", "{source} {enter|enters} {room}.")
LINE("pursuit", high, danger, "glyph_pressure", "source target", "{source} *{pursue|pursues}* {target}.")
LINE("pursuit.ended", normal, disengage, "glyph_disengage", "source", "{source} *{give|gives} up* the chase.")
LINE("interacted.lever", normal, state, "glyph_cast", "source", "{source} {pull|pulls} the *lever*.")
LINE("interacted.brazier", normal, damage, "glyph_heavy", "source", "{source} {kick|kicks} over the *brazier*.")
LINE("arrived", normal, plain, "glyph_pressure", "source", "{source} {arrive|arrives}.")
LINE("took_part.engaged", normal, damage, "engagement_engaged", "source", "{source} *{join|joins}* the fight.")
LINE("took_part.supporting", normal, heal, "glyph_protect", "source", "{source} {lend|lends} *support*.")
LINE("player.away", high, plain, "glyph_wait", "source", "{source} {are|is} away, and the AI takes over.")
LINE("player.back", high, plain, "glyph_protect", "source", "{source} {are|is} back.")

// clang-format on
