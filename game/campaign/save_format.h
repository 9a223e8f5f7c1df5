// A campaign as the text of a save file.
#pragma once

#include "game/campaign/campaign.h"

namespace riposte::game {

inline constexpr int save_format = 2;
inline constexpr std::size_t largest_save = std::size_t{4} << 20U;

enum class SaveText : std::uint8_t { good, damaged, newer, other_pack };

// How much of what a save names is in the pack.
enum class Fit : std::uint8_t { foreign, partial, whole };

struct DecodedSave {
    SaveText state = SaveText::damaged;
    Campaign campaign;
    Fit fit = Fit::whole;
    std::string fault; // of one that is damaged
};

// A pack may respell an id in any way that it would itself accept as the same.
bool same_id(std::string_view a, std::string_view b);

// Whether they differ at most in their kit, what their levels went on, their difficulty and their
// count of fights.
bool same_progress(const Pack& pack, const Campaign& a, const Campaign& b);

std::string encode_save(const Pack& pack, const Campaign& campaign);
DecodedSave decode_save(const Pack& pack, std::string_view text);

} // namespace riposte::game
