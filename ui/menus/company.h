// What the pause and results screens say and offer in a fight over the network.
#pragma once

#include "ui/menus/widgets.h"

namespace riposte::ui {

// A host's address and code, large, and who has come.
void draw_invitation(const Pen& pen, const Invitation& invitation, const Line& remark, Rect box);
Line arrivals_phrase(const Invitation& invitation, bool runs_on); // who has come to a fight
// One line for under the results: a host's address and code, or what a guest waits for. Empty for
// a fight on one computer.
Line company_phrase(const FightInfo& fight);

Choice giving_up(MenuState& state); // a run
Choice picking_another_fight(MenuState& state);
// Opens a question if the request would end the game for friends, and says whether it did.
bool asks_before_ending(MenuState& state, Request request);
// A choice that asks so first.
Choice leaving(MenuState& state, std::string label, Request request);

} // namespace riposte::ui
