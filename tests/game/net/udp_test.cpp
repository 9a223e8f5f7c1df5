// Real sockets, all of them on the loopback.
#include "game/content/load.h"
#include "game/net/udp.h"
#include "game/replay/carried.h"
#include "tests/game/net/table.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <future>
#include <set>
#include <thread>

namespace riposte::game {
namespace {

sockaddr_in loopback_address(int port, std::uint32_t last_byte = 1) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(0x7F000000 + last_byte)}};
}

// It takes datagrams of any size, which the game's own sockets do not.
struct PlainSocket {
    int id = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    sockaddr_in self = loopback_address(0);
    sockaddr_in sender{}; // of the last datagram

    PlainSocket() {
        socklen_t size = sizeof self;
        EXPECT_EQ(bind(id, reinterpret_cast<sockaddr*>(&self), size), 0);
        getsockname(id, reinterpret_cast<sockaddr*>(&self), &size);
    }
    PlainSocket(const PlainSocket&) = delete;
    ~PlainSocket() { close(id); }

    void send(const sockaddr_in& to, const std::string& bytes) const {
        sendto(id, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to),
               sizeof to);
    }
    std::optional<std::string> receive() {
        char bytes[65536];
        socklen_t size = sizeof sender;
        const ssize_t got =
            recvfrom(id, bytes, sizeof bytes, 0, reinterpret_cast<sockaddr*>(&sender), &size);
        return got < 0 ? std::nullopt : std::optional(std::string(bytes, bytes + got));
    }
};

// A host and a guest whose datagrams all pass through `meddle`, which says what goes on in their
// place.
struct UdpRelay : testing::Test {
    using Datagrams = std::vector<std::string>;
    static constexpr const char* code = "K7QX4MWHJ";
    static constexpr const char* name = "Wilhelmina";

    void play(int ticks) {
        const ClientHooks hooks{.input = [&](auto& /*seen*/, std::vector<sim::Command>& commands) {
            commands.push_back({.what = sim::command::Move{
                                    ++commands_given % 2 == 0 ? sim::east : sim::Heading{}}});
        }};
        for (int tick = 0; tick < ticks; ++tick) {
            now += 1.0 / sim::ticks_per_second;
            guest.update(now, hooks);
            pass(guest_side, host_side, loopback_address(listening.port));
            for (const sim::Command& command : host_tick(host, match, now)) {
                commands_run += command.sender() == sim::Sender::player;
            }
            pass(host_side, guest_side, guest_side.sender);
        }
    }

    void pass(PlainSocket& from, const PlainSocket& by, const sockaddr_in& to) {
        while (const std::optional<std::string> datagram = from.receive()) {
            seen.push_back(*datagram);
            for (const std::string& passed : meddle(*datagram)) {
                by.send(to, passed);
            }
        }
    }

    void expect_an_unharmed_game() {
        ASSERT_EQ(guest.status(), ClientStatus::playing) << guest.message();
        EXPECT_EQ(guest.desyncs(), 0);
        EXPECT_GT(guest.confirmed().world.progress.tick.value, match.world.progress.tick.value - 9);
        EXPECT_EQ(host.drain_notices(), Datagrams{"Player 2 (Wilhelmina) joined"});
        EXPECT_GT(commands_run, 60);
        EXPECT_LE(commands_run, commands_given);
        EXPECT_GE(commands_run, commands_given - 9);
    }

    ScratchFolder folder;
    Match match = start_match(load_pack("gatehouse"), {.encounter = {0}}); // a large pack
    Listening listening = listen_udp("127.0.0.1", 0);
    Host host{std::move(listening.transport), code, match};
    PlainSocket guest_side;
    PlainSocket host_side;
    Client guest{connect_udp("127.0.0.1:" + std::to_string(ntohs(guest_side.self.sin_port))),
                 {"relay", code, name}};
    std::function<Datagrams(const std::string&)> meddle = [](const std::string& datagram) {
        return Datagrams{datagram};
    };
    Datagrams seen;
    double now = 0;
    int commands_given = 0;
    int commands_run = 0;
};

TEST_F(UdpRelay, NeitherTheCodeNorTheNameNorThePackCanBeRead) {
    const std::string pack = pack_to_bytes(*match.pack);
    play(120);
    expect_an_unharmed_game();
    std::set<std::string> runs; // every eight bytes in a row that passed
    for (const std::string& datagram : seen) {
        for (std::size_t at = 0; at + 8 <= datagram.size(); ++at) {
            runs.insert(datagram.substr(at, 8));
        }
    }
    ASSERT_GT(runs.size(), pack.size());
    for (const std::string& secret : {std::string(code), std::string("k7qx4mwhj"),
                                      std::string(name), std::string("gatehouse"), pack}) {
        int found = 0;
        for (std::size_t at = 0; at + 8 <= secret.size(); ++at) {
            found += static_cast<int>(runs.count(secret.substr(at, 8)));
        }
        EXPECT_EQ(found, 0) << "of " << secret.size() << " bytes";
    }
}

// From the first datagram of the handshake on, and in both directions.
TEST_F(UdpRelay, ChangedRepeatedReflectedAndForgedDatagramsAreDropped) {
    std::size_t turn = 0;
    meddle = [&](const std::string& datagram) {
        std::string changed = datagram;
        changed[++turn * 7 % changed.size()] ^= 1;
        std::string renumbered = datagram;
        renumbered[3] ^= 1;
        return Datagrams{changed,
                         renumbered,
                         datagram.substr(0, turn % datagram.size()),
                         random_bytes(turn % 1500),
                         datagram,
                         datagram,
                         seen[turn * 13 % seen.size()]};
    };
    play(240);
    expect_an_unharmed_game();
}

