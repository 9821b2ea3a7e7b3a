#pragma once
// The boxes that a detector is taught with.

#include "core/labels/LabelTable.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct CallExample : Label {
    Recording recording;
    bool isRejected = false; ///< The sound is not of this name.

    /// Returns a message that names this example, and says that it is left out and why.
    QString leftOutBecause(const QString& cause) const;
    /// Whether it settles what a label of this recording is: it marks that sound, as loosely as boxes drawn by hand do,
    /// and either gives it a name or rejects the label's.
    bool judges(const Recording& other, const Label& label) const;
};

/// Returns a table's examples. Rows whose `verdict` column says no are rejected. `notes` tells of rows that are left
/// out, and a verdict that is neither yes, no nor empty is an Error.
std::vector<CallExample> callExamples(const LabelTable& table, const std::vector<Recording>& recordings,
                                      QStringList& notes);

/// Returns the channel that most examples name, or automaticChannel if none does.
int commonestChannel(std::span<const CallExample> examples);

/// Returns the examples that can be learned from, cut to their recordings, each with a band. Where one has none, it is
/// that of its loudest sound. `notes` tells of the others. It is an Error if no accepted example remains.
std::vector<CallExample> usableExamples(std::vector<CallExample> examples, int channel, QStringList& notes,
                                        const Task& task);

/// Returns up to `most` of the examples, evenly spread.
std::vector<CallExample> spreadSample(const std::vector<CallExample>& examples, Index most);

} // namespace refrain
