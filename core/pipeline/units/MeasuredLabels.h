#pragma once

#include "core/pipeline/units/UnitAudio.h"
#include "core/project/LabelRows.h"

namespace refrain {

/// The measurements of many labels, kept so that only new and reshaped ones have to be measured again.
class MeasuredLabels {
public:
    /// Returns a label's value in one of measureColumns(). It is empty until the label, as it now is, is measured.
    std::optional<double> value(const ProjectLabel& label, int column) const;
    std::size_t size() const { return entries_.size(); }

    /// Measures the rows that are not yet known, in their order, and calls `onPart` now and then. Returns a message
    /// for each recording that could not be read; its labels have no values.
    QStringList measure(std::span<const ListedLabel> rows, const UnitAudio& audio, const Task& task,
                        const std::function<void()>& onPart);

private:
    struct Entry {
        Box box;
        std::vector<double> values;
    };
    using Keyed = std::pair<Id, std::shared_ptr<const Entry>>;
    const Entry* find(const ProjectLabel& label) const;

    std::vector<Keyed> entries_; ///< In order of the labels' ids.
};

} // namespace refrain
