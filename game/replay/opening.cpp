#include "game/replay/opening.h"

#include "game/replay/art_folders.h"
#include "game/replay/carried.h"
#include "game/replay/record_json.h"
#include "game/replay/stage_limits.h"
#include "support/files.h"

namespace riposte::game {
namespace {

constexpr std::size_t max_description_bytes = 16 * mebibyte;

Json layout_json(const Tables& tables) {
    const auto column_json = [](const Column& column) {
        Json json{{"name", column.name}};
        if (!column.words.empty()) {
            json[column.is_set ? "bits" : "values"] = column.words;
        }
        return json;
    };
    return json_list(tables, [&](const Table& table) {
        return Json{{"table", table.name}, {"columns", json_list(table.columns, column_json)}};
    });
}

Layout read_layout(const JsonInput& tables) {
    Layout layout;
    for (const JsonInput& table : tables) {
        StoredTable& stored =
            layout.emplace_back(StoredTable{table.at("table").get<std::string>()});
        for (const JsonInput& column : table.at("columns")) {
            const bool is_set = column.contains("bits");
            stored.columns.push_back(
                {{column.at("name").get<std::string>(),
                  column.value(is_set ? "bits" : "values", std::vector<std::string>{}), is_set},
                 stored.width++});
            if (layout.size() > max_tables || stored.width > max_columns ||
                stored.columns.back().words.size() > max_columns) {
                throw Malformed("it lists too many tables, columns or words");
            }
        }
    }
    return layout;
}

} // namespace

std::string opening_to_bytes(const Match& start) {
    const Pack& pack = *start.pack;
    const auto token_of = [](const sim::UsedPack& used) {
        return art_token_for(used.id, used.art_folder);
    };
    const Json description{{"commands", layout_json(command_tables())},
                           {"choreography", layout_json(choreography_tables())},
                           {"stage", record_json(pack.stage)},
                           {"setup", record_json(*start.setup)},
                           {"pack_hash", pack.hash},
                           {"art_token", art_token_for(pack.stage.pack_id, pack.stage.art_folder)},
                           {"used_art_tokens", json_list(pack.stage.uses, token_of)}};
    std::string body;
    put_text(body, compress(json_line(description)));
    put_text(body, pack_to_bytes(pack));
    return body;
}

Opening opening_from_bytes(std::string_view body) {
    Opening opening;
    std::string art_token;
    std::vector<std::string> used_tokens;
    read_json(decompress(read_text(body), max_description_bytes),
              [&](const JsonInput& description) {
                  opening.commands = read_layout(description.at("commands"));
                  opening.choreography = read_layout(description.at("choreography"));
                  read_record(description.at("stage"), opening.stage);
                  read_record(description.at("setup"), opening.setup);
                  read_record(description.at("pack_hash"), opening.pack_hash);
                  art_token = description.value("art_token", "");
                  used_tokens = description.value("used_art_tokens", used_tokens);
              });
    require_within_limits(opening.stage);
    const auto folder_of = [&](const std::string& id, const std::string& token) {
        std::string folder = art_folder_of(id, token);
        opening.lacks_art = opening.lacks_art || (!token.empty() && folder.empty());
        return folder;
    };
    sim::Stage& stage = opening.stage;
    stage.art_folder = folder_of(stage.pack_id, art_token);
    used_tokens.resize(stage.uses.size());
    for (std::size_t used = 0; used < stage.uses.size(); ++used) {
        stage.uses[used].art_folder = folder_of(stage.uses[used].id, used_tokens[used]);
    }
    opening.pack = read_text(body);
    return opening;
}

} // namespace riposte::game
