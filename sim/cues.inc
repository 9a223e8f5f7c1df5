// Every kind of cue, once. `source` did it, and `target` had it done to them. The word is the
// event's `type`. Events and replays follow from this table; sim/declare_kinds.inc explains a row.
// clang-format off

KIND(fight_started, FightStarted, "fight.started", )
KIND(fight_ended, FightEnded, "fight.ended", FIELD(Outcome, outcome, "outcome"))
// One for each player, who is the target.
KIND(round_summary, RoundSummary, "round.summary",
     FIELD(int, round, "round")
     UNLOGGED(int, dealt, "dealt")
     UNLOGGED(int, taken, "taken")
     UNLOGGED(int, enemies_left, "enemies_left")
     UNLOGGED(bool, wounded, "wounded")
     UNLOGGED(bool, stamina_low, "stamina_low"))
// A press fired.
KIND(action, Acted, "input.action", FIELD(Action, action, "action"))
KIND(refused, Refused, "input.refused",
     FIELD(Action, action, "action")
     FIELD(Refusal, reason, "reason"))
KIND(target_switched, TargetSwitched, "combat.target.switched", )
KIND(autoattack, AutoattackChanged, "combat.autoattack", FIELD(Autoattack, state, "autoattack"))
KIND(telegraph, Telegraphed, "combat.telegraph",
     FIELD(TellKind, kind, "kind")
     FIELD(Ticks, length, "ticks"))
// A wind-up was released, whatever it touches.
KIND(swing, Swing, "combat.swing",
     FIELD(TellKind, kind, "kind")
     UNLOGGED(HitStyle, style, "hit_style"))
KIND(hit, Hit, "combat.hit",
     FIELD(int, damage, "damage")
     FIELD(HitStyle, style, "hit_style")
     FIELD(int, guard_stopped, "guard_stopped")
     FIELD(int, armor_stopped, "armor_stopped")
     FIELD(Flags<Mark>, marks, "marks")
     UNLOGGED(HazardId, hazard, "hazard")
     UNLOGGED(int, combo_step, "combo_step")
     UNLOGGED(int, shield_stopped, "shield_stopped"))
// The target sidesteps.
KIND(miss, Miss, "combat.miss", )
// The blow touched nobody.
KIND(whiff, Whiff, "combat.whiff", )
// The target was in the area, in i-frames.
KIND(evaded, Evaded, "combat.evaded", )
// By a wall.
KIND(missile_stopped, MissileStopped, "combat.missile.stopped", )
// The source guarded, and put the target off balance.
KIND(counter, Counter, "combat.counter", )
KIND(guard_broken, GuardBroken, "combat.guard.broken", )
// The source's answer was certain.
KIND(read, Read, "combat.read",
     FIELD(Feat, feat, "feat")
     UNLOGGED(int, chain, "chain"))
KIND(outflanked, Outflanked, "combat.outflanked", )
KIND(outflank_failed, OutflankFailed, "combat.outflank.failed", )
// The source's brace held.
KIND(stabilized, Stabilized, "combat.stabilized", )
// The source stepped in front of the target.
KIND(intercepted, Intercepted, "combat.intercepted", )
// A status has spent the reaction of its bearer, the source.
KIND(reaction, Reacted, "combat.reaction", FIELD(Reaction, reaction, "reaction"))
KIND(opportunity, Opportunity, "combat.opportunity", )
// The target's wind-up was broken.
KIND(interrupted, Interrupted, "combat.interrupted", )
// The source now has 1 reaction ready, or 0.
KIND(readied, Readied, "combat.readied", FIELD(int, reactions, "amount"))
// A length of 0 has no set end.
KIND(state_gained, StateGained, "state.gained",
     FIELD(State, state, "state")
     FIELD(Ticks, length, "ticks"))
KIND(state_lost, StateLost, "state.lost", FIELD(State, state, "state"))
KIND(healed, Healed, "combat.healed", FIELD(int, health, "amount"))
// Damage that is not a wound. Its cause is the status, or else the maneuver, or else that `phase`
// of the source, from 1.
KIND(over_time, OverTime, "combat.over_time",
     FIELD(int, damage, "amount")
     UNLOGGED(int, phase, "phase")
     UNLOGGED(StatusId, status, "status"))
