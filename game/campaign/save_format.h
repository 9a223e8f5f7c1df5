// A campaign as the text of a save file.
#pragma once

#include "game/campaign/campaign.h"

namespace riposte::game {

inline constexpr int save_format = 1;

enum class SaveText : std::uint8_t { good, damaged, newer, other_pack };

struct DecodedSave {
    SaveText state = SaveText::damaged;
    Campaign campaign;
};

std::string encode_save(const Pack& pack, const Campaign& campaign);
DecodedSave decode_save(const Pack& pack, std::string_view text);

} // namespace riposte::game
