#include "game/replay/state_dump.h"

#include "game/replay/state_tree.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

// One value a line, so that plain diff on two dumps points at the field.
void print_node(std::string& out, const StateNode& node, std::size_t indent) {
    if (node.kind == StateNode::Kind::value) {
        out += node.json;
        return;
    }
    const bool is_record = node.kind == StateNode::Kind::record;
    out += is_record ? '{' : '[';
    for (const StateNode& part : node.parts) {
        out += &part == node.parts.data() ? "\n" : ",\n";
        out.append(indent + 2, ' ');
        out += is_record ? json_string(part.name) + ": " : "";
        print_node(out, part, indent + 2);
    }
    if (!node.parts.empty()) {
        out.append("\n").append(indent, ' ');
    }
    out += is_record ? '}' : ']';
}

} // namespace

std::string dump_state(const Match& match) {
    const std::string entities =
        json_array(match.pack->stage.actors,
                   [](const sim::ActorLook& actor) { return json_string(actor.id); });
    std::string out =
        fmt::format("{{\n  \"tick\": {},\n  \"hash\": \"{}\",\n  \"entities\": {},\n  \"world\": ",
                    match.world.progress.tick.value, hash_text(match.hash), entities);
    print_node(out, state_tree(match.world), 2);
    return out + "\n}\n";
}

std::string dump_choreography(const sim::Choreography& choreography) {
    std::string out =
        fmt::format("{{\n  \"tick\": {},\n  \"choreography\": ", choreography.tick.value);
    print_node(out, state_tree(choreography), 2);
    return out + "\n}\n";
}

} // namespace riposte::game
