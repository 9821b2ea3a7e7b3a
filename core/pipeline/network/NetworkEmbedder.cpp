#include "core/pipeline/network/NetworkEmbedder.h"

#include "core/pipeline/network/NetProcess.h"

#include <QThreadPool>

#include <future>

namespace refrain {

struct NetworkEmbedder::State {
    TrainingState network;
    std::unique_ptr<NetProcess> process;
    QThreadPool owner; ///< One lasting thread, since a QProcess may not be passed among threads.

    ~State()
    {
        owner.start([this] { process.reset(); });
        owner.waitForDone();
    }

    void withProcess(const Task& task, const std::function<void(NetProcess&)>& work)
    {
        const auto job = std::make_shared<std::packaged_task<void()>>([&] {
            task.check();
            // Put back only after success: a failure may leave half a message in the pipes.
            auto running = process ? std::move(process) : std::make_unique<NetProcess>(network, task);
            work(*running);
            process = std::move(running);
        });
        std::future<void> done = job->get_future();
        owner.start([job] { (*job)(); });
        done.get();
    }
};

NetworkEmbedder::NetworkEmbedder(const NetworkModel& model, const Task& task) : state_(std::make_unique<State>())
{
    state_->owner.setMaxThreadCount(1);
    state_->owner.setExpiryTimeout(-1);
    state_->network.weights = model.layers();
    state_->withProcess(task, [](NetProcess&) {});
}

NetworkEmbedder::~NetworkEmbedder() = default;

Matrix NetworkEmbedder::embed(MatrixView images, const Task& task) const
{
    constexpr Index imagesPerRequest = 256;
    Matrix embeddings(0, state_->network.weights.back().outputs);
    state_->withProcess(task, [&](NetProcess& process) {
        for (Index first = 0; first < images.rows; first += imagesPerRequest) {
            const Matrix part(images.middleRows(first, std::min(imagesPerRequest, images.rows - first)));
            process.send(NetRequest::Embed, toBytes(part), task);
            embeddings.appendRows(process.receive<Matrix>(task));
        }
    });
    return embeddings;
}

} // namespace refrain
