// Every kind of command, once. Packets, replays and who may send it follow from this table, which
// sim/declare_kinds.inc explains. Each kind needs an `apply` in sim/systems/commands.cpp.
// clang-format off

// Walks until told otherwise. No heading stands still.
KIND(move, Move, "move", CONSTANT(sender, Sender::player)
     FIELD(Heading, heading, "heading"))
// The target, if any, is selected first. A dash with no aim goes the way that the fighter walks.
KIND(press, Press, "press", CONSTANT(sender, Sender::player)
     FIELD(Action, action, "action")
     FIELD(FighterId, target, "target")
     FIELD(Heading, aim, "aim")
     FIELD(std::uint8_t, maneuver_slot, "slot"))
// Drops a guard or a brace.
KIND(release, Release, "release", CONSTANT(sender, Sender::player)
     FIELD(Action, action, "action"))
// With no target, it picks the next foe by distance.
KIND(select, Select, "select", CONSTANT(sender, Sender::player)
     FIELD(FighterId, target, "target"))
KIND(interact, Interact, "interact", CONSTANT(sender, Sender::player))
// Toggles the readied reaction: an interception, an interrupt or an opportunity attack.
KIND(ready, Ready, "ready", CONSTANT(sender, Sender::player))
// The amount is extra ticks for reads, or percent less damage.
KIND(assist, SetAssist, "assist", CONSTANT(sender, Sender::player)
     FIELD(Assist, assist, "assist")
     FIELD(int, amount, "amount"))
// Seats the player: back in their old fighter, or as a newcomer of this entity.
KIND(join, Join, "join", CONSTANT(sender, Sender::host)
     FIELD(EntityId, entity, "entity"))
// The AI covers for the player until they join again.
KIND(drop, Drop, "drop", CONSTANT(sender, Sender::host))
// The player leaves, and takes their fighter along.
KIND(quit, Quit, "quit", CONSTANT(sender, Sender::host))
// A designer adds a fighter to the player's room.
KIND(spawn, Spawn, "spawn", CONSTANT(sender, Sender::host)
     FIELD(EntityId, entity, "entity")
     FIELD(Side, side, "side")
     FIELD(Vec2, position, "position"))
// A designer makes the target repeat one action, or hands it back to the AI.
KIND(puppet, Puppet, "puppet", CONSTANT(sender, Sender::host)
     FIELD(FighterId, target, "target")
     FIELD(Action, action, "action")
     FIELD(bool, on, "on"))
// A tester takes 1 hp from the first fighter that can spare it.
KIND(perturb, Perturb, "perturb", CONSTANT(sender, Sender::host))
// A designer gives the target that many more stacks of a status, or with 0 takes it away.
KIND(give_status, GiveStatus, "give_status", CONSTANT(sender, Sender::host)
     FIELD(FighterId, target, "target")
     FIELD(StatusId, status, "status")
     FIELD(int, stacks, "stacks"))
