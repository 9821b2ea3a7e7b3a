#pragma once
// Reading and writing label files. docs/label-files.md lists the formats and the limits.

#include "core/audio/AudioFile.h"
#include "core/labels/LabelTable.h"

#include <functional>

namespace refrain {

/// Returns what is known of the recording that a table names. An empty name means the table's own recording.
using RecordingLookup = std::function<std::optional<AudioInfo>(const QString& name)>;

struct LabelReadOptions {
    /// The column of names, or a tier's name or number. Empty lets the reader choose.
    QString nameColumn;
    /// Choices for this file, on top of the remembered ones.
    ColumnChoices choices;
    /// Choices by ColumnMapping::layout, in place of the remembered ones.
    QMap<QString, ColumnChoices> choicesByLayout;
    bool usesRemembered = true;
    QString encoding;      ///< The name of a code page. Empty means UTF-8, or UTF-16 with a byte-order mark.
    QString worksheet;     ///< A sheet's name or number. Empty means the first that has labels.
    double sampleRate = 0; ///< For times in samples. With 0, it is each recording's own.
    /// Asked only where times depend on the recording. The default is recordingsBeside().
    RecordingLookup findRecording;
    /// Whether a table that gives no label is returned, with the cause among its notes, so that it can be mapped.
    bool acceptsUnreadTable = false;
};

/// Reads a label file, recognising its format by its content. Lines that cannot be read are listed in `skipped`.
/// A file with no other lines is an Error that names the file and the cause.
LabelTable readLabelFile(const QString& path, const LabelReadOptions& options = {});
/// Returns a lookup among the recordings in a label file's folder, and those that it names by a path that exists.
RecordingLookup recordingsBeside(const QString& labelPath);

/// Returns messages about all that reading left out or assumed. Only the first few skipped lines are listed.
QStringList describeSkipped(const QString& path, const LabelTable& table);
/// Returns a message that counts the labels without a name, or none if all have one.
QStringList describeUnnamed(const QString& path, const LabelTable& table);
/// Returns a message that says how the file was read: its format, and its mapping or tier.
QString describeReading(const QString& path, const LabelTable& table);
/// Whether the reader had a choice that the user should hear of, such as a unit or one of several columns of names.
bool involvedAChoice(const LabelTable& table);

enum class LabelFormat { Csv, Raven, Audacity, TextGrid };

/// Returns the labels as a UTF-8 file. Audacity's and Praat's formats have one timeline, so for them it is an Error to
/// give several recordings that do not form a Raven sequence.
QByteArray writeLabels(const LabelTable& table, LabelFormat format);

/// Returns the index of the extra column that holds a model's confidence, or -1.
int confidenceColumn(const QStringList& extraColumns);

} // namespace refrain
