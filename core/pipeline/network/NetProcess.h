#pragma once

#include "core/base/Serialise.h"
#include "core/base/Task.h"
#include "core/triplets/NetMessages.h"
#include "core/triplets/NetworkWeights.h"

#include <QProcess>

namespace refrain {

/// A running refrain-net. Only the thread that made it may use it, and needs no event loop. Every wait ends promptly
/// when its task is cancelled. If refrain-net ends, that is an Error; after any exception this object is of no use.
class NetProcess {
public:
    NetProcess(const TrainingState& state, const Task& task);

    bool usesCuda() const { return usesCuda_; }
    /// Sends a request. It does not wait for the reply, so the caller can work in the meantime.
    void send(NetRequest request, std::string_view bytes, const Task& task);
    template <class Reply>
    Reply receive(const Task& task)
    {
        return fromBytes<Reply>(receiveBytes(task));
    }

private:
    /// Ends the process even where a constructor fails.
    struct Child : QProcess {
        ~Child() override;
    };
    std::string receiveBytes(const Task& task);
    void read(char* target, qint64 count, const Task& task);
    void requireRunning(const Task& task);

    Child child_;
    bool usesCuda_ = false;
};

} // namespace refrain
