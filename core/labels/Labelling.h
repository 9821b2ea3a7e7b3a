#pragma once
// Reads the labels of many recordings from files, and pairs them for a comparison.

#include "core/labels/Agreement.h"
#include "core/labels/LabelFile.h"

#include <QMap>

namespace refrain {

struct Labelling {
    QString path;
    /// The labels, by the recording's name or path, which is empty where a table names none.
    QMap<QString, std::vector<Label>> recordings;
    QMap<QString, QStringList> extraColumns; ///< The headings of the labels' extras, by recording.
    bool isFolder = false;
    QStringList readings;   ///< Messages that say how the files were read, where that involved a choice.
    QStringList unlabelled; ///< A folder's recordings that have no label file.
};

/// Reads a label file, or a folder of recordings with labels beside them. `choice` is the file's name column or
/// the folder's SidecarLabels::kind, and is needed for a folder only where a recording has several.
Labelling readLabelling(const QString& path, const QString& choice, QStringList& warnings,
                        LabelReadOptions options = {});

/// Pairs the recordings of two labellings. One that a table does not mention counts as having no units there, unless
/// `sharedOnly`. One that a folder has no labels for is left out. It is an Error if the two have no recording in
/// common.
std::vector<LabelledTwice> pairRecordings(const Labelling& a, const Labelling& b, bool sharedOnly,
                                          QStringList& warnings);

} // namespace refrain
