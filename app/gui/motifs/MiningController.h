#pragma once

#include "app/gui/shell/Controller.h"

namespace refrain {

struct ProfileCost;

/// The matrix-profile jobs that end in tables: the motifs and the calls of all recordings, and joins.
/// They use the features and the length that the Motifs panel shows.
class MiningController : public Controller {
public:
    MiningController(Workspace& workspace, MainWindow& window);

private:
    /// Writes the files, and returns a message for each recording that it left out and each file that it renamed.
    using Work = std::function<QStringList(const Context&)>;
    using Planned = std::pair<ProfileCost, Work>;

    void mine(double chunkS, bool calls);
    void join();
    /// Plans in a worker, and asks before starting anything slow.
    void run(const QString& path, const std::function<Planned(const Task&)>& plan);
};

} // namespace refrain
