// Every kind of effect, once: EFFECT(name, KEYS(the groups of pack keys that it takes), TRAITS(...)),
// then its lines of narration. sim/effect_kinds.h explains the groups and the traits. The line
// "effect.NAME" is told when it takes hold. What it does is its case in sim/systems/effects.cpp.
// clang-format off

EFFECT(damage, KEYS(blow), TRAITS(scales))

EFFECT(heal, KEYS(health), TRAITS(gain, scales))

EFFECT(damage_over_time, KEYS(health, duration, period, stacking), TRAITS(shorthand))
LINE("effect.damage_over_time", normal, damage, "glyph_cast", "source target maneuver", "{target} {suffer|suffers} from *{maneuver}*.")

EFFECT(heal_over_time, KEYS(health, duration, period, stacking), TRAITS(gain, shorthand))
LINE("effect.heal_over_time", normal, heal, "glyph_heal", "source target maneuver", "{target} {begin|begins} to *mend*.")

EFFECT(modify, KEYS(stat, duration, stacking), TRAITS(gain, unseen, shorthand))
LINE("effect.strengthen", normal, heal, "glyph_cast", "source target maneuver", "*{maneuver}* strengthens {target}.")
LINE("effect.weaken", normal, state, "glyph_cast", "source target maneuver", "*{maneuver}* weakens {target}.")

EFFECT(apply_state, KEYS(state, duration), TRAITS())

EFFECT(clear_state, KEYS(state), TRAITS(unseen))
LINE("effect.clear_state", low, heal, "glyph_cast", "source target maneuver", "*{maneuver}* takes hold of {target}.")

EFFECT(push, KEYS(distance), TRAITS())
LINE("effect.push", normal, brace, "glyph_pressure", "source target maneuver", "{source} *{drive|drives}* {target} back.")

EFFECT(pull, KEYS(distance), TRAITS())
LINE("effect.pull", normal, brace, "glyph_pressure", "source target maneuver", "{source} *{drag|drags}* {target} closer.")

EFFECT(taunt, KEYS(duration), TRAITS(unseen, shorthand))
LINE("effect.taunt", normal, state, "glyph_pressure", "source target maneuver", "{source} *{taunt|taunts}* {target}.")

EFFECT(disarm, KEYS(duration), TRAITS(shorthand))
LINE("effect.disarm", normal, state, "glyph_pressure", "source target maneuver", "{source} *{disarm|disarms}* {target}.")

EFFECT(summon, KEYS(summons), TRAITS(at_a_spot))
LINE("effect.summon", high, danger, "glyph_cast", "source maneuver", "{source} *{call|calls} for help*.")

EFFECT(tag_zone, KEYS(zone, duration), TRAITS(at_a_spot))
LINE("effect.tag_zone", normal, state, "glyph_cast", "source maneuver", "{source's} *{maneuver}* changes the ground.")

EFFECT(grant_reaction, KEYS(reaction, duration), TRAITS(unseen, shorthand))
LINE("effect.grant_reaction", low, guard, "glyph_guard", "source target maneuver", "{target} {stand|stands} *ready* for the next blow.")

EFFECT(resource, KEYS(signed_amount, resource), TRAITS(gain, unseen, scales))

EFFECT(morale, KEYS(signed_amount), TRAITS(gain, unseen, scales))
LINE("effect.hearten", normal, heal, "glyph_cast", "source target maneuver", "{target} *{take|takes} heart*.")
LINE("effect.dishearten", normal, state, "glyph_flee", "source target maneuver", "{target} *{lose|loses} heart*.")

EFFECT(stamina, KEYS(signed_amount), TRAITS(gain, unseen, scales))
LINE("effect.refresh", low, heal, "glyph_cast", "source target maneuver", "{target} {catch|catches} {your|their} *breath*.")
LINE("effect.wind", low, state, "glyph_cast", "source target maneuver", "{target} {are|is} *winded*.")

EFFECT(apply_status, KEYS(status), TRAITS())

EFFECT(remove_status, KEYS(removal), TRAITS())

EFFECT(shield, KEYS(health), TRAITS(gain, scales))
LINE("effect.shield", normal, guard, "glyph_protect", "source target maneuver", "*{maneuver}* shields {target}.")

EFFECT(revive, KEYS(revival), TRAITS())

EFFECT(say, KEYS(line), TRAITS())

EFFECT(sidestep, KEYS(distance), TRAITS())

EFFECT(spend_reaction, KEYS(reaction), TRAITS())

EFFECT(regain_reaction, KEYS(), TRAITS())

EFFECT(ready_swing, KEYS(), TRAITS())

EFFECT(ready_maneuvers, KEYS(duration), TRAITS(unseen))

EFFECT(draw, KEYS(cards), TRAITS())
