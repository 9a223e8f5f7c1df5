// Bot fights to record, and replay files to take apart.
#pragma once

#include "game/content/load.h"
#include "game/match/bot.h"
#include "game/replay/format.h"
#include "game/replay/recorder.h"
#include "game/replay/tables.h"
#include "game/replay/wire.h"
#include "support/files.h"

namespace riposte::game {

inline Match proving_fight(std::string_view encounter, std::uint64_t seed = 1) {
    static const SharedPack pack = load_pack("tests/packs/proving.yaml");
    return start_match(pack, {encounter_named(*pack, encounter), seed});
}

using AfterTick = std::function<void(std::span<const sim::Command> commands, const Match& after)>;

inline void play_ticks(Match& match, int ticks, const AfterTick& after,
                       BotKind kind = BotKind::skilled) {
    const Bot bot = make_bot(kind, match.pack, {0}, 1);
    for (int tick = 0; tick < ticks; ++tick) {
        std::vector<sim::Command> commands;
        bot(match.choreography, commands);
        game::advance(match, commands);
        after(commands, match);
    }
}

// Returns the match as it stood on every tick, the start included.
inline std::vector<Match> record_ticks(const std::string& path, Match match, int ticks) {
    std::vector<Match> history{match};
    Recorder recorder(path, match);
    play_ticks(match, ticks, [&](auto commands, const Match& after) {
        recorder.record(commands, after);
        history.push_back(after);
    });
    recorder.finish();
    return history;
}

// The same file with one kind of chunk edited, and its checksums made good.
inline std::string with_edited_chunks(std::string_view file, ChunkKind kind,
                                      const std::function<std::string(std::string)>& edit) {
    std::string edited(replay_signature);
    file.remove_prefix(replay_signature.size());
    while (const std::optional<Chunk> chunk = read_chunk(file)) {
        const std::string body(chunk->body);
        edited += chunk_bytes(chunk->kind, chunk->kind == kind ? edit(body) : body);
    }
    return edited;
}

// The same with the opening's description, as JSON, or its packed pack edited.
inline std::string
with_edited_opening(std::string_view file,
                    const std::function<void(std::string& json, std::string& pack)>& edit) {
    return with_edited_chunks(file, ChunkKind::opening, [&](const std::string& body) {
        std::string_view in = body;
        std::string json = decompress(read_text(in), SIZE_MAX);
        std::string pack(read_text(in));
        edit(json, pack);
        std::string edited;
        put_text(edited, compress(json));
        put_text(edited, pack);
        return edited;
    });
}

inline std::string from_other_rules(std::string_view file) {
    return with_edited_chunks(file, ChunkKind::header, [](const std::string& json) {
        ReplayHeader header = header_from_json(json);
        ++header.rules_version;
        return header_to_json(header);
    });
}

// Equal exactly when every field is.
inline std::string fields_of(const sim::Choreography& choreography) {
    std::string bytes;
    TableCells cells;
    put_tables(bytes, choreography_tables(), &choreography, cells);
    return bytes;
}

} // namespace riposte::game