// An effect took hold. Its cause is told as above.
KIND(effect, EffectApplied, "combat.effect",
     FIELD(EffectKind, effect, "effect")
     FIELD(int, amount, "amount")
     UNLOGGED(int, phase, "phase")
     UNLOGGED(StatusId, status, "status"))
KIND(resource_changed, ResourceChanged, "resource.changed",
     FIELD(ResourceId, resource, "resource")
     FIELD(int, change, "amount"))
KIND(combo, ComboClimbed, "combat.combo", FIELD(int, step, "amount"))
KIND(defeated, Defeated, "combat.defeated", )
// The source's nerve broke.
KIND(fled, Fled, "morale.fled", )
KIND(rallied, Rallied, "morale.rallied", )
KIND(yielded, Yielded, "morale.yielded", )
// The source is gone from the fight.
KIND(left, Left, "fight.left", )
// The target has lost its last ally.
KIND(routed, Routed, "morale.routed", )
// The frontline of the target's side fell.
KIND(collapse, Collapse, "morale.collapse", )
KIND(disengaged, Disengaged, "combat.disengaged", )
KIND(disengage_failed, DisengageFailed, "combat.disengage.failed", )
// The flee window closed.
KIND(reengaged, Reengaged, "combat.reengaged", )
KIND(room_entered, RoomEntered, "room.entered", )
// The source follows the target through a door.
KIND(pursuit, Pursuit, "pursuit.started", )
KIND(pursuit_ended, PursuitEnded, "pursuit.ended", )
KIND(interacted, Interacted, "room.interacted", FIELD(FixtureKind, fixture, "fixture"))
// The source came in mid-fight.
KIND(arrived, Arrived, "fight.arrived", )
// The source stopped observing.
KIND(took_part, TookPart, "fight.joined", FIELD(Participation, how, "participation"))
// The AI covers for the source.
KIND(player_away, PlayerAway, "player.away", )
KIND(player_back, PlayerBack, "player.back", )
// Phases count from 1. The status is the first that the phase gives.
KIND(phase, PhaseBegan, "boss.phase",
     FIELD(int, phase, "phase")
     FIELD(Bend, bend, "bend")
     UNLOGGED(StatusId, status, "status"))
// Fallout from earlier fights changed this one.
KIND(consequence, ConsequenceApplied, "fight.consequence",
     UNLOGGED(EncounterId, encounter, "encounter")
     UNLOGGED(ConsequenceId, consequence, "consequence"))
KIND(intent, Decided, "ai.intent",
     FIELD(Intent, intent, "intent")
     FIELD(int, score, "score"))
KIND(roll, Rolled, "roll",
     FIELD(RollKind, kind, "kind")
     FIELD(int, chance, "chance")
     FIELD(bool, passed, "passed"))
// The source gave it, or more stacks of it. A length of 0 has no set end. `innate`: it came with it.
KIND(status_gained, StatusGained, "status.gained",
     FIELD(StatusId, status, "status")
     FIELD(int, stacks, "stacks")
     FIELD(Ticks, length, "ticks")
     UNLOGGED(bool, innate, "innate"))
KIND(status_lost, StatusLost, "status.lost", FIELD(StatusId, status, "status"))
// The target is immune to it.
KIND(status_resisted, StatusResisted, "status.resisted", FIELD(StatusId, status, "status"))
// A trigger of the source's status fired. The target is the event's other.
KIND(triggered, Triggered, "status.triggered",
     FIELD(StatusId, status, "status")
     FIELD(Event, event, "when"))
// The target's morale is gone, and it cannot flee.
KIND(broken, Broken, "combat.broken", FIELD(Ticks, length, "ticks"))
KIND(finisher, Finisher, "combat.finisher", )
// The source pushed the target into something.
KIND(slammed, Slammed, "combat.slammed", FIELD(Barrier, into, "into"))
// The source's tell turned into another. The blow is the one that never comes.
KIND(feinted, Feinted, "combat.feinted", )
// The source's brace has made its next blow heavier.
KIND(gathered, Gathered, "combat.gathered", )
// The source's riposte sent the target's shot back.
KIND(returned, Returned, "combat.missile.returned", )
KIND(shield_broken, ShieldBroken, "combat.shield.broken", )
KIND(revived, Revived, "combat.revived", FIELD(int, health, "amount"))
KIND(spoke, Spoke, "fight.line", FIELD(LineId, line, "line"))
// The maneuver came into the source's hand.
KIND(drew, Drew, "deck.drew", FIELD(int, slot, "slot"))