TEST_F(UdpRelay, APartOfThePackThatArrivesOnlyChangedIsSentAgain) {
    int spoilt = 0;
    meddle = [&](std::string datagram) {
        if (datagram.size() > max_part_bytes && ++spoilt <= 2) {
            datagram[500] ^= 1;
        }
        return Datagrams{datagram};
    };
    play(180);
    EXPECT_GT(spoilt, 2);
    expect_an_unharmed_game();
}

TEST_F(UdpRelay, AWholeSessionThatIsPlayedAgainGetsNobodyIn) {
    play(60);
    guest.quit();
    play(20 * sim::ticks_per_second);
    ASSERT_EQ(host.drain_notices().size(), 2U);
    for (const std::string& datagram : Datagrams(seen)) {
        host_side.send(loopback_address(listening.port), datagram);
        play(1);
    }
    EXPECT_EQ(host.drain_notices(), Datagrams{});
}

TEST_F(UdpRelay, AJoinWorksWhenDatagramsOver1280BytesAreLost) {
    constexpr std::size_t ip_and_udp_headers = 28;
    ASSERT_GT(pack_to_bytes(*match.pack).size(), 1400U);
    meddle = [](const std::string& datagram) {
        return datagram.size() + ip_and_udp_headers > 1280 ? Datagrams{} : Datagrams{datagram};
    };
    play(120);
    expect_an_unharmed_game();
}

TEST(Udp, AHostAnswersFromTheAddressThatItWasAskedOn) {
    const Listening listening = listen_udp("127.0.0.1", 0);
    PlainSocket caller;
    caller.send(loopback_address(listening.port), "call");
    Route route = listening.transport->receive().value().route;
    EXPECT_EQ(route, (Route{0x7F000001, ntohs(caller.self.sin_port), 0x7F000001}));
    route.local_address = 0x7F000002; // as a host on every address would have been told
    listening.transport->send(route, "answer");
    EXPECT_EQ(caller.receive(), "answer");
    EXPECT_EQ(ntohl(caller.sender.sin_addr.s_addr), 0x7F000002U);
}

TEST(Udp, AHostGivesEachAddressThatAFriendCouldCall) {
    using Addresses = std::vector<std::string>;
    sockaddr_in addresses[] = {loopback_address(0, 1), loopback_address(0, 2),
                               loopback_address(0, 3), loopback_address(0, 4)};
    const auto link = [&](ifaddrs* next, unsigned flags, std::size_t which) {
        return ifaddrs{next, nullptr, flags, reinterpret_cast<sockaddr*>(&addresses[which])};
    };
    ifaddrs own = link(nullptr, IFF_RUNNING | IFF_LOOPBACK, 0);
    ifaddrs tunnel = link(&own, IFF_RUNNING, 1);
    ifaddrs unplugged = link(&tunnel, IFF_UP, 2);
    ifaddrs bare{&unplugged, nullptr, IFF_RUNNING};
    const ifaddrs cable = link(&bare, IFF_RUNNING, 3);
    EXPECT_EQ(addresses_to_give(&cable, 7), (Addresses{"127.0.0.4:7", "127.0.0.2:7"}));
    EXPECT_EQ(addresses_to_give(&own, 7), Addresses{"127.0.0.1:7"});
    const Listening bound = listen_udp("127.0.0.1", 0);
    EXPECT_EQ(bound.addresses, Addresses{"127.0.0.1:" + std::to_string(bound.port)});
}

TEST(Udp, ASlowLookupHoldsNothingUpAndItsResultIsUsed) {
    const ScratchFolder folder;
    Match match = proving_fight("duel");
    Listening listening = listen_udp("127.0.0.1", 0);
    Host host(std::move(listening.transport), table_code, match);
    for (const bool is_found : {true, false}) {
        std::promise<std::optional<std::uint32_t>> found;
        const auto resolve = [answer = found.get_future().share()](const std::string& name) {
            return name == "xn--bcher-kva" ? answer.get() : std::nullopt;
        };
        Client guest(connect_udp("bücher:" + std::to_string(listening.port), resolve),
                     {"bücher", table_code});
        double now = 0;
        while (now < 10) {
            guest.update(now += 0.1, {});
        }
        EXPECT_EQ(guest.status(), ClientStatus::connecting);
        found.set_value(is_found ? std::optional(0x7F000001U) : std::nullopt);
        while (guest.status() == ClientStatus::connecting) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
            guest.update(now += 0.001, {});
            host.poll(now);
        }
        EXPECT_EQ(guest.status(), is_found ? ClientStatus::playing : ClientStatus::refused);
        EXPECT_EQ(guest.message(), is_found ? "" : "cannot find the address of 'bücher'");
    }
}

TEST(Udp, ABusyPortAndABadAddressAreNamed) {
    const Listening first = listen_udp("127.0.0.1", 0);
    EXPECT_TRUE(mentions(refusal_of([&] { listen_udp("127.0.0.1", first.port); }), "is busy"));
    for (const char* address :
         {"", ":7", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:65536", "127.0.0.1:7x"}) {
        EXPECT_TRUE(mentions(refusal_of([&] { connect_udp(address); }), "is not an address"));
    }
    EXPECT_TRUE(mentions(refusal_of([] { connect_udp("::1"); }), "IPv6"));
    EXPECT_TRUE(mentions(refusal_of([] { listen_udp("127.0.0.1:7000", 0); }), "with --port"));
}

} // namespace
} // namespace riposte::game
