// Overrides written out as YAML, to paste into the pack.
#include "game/content/keys/keys.h"
#include "game/content/tuned.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game::content {
namespace {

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
    if (plain) {
        return leaf.value;
    }
    std::string text = "'";
    for (const char letter : leaf.value) {
        text += letter == '\'' ? "''" : std::string(1, letter);
    }
    return text + '\'';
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
} // namespace riposte::game::content

namespace riposte::game {

std::string overrides_as_yaml(const std::vector<Override>& overrides) {
    content::Branch root{.type = &content::pack_type()};
    for (const Override& change : overrides) {
        content::Branch* branch = &root;
        for (std::string_view path = change.path; !path.empty();) {
            const std::string step(content::pop_step(path, branch->type));
            auto found = std::ranges::find(branch->branches, step, &content::Branch::step);
            if (found == branch->branches.end()) {
                found =
                    branch->branches.insert(found, {step, content::type_below(branch->type, step)});
            }
            branch = &*found;
        }
        branch->value = change.value;
    }
    std::string text;
    content::write_branches(root, "", text);
    return text;
}

} // namespace riposte::game
