#include "game/content/tuned.h"

#include "game/content/keys/keys.h"
#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game {
namespace {

using namespace content;

// Nothing, when the pack lacks the key.
std::optional<std::string> written_at(const Pack& pack, std::string_view path) {
    const yaml::PlacedKey* key = find_place(pack.places, path);
    return key != nullptr ? std::optional(key->text) : std::nullopt;
}

// Overrides that share the start of their paths, on the way to being written out.
struct Branch {
    std::string step;
    const Type* type = nullptr;
    std::string value;
    std::vector<Branch> branches;
};

std::string yaml_value(const Branch& leaf) {
    const bool plain = holds_several(leaf.type) || is_id(leaf.value) ||
                       (leaf.type != nullptr && leaf.type->kind == Kind::number);
    return plain ? leaf.value : "'" + replace_all(leaf.value, "'", "''") + "'";
}

void write_branches(const Branch& parent, const std::string& indent, std::string& out) {
    for (const Branch& branch : parent.branches) {
        const bool in_list = parent.type != nullptr && parent.type->kind == Kind::list;
        if (!in_list) {
            out += indent + branch.step + ':';
        } else if (branch.type->record != nullptr &&
                   branch.step.find_first_not_of("0123456789") != std::string::npos) {
            const std::string_view shorthand = branch.type->record->shorthand;
            out += fmt::format("{}- {}: {}", indent, shorthand.empty() ? "id" : shorthand,
                               branch.step);
        } else {
            out += indent + (branch.branches.empty() ? "-" : "- # entry " + branch.step);
        }
        out += branch.branches.empty() ? ' ' + yaml_value(branch) + '\n' : "\n";
        write_branches(branch, indent + "  ", out);
    }
}

} // namespace

SharedPack untuned(const Pack& pack) {
    PackSource source = pack.source;
    source.overrides.clear();
    return pack_or_throw(try_compile_pack(std::move(source), pack.location));
}

SharedPack still_tuned(const Pack& tuned, SharedPack saved) {
    if (tuned.source.overrides.empty()) {
        return saved;
    }
    const SharedPack before = untuned(tuned);
    std::vector<Override> kept = tuned.source.overrides;
    std::erase_if(kept, [&](const Override& change) {
        return written_at(*before, change.path) != written_at(*saved, change.path);
    });
    // Some hold only together, such as a weapon's least and most damage.
    if (SharedPack all = try_override(*saved, kept).pack) {
        return all;
    }
    for (const Override& change : kept) {
        if (SharedPack next = try_override(*saved, {change}).pack) {
            saved = std::move(next);
        }
    }
    return saved;
}

std::string overrides_as_yaml(const std::vector<Override>& overrides) {
    Branch root{.type = &pack_type()};
    for (const Override& change : overrides) {
        Branch* branch = &root;
        for (std::string_view path = change.path; !path.empty();) {
            const std::string step(pop_step(path, branch->type));
            auto found = std::ranges::find(branch->branches, step, &Branch::step);
            if (found == branch->branches.end()) {
                found = branch->branches.insert(found, {step, type_below(branch->type, step)});
            }
            branch = &*found;
        }
        branch->value = change.value;
    }
    std::string text;
    write_branches(root, "", text);
    return text;
}

} // namespace riposte::game
