// refrain-net does the triplet network's arithmetic for the window and the command line. See NetMessages.h.

#include "app/net/Network.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/base/Serialise.h"
#include "core/triplets/NetMessages.h"

#include <chrono>
#include <csignal>
#include <cstdio>
#include <optional>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

using namespace refrain;

namespace {

constexpr auto usage = R"(Usage: refrain-net [options]
Runs the triplet network for refrain and refrain-cli, which start it when they need it.

Options:
  --help             Shows this help.
  --version          Shows the version.
  --serve <threads>  Answers requests on standard input until it closes.
)";

std::string replyTo(NetRequest request, std::string_view bytes, std::optional<Network>& network)
{
    switch (request) {
    case NetRequest::Start:
        return toBytes(network.emplace(fromBytes<TrainingState>(bytes)).usesCuda());
    case NetRequest::Step: {
        const auto batch = fromBytes<TripletBatch>(bytes);
        const auto start = std::chrono::steady_clock::now();
        const double loss = network.value().learn(batch);
        const std::chrono::duration<double> worked = std::chrono::steady_clock::now() - start;
        return toBytes(StepResult{loss, worked.count()});
    }
    case NetRequest::Embed:
        return toBytes(network.value().embed(fromBytes<Matrix>(bytes)));
    case NetRequest::Save:
        return toBytes(network.value().state());
    }
    throw Error("unknown request");
}

void serve()
{
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    std::signal(SIGINT, SIG_IGN); // Ctrl+C in a terminal reaches the parent too, which ends this program.
    std::optional<Network> network;
    std::string bytes;
    for (NetHeader header; std::fread(&header, sizeof header, 1, stdin) == 1;) {
        if (header.tag != NetHeader::currentTag)
            throw Error("it belongs to another version of Refrain, " REFRAIN_VERSION);
        bytes.resize(header.bytes);
        if (std::fread(bytes.data(), 1, bytes.size(), stdin) != bytes.size())
            return;
        const std::string reply = replyTo(header.request, bytes, network);
        header.bytes = reply.size();
        std::fwrite(&header, sizeof header, 1, stdout);
        std::fwrite(reply.data(), 1, reply.size(), stdout);
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::string_view option = argc > 1 ? argv[1] : "";
    if (option == "--version") {
        std::puts("refrain-net " REFRAIN_VERSION);
        return 0;
    }
    if (option != "--serve" || argc != 3) {
        std::fputs(usage, option == "--help" ? stdout : stderr);
        return option == "--help" ? 0 : 2;
    }
    try {
        setThreadLimit(std::stoi(argv[2]));
        serve();
        return 0;
    } catch (const std::exception& error) {
        const std::string message = error.what(); // LibTorch adds a stack trace after the first line.
        std::fprintf(stderr, "%s\n", message.substr(0, message.find('\n')).c_str());
        return 1;
    }
}
