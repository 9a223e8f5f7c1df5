// A gauntlet and its runs as the menus show them.
#pragma once

#include "game/gauntlet/profile.h"
#include "ui/gauntlet/shown.h"

namespace riposte::game {

ui::Token token_of(const gauntlet::Label& label, std::string kind);
ui::Token token_of(const gauntlet::Thing& thing, std::string kind);
ui::Token call_token(const Call& call);

// The heroes, the heat and the records. It keeps the form's hero one who can be played.
void describe_profile(ui::GauntletInfo& info, const Pack& pack, const gauntlet::Profile& profile);
std::vector<ui::Token> feat_tokens(const Pack& pack, const gauntlet::Profile& profile,
                                   const gauntlet::Ids& ids);

// The party, the route, this player's offer and any ending.
void describe_run(ui::GauntletInfo& info, const Pack& pack, const gauntlet::Run& run,
                  std::size_t player);
// The best and the worst, of those that there were, as Ending::moments lists them.
std::vector<gauntlet::MomentShown> moments_of(const gauntlet::Summary& summary);

} // namespace riposte::game
