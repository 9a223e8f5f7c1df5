// Every control that a player can bind, once, in the order that the settings list them:
//   CONTROL(name, "Label", key, second key, pad button, what a press does)
// The name is its key in settings.json, and `{name}` in a pack's hint shows its button. A press:
//   SENDS(command)       sends that command, which on the Turns clock is the player's choice
//   SENDS_FREE(command)  the same, but it costs no turn
//   BY_HAND              depends on what is held or aimed at; see game/app/input/hands.cpp
// clang-format off

CONTROL(move_up, "Move up", KEY(W), KEY(UP), NONE, BY_HAND)
CONTROL(move_down, "Move down", KEY(S), KEY(DOWN), NONE, BY_HAND)
CONTROL(move_left, "Move left", KEY(A), KEY(LEFT), NONE, BY_HAND)
CONTROL(move_right, "Move right", KEY(D), KEY(RIGHT), NONE, BY_HAND)
CONTROL(attack, "Attack", MOUSE(LEFT), KEY(J), PAD(X), BY_HAND)
CONTROL(guard, "Guard", MOUSE(RIGHT), KEY(K), PAD(RIGHTSHOULDER), BY_HAND)
CONTROL(reposition, "Reposition", KEY(SPACE), NONE, PAD(A), BY_HAND)
CONTROL(brace, "Brace", KEY(LSHIFT), KEY(L), PAD(LEFTSHOULDER), BY_HAND)
CONTROL(disengage, "Disengage", KEY(C), NONE, PAD(B), SENDS(Press{Action::disengage}))
CONTROL(maneuver_1, "Maneuver 1", KEY(Q), KEY(1), PAD(Y), SENDS(use_maneuver(0)))
CONTROL(maneuver_2, "Maneuver 2", KEY(E), KEY(2), TRIGGER(RIGHT), SENDS(use_maneuver(1)))
CONTROL(maneuver_3, "Maneuver 3", KEY(R), KEY(3), TRIGGER(LEFT), SENDS(use_maneuver(2)))
CONTROL(maneuver_4, "Maneuver 4", KEY(T), KEY(4), PAD(DPAD_UP), SENDS(use_maneuver(3)))
CONTROL(interact, "Interact", KEY(F), NONE, PAD(DPAD_DOWN), SENDS(Interact{}))
CONTROL(next_target, "Next target", KEY(TAB), NONE, PAD(DPAD_RIGHT), SENDS_FREE(Select{}))
CONTROL(ready, "Ready a reaction", KEY(V), NONE, PAD(DPAD_LEFT), SENDS_FREE(Ready{}))
CONTROL(wait, "Wait (in turns)", KEY(X), NONE, PAD(BACK), BY_HAND)
CONTROL(details, "Details (hold)", KEY(Z), NONE, PAD(RIGHTSTICK), BY_HAND)
CONTROL(pause, "Pause", KEY(ESCAPE), KEY(P), PAD(START), BY_HAND)
