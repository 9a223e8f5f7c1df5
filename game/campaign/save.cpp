#include "game/campaign/save.h"

#include "game/campaign/levels.h"
#include "game/campaign/save_format.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

// Good or damaged. Throws BadInput for a file that must be left alone.
DecodedSave decode_own(const Pack& pack, const std::string& path, const std::string& text) {
    DecodedSave save = decode_save(pack, text);
    if (save.state == SaveText::newer || save.state == SaveText::other_pack) {
        throw BadInput("The save {} {}, so it is left untouched.", path,
                       save.state == SaveText::newer ? "is from a newer version of Riposte"
                                                     : "belongs to another pack");
    }
    return save;
}

void back_up(const Pack& pack, const std::string& path, const std::string& text, bool progressed) {
    const std::string previous = path + previous_suffix;
    if (const std::optional<std::string> older = read_if_present(previous, largest_save)) {
        const SaveText state = decode_save(pack, *older).state;
        if (state == SaveText::newer || (state == SaveText::good && !progressed)) {
            return;
        }
        if (state != SaveText::good) {
            set_aside(previous, *older);
        }
    }
    write_atomically(previous, text);
}

// `wanted` was chosen from `before`, which has since become `now`.
template <class Id> Id merged(Id before, Id wanted, Id now) {
    return wanted != before ? wanted : now;
}

template <class Id>
std::vector<Id> merged(const std::vector<Id>& before, std::vector<Id> wanted,
                       const std::vector<Id>& now) {
    if (wanted == before) {
        return now;
    }
    std::erase_if(wanted, [&](Id id) {
        return std::ranges::count(before, id) > std::ranges::count(now, id);
    });
    std::ranges::copy_if(now, std::back_inserter(wanted),
                         [&](Id id) { return !contains(before, id); });
    return wanted;
}

} // namespace

std::string set_aside(const std::string& path, const std::string& text) {
    std::string name = path + ".damaged";
    for (int copy = 2; read_if_present(name, largest_save).value_or(text) != text; ++copy) {
        name = fmt::format("{}.damaged-{}", path, copy);
    }
    write_atomically(name, text);
    return name;
}

std::string trouble_with_save(const std::string& path, const std::optional<std::string>& text,
                              const std::string& fault, bool previous_is_whole) {
    return (text ? fmt::format("The save was damaged ({}), and is set aside as {}.", fault,
                               set_aside(path, *text))
                 : "The latest save is missing.") +
           (previous_is_whole ? " The one before it is whole." : " There is no earlier one.");
}

Save::Save(const SharedPack& pack) : Save(pack, claim_save_slot(*pack)) {}

Save::Save(SharedPack pack, std::string path)
    : pack_(std::move(pack)), path_(std::move(path)), campaign_(new_campaign(*pack_)) {
    try {
        if (!path_.empty()) {
            open();
        }
    } catch (const BadInput& failure) {
        state_ = SaveState::untouchable;
        message_ = failure.what();
    }
}

void Save::open() {
    remove_stale_drafts(path_);
    if (rebase_on(read_if_present(path_, largest_save))) {
        return;
    }
    const std::string fault = seen_ ? decode_own(*pack_, path_, *seen_).fault : "";
    const std::string previous_path = path_ + previous_suffix;
    const std::string previous_text = read_if_present(previous_path, largest_save).value_or("");
    DecodedSave previous = decode_save(*pack_, previous_text);
    if (previous.state == SaveText::newer) {
        decode_own(*pack_, previous_path, previous_text);
    }
    if (previous.state == SaveText::good) {
        state_ = SaveState::recovered;
        message_ = trouble_with_save(path_, seen_, fault, true);
        campaign_ = std::move(previous.campaign);
    } else if (seen_) {
        state_ = SaveState::lost;
        message_ = trouble_with_save(path_, seen_, fault, false);
    }
}

// Where the file has gone or is damaged, the campaign in memory is the best copy there is.
bool Save::rebase_on(const std::optional<std::string>& text) {
    if (text == seen_) {
        return false;
    }
    seen_ = text;
    DecodedSave save = decode_save(*pack_, text.value_or(""));
    if (save.state != SaveText::good) {
        return false;
    }
    state_ = SaveState::loaded;
    message_.clear();
    campaign_ = std::move(save.campaign);
    for (const auto& change : unwritten_) {
        change(campaign_);
    }
    return true;
}

bool Save::refresh() {
    try {
        return !path_.empty() && rebase_on(read_if_present(path_, largest_save));
    } catch (const BadInput&) {
        return false; // the next write says why
    }
}

void Save::equip(const Kit& kit) {
    unwritten_.emplace_back([before = campaign_.kit, kit](Campaign& campaign) {
        const Kit& now = campaign.kit;
        game::equip(campaign, {merged(before.weapon, kit.weapon, now.weapon),
                               merged(before.armor, kit.armor, now.armor),
                               merged(before.maneuvers, kit.maneuvers, now.maneuvers),
                               merged(before.companions, kit.companions, now.companions)});
    });
    unwritten_.back()(campaign_);
}

void Save::choose_difficulty(Difficulty difficulty) {
    unwritten_.emplace_back([difficulty](Campaign& campaign) { campaign.difficulty = difficulty; });
    unwritten_.back()(campaign_);
}

void Save::spend_level(const std::string& talent) {
    unwritten_.emplace_back(
        [pack = pack_, level = first_unspent_level(campaign_), talent](Campaign& campaign) {
            game::spend_level(*pack, campaign, level, talent);
        });
    unwritten_.back()(campaign_);
}

Debrief Save::finish_fight(std::size_t chapter, const sim::World& world) {
    // The chapter is locked if another process started again while it was being fought.
    const auto finish = [pack = pack_, chapter, world](Campaign& campaign) {
        return chapter_state(*pack, campaign, chapter) == ChapterState::locked
                   ? Debrief{}
                   : game::finish_fight(*pack, campaign, chapter, world);
    };
    refresh();
    unwritten_.emplace_back(finish);
    return finish(campaign_);
}

void Save::write() {
    if (path_.empty()) {
        unwritten_.clear();
        rebase_on(encode_save(*pack_, campaign_));
    } else if (state_ != SaveState::untouchable || refresh()) {
        const FileLock lock = lock_folder_of(path_);
        rebase_on(read_if_present(path_, largest_save));
        replace_file(campaign_);
    }
}

void Save::start_again() {
    if (path_.empty() || state_ == SaveState::untouchable) {
        unwritten_.clear();
        campaign_ = new_campaign(*pack_);
        return;
    }
    const FileLock lock = lock_folder_of(path_);
    const Campaign known = campaign_;
    if (rebase_on(read_if_present(path_, largest_save)) &&
        !same_progress(*pack_, known, campaign_)) {
        throw BadInput("Another game has just changed this campaign, so it is not started again.");
    }
    replace_file(new_campaign(*pack_));
}

// The folder is locked, and `seen_` is what the file holds.
void Save::replace_file(const Campaign& campaign) {
    const std::string text = encode_save(*pack_, campaign);
    if (seen_ && *seen_ != text) {
        const DecodedSave old = decode_own(*pack_, path_, *seen_);
        if (old.state == SaveText::good) {
            back_up(*pack_, path_, *seen_, !same_progress(*pack_, old.campaign, campaign));
        } else {
            set_aside(path_, *seen_);
        }
    }
    if (seen_ != text) {
        write_atomically(path_, text);
    }
    unwritten_.clear();
    rebase_on(text);
}

} // namespace riposte::game
