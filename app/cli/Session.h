#pragma once

#include "app/cli/Command.h"
#include "core/pipeline/common/Context.h"
#include "core/pipeline/labels/Import.h"

#include <QDeadlineTimer>

namespace refrain::cli {

/// Returns these options and --seed, --threads, --set and --no-cache, which every analysing command accepts.
std::vector<Option> withAnalysisOptions(std::vector<Option> options);
Option threadsOption();
Option presetOption();
Option audioOption();
/// Returns what --seed and --set ask for, as names and values.
std::vector<std::pair<QString, QString>> settingChanges(const Arguments& arguments);

/// The thread limit, the cache and the progress line of one analysing command.
class Session {
public:
    explicit Session(const Arguments& arguments);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// Returns the preset that --preset names, or else `base`, changed by --seed and --set.
    Parameters parameters(Parameters base = {}) const;
    /// Opens the recordings that AUDIO names, and reports those that it skips.
    Imported audio(const LabelReadOptions& sidecarOptions = {});
    const Context& context() const { return context_; }
    /// Returns the context, with its progress set back to zero.
    const Context& newPhase();
    /// Prints messages, clear of the progress line.
    void report(const QStringList& messages);

private:
    void showProgress(const QString& step, double fraction);

    const Arguments& arguments_;
    Cache cache_;
    Context context_;
    std::mutex mutex_;
    QString step_;
    double fraction_ = 0;
    qsizetype lineLength_ = 0;
    QDeadlineTimer nextLogLine_;
};

} // namespace refrain::cli
